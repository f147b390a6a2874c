"""Puts a card, note or sheet together: its frame, its text, the rows at its foot and its QR code.

Only the text is the piece's own. Frames, rows and emblems are faces that many pieces share, and the QR
code has a corner to itself that no face is given.
"""

from functools import lru_cache
from typing import NamedTuple

from cardgen.model.settings import PrintSettings, Size
from cardgen.render.face import Box, Face, Pages, face
from cardgen.render.formats import LARGE_TYPE, READABLE_TYPE, Format, type_sizes
from cardgen.render.qr import GOOD_MODULE, LEAST_MODULE, Qr
from cardgen.render.tile import Layer, Prop, Tile, height_of, stacked
from cardgen.render.typesetter import Composing
from cardgen.views.piece import Piece

# A QR code's white margin may reach this far into the padding.
QR_OVERHANG = 0.8
# The top right corner of a card belongs to its bonus, and the top of a continuation to its heading.
MEDALLION, CONTINUED = 11.5, 6.5
NARROWEST_ROWS, NARROWEST_BODY, LOWEST_BODY, FOOT_SHARE = 26, 30, 16, 0.5
DIVIDER, EMBLEM, NOTE_LINE = 2.0, 20.0, 8.0
CENTRED = ("badge", "label", "sign")


class Unfit(NamedTuple):
    """Why a piece does not fit a format: its QR code, its text, or the template named."""

    cause: str


def framed(piece: Piece, qr: Qr | None, format: Format, settings: PrintSettings) -> Composing[Prop | Unfit]:
    (width, height), pad, inner = format.size, format.pad, format.inner
    modules = (GOOD_MODULE, LEAST_MODULE) if format.is_last else (GOOD_MODULE,)
    if qr and piece.part == "poster":
        modules = (min(inner) / 4 / qr.side(1), *modules) if min(inner) / 4 > qr.side(GOOD_MODULE) else modules
    module = next((module for module in modules if not qr or qr.side(module) <= room_for_qr(format)), None)
    if module is None or min(inner) < LOWEST_BODY:
        return Unfit("qr" if module is None else "text")
    side = qr.side(module) if qr else 0
    taken = max(side - QR_OVERHANG, 0)
    corner = Box(width - pad - taken, height - pad - taken, side, side) if qr else None

    row_area, row_size = Size(inner.width - taken, inner.height), LARGE_TYPE if settings.large_print else READABLE_TYPE
    row_size = format.sizes[0] if piece.part == "poster" else row_size
    in_foot = piece.rows if row_area.width >= NARROWEST_ROWS else ()
    shared = {
        "frame": frame_face(piece.part, _kind(piece), format, settings.bleed, corner, *_bonus(piece)),
        "divider": _small_face("divider", Size(inner.width, DIVIDER)),
        "emblem": emblem_face(_kind(piece)),
    }
    answers = yield [*shared.values(), *(_row_face(piece.part, row_area, row_size, **row) for row in in_foot)]
    if unfit := next((name for name, pages in zip(shared, answers, strict=False) if not pages), None):
        return Unfit(unfit)
    (frame,), (divider,), (emblem,), *row_pages = answers
    rows = tuple(pages[0] for pages in row_pages if pages)
    if len(rows) < len(in_foot) or height_of(rows) > max(taken, inner.height * FOOT_SHARE):
        rows = ()
    foot = max(taken, height_of(rows)) + DIVIDER if qr or rows else 0
    area = Size(inner.width, inner.height - foot)
    if _goes_beside(taken, inner) and foot > inner.height * FOOT_SHARE:
        rows, foot, area = (), 0, Size(inner.width - taken, inner.height)
    elif area.height < LOWEST_BODY:
        rows, foot = (), taken + DIVIDER
        area = Size(inner.width, inner.height - foot)

    view = piece.view | {
        "rows": () if rows else piece.rows,
        "width": round(area.width, 1),
        "picture_height": _picture_height(piece, area, format.sizes[0]),
    }
    more = Size(inner.width, inner.height - CONTINUED) if format.is_last else None
    (body,) = yield [face(piece.part, view, area, format.sizes, audience=piece.audience, more=more)]
    if not body:
        return Unfit("text")

    free = area.height - body[0].height
    bleed = -settings.bleed
    layers = [Layer(frame, bleed, bleed), Layer(body[0], pad, pad + free / 2 * (piece.part in CENTRED))]
    if foot:
        layers.append(Layer(divider, pad, pad + area.height))
        layers += stacked(rows, pad, height - pad - (foot - DIVIDER + height_of(rows)) / 2)
    if piece.part in ("card", "note", "handout") and len(body) == 1 and free > EMBLEM * 0.6:
        shown = min(free - 3, area.width / 2, 2 * EMBLEM)
        layers.append(
            Layer(emblem, pad + (area.width - shown) / 2, pad + area.height - (free + shown) / 2, shown / EMBLEM)
        )
    tiles = [layers]
    if len(body) > 1:
        later = yield from _continuations(piece, body, format, settings, layers)
        if not later:
            return Unfit("continued")
        tiles += later
    if piece.part == "sheet":
        top = pad + body[-1].height + CONTINUED * (len(body) > 1)
        tiles[-1] += yield from _note_lines(Size(inner.width, free if len(body) == 1 else height - pad - top), pad, top)
    if qr and corner:
        layers.append(Layer(qr, corner.x, corner.y, module))
    return Prop(piece, tuple(Tile(format.size, tuple(tile)) for tile in tiles), None, body, rows)


