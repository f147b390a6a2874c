"""Puts a card, note or sheet together: its frame, its text, the rows at its foot and its QR code."""

from typing import NamedTuple

from cardgen.model.settings import PrintSettings, Size
from cardgen.render.face import Art, Pages, face
from cardgen.render.formats import LARGE_TYPE, READABLE_TYPE, Format, type_sizes
from cardgen.render.furniture import EMBLEM, divider_face, emblem_face, frame_face, row_face
from cardgen.render.qr import Qr
from cardgen.render.tile import Layer, Prop, Tile, height_of, stacked
from cardgen.render.typesetter import Composing
from cardgen.render.zones import DIVIDER, LOWEST_BODY, Corner, corner_for, row_area, zones_of
from cardgen.views.piece import Piece

# The top of a continuation belongs to its heading.
CONTINUED = 6.5
LETTER, FIRST_WIDE_LETTER = 1.8, "\u2e80"
NOTE_LINE, NOTES_HEADING = 8.0, 10.0
# A guess at a text's height that is this much too great is not worth checking.
SURELY = 1.08
CENTRED, WITH_EMBLEM = ("badge", "label", "sign"), ("card", "note", "handout")


class Unfit(NamedTuple):
    """Why a piece does not fit a format: its QR code, its text, or the template named."""

    cause: str


def framed(piece: Piece, qr: Qr | None, format: Format, settings: PrintSettings) -> Composing[Prop | Unfit]:
    pad, inner, bleed = format.pad, format.inner, settings.bleed
    corner = corner_for(qr.side(1), piece.part, format) if qr else Corner()
    if corner is None or min(inner) < LOWEST_BODY:
        return Unfit("qr" if corner is None else "text")

    medallion = piece.view.get("bonus", ""), piece.view.get("exceptional", False)
    shared = [frame_face(piece.part, piece.symbol, format, bleed, corner.box, *medallion), divider_face(inner.width)]
    shared.append(emblem_face(piece.symbol))
    beside_qr = row_area(piece.part, inner, corner)
    row_size = format.sizes[0] if piece.part == "poster" else LARGE_TYPE if settings.large_print else READABLE_TYPE
    answers = yield [*shared, *(row_face(piece.part, beside_qr, row_size, **row) for row in piece.rows if beside_qr)]
    if not all(answers[: len(shared)]):
        return Unfit(shared[answers.index(())].template)
    (frame,), (divider,), (emblem,), *row_pages = answers
    rows = tuple(pages[0] for pages in row_pages) if all(row_pages) else ()
    area, foot, foot_has_rows = zones_of(inner, corner, height_of(rows))
    rows = rows if foot_has_rows else ()

    if not format.is_last and _text_height(piece, area.width, format.sizes[-1]) > area.height * SURELY:
        return Unfit("text")
    view = piece.view | {
        "rows": () if rows else piece.rows,
        "width": round(area.width, 1),
        "large_print": settings.large_print,
        "picture_height": _picture_height(piece, area, format.sizes[0], len(piece.rows) - len(rows)),
    }
    more = Size(inner.width, inner.height - CONTINUED) if format.is_last else None
    (body,) = yield [face(piece.part, view, area, format.sizes, audience=piece.audience, more=more)]
    if not body:
        return Unfit("text")

    free = Size(area.width, area.height - body[0].height)
    top = pad + free.height / 2 if piece.part in CENTRED else pad
    first = [Layer(frame, -bleed, -bleed), Layer(body[0], pad, top)]
    if foot:
        first.append(Layer(divider, pad, pad + area.height))
        first += stacked(rows, pad, pad + inner.height - (foot - DIVIDER + height_of(rows)) / 2)
    tiles, end = [first], pad + body[-1].height
    if len(body) > 1:
        if not (later := (yield from _continuations(piece, body, format, bleed, first))):
            return Unfit("continued")
        tiles, end, free = tiles + later, end + CONTINUED, Size(inner.width, inner.height - CONTINUED - body[-1].height)
    if piece.part == "sheet":
        tiles[-1] += yield from _note_lines(free, pad, end)
    elif piece.part in WITH_EMBLEM and not piece.view["image"]:
        tiles[-1] += _emblem(emblem, free, pad, end)
    if qr and corner.box:
        first.append(Layer(qr, corner.box.x, corner.box.y, corner.module))
    return Prop(piece, tuple(Tile(format.size, tuple(tile)) for tile in tiles), None, body, rows)


