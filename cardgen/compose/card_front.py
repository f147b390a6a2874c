"""The first side of a card. Only its name and its text are laid out for it alone."""

import re
from typing import NamedTuple

from cardgen.compose.card_zones import GAP, CardZones, card_zones, picture_sizes
from cardgen.compose.cells import NO_CELLS, Strip, strip_of
from cardgen.compose.continuations import further_area
from cardgen.compose.formats import Format, reading_type
from cardgen.compose.front import SMALLEST_PICTURE, Front, text_variables
from cardgen.compose.outlines import MEDALLION, medallion_scale
from cardgen.compose.shared_faces import (
    EMBLEM,
    colour_band_face,
    emblem_face,
    frame_face,
    panel_face,
)
from cardgen.compose.tile import DoesNotFit, Layer
from cardgen.compose.zones import HEADING, Corner, kept_clear
from cardgen.geometry import MM_PER_POINT, Box, Size
from cardgen.model.settings import PrintSettings
from cardgen.pieces.piece import Piece
from cardgen.pieces.view import Room, Row, largest_heading
from cardgen.pieces.view import rows as as_rows
from cardgen.typeset.face import LARGE_TYPE, SMALLEST_TYPE, TEXT_ZONE, Face, FacePage, Pages, face
from cardgen.typeset.typesetter import Composing

# In points, by `large_print`: a name on one line, on two, and the smallest.
NAME_SIZES = {False: (14.5, 12.0, 10.0, SMALLEST_TYPE), True: (17.0, 14.0, LARGE_TYPE)}
# In millimetres. A card with less height than LOW_CARD for its zones gives its name less.
LOW_CARD, LOW_HEADING, LARGE_PRINT_GAIN = 60, 11.0, 3.0
# The usual letter takes this many square em, with its share of the line's height and ragged end.
LETTER_AREA = 0.58
LONGEST_UNHYPHENATED, NARROWEST_CELLS = 15, 44
AFTER_A_NUMBER = re.compile(r"(?<=\d) ")
ICON_SHARE, SMALLEST_ICON, LOWEST_TEXT = 0.8, 7, 5
# For a game's own blocks. The name has a zone to itself, which the bonus does not reach into.
HEADING_VARIABLES = {
    "beside_bonus": False,
    "below_bonus": False,
    "shows_kind": True,
    "has_long_word": False,
}


class Card(NamedTuple):
    piece: Piece
    corner: Corner
    format: Format
    settings: PrintSettings

    def face_of(
        self,
        zone: str,
        area: Size,
        sizes: tuple[float, ...],
        *,
        more: Size | None = None,
        keep_clear: Box | None = None,
        **variables: object,
    ) -> Face:
        room = Room(round(area.width, 1), self.settings.large_print)
        data = text_variables(self.piece, room) | HEADING_VARIABLES
        data |= {"zone": zone, "imprint": self.piece.imprint, **variables}
        audience = self.piece.audience
        return face("card", data, area, sizes, audience=audience, more=more, keep_clear=keep_clear)


class Body(NamedTuple):
    """What lies below the name."""

    zones: CardZones
    cells: Strip
    text: Pages
    text_area: Box


def card_front(
    piece: Piece, corner: Corner, format: Format, settings: PrintSettings
) -> Composing[Front | DoesNotFit]:
    card, pad, bleed = Card(piece, corner, format, settings), format.pad, settings.bleed
    usual_height = HEADING if format.inner.height >= LOW_CARD else LOW_HEADING
    usual_height += LARGE_PRINT_GAIN * settings.large_print
    if not (heading := (yield from _heading(card, usual_height))):
        return DoesNotFit.TEXT
    height = max(usual_height, heading.height)
    # A game's own template that knows nothing of zones prints the name and the picture itself.
    has_zones = heading.height > 0
    if not (body := (yield from _body(card, height, has_zones=has_zones))):
        return DoesNotFit.TEXT
    (frame,) = yield [
        frame_face("card", piece.symbol, format, bleed, corner.box, piece.medallion, height)
    ]
    band: Pages = ()
    if own := piece.accent:
        (band,) = yield [colour_band_face(piece.symbol, format, own.colour, own.number)]
    picture = yield from _picture(card, body.zones.picture)
    if not frame or isinstance(picture, DoesNotFit):
        return picture if isinstance(picture, DoesNotFit) else DoesNotFit("frame")
    left, top, *_ = body.zones.cells
    layers = [
        Layer(frame[0], -bleed, -bleed),
        *map(Layer, band),
        Layer(heading, pad, pad + (height - heading.height) / 2),
        *picture,
        *(cell._replace(x=left + cell.x, y=top + cell.y) for cell in body.cells.layers),
        Layer(body.text[0], *body.text_area[:2]),
    ]
    return Front(layers, body.text, body.text_area, (heading,), body.cells.pages)


