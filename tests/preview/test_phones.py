import io
import itertools
import time
from urllib.parse import urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import Error, expect

import cardgen
from cardgen.preview.phones import fetching
from cardgen.preview.phones.addresses import WrongAddress, tidied
from cardgen.site.files import edition_of
from tests.commands import run
from tests.preview.steps import downloaded_site
from tests.preview.web import PAGE, pretend_web

SITE = "http://host.test/rules/"
HOUSE_RULE = "ruleset: met\nrules: {abilities: {add: [Sailing]}}"


def scan(picture):
    return zxingcpp.read_barcode(picture).text


def test_from_text_codes_to_links_and_back(web, open_preview, make_game, tmp_path):
    screen = open_preview(make_game(weapons="- {name: Axe, damage: 2 Normal}"))
    page = screen.page
    standing, refusal = page.locator("#phone-standing"), page.locator("#publishing .problems")

    def paste(address):
        screen.box("Paste the site’s address").fill(address)
        page.keyboard.press("Enter")

    screen.go_to("Phones")
    expect(standing).to_contain_text("only text")
    expect(page.locator(".reprint-warning:visible")).to_have_count(0)
    files = downloaded_site(screen)
    assert set(files) == {"index.html", "offline.js"}
    paste(SITE)
    expect(refusal).to_contain_text("takes a minute")
    screen.expect_accessible()
    assert "reference_url" not in (screen.folder / "game.yaml").read_text()

    web.publish(SITE, files)
    web.redirect("http://short.test/", SITE)
    paste(" http://short.test/index.html#1Y02 ")
    expect(standing).to_have_text("Links are on")
    expect(page.locator("#phone-remarks")).to_contain_text(f"leads on to {SITE}")
    assert scan(Image.open(io.BytesIO(page.locator("#phone-link svg").screenshot()))) == SITE
    screen.expect_accessible()
    assert cardgen.build(screen.folder, tmp_path / "out", only=["weapons"]).url == SITE
    run("printed", screen.folder, "--out", tmp_path / "out")

    asked = len(web.asked)
    screen.edit("game.yaml", "ruleset: met", HOUSE_RULE)
    expect(standing).to_have_text("Upload the site again")
    expect(page.locator("#publishing .reprint-warning")).to_be_visible()
    assert len(web.asked) == asked
    screen.press("Check the address")
    expect(page.locator("#phone-link .problems")).to_contain_text("older rules")
    web.publish(SITE, downloaded_site(screen))
    screen.press("Check the address")
    expect(standing).to_have_text("Links are on")

    screen.press("Turn links off")
    expect(standing).to_contain_text("only text")
    assert SITE not in (screen.folder / "game.yaml").read_text()
    screen.press("Undo")
    expect(standing).to_have_text("Links are on")


def test_this_computer_serves_the_present_rules_and_nothing_else(screen):
    page = screen.page
    screen.go_to("Phones")
    screen.press("Start serving")
    expect(page.get_by_text("Only this computer can open")).to_be_visible()
    url = page.locator("#venue .address").inner_text()
    assert url.startswith("http://127.0.0.1:")
    assert page.request.get(url).body() == downloaded_site(screen)["index.html"]
    for path in ("game.yaml", "events", urlsplit(screen.running.url).path[1:]):
        assert page.request.get(url + path).status == 404

    screen.edit("game.yaml", "ruleset: met", HOUSE_RULE)
    assert "Sailing" in page.request.get(url).text()
    screen.edit("game.yaml", "ruleset: met", "ruleset: met\nreference_url: nonsense")
    expect(page.locator("#phone-standing")).to_contain_text("has errors")
    assert "Sailing" in page.request.get(url).text()
    screen.press("Turn links off")
    screen.await_status("Up to date")

    screen.press("Quit")
    expect(page.get_by_role("dialog")).to_contain_text("serving the rules to phones")
    screen.press("Stay here")
    screen.press("Stop serving")
    expect(page.get_by_role("button", name="Start serving")).to_be_visible()
    with pytest.raises(Error):
        page.request.get(url)


@pytest.mark.parametrize(
    ("pasted", "address"),
    [
        ("Ada.host.test/Rules", "https://ada.host.test/Rules/"),
        ("<https://host.test/rules/index.html?x=1#2>\n", "https://host.test/rules/"),
        ("host.test:8080", "http://host.test:8080/"),
        ("https://fähre.test/ü/page.html", "https://xn--fhre-loa.test/%C3%BC/page.html"),
    ],
)
def test_a_pasted_address_is_tidied(pasted, address):
    assert tidied(pasted)[0] == address


@pytest.mark.parametrize(
    ("pasted", "told"),
    [
        (" ", "Paste the address"),
        ("https://host.test/my rules", "has a space"),
        ("file:///home/ada/index.html", "file on this computer"),
        ("ftp://host.test/", "must begin with https"),
        ("javascript:alert(1)", "not a web address"),
        ("https://ada:secret@host.test/", "password"),
        ("https://github.com/ada/rules/settings/pages", "https://ada.github.io/rules/"),
        ("https://host.test/" + "a" * 200, "too long"),
        *((host, "phones cannot reach") for host in ("localhost:8080", "127.1", "http://[::1]/")),
    ],
)
def test_an_address_that_cannot_work_is_refused(pasted, told):
    with pytest.raises(WrongAddress) as refused:
        tidied(pasted)
    assert told in refused.value.diagnostic.message + refused.value.diagnostic.hint


def test_what_is_wrong_with_a_host_is_told(monkeypatch):
    def trickle():
        while True:
            time.sleep(0.05)
            yield b" "

    def told(reply, address=SITE):
        web.replies[address] = reply
        with pytest.raises(WrongAddress) as refused:
            fetching.published_at(address)
        return refused.value.diagnostic.message

    def moved(target):
        return 301, {"Location": target}, []

    rules = b'{"edition": "1f"}'
    assert edition_of(rules)
    with pretend_web(monkeypatch) as web:
        web.replies["http://host.test/login?next=rules"] = 200, PAGE, [b"<h1>Sign in</h1>"]
        assert "on to a login page" in told(moved("/login?next=rules"))
        assert "shows a login page or another site" in told((200, PAGE, [b"<h1>Shop</h1>"]))
        assert "asks for a login" in told((401, PAGE, []))
        assert "has a fault" in told((503, PAGE, []))
        assert "in a circle" in told(moved(SITE))
        assert "cannot open" in told(moved(f"http://127.0.0.1:{web.server_port}/"))
        assert "does not show it" in told((200, {"Content-Type": "text/plain"}, [rules]))
        assert "too large" in told((200, PAGE, itertools.repeat(b" " * 65536)))
        assert "Nothing answered" in told(None, "https://host.test/")
        monkeypatch.setattr(fetching, "SECONDS", 0.3)
        assert "Nothing answered" in told((200, PAGE, trickle()))
