"""The faces that many pieces share, and so are laid out once for all of them."""

from functools import lru_cache

from cardgen.model.settings import Size
from cardgen.render.face import Box, Face, face
from cardgen.render.formats import Format
from cardgen.render.zones import DIVIDER

EMBLEM = 20.0


@lru_cache(maxsize=1024)
def frame_face(
    part: str,
    kind: str,
    format: Format,
    bleed: float,
    qr: Box | None = None,
    bonus: str = "",
    exceptional: bool = False,
) -> Face:
    width, height = format.size
    sizes = {"width": width, "height": height, "bleed": bleed, "inset": format.inset, "pad": format.pad}
    view = {"part": part, "kind": kind, "bonus": bonus, "exceptional": exceptional} | sizes
    clear = qr and qr._replace(x=qr.x + bleed, y=qr.y + bleed)
    return face("frame", view, Size(width + 2 * bleed, height + 2 * bleed), keep_clear=clear, is_drawing=True)


@lru_cache(maxsize=64)
def emblem_face(kind: str) -> Face:
    return face("emblem", {"kind": kind, "width": EMBLEM, "height": EMBLEM}, Size(EMBLEM, EMBLEM), is_drawing=True)


@lru_cache(maxsize=64)
def divider_face(width: float) -> Face:
    return face("divider", {"width": width, "height": DIVIDER}, Size(width, DIVIDER), is_drawing=True)


@lru_cache(maxsize=4096)
def row_face(part: str, area: Size, size: float, label: str, value: str) -> Face:
    return face("row", {"part": part, "label": label, "value": value}, area, (size,))
