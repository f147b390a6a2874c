"""Makes the pictures in docs/images from the example games: python docs/gallery.py"""

import re
import shutil
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import cardgen
from cardgen.load.settings.theme import NAMES as THEMES
from cardgen.paths import DATA

IMAGES = Path(__file__).parent / "images"
TABLE, GAP = "#d9d6d1", 14


def first_pages(theme, scratch, dpi):
    game = shutil.copytree(DATA / "elysium", scratch / theme)
    (game / "game.yaml").write_text(
        re.sub(r"theme: \w+", f"theme: {theme}", (game / "game.yaml").read_text())
    )
    notes = ["The Pigeon Loft", "The Head Waiter", "The Line of Salt", "The Burning Brazier"]
    result = cardgen.build(game, scratch / "out", only=["Casimir Dray", "cards", *notes])
    assert result.ok, result.diagnostics
    for name in ("sheets", "cards", "obstacles"):
        with pypdfium2.PdfDocument(scratch / f"out/reprint/{name}.pdf") as pdf:
            # Drawn large and then reduced, so that hairlines stay fine.
            yield pdf[0].render(3 * dpi / 72).to_pil().reduce(3)


def save(pages, name):
    width, height = pages[0].size
    picture = Image.new("RGB", (GAP + len(pages) * (width + GAP), height + 2 * GAP), TABLE)
    for number, page in enumerate(pages):
        picture.paste(page, (GAP + number * (width + GAP), GAP))
    picture.quantize(48, dither=Image.Dither.NONE).save(IMAGES / f"{name}.png", optimize=True)


with tempfile.TemporaryDirectory() as scratch:
    for theme in THEMES:
        save(list(first_pages(theme, Path(scratch), 75)), theme)