def back_of(piece: Piece, format: Format, settings: PrintSettings) -> Composing[Tile | Unfit]:
    view = {"kind": piece.symbol, "code": piece.code, "emblem_size": round(min(min(format.inner) * 0.5, 45), 1)}
    frame, text = yield [
        frame_face("back", piece.symbol, format, settings.bleed),
        face("back", view, format.inner, type_sizes(11, 8, settings._replace(large_print=False))),
    ]
    if not (frame and text):
        return Unfit("back")
    top = (format.size.height - text[0].height) / 2
    return Tile(format.size, (Layer(frame[0], -settings.bleed, -settings.bleed), Layer(text[0], format.pad, top)))


def _continuations(
    piece: Piece, body: Pages, format: Format, bleed: float, first: list[Layer]
) -> Composing[list[list[Layer]]]:
    """The tiles after the first, which also gets its mark."""
    pad, width = format.pad, format.inner.width
    # The name is a courtesy here, and only where it surely fits on the line.
    name = piece.view.get("name", "")
    room = width - LETTER * len(f"{name} · {piece.code} · {len(body)}/{len(body)}")
    is_named = room > 0 and max(name, default="") < FIRST_WIDE_LETTER
    about = {"code": piece.code, "name": name if is_named else "", "pages": len(body)}
    about["roomy"] = room > 22 if is_named else width > 48
    marks = [
        face("continued", about | {"page": page}, Size(width, CONTINUED), audience=piece.audience)
        for page in range(1, len(body) + 1)
    ]
    frame, *marked = yield [frame_face("continued", piece.symbol, format, bleed), *marks]
    if not all([frame, *marked]):
        return []
    first.append(Layer(marked[0][0], pad, format.size.height - pad + 0.3))
    return [
        [Layer(frame[0], -bleed, -bleed), Layer(mark[0], pad, pad), Layer(art, pad, pad + CONTINUED)]
        for mark, art in zip(marked[1:], body[1:], strict=True)
    ]


def _emblem(emblem: Art, free: Size, x: float, y: float) -> list[Layer]:
    side = min(free.height - 3, free.width / 2, 2 * EMBLEM)
    centred = Layer(emblem, x + (free.width - side) / 2, y + (free.height - side) / 2, side / EMBLEM)
    return [centred] if side > EMBLEM / 2 else []


def _note_lines(free: Size, x: float, y: float) -> Composing[list[Layer]]:
    lines = int((free.height - NOTES_HEADING) / NOTE_LINE)
    if lines < 2:
        return []
    (pages,) = yield [face("notes", {"lines": lines}, Size(free.width, NOTES_HEADING + lines * NOTE_LINE), (10.5,))]
    return stacked(pages, x, y)


def _picture_height(piece: Piece, area: Size, type_size: float, rows: int) -> float:
    """What the text will probably leave free. If that is wrong, the text shrinks or continues."""
    free = area.height - _text_height(piece, area.width, type_size) - 0.45 * type_size * rows
    most = area.height * (0.3 if piece.part == "note" else 0.65)
    return round(min(max(free, area.height * 0.2), most)) if piece.view.get("image") else 0


def _text_height(piece: Piece, width: float, type_size: float) -> float:
    """A guess, from the number of letters and of ways past an obstacle."""
    letters = sum(len(piece.view.get(key, "")) for key in ("name", "description", "effect", "text"))
    challenges, gates = (len(piece.view.get(key, ())) for key in ("challenges", "gates"))
    points = 1.7 + 3.6 * bool(challenges) + 1.3 * challenges + 0.9 * gates
    return type_size * points + letters * type_size**2 * 0.075 / width
