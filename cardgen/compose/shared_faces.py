"""The faces that many pieces share, and so are laid out once for all of them."""

from functools import lru_cache

from cardgen.compose import outlines
from cardgen.compose.formats import Format
from cardgen.compose.zones import DIVIDER
from cardgen.geometry import Box, Size
from cardgen.pieces.piece import NO_MEDALLION, OPEN, Medallion
from cardgen.pieces.view import Row
from cardgen.typeset.face import Face, face

EMBLEM = 20.0


@lru_cache(maxsize=1024)
def frame_face(
    part: str,
    symbol: str,
    format: Format,
    bleed: float,
    qr: Box | None = None,
    medallion: Medallion = NO_MEDALLION,
    heading_height: float = 0,
) -> Face:
    """`part` is the name of what it frames: a piece, its "back", or a side "continued"."""
    (width, height), style = format.size, outlines.style_of(symbol)
    variables = {
        "part": part,
        "kind": symbol,
        "has_icon": False,
        "plate": heading_height and outlines.plate(format, heading_height),
        "bonus": medallion.text,
        "exceptional": medallion.is_exceptional,
        "medallion": outlines.medallion(style, format, heading_height, medallion.is_exceptional),
        "width": width,
        "height": height,
        "bleed": bleed,
        "inset": format.inset,
        "pad": format.pad,
        "heavy": style.is_heavy,
        "outer_line": outlines.outline(style, format),
        "inner_line": outlines.outline(style, format, outlines.INNER_GAP),
    }
    area = Size(width + 2 * bleed, height + 2 * bleed)
    clear = qr and qr._replace(x=qr.x + bleed, y=qr.y + bleed)
    return face("frame", variables, area, audience=OPEN, keep_clear=clear, is_drawing=True)


@lru_cache(maxsize=1024)
def emblem_face(symbol: str, icon: str = "") -> Face:
    variables = {"kind": symbol, "picture": icon, "width": EMBLEM, "height": EMBLEM}
    return face("emblem", variables, Size(EMBLEM, EMBLEM), audience=OPEN, is_drawing=True)


@lru_cache(maxsize=256)
def colour_band_face(symbol: str, format: Format, colour: str, number: int) -> Face:
    line = outlines.outline(outlines.style_of(symbol), format)
    variables = {**format.size._asdict(), "outer_line": line, "colour": colour, "number": number}
    return face("colour-band", variables, format.size, audience=OPEN, is_drawing=True)


@lru_cache(maxsize=256)
def panel_face(symbol: str, area: Size) -> Face:
    return face("panel", {"kind": symbol, **area._asdict()}, area, audience=OPEN, is_drawing=True)


@lru_cache(maxsize=64)
def divider_face(width: float) -> Face:
    variables = {"width": width, "height": DIVIDER}
    return face("divider", variables, Size(width, DIVIDER), audience=OPEN, is_drawing=True)


@lru_cache(maxsize=4096)
def row_face(part: str, row: Row, area: Size, size: float, audience: str) -> Face:
    return face("row", {"part": part, **vars(row)}, area, (size,), audience=audience)


@lru_cache(maxsize=4096)
def cell_face(row: Row, area: Size, size: float, audience: str, is_in_first_line: bool) -> Face:
    variables = {**vars(row), "is_in_first_line": is_in_first_line}
    return face("stat-cell", variables, area, (size,), audience=audience)
