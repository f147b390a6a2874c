"""Puts a card, note or sheet together: its first side, any further ones, and its QR code."""

from cardgen.compose.card_front import card_front
from cardgen.compose.continuations import continuations, foot_of
from cardgen.compose.filler import filler
from cardgen.compose.formats import Format
from cardgen.compose.page_front import page_front
from cardgen.compose.qr import Qr
from cardgen.compose.tile import Composed, DoesNotFit, Layer, Tile
from cardgen.compose.zones import LOWEST_BODY, Corner, corner_for
from cardgen.geometry import Box
from cardgen.model.settings import PrintSettings
from cardgen.pieces.piece import Piece
from cardgen.typeset.typesetter import Composing


def framed(
    piece: Piece, qr: Qr | None, format: Format, settings: PrintSettings, least_sides: int
) -> Composing[Composed | DoesNotFit]:
    """The piece in this format, or why it does not fit. A long back asks for `least_sides`."""
    corner = corner_for(qr.side(1), piece.type, format) if qr else Corner()
    if corner is None:
        return DoesNotFit.QR
    if min(format.inner) < LOWEST_BODY:
        return DoesNotFit.TEXT
    make_front = card_front if piece.type.has_zones else page_front
    front = yield from make_front(piece, corner, format, settings)
    if isinstance(front, DoesNotFit):
        return front

    first, text, area = front.layers, front.text, front.text_area
    sides, used = [first], max(text[0].height, corner.taken * piece.type.has_qr_on_top)
    if (count := max(len(text), least_sides)) > 1:
        continued = yield from continuations(piece, text, count, format, settings.bleed)
        if not continued:
            return DoesNotFit("continued")
        first.append(continued.mark_on_first)
        sides += continued.sides
        if text[1:]:
            area, used = continued.text_area, text[-1].height
    free = Box(area.x, area.y + used, area.width, area.height - used)
    filling = yield from filler(piece, free, settings)
    if isinstance(filling, DoesNotFit):
        return filling
    sides[len(text) - 1] += filling
    if qr and corner.box:
        first.append(Layer(qr, corner.box.x, corner.box.y, corner.module))
    tiles = tuple(Tile(format.size, tuple(side)) for side in sides)
    return Composed(piece, tiles, (), (*front.heading, *text), front.cells, foot_of(format))
