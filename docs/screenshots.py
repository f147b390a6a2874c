"""Follows guide.md in a browser, and makes its pictures: python -m docs.screenshots

It runs in a home folder of its own, and checks the phone site against the tests' pretend web.
"""

import io
import os
import tempfile
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.load.samples import xlsx
from tests.preview.running import previewing
from tests.preview.screen import PATIENCE_MS, Screen
from tests.preview.steps import downloaded_site, drop, expect_step, follow
from tests.preview.web import pretend_web

IMAGES = Path(__file__).resolve().parent / "images"
MOST_BYTES = 80_000
SITE = "http://rules.example/"
CAST = [
    ["Character", "Physical", "Social", "Mental", "Security", "Background", "GM notes"],
    ["Ida Marsh", 5, 3, 7, 1, "You kept the lighthouse.", "She lit it late."],
    ["Oswin Pike", 7, 5, 3, 0, "You row the lifeboat.", "He cannot swim."],
]
HIDE_FOLDER = """(folder) => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.data.includes(folder)) text.data = text.data.replaceAll(folder + "/", "");
  }
}"""
SELECT_FROM = """(box, words) => {
  box.focus();
  box.setSelectionRange(box.value.indexOf(words), box.value.length);
}"""


def shoot(screen, name, height=None):
    page = screen.page
    # Pieces are drawn a moment after the last edit.
    page.wait_for_timeout(2000)
    page.evaluate(HIDE_FOLDER, str(screen.folder))
    assert screen.folder.name not in page.inner_text("body")
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture = picture.crop((0, 0, picture.width, height or picture.height))
    path = IMAGES / f"{name}.png"
    for colours in (128, 64, 32, 16):
        few = picture.quantize(colours, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        few.save(path, optimize=True)
        if path.stat().st_size <= MOST_BYTES:
            return
    raise AssertionError(f"{path.name} is too large")


def add(screen, kind, name):
    screen.press(f"Add {kind}")
    screen.page.keyboard.type(f"{name}\n")
    expect(screen.page.locator("#entry-name")).to_have_text(name)


def pick(screen, label, name):
    screen.box(f"Add to {label}").fill(name)
    screen.page.keyboard.press("Enter")


def scroll_to(locator):
    locator.evaluate("node => node.scrollIntoView({block: 'center'})")


def download(screen, summary, step):
    expect_step(screen, summary, step)
    screen.download(screen.page.get_by_role("button", name=step))


def write(screen):
    page = screen.page
    screen.box("Name of the game").fill("The Last Ferry")
    shoot(screen, "start")
    screen.press("Start writing")

    add(screen, "item", "Brass Whistle")
    screen.box("Description").fill("Still wet. It was the drowned man's.")
    screen.box("Description").evaluate(SELECT_FROM, "It was")
    screen.press("Hide from players")
    expect(screen.box("Description")).to_have_value("Still wet. [ST]It was the drowned man's.[/ST]")
    screen.image("Brass Whistle")
    shoot(screen, "secret")
    screen.press("+ Add a note")
    page.keyboard.type("you blow it")
    screen.box("Sealed 1: Text under the fold").fill("Something answers from the water.")

    add(screen, "character", "Hester Quill")
    for attribute, dot in (("Physical", 3), ("Social", 5), ("Mental", 7)):
        page.locator(".ratings li", has_text=attribute).locator("i").nth(dot - 1).click()
    pick(screen, "Skills", "Security 3")
    pick(screen, "Carries", "Brass Whistle")
    screen.box("Background").fill("You have run this ferry for twenty years.")

    drop(screen, "Cast.xlsx", xlsx(Cast=CAST))
    expect(page.locator("#spreadsheet-summary")).to_contain_text("2 characters")
    shoot(screen, "spreadsheet")
    screen.press("Accept")
    expect(page.locator("#spreadsheet")).to_be_hidden()

    add(screen, "obstacle", "Captain's Locker")
    screen.box("Attribute of Challenge 1").select_option("Mental")
    screen.box("Skill of Challenge 1").select_option("Security")
    screen.box("Difficulty of Challenge 1").select_option("8")
    screen.box("Success").fill("Inside is a list of twelve names.")
    expect(page.locator("#odds")).to_contain_text("Hester Quill")
    scroll_to(screen.box("Skill of Challenge 1"))
    shoot(screen, "editor")
    screen.go_to("Audit")
    expect(page.locator("#chart")).to_contain_text("Ida Marsh")


def print_it(screen, web):
    screen.go_to("Phones")
    web.publish(SITE, downloaded_site(screen))
    shoot(screen, "phones")
    screen.box("Paste the site’s address").fill(SITE)
    screen.press("Check it and turn on links")
    expect(screen.page.locator("#phone-standing")).to_have_text("Links are on")

    screen.go_to("Build")
    follow(screen, "Nothing is recorded as printed yet", "Build everything")
    expect_step(screen, "Ready to print", "Download everything to print")
    shoot(screen, "build")
    download(screen, "Ready to print", "Download everything to print")
    follow(screen, "You have downloaded everything", "Record as printed")
    expect_step(screen, "The paper matches the game")


def drop_out(screen):
    screen.open("Hester Quill")
    screen.box("Absent").check()
    screen.press("Remove Brass Whistle")
    screen.open("Ida Marsh")
    pick(screen, "Carries", "Brass Whistle")
    screen.go_to("Build")
    follow(screen, "differ", "Print what changed")
    expect_step(screen, "The reprint is ready", "Download the reprint")
    shoot(screen, "reprint", 560)
    download(screen, "The reprint is ready", "Download the reprint")
    follow(screen, "You have downloaded the reprint", "Record as printed")
    follow(screen, "The paper matches the game", "Update the binder and players’ files")
    download(screen, "matches", "Download the binder and players’ files")


def replace_a_card(screen):
    screen.go_to("Pieces")
    screen.image("Brass Whistle")
    screen.figure("Brass Whistle").get_by_role("checkbox").check()
    shoot(screen, "pieces")
    screen.download(screen.page.get_by_role("button", name="Download print-ready PDF"))


def main():
    expect.set_options(timeout=PATIENCE_MS)
    with (
        tempfile.TemporaryDirectory() as home,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path="/usr/bin/chromium") as browser,
        pytest.MonkeyPatch.context() as patch,
        pretend_web(patch) as web,
    ):
        for name in [name for name in os.environ if name.startswith(("XDG_", "SUDO_"))]:
            patch.delenv(name)
        patch.setenv("HOME", home)
        with previewing(None, "--games") as running:
            page = browser.new_page(viewport={"width": 1200, "height": 740})
            page.set_default_timeout(PATIENCE_MS)
            page.goto(running.url)
            screen = Screen(page, Path(home), running)
            write(screen)
            print_it(screen, web)
            drop_out(screen)
            replace_a_card(screen)


if __name__ == "__main__":
    main()
