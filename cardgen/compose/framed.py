"""Puts a card, note or sheet together: its frame, its text, the rows at its foot, its QR code."""

from functools import partial
from typing import NamedTuple

from cardgen.compose.continuations import continuations, foot_of, further_area
from cardgen.compose.filler import filler
from cardgen.compose.formats import Format, reading_type
from cardgen.compose.qr import Qr
from cardgen.compose.shared_faces import divider_face, frame_face, row_face
from cardgen.compose.tile import Composed, Layer, Tile, Unfit, height_of, stacked
from cardgen.compose.zones import (
    DIVIDER,
    LOWEST_BODY,
    Corner,
    Zones,
    corner_for,
    row_area,
    zones_of,
)
from cardgen.geometry import MM_PER_POINT, Box, Size
from cardgen.model.settings import PrintSettings
from cardgen.pieces.description import Filler
from cardgen.pieces.piece import Piece
from cardgen.pieces.view import Room
from cardgen.typeset.face import FacePage, Pages, face
from cardgen.typeset.typesetter import Composing

# No text takes fewer square millimetres than this for each letter and square point of its size.
LEAST_LETTER_AREA = 0.07
# The least of the text area's height that a picture keeps, and its margins in em.
LEAST_PICTURE_SHARE, PICTURE_MARGINS = 0.2, 1.2
# In millimetres: what a picture shrinks to if that saves a further card.
SMALLEST_PICTURE = 6


class Surround(NamedTuple):
    """All of a piece's first side but its text."""

    frame: FacePage
    divider: FacePage
    # Those at the foot. If there are none, the piece's rows go with its text.
    rows: Pages
    zones: Zones


def framed(
    piece: Piece, qr: Qr | None, format: Format, settings: PrintSettings, least_sides: int
) -> Composing[Composed | Unfit]:
    """The piece in this format, or why it does not fit. A long back asks for `least_sides`."""
    corner = corner_for(qr.side(1), piece.description, format) if qr else Corner()
    if corner is None:
        return Unfit.QR
    if min(format.inner) < LOWEST_BODY:
        return Unfit.TEXT
    surround = yield from _surround(piece, corner, format, settings)
    if isinstance(surround, Unfit):
        return surround
    body = yield from _body(piece, surround, format, settings)
    if not body:
        return Unfit.TEXT

    first = _first_side(piece, surround, body[0], format, settings.bleed)
    sides, area = [first], Box(format.pad, format.pad, *surround.zones.body)
    if (count := max(len(body), least_sides)) > 1:
        continued = yield from continuations(piece, body, count, format, settings.bleed)
        if not continued:
            return Unfit("continued")
        first.append(continued.mark_on_first)
        sides, area = [first, *continued.sides], continued.text_area if body[1:] else area
    free = Box(area.x, area.y + body[-1].height, area.width, area.height - body[-1].height)
    filling = yield from filler(piece, free)
    if isinstance(filling, Unfit):
        return filling
    sides[len(body) - 1] += filling
    if qr and corner.box:
        first.append(Layer(qr, corner.box.x, corner.box.y, corner.module))
    tiles = tuple(Tile(format.size, tuple(side)) for side in sides)
    return Composed(piece, tiles, (), body, surround.rows, foot_of(format))


def _surround(
    piece: Piece, corner: Corner, format: Format, settings: PrintSettings
) -> Composing[Surround | Unfit]:
    """Lays out the shared faces, and shares out the room by the height of the rows."""
    description, inner = piece.description, format.inner
    drawings = [
        frame_face(
            description.name,
            piece.symbol,
            format,
            settings.bleed,
            description.has_icon,
            corner.box,
            piece.medallion,
        ),
        divider_face(inner.width),
    ]
    area = row_area(description, inner, corner)
    size = format.sizes[0] if description.has_large_rows else reading_type(settings)
    row_faces = [row_face(description.name, row, area, size) for row in piece.rows if area]
    answers = yield [*drawings, *row_faces]
    for drawing, pages in zip(drawings, answers, strict=False):
        if not pages:
            return Unfit(drawing.template)
    (frame,), (divider,), *row_pages = answers
    rows = tuple(pages[0] for pages in row_pages) if all(row_pages) else ()
    zones = zones_of(inner, corner, height_of(rows))
    return Surround(frame, divider, rows if zones.foot_has_rows else (), zones)


def _body(
    piece: Piece, surround: Surround, format: Format, settings: PrintSettings
) -> Composing[Pages]:
    """The piece's text, or nothing if it does not fit. Only the last format may continue."""
    area, template = surround.zones.body, piece.description.name
    least_area = piece.letters * LEAST_LETTER_AREA * format.sizes[-1] ** 2
    if not format.is_last and least_area > area.width * area.height:
        return ()
    variables = text_variables(piece, Room(round(area.width, 1), settings.large_print))
    if surround.rows:
        variables["rows"] = ()
    if piece.has_picture:
        best = format.sizes[:1]
        without = face(template, variables | {"image": ""}, area, best, audience=piece.audience)
        (text,) = yield [without]
        free = area.height - text[0].height if text else 0
        variables["picture_height"] = _picture_height(piece, area, free, best[0])
    more = further_area(format) if format.is_last else None
    whole = partial(
        face,
        template,
        area=area,
        sizes=format.sizes,
        audience=piece.audience,
        more=more,
    )
    (body,) = yield [whole(variables)]
    if piece.has_picture and len(body) > 1:
        (tighter,) = yield [whole(variables | {"picture_height": SMALLEST_PICTURE})]
        return tighter if 0 < len(tighter) < len(body) else body
    return body


def text_variables(piece: Piece, room: Room) -> dict[str, object]:
    """What a piece's template gets, before its rows and its picture are placed."""
    fitted = piece.view.for_room(room)
    return {**vars(piece.view), **room._asdict(), **fitted, "rows": piece.rows, "picture_height": 0}


def _picture_height(piece: Piece, area: Size, free: float, type_size: float) -> int:
    """The height that the text leaves `free`, within the picture's least and greatest share."""
    height = free - PICTURE_MARGINS * type_size * MM_PER_POINT
    least, most = area.height * LEAST_PICTURE_SHARE, area.height * piece.description.picture_share
    return int(min(max(height, least), most))


def _first_side(
    piece: Piece, surround: Surround, text: FacePage, format: Format, bleed: float
) -> list[Layer]:
    pad, (area, foot, _) = format.pad, surround.zones
    is_centred = piece.description.filler is Filler.CENTRE_THE_TEXT
    top = pad + (area.height - text.height) / 2 if is_centred else pad
    layers = [Layer(surround.frame, -bleed, -bleed), Layer(text, pad, top)]
    if foot:
        # Centred in the foot, below the divider.
        rows_top = pad + format.inner.height - (foot - DIVIDER + height_of(surround.rows)) / 2
        layers.append(Layer(surround.divider, pad, pad + area.height))
        layers += stacked(surround.rows, pad, rows_top)
    return layers
