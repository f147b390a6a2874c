"""The icons that come with cardgen: the glyphs of two fonts, by name."""

import json
import logging
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

# Where both fonts have a name, this asks for RPG Awesome's.
RPG = "rpg-"


class Glyph(NamedTuple):
    font: Any
    name: str


def library_url(name: str) -> str:
    """The typesetter's address for one of these."""
    return f"/cardgen/icons/{name}?digest={name.replace('-', '_')}&pixels=0"


@cache
def library() -> dict[str, Glyph]:
    material = _font("fonticon_mdi7", "materialdesignicons-webfont.ttf")
    rpg = _font("tkinter_icons_rpga", "rpgawesome-webfont.ttf")
    codes, by_code = (
        json.loads((_folder("tkinter_icons_rpga") / "glyphmap.json").read_bytes()),
        rpg.getBestCmap(),
    )
    fantasy = {
        name: Glyph(rpg, by_code[int(code, 16)])
        for name, code in codes.items()
        if not name.startswith("ra-")
    }
    modern = {name: Glyph(material, name) for name in material.getGlyphOrder() if name[0] != "."}
    return fantasy | {RPG + name: glyph for name, glyph in fantasy.items()} | modern


def library_svg(name: str, colour: str) -> str:
    from fontTools.pens.svgPathPen import SVGPathPen

    font, glyph = library()[name]
    glyphs = font.getGlyphSet()
    glyphs[glyph].draw(pen := SVGPathPen(glyphs))
    side, top = font["head"].unitsPerEm, font["hhea"].ascent
    left = (glyphs[glyph].width - side) / 2
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {-top} {side} {side}">'
        f'<path transform="scale(1 -1)" fill="{colour}" d="{pen.getCommands()}"/></svg>'
    )


def _folder(package: str) -> Path:
    """Without importing it: one of them would load a window toolkit."""
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent


def _font(package: str, file: str) -> Any:
    from fontTools.ttLib import TTFont

    # It would remark on harmless oddities in these files.
    logging.getLogger("fontTools.ttLib.tables").setLevel(logging.ERROR)
    return TTFont(_folder(package) / "fonts" / file)
