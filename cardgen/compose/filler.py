"""What fills the room below a short text."""

from cardgen.compose.shared_faces import EMBLEM, emblem_face
from cardgen.compose.tile import Layer, Unfit, stacked
from cardgen.geometry import Box, Size
from cardgen.pieces.description import Filler
from cardgen.pieces.piece import OPEN, Piece
from cardgen.typeset.face import face
from cardgen.typeset.typesetter import Composing

EMBLEM_CLEARANCE, SMALLEST_EMBLEM, LARGEST_EMBLEM = 3, 10, 40
EMBLEM_SHARE = 0.6
NOTES_HEADING, NOTE_LINE, FEWEST_NOTE_LINES, NOTES_TYPE = 10.0, 8.0, 2, 10.5


def filler(piece: Piece, free: Box) -> Composing[list[Layer] | Unfit]:
    if piece.description.filler is Filler.NOTE_LINES:
        return (yield from _note_lines(free))
    side = min(free.height - EMBLEM_CLEARANCE, free.width * EMBLEM_SHARE, LARGEST_EMBLEM)
    has_emblem = piece.description.filler is Filler.EMBLEM and not piece.has_picture
    if not has_emblem or piece.icon is None or side <= SMALLEST_EMBLEM:
        return []
    (pages,) = yield [emblem_face(piece.symbol, piece.icon)]
    x, y = free.x + (free.width - side) / 2, free.y + (free.height - side) / 2
    return [Layer(pages[0], x, y, side / EMBLEM)] if pages else Unfit("emblem")


def _note_lines(free: Box) -> Composing[list[Layer]]:
    lines = int((free.height - NOTES_HEADING) / NOTE_LINE)
    if lines < FEWEST_NOTE_LINES:
        return []
    area = Size(free.width, NOTES_HEADING + lines * NOTE_LINE)
    (pages,) = yield [face("notes", {"lines": lines}, area, (NOTES_TYPE,), audience=OPEN)]
    return stacked(pages, free.x, free.y)