def _heading(card: Card, usual_height: float) -> Composing[FacePage | None]:
    """A name too long for the usual zone makes it higher."""
    inner, name = card.format.inner, card.piece.name
    width = inner.width - MEDALLION * medallion_scale(card.format) * bool(card.piece.medallion.text)
    one_line, *smaller = NAME_SIZES[card.settings.large_print]
    sizes = [one_line] if one_line <= largest_heading(name, width, 1) else []
    unbroken = " ".join(word[:LONGEST_UNHYPHENATED] for word in name.split())
    sizes += [size for size in smaller[:-1] if size <= largest_heading(unbroken, width, 3)]
    usual = Size(width, usual_height)
    (pages,) = yield [card.face_of("heading", usual, (*sizes, smaller[-1]))]
    if not pages:
        highest = Size(width, inner.height - card.corner.taken)
        (pages,) = yield [card.face_of("heading", highest, (smaller[-1],))]
    return pages[0] if pages else None


def _body(card: Card, heading_height: float, *, has_zones: bool) -> Composing[Body | None]:
    """With the largest picture that leaves room for the text. Only then does the text shrink."""
    piece, format = card.piece, card.format
    rows = _cells_first(
        piece.rows + (piece.more_cells if has_zones else as_rows(("", piece.imprint)))
    )
    sizes = picture_sizes(format, bool(rows))
    if not has_zones or not (piece.has_picture or piece.icon is not None):
        sizes = []
    for size in sizes:
        zones = card_zones(format, heading_height, size)
        # The type goes down to the usual reading size to keep the smallest picture.
        type_size = reading_type(card.settings) if size == sizes[-1] else format.sizes[0]
        if body := (yield from _in_zones(card, zones, rows, type_size)):
            return body
    smallest = SMALLEST_PICTURE if has_zones and piece.has_picture else 0
    zones = card_zones(format, heading_height, smallest)
    own_picture = 0 if has_zones else picture_sizes(format, True)[1]
    return (yield from _in_zones(card, zones, rows, None, picture_height=own_picture))


def _cells_first(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """A row with no label is a remark, which goes below the cells."""
    return tuple(sorted(rows, key=lambda row: not row.label))


def _in_zones(
    card: Card,
    zones: CardZones,
    rows: tuple[Row, ...],
    type_size: float | None,
    **variables: object,
) -> Composing[Body | None]:
    """With no `type_size` the text may take any, and may continue on further cards."""
    piece, corner, format, _ = card
    cells = yield from _cells(card, zones, rows)
    if not cells:
        if type_size:
            return None
        # They go with the text, which flows round the QR code. A number keeps to its unit.
        variables["rows"] = [Row(row.label, AFTER_A_NUMBER.sub("\xa0", row.value)) for row in rows]
        cells = NO_CELLS
    taken = cells.height and cells.height + GAP
    box = zones.text._replace(y=zones.text.y + taken, height=zones.text.height - taken)
    area = Size(box.width, box.height)
    clear = kept_clear(area, corner, max(area.height - corner.taken, 0))
    if not type_size:
        sizes, more = format.sizes, further_area(format)
    elif _may_fit(piece, area, clear, type_size):
        sizes, more = (type_size,), None
    else:
        return None
    (text,) = yield [card.face_of(TEXT_ZONE, area, sizes, more=more, keep_clear=clear, **variables)]
    return Body(zones, cells, text, box) if text else None


def _cells(card: Card, zones: CardZones, rows: tuple[Row, ...]) -> Composing[Strip | None]:
    """Above the QR code, or on a wide card beside it. None if there is no room for them."""
    piece, corner, format, settings = card
    places = [(zones.cells.width, max(corner.taken, LOWEST_TEXT))]
    if corner.taken and (beside := zones.text.width - corner.taken - GAP) >= NARROWEST_CELLS:
        places.append((beside, LOWEST_TEXT))
    for width, room_below in places:
        area, size = Size(width, format.inner.height), reading_type(settings)
        cells = (yield from strip_of(rows, area, size, piece.audience)) if rows else NO_CELLS
        if cells and zones.text.height - cells.height - GAP * bool(rows) >= room_below:
            return cells
    return None


def _may_fit(piece: Piece, area: Size, clear: Box | None, size: float) -> bool:
    """Saves laying out a text that is most unlikely to. If it is wrong, the picture is smaller."""
    free = area.width * area.height - (clear.width * clear.height if clear else 0)
    letters = piece.letters - len(piece.name) - len(piece.back + piece.shown)
    return letters * LETTER_AREA * (size * MM_PER_POINT) ** 2 <= free


def _picture(card: Card, box: Box) -> Composing[list[Layer] | DoesNotFit]:
    piece, area = card.piece, Size(box.width, box.height)
    side = min(area) * ICON_SHARE
    if piece.has_picture and box.height:
        # Less a hair, so that rounding never keeps it from fitting.
        height = round(box.height - 0.1, 1)
        (pages,) = yield [card.face_of("picture", area, card.format.sizes, picture_height=height)]
        return [Layer(pages[0], box.x, box.y)] if pages else DoesNotFit.TEXT
    if side < SMALLEST_ICON:
        return []
    panel, emblem = yield [
        panel_face(piece.symbol, area),
        emblem_face(piece.symbol, piece.icon or ""),
    ]
    if not (panel and emblem):
        return DoesNotFit("emblem" if panel else "panel")
    x, y = box.x + (box.width - side) / 2, box.y + (box.height - side) / 2
    return [Layer(panel[0], box.x, box.y), Layer(emblem[0], x, y, side / EMBLEM)]
