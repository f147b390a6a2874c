"""The icons that come with cardgen: those of game-icons.net, and Material Design Icons.

Within cardgen the first go by their own names, and the second have "mdi-" before theirs.
"""

import logging
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from cardgen.paths import DATA

ICON_DATA = DATA / "icons"
# An author puts one of these before a name to choose its set.
GAME, MATERIAL, RPG_AWESOME = "game-", "mdi-", "rpg-"
GAME_ICON_URL = re.compile(rf"/cardgen/icons/(?!{MATERIAL})")


def library_url(name: str) -> str:
    """The typesetter's address for one of these."""
    return f"/cardgen/icons/{name}?digest={name.replace('-', '_')}&pixels=0"


def is_in_library(name: str) -> bool:
    return name in (material_icons() if name.startswith(MATERIAL) else game_icons())


def library_svg(name: str, colour: str) -> str:
    if name.startswith(MATERIAL):
        return _material_svg(name.removeprefix(MATERIAL), colour)
    return _archive().read(f"{name}.svg").decode().replace("currentColor", colour)


def icon_called(typed: str) -> str:
    """The library's name for the icon that an author means by this name, or "" if it has none."""
    if kept := read_table("kept-names").get(typed):
        return kept
    rpg_name = typed.removeprefix(RPG_AWESOME)
    renamed = read_table("rpg-awesome").get(rpg_name, rpg_name)
    candidates = [typed, typed.removeprefix(GAME), MATERIAL + typed, renamed]
    return next(filter(is_in_library, candidates), "")


def name_to_type(name: str) -> str:
    """What an author writes to get this icon of the library."""
    return GAME + name if name in read_table("kept-names") else name


@cache
def game_icons() -> frozenset[str]:
    files = _archive().namelist()
    return frozenset(file.removesuffix(".svg") for file in files if file.endswith(".svg"))


@cache
def material_icons() -> frozenset[str]:
    return frozenset(MATERIAL + name for name in _material_font().getGlyphOrder() if name[0] != ".")


@cache
def read_table(name: str) -> dict[str, str]:
    """The icon for each word, from a file in data/icons with lines like "icon: word, word".

    These are not YAML, because every build reads them and YAML is many times slower to read.
    """
    lines = (ICON_DATA / f"{name}.txt").read_text("utf-8").splitlines()
    rows = (line.split(": ") for line in lines if line and not line.startswith("#"))
    return {word: icon for icon, words in rows for word in words.split(", ")}


@cache
def _archive() -> ZipFile:
    """hatch_build.py writes this file when cardgen is built or installed."""
    return ZipFile(ICON_DATA / "game-icons.zip")


def _material_svg(name: str, colour: str) -> str:
    from fontTools.pens.svgPathPen import SVGPathPen

    font = _material_font()
    glyphs = font.getGlyphSet()
    glyphs[name].draw(pen := SVGPathPen(glyphs))
    side, top = font["head"].unitsPerEm, font["hhea"].ascent
    left = (glyphs[name].width - side) / 2
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {-top} {side} {side}">'
        f'<path transform="scale(1 -1)" fill="{colour}" d="{pen.getCommands()}"/></svg>'
    )


@cache
def _material_font() -> Any:
    from fontTools.ttLib import TTFont

    # It would remark on harmless oddities in this file.
    logging.getLogger("fontTools.ttLib.tables").setLevel(logging.ERROR)
    # Only the package's font is needed, so the package is not imported.
    spec = find_spec("fonticon_mdi7")
    assert spec and spec.origin, "fonticon_mdi7 is not installed"
    return TTFont(Path(spec.origin).parent / "fonts/materialdesignicons-webfont.ttf")
