import pytest

from cardgen.rules import D6, MET
from tests.site.hosting import StaticHost, bare_game
from tests.site.phone import Phone


@pytest.fixture
def host(tmp_path):
    server = StaticHost(tmp_path / "www")
    yield server
    server.stop()


@pytest.fixture(scope="package")
def shared_host(tmp_path_factory):
    server = StaticHost(tmp_path_factory.mktemp("www"))
    yield server
    server.stop()


@pytest.fixture(scope="package")
def met_site(shared_host):
    return shared_host.publish(bare_game(MET), "games/met")


@pytest.fixture(scope="package")
def d6_site(shared_host):
    return shared_host.publish(bare_game(D6), "games/d6")


@pytest.fixture
def new_phone(browser):
    """Makes phones that have never seen the site. A script error on any of them fails the test."""
    phones = []

    def make(**options):
        phones.append(Phone(browser, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture(scope="package")
def shared_phone(browser):
    phone = Phone(browser, service_workers="block")
    yield phone
    phone.context.close()


@pytest.fixture
def phone(shared_phone):
    """One phone serves most tests, since a new one is slow to make.

    It remembers nothing between them.
    """
    yield shared_phone
    errors, shared_phone.errors = shared_phone.errors, []
    shared_phone.page.evaluate("location.protocol === 'about:' || localStorage.clear()")
    assert errors == []
