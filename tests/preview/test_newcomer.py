"""From a spreadsheet to linked cards, and through a drop-out, with nothing but the page."""

import io
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.load.samples import xlsx
from tests.pdfs import decode_codes, text_of
from tests.preview.steps import downloaded_site, drop, expect_step, follow

SITE = "http://host.test/rules/"
CAST = [
    ["Character", "Player's email", "Physical", "Background", "Carries", "GM notes"],
    ["Ida Marsh", "pat@example.org", 7, "You kept the light.", "Lantern", "She lit it late."],
    ["Oswin", "sam@example.org", 3, "You row.", "", "He cannot swim."],
]
PROPS = [
    ["Item", "Rules text", "Who has it"],
    ["Lantern", "It burns green.", "Ida Marsh"],
    ["Oar", "Smooth.", "Oswin"],
]


def download_files(screen, summary, step):
    expect_step(screen, summary, step)
    with ZipFile(screen.download(screen.page.get_by_role("button", name=step))) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def test_a_whole_week(home, web, open_preview):
    screen = open_preview(None)
    page = screen.page
    screen.box("Name of the game").fill("The Ferry")
    drop(screen, "Ferry list.xlsx", xlsx(Cast=CAST, Props=PROPS))
    expect(page.get_by_text("will open next")).to_be_visible()
    screen.press("Start writing")
    expect(page.locator("#spreadsheet-summary")).to_contain_text("2 characters and 2 items")
    screen.press("Accept")
    expect(page.locator("#spreadsheet")).to_be_hidden()

    screen.go_to("Build")
    page.locator("#phone-links-summary a").click()
    web.publish(SITE, downloaded_site(screen))
    screen.box("Paste the site’s address").fill(SITE)
    screen.press("Check it and turn on links")
    expect(page.locator("#phone-standing")).to_have_text("Links are on")

    screen.go_to("Build")
    follow(screen, "Nothing is recorded as printed yet", "Build everything")
    files = download_files(screen, "Ready to print", "Download everything to print")
    codes = decode_codes(io.BytesIO(files["print/cards.pdf"]))
    assert len(codes) == 2 and all(code.lower().startswith(SITE) for code in codes)
    for_players = "".join(text_of(pdf) for path, pdf in files.items() if path.startswith("print/"))
    assert "You row." in for_players
    assert "swim" not in for_players and "sam@" not in for_players
    follow(screen, "You have downloaded everything", "Record as printed")
    expect_step(screen, "The paper matches the game")

    screen.open("Oswin")
    screen.box("Absent").check()
    screen.go_to("Build")
    expect(page.locator("#absences")).to_contain_text("Oswin is absent")
    screen.open("Oar")
    screen.press("Remove Oswin")
    screen.open("Ida Marsh")
    screen.box("Add to Carries").fill("oar")
    screen.go_to("Build")
    follow(screen, "differ", "Print what changed")
    files = download_files(screen, "The reprint is ready", "Download the reprint")
    assert "Put in" in text_of(files["reprint/slip.pdf"])
    assert "Smooth." in text_of(files["reprint/cards.pdf"])
    assert "green" not in text_of(files["reprint/cards.pdf"])
    follow(screen, "You have downloaded the reprint", "Record as printed")
    follow(screen, "The paper matches the game", "Update the binder and players’ files")
    files = download_files(screen, "matches", "Download the binder and players’ files")
    assert [path for path in files if path.startswith("players/")] == ["players/ida-marsh.pdf"]
