"""Games that lean on one feature each, in two sizes, and each interface's time on them."""

import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pypdfium2
import xlsxwriter
from playwright.sync_api import expect, sync_playwright

import cardgen
from cardgen.paths import DATA
from tests.benchmarks.games import prose, save
from tests.conftest import CHROMIUM_FLAGS, chromium_path
from tests.preview.running import previewing

GAME = {"name": "Trial", "ruleset": "none"}
PATIENCE_MS = 600_000


def icons(folder, rng, times):
    table = (DATA / "icons/things.txt").read_text().splitlines()
    words = [line.split()[-1] for line in table if line and not line.startswith("#")]
    items = [{"name": f"{word} {n}"} for n, word in enumerate(rng.sample(words, 20 * times))]
    return save(folder, game=GAME, items=items)


def booklets(folder, rng, times):
    def pages():
        return [{"text": prose(rng, rng.randint(15, 80))} for _ in range(12)]

    handouts = [
        {"name": f"Diary {n}", "booklet": True, "sealed": pages()} for n in range(2 * times)
    ]
    return save(folder, game=GAME, handouts=handouts)


def ready_made_pdfs(folder, _rng, times):
    handouts = [{"name": f"Puzzle {n}", "image": f"{n}.pdf"} for n in range(2 * times)]
    save(folder, game=GAME, handouts=handouts)
    for number in range(2 * times):
        with pypdfium2.PdfDocument.new() as pdf:
            for _ in range(3):
                pdf.import_pages(pypdfium2.PdfDocument(DATA / "chantry/images/tide-table.pdf"))
            pdf[0].set_rotation(90 * (number % 4))
            pdf.save(folder / f"{number}.pdf")
    return folder


def formatted_workbook(folder, rng, times):
    save(folder, game=GAME | {"fields": {"items": ["Price", "Weight"]}})
    with xlsxwriter.Workbook(folder / "game.xlsx") as book:
        sheet, bold = book.add_worksheet("Items"), book.add_format({"bold": True})
        money, kilos = (book.add_format({"num_format": one}) for one in ("$0.00", '0.0 "kg"'))
        sheet.write_row(0, 0, ["Name", "Description", "Price", "Weight"])
        for row in range(1, 50 * times + 1):
            sheet.write(row, 0, f"Thing {row}")
            sheet.write_rich_string(
                row, 1, prose(rng, 9), bold, f" {prose(rng, 3)} ", prose(rng, 9)
            )
            sheet.write(row, 2, rng.uniform(1, 99), money)
            sheet.write(row, 3, rng.uniform(0, 9), kilos)
    return folder


def talk_of_the_staff(folder, rng, times):
    """Every paragraph names the staff, and none is a note to them, so each is checked in full."""
    asides = ["Ask a Storyteller if you are unsure.", "A GM will tell you when."]

    def story():
        return "\n\n".join(f"{prose(rng, 40)} {rng.choice(asides)}" for _ in range(8))

    return save(
        folder,
        game=GAME,
        handouts=[{"name": f"Letter {n}", "text": story()} for n in range(5 * times)],
    )


def long_handouts(folder, rng, times):
    def story():
        return "\n\n".join(prose(rng, 80) for _ in range(30))

    return save(
        folder,
        game=GAME,
        handouts=[{"name": f"Rules {n}", "text": story()} for n in range(2 * times)],
    )


FEATURES = {
    "Icons, 20 cards": icons,
    "Booklets, 2 of 12 pages": booklets,
    "PDFs as handouts, 2 of 3 pages": ready_made_pdfs,
    "A formatted workbook, 50 rows": formatted_workbook,
    "The staff-note check, 5 letters": talk_of_the_staff,
    "A reprint of one page, from 2 long handouts": long_handouts,
}


def seconds(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def command(*arguments):
    subprocess.run([sys.executable, "-m", "cardgen", *arguments], check=True, capture_output=True)


def in_python(game, **options):
    result = cardgen.build(game, game / "output", **options)
    assert result.ok, result.diagnostics


def build_times(game, page):
    """Through the command line, Python and the Build view."""
    out = game / "output"
    times = [seconds(lambda: command("build", game, "-o", out))]
    shutil.rmtree(out)
    times.append(seconds(lambda: in_python(game)))
    shutil.rmtree(out)
    return [*times, in_the_browser(game, page, "Build everything")]


def reprint_times(game, page):
    file, out = game / "handouts.yaml", game / "output"

    def edit():
        start, _, end = file.read_text().rpartition(" the ")
        file.write_text(f"{start} our {end}")

    in_python(game)
    command("printed", game, "-o", out)
    edit()
    times = [seconds(lambda: command("build", game, "-o", out, "--changed"))]
    edit()
    times.append(seconds(lambda: in_python(game, changed=True)))
    edit()
    return [*times, in_the_browser(game, page, "Print what changed")]


def in_the_browser(game, page, step):
    """From the press of its button, once the preview has laid the game out."""
    with previewing(game) as preview:
        page.goto(f"{preview.url}#build")
        button = page.get_by_role("button", name=step, exact=True)
        button.wait_for()
        ready = page.get_by_role("button", name="Record as printed")
        return seconds(lambda: (button.click(), ready.wait_for()))


def icon_search_times(game, page):
    with previewing(game) as preview:
        page.goto(f"{preview.url}#write")
        page.locator("[data-mood=live]").wait_for()
        page.locator("#kinds a").first.click()
        page.get_by_role("button", name="Choose an icon…").click()
        for word in ("lantern", "dagger", "a"):
            start = time.perf_counter()
            page.get_by_label("Search the icons").fill(word)
            expect(page.get_by_role("dialog")).to_contain_text(f"“{word}”", timeout=PATIENCE_MS)
            yield time.perf_counter() - start


def time_features(seed, _runs):
    print("| Work | Size | `check` | Command line | Python | Browser |")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
        page = browser.new_page()
        page.set_default_timeout(PATIENCE_MS)
        for name, make in FEATURES.items():
            for times in (1, 10):
                game = make(Path(f"{make.__name__}-{times}").resolve(), random.Random(seed), times)
                timed = reprint_times if make is long_handouts else build_times
                figures = [seconds(lambda game=game: command("check", game)), *timed(game, page)]
                print(f"| {name} | {times}x |", *(f"{figure:.2f} |" for figure in figures))
        print(f"The slowest icon search: {max(icon_search_times(Path('icons-10'), page)):.2f} s")
