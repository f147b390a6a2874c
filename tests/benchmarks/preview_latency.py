"""How long the preview takes to put a piece on screen.

python -m tests.benchmarks.preview_latency GAME KIND [RUNS]
"""

import shutil
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import yaml
from playwright.sync_api import sync_playwright

from tests.conftest import CHROMIUM_FLAGS, chromium_path
from tests.preview.running import previewing

PAUSE_SECONDS, BROWSER_START_SECONDS = 1, 2
# Notes the time once the next image there has been decoded and a frame with it has been drawn.
AWAIT_IMAGE = """within => {
  window.painted = new Promise(resolve => within.addEventListener("load", async ({target}) => {
    if (!target.matches(".face img")) return;
    await target.decode();
    requestAnimationFrame(() => setTimeout(() => resolve(Date.now() / 1000)));
  }, true));
}"""


@contextmanager
def _page_and_copy(game):
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_default_timeout(300_000)
        yield page, shutil.copytree(game, Path(scratch, "game"))
        browser.close()


def _until_painted(page, within, act):
    page.locator("[data-mood=live]").wait_for()
    time.sleep(PAUSE_SECONDS)
    within.evaluate(AWAIT_IMAGE)
    time.sleep(PAUSE_SECONDS / 4)
    start = time.time()
    act()
    return page.evaluate("() => window.painted") - start


def start_to_screen(game):
    """Seconds from the command to the first piece, with the browser running already."""
    with _page_and_copy(game) as (page, folder):
        page.add_init_script(f"({AWAIT_IMAGE})(document)")
        time.sleep(BROWSER_START_SECONDS)
        start = time.time()
        with previewing(folder) as preview:
            page.goto(preview.url)
            return page.evaluate("() => window.painted") - start


def edits_to_screen(game, kind, runs):
    """Seconds for each save of a file, and for each key in a form, of the first entry's text."""
    field = "background" if kind == "characters" else "description"
    with _page_and_copy(game) as (page, folder), previewing(folder) as preview:
        file = folder / f"{kind}.yaml"
        text = file.read_text(encoding="utf-8")
        first = {key.value: value for key, value in yaml.compose(text).value[0].value}
        start, end = first[field].start_mark.index, first[field].end_mark.index
        page.goto(preview.url)
        piece = page.locator("#pieces").get_by_role("button", name=first["name"].value).first
        page.locator("[data-mood=live]").wait_for()
        piece.scroll_into_view_if_needed()

        def save():
            edited = f"Edit {time.time()}. {first[field].value}"
            quoted = yaml.safe_dump(edited, default_style='"', width=1e9).rstrip()
            file.write_text(text[:start] + quoted + text[end:], encoding="utf-8")

        saves = [_until_painted(page, piece, save) for _ in range(runs)]
        piece.click()
        page.get_by_role("textbox", name=field).first.press("Control+Home")
        paper = page.locator("#paper")
        keys = [_until_painted(page, paper, lambda: page.keyboard.press("x")) for _ in range(runs)]
        return saves, keys


if __name__ == "__main__":
    game = Path(sys.argv[1])
    saves, keys = edits_to_screen(game, sys.argv[2], int(sys.argv[3]) if sys.argv[3:] else 9)
    times = {"start": [start_to_screen(game)], "save": saves, "key": keys}
    print(*(f"{name} {statistics.median(seconds):.3f} s" for name, seconds in times.items()))
