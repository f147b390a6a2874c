"""What fills the room below a short text."""

from cardgen.compose.shared_faces import EMBLEM
from cardgen.compose.tile import Layer, stacked
from cardgen.geometry import Box, Size
from cardgen.pieces.description import Filler
from cardgen.pieces.piece import OPEN, Piece
from cardgen.typeset.face import FacePage, face
from cardgen.typeset.typesetter import Composing

EMBLEM_CLEARANCE, SMALLEST_EMBLEM, LARGEST_EMBLEM = 3, 10, 40
NOTES_HEADING, NOTE_LINE, FEWEST_NOTE_LINES, NOTES_TYPE = 10.0, 8.0, 2, 10.5


def filler(piece: Piece, emblem: FacePage, free: Box) -> Composing[list[Layer]]:
    if piece.description.filler is Filler.NOTE_LINES:
        return (yield from _note_lines(free))
    if piece.description.filler is Filler.EMBLEM and not piece.has_picture:
        return _centred(emblem, free)
    return []


def _centred(emblem: FacePage, free: Box) -> list[Layer]:
    side = min(free.height - EMBLEM_CLEARANCE, free.width / 2, LARGEST_EMBLEM)
    x, y = free.x + (free.width - side) / 2, free.y + (free.height - side) / 2
    return [Layer(emblem, x, y, side / EMBLEM)] if side > SMALLEST_EMBLEM else []


def _note_lines(free: Box) -> Composing[list[Layer]]:
    lines = int((free.height - NOTES_HEADING) / NOTE_LINE)
    if lines < FEWEST_NOTE_LINES:
        return []
    area = Size(free.width, NOTES_HEADING + lines * NOTE_LINE)
    (pages,) = yield [face("notes", {"lines": lines}, area, (NOTES_TYPE,), audience=OPEN)]
    return stacked(pages, free.x, free.y)