def room_for_qr(format: Format) -> float:
    """The side of the largest code that leaves room for text, above it or beside it."""
    width, height = format.inner
    above = min(width, height - LOWEST_BODY - DIVIDER)
    return max(above, min(height - MEDALLION, width - NARROWEST_BODY)) + QR_OVERHANG


def _goes_beside(qr_side: float, inner: Size) -> bool:
    fits = 0 < qr_side <= min(inner.height - MEDALLION, inner.width - NARROWEST_BODY) + 1e-6
    return fits and (inner.width > inner.height or inner.height - qr_side - DIVIDER < LOWEST_BODY)


def _continuations(
    piece: Piece, body: Pages, format: Format, settings: PrintSettings, first: list[Layer]
) -> Composing[list[list[Layer]]]:
    """The tiles after the first, which also gets its mark."""
    pad, width = format.pad, format.inner.width
    # The name is a courtesy here, and only where it surely fits on the line.
    name = piece.view.get("name", "")
    about = {
        "code": piece.code,
        "name": name if 2.4 * len(name) < width - 55 else "",
        "pages": len(body),
        "roomy": width > 48,
    }
    marks = [
        face("continued", about | {"page": page}, Size(width, CONTINUED), audience=piece.audience)
        for page in range(1, len(body) + 1)
    ]
    frame, *marked = yield [frame_face("continued", _kind(piece), format, settings.bleed), *marks]
    if not all([frame, *marked]):
        return []
    first.append(Layer(marked[0][0], pad, format.size.height - pad + 0.3))
    bleed = -settings.bleed
    return [
        [Layer(frame[0], bleed, bleed), Layer(mark[0], pad, pad), Layer(art, pad, pad + CONTINUED)]
        for mark, art in zip(marked[1:], body[1:], strict=True)
    ]


def _note_lines(free: Size, x: float, y: float) -> Composing[list[Layer]]:
    lines = int(free.height / NOTE_LINE) - 2
    if lines < 2:
        return []
    (pages,) = yield [face("notes", {"lines": lines}, Size(free.width, (lines + 2) * NOTE_LINE), (10.5,))]
    return stacked(pages, x, y)


def back_of(piece: Piece, format: Format, settings: PrintSettings) -> Composing[Tile | Unfit]:
    view = {"kind": _kind(piece), "code": piece.code, "emblem_size": round(min(min(format.inner) * 0.5, 45), 1)}
    frame, text = yield [
        frame_face("back", _kind(piece), format, settings.bleed),
        face("back", view, format.inner, type_sizes(11, 8, settings._replace(large_print=False))),
    ]
    if not (frame and text):
        return Unfit("back")
    top = (format.size.height - text[0].height) / 2
    return Tile(format.size, (Layer(frame[0], -settings.bleed, -settings.bleed), Layer(text[0], format.pad, top)))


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
    return face("frame", view, Size(width + 2 * bleed, height + 2 * bleed), keep_clear=clear)


def emblem_face(kind: str) -> Face:
    return _small_face("emblem", Size(EMBLEM, EMBLEM), kind=kind)


@lru_cache(maxsize=256)
def _small_face(template: str, area: Size, **view: str) -> Face:
    return face(template, view | {"width": area.width, "height": area.height}, area)


@lru_cache(maxsize=4096)
def _row_face(part: str, area: Size, size: float, label: str, value: str) -> Face:
    return face("row", {"part": part, "label": label, "value": value}, area, (size,))


def _kind(piece: Piece) -> str:
    return piece.entry.kind if piece.entry else "rules"


def _bonus(piece: Piece) -> tuple[str, bool]:
    return piece.view.get("bonus", ""), piece.view.get("exceptional", False)


def _picture_height(piece: Piece, area: Size, type_size: float) -> float:
    """What the text will probably leave free. If that is wrong, the text shrinks or continues."""
    if not piece.view.get("image"):
        return 0
    prose = sum(len(piece.view.get(key, "")) for key in ("name", "description", "effect", "text"))
    rules = 45 * bool(piece.view.get("challenges")) + 12 * len(piece.view.get("gates", ()))
    text = 2.2 * type_size + rules + prose * type_size**2 * 0.085 / area.width
    return round(min(max(area.height - text, area.height * 0.27), area.height * 0.65))
