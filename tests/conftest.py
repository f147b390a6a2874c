import gc
import shutil
from textwrap import dedent

import pytest
from filelock import FileLock
from hypothesis import settings

from cardgen.text import digest
from cardgen.typeset.workers import pool
from tests.pdfs import SharedWorker, built, use_new_workers

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]
# The first is Chromium without its windows and toolbars, which takes far less work to run.
CHROMIUMS = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")


def pytest_collection_finish():
    """Looking for garbage among thousands of collected tests would slow every one of them."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_configure(config):
    """The tests in WebKit run only if `-m` names them."""
    if "webkit" not in (chosen := config.option.markexpr):
        config.option.markexpr = f"({chosen}) and not webkit" if chosen else "not webkit"


@pytest.fixture(scope="session", autouse=True)
def own_state_folder(tmp_path_factory):
    """Builds leave a note there for `cardgen printed`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="session", autouse=True)
def shared_workers(tmp_path_factory):
    """Each build, export and preview borrows one running layout process, and gives it back."""
    scratch = str(tmp_path_factory.mktemp("workers"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pool, "Worker", lambda _: SharedWorker.borrow(scratch))
        patch.setattr(pool, "MOST_WORKERS", 1)
        yield
    SharedWorker.stop_all()


@pytest.fixture(scope="session")
def built_once(tmp_path_factory, worker_id):
    """Like `built`, but one cold build serves the whole run. No test may change its output."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def output_of(game, **settings):
        out = shared / digest(repr((game, settings)).encode())
        with FileLock(out.with_suffix(".lock")):
            return out if (out / ".cardgen.json").exists() else built(game, out, **settings)

    return output_of


@pytest.fixture
def own_processes(monkeypatch):
    """Builds and previews start their own processes, as they do for a user."""
    use_new_workers(monkeypatch)


@pytest.fixture
def same_tmp_path(tmp_path_factory, monkeypatch):
    """An empty folder that has the same path in every test, and is moved aside afterwards.

    A layout process loads its fonts and templates again whenever the game's folder changes.
    """
    (folder := tmp_path_factory.getbasetemp() / "running").mkdir()
    # What cardgen remembers of a game goes by its path.
    kept = tmp_path_factory.mktemp("finished")
    monkeypatch.setenv("XDG_STATE_HOME", str(kept / "state"))
    yield folder
    folder.rename(kept / "files")


@pytest.fixture
def make_game(tmp_path):
    """Writes a game: `make_game(weapons="- name: Axe")` gives its folder.

    `files` names any other path.
    """

    def make(game="name: Trial\nruleset: met", files=None, folder="game", **kinds):
        contents = {
            "game.yaml": game,
            **{f"{kind}.yaml": text for kind, text in kinds.items()},
            **(files or {}),
        }
        for name, content in contents.items():
            path = tmp_path / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return tmp_path / folder

    return make


def chromium_path():
    found = filter(None, map(shutil.which, CHROMIUMS))
    return next(found, None) or pytest.fail("no Chromium found: ./run test installs it")


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
