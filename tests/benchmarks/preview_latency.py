"""How long the preview takes from a saved file to the new card on screen.

python -m tests.benchmarks.preview_latency GAME [RUNS]
"""

import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import yaml
from playwright.sync_api import sync_playwright

from tests.conftest import CHROMIUM_FLAGS, chromium_path
from tests.preview.running import previewing

PAUSE_SECONDS = 1
# Notes the time once the card's new image has been decoded and a frame with it has been drawn.
AWAIT_NEW_IMAGE = """image => {
  window.painted = new Promise(resolve => image.addEventListener("load", async () => {
    await image.decode();
    requestAnimationFrame(() => setTimeout(() => resolve(Date.now() / 1000)));
  }, {once: true}));
}"""


def edit_to_screen(game_folder: Path, runs: int) -> list[float]:
    """Seconds for each of `runs` different edits to the first weapon's description, in a copy of
    the game.
    """
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        file = shutil.copytree(game_folder, Path(scratch, "game")) / "weapons.yaml"
        text = file.read_text(encoding="utf-8")
        first = {key.value: value for key, value in yaml.compose(text).value[0].value}
        start, end = first["description"].start_mark.index, first["description"].end_mark.index
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_default_timeout(300_000)
        seconds = []
        with previewing(file.parent) as preview:
            page.goto(preview.url)
            card = page.get_by_role("button", name=f"Edit {first['name'].value}", exact=True).first
            page.get_by_text("Up to date").wait_for()
            card.scroll_into_view_if_needed()
            for run in range(runs):
                time.sleep(PAUSE_SECONDS)
                page.get_by_text("Up to date").wait_for()
                card.locator("img").first.evaluate(AWAIT_NEW_IMAGE)
                description = yaml.safe_dump(
                    f"Edit {run}. {first['description'].value}", default_style='"', width=1e9
                )
                saved = time.time()
                file.write_text(text[:start] + description + text[end:], encoding="utf-8")
                seconds.append(page.wait_for_function("() => window.painted").json_value() - saved)
        browser.close()
        return seconds


if __name__ == "__main__":
    times = edit_to_screen(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 9)
    print(*(f"{one:.3f}" for one in times), f"median {statistics.median(times):.3f} s")
