"""The Build view, from the first build to the last reprint."""

import json
import os
import shutil
import time
from zipfile import ZipFile

from playwright.sync_api import expect

from cardgen.pipeline.reprints.marking import record_last_build
from tests.pdfs import build, built, text_of
from tests.preview.steps import expect_step, follow

GAME = {
    "characters": "- {name: Ada, carries: [Lamp, Rope]}",
    "items": """
        - name: Lamp
          description: Brass.
          st_notes: It is cursed.
        - name: Rope
          description: Hemp.
        """,
}
LEAVE_UNSAVED = """async (handle) => (await import("./server.js")).announce("unsaved", handle)"""


def follow_to_download(screen, summary, step):
    """The name of the download, and the text of each PDF in it."""
    with screen.page.expect_download() as download:
        follow(screen, summary, step)
    with ZipFile(download.value.path()) as archive:
        texts = {path: text_of(archive.read(path)) for path in archive.namelist()}
    return download.value.suggested_filename, texts


def test_following_the_highlighted_step_loses_no_reprint(open_preview, make_game):
    screen = open_preview(make_game(**GAME))
    page, folder = screen.page, screen.folder
    screen.go_to("Build")
    follow(screen, "Nothing is recorded as printed yet", "Build everything")
    expect_step(screen, "Ready to print", "Download everything to print")
    page.evaluate(LEAVE_UNSAVED, "lamp")
    expect_step(screen, "is not saved")
    expect(page.locator("#built a")).to_have_attribute("href", "#write/lamp")
    expect(page.locator("#build-view button:visible")).to_have_count(0)
    page.evaluate(LEAVE_UNSAVED, None)

    screen.edit("items.yaml", "Hemp.", "Silk.")
    expect_step(screen, "The game has changed since it was built", "Build everything")
    (folder / "shopping.txt").write_text("Toner")
    screen.edit("items.yaml", "- name: Lamp", "# A comment moves every line.\n- name: Lamp")
    screen.edit("items.yaml", "Silk.", '"Hemp."')
    _, texts = follow_to_download(screen, "Ready to print", "Download everything to print")
    assert "Brass." in texts["print/cards.pdf"]

    # The paper is from before this edit, and the record must say so.
    screen.edit("items.yaml", "Brass.", "Copper.")
    follow(screen, "The game has changed since you downloaded it", "Record as printed")
    screen.press("Yes, I printed it")
    expect_step(screen, "On paper since today. 1 piece differs.", "Print what changed")

    recorded = (folder / "printed.json").read_bytes()
    screen.press("Build everything again")
    screen.press("I printed the whole set again")
    expect(page.get_by_role("dialog")).to_contain_text("never be offered as a reprint: “Lamp”")
    screen.expect_accessible()
    page.keyboard.press("Enter")
    follow(screen, "1 piece differs", "Print what changed")
    expect_step(screen, "The reprint is ready", "Download the reprint")
    assert (folder / "printed.json").read_bytes() == recorded

    screen.edit("items.yaml", "It is cursed.", "It is blessed.")
    name, texts = follow_to_download(screen, "The reprint is ready", "Download the reprint")
    assert name == "trial-reprint-to-print.zip"
    assert "Copper." in texts["reprint/cards.pdf"] and "Hemp." not in texts["reprint/cards.pdf"]
    follow(screen, "You have downloaded the reprint", "Record as printed")
    follow(screen, "The paper matches the game", "Update the binder and players’ files")
    _, texts = follow_to_download(screen, "matches", "Download the binder and players’ files")
    assert "It is blessed." in texts["storyteller/binder.pdf"]
    assert "Copper." in texts["players/ada.pdf"]
    expect_step(screen, "The paper matches the game")
    expect(page.get_by_role("button", name="printed")).to_have_count(0)
    screen.expect_accessible()

    screen.press("Undo")
    follow(screen, "1 piece differs. You have downloaded the reprint", "Record as printed")
    expect_step(screen, "The paper matches the game")
    assert not build(folder, changed=True).files


def test_the_week_is_read_from_the_files(open_preview, make_game):
    folder, url = make_game(**GAME), "https://example.org/trial/"
    elsewhere, record = built(folder, url=url), folder / "printed.json"
    screen = open_preview(folder)
    screen.go_to("Build")
    expect_step(screen, "Ready to print", "Download everything to print")
    assert record_last_build(folder, None).ok
    then = time.time() - 3 * 86_400
    os.utime(record, (then, then))
    expect_step(screen, f"On paper since {time.strftime('%A', time.localtime(then))}. The paper")

    shutil.rmtree(elsewhere)
    (folder / "output/print").mkdir(parents=True)
    (folder / "output/print/cards.pdf").write_text("My own")
    follow(screen, "The paper matches", "Update the binder and players’ files")
    problems = screen.page.locator("#built .problems")
    expect(problems).to_contain_text("print/cards.pdf out of the game's output folder")
    (folder / "output/print/cards.pdf").unlink()
    screen.press("Update the binder and players’ files")
    expect_step(screen, "The paper matches", "Download the binder and players’ files")
    expect(problems).to_be_empty()

    stored = json.loads(record.read_text())
    assert stored["settings"]["url"]["value"] == url
    pieces = {key: printings[0] for key, printings in stored["pieces"].items()}
    older = {key: {"title": old["title"], "holders": old["holders"]} for key, old in pieces.items()}
    record.write_text(json.dumps(stored | {"version": 2, "pieces": older}))
    expect_step(screen, "It is not known which pieces differ", "Print what changed")
    screen.press("The paper matches the game")
    screen.press("Yes, the paper matches")
    expect_step(screen, "The paper matches", "Download the binder and players’ files")
    assert json.loads(record.read_text()) == stored

    record.write_text("<<<<<<<")
    follow(screen, "cannot be read", "Start a new record")
    expect_step(screen, "Ready to print", "Download everything to print")
    assert (folder / "printed-damaged.bak").read_text() == "<<<<<<<"
