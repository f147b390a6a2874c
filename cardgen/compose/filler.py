"""What fills the room below a short text."""

from cardgen.compose.formats import reading_type
from cardgen.compose.shared_faces import EMBLEM, divider_face, emblem_face, row_face
from cardgen.compose.tile import DoesNotFit, Layer, height_of, stacked
from cardgen.compose.zones import DIVIDER
from cardgen.geometry import Box, Size
from cardgen.model.settings import PrintSettings
from cardgen.pieces.piece import OPEN, Piece
from cardgen.pieces.piece_type import Filler
from cardgen.typeset.face import face
from cardgen.typeset.typesetter import Composing

EMBLEM_CLEARANCE, SMALLEST_EMBLEM, LARGEST_EMBLEM = 8, 12, 60
EMBLEM_SHARE = 0.4
NOTES_HEADING, NOTE_LINE, FEWEST_NOTE_LINES, NOTES_TYPE = 10.0, 8.0, 2, 10.5
ABOVE_THE_ROWS = 1.5


def filler(piece: Piece, free: Box, settings: PrintSettings) -> Composing[list[Layer] | DoesNotFit]:
    if piece.type.filler is Filler.ROWS_AND_LINES:
        rows = yield from _rows_at_the_foot(piece, free, settings)
        above = free._replace(height=rows[0].y - free.y) if rows else free
        return (yield from _note_lines(above)) + rows
    side = min(free.height - EMBLEM_CLEARANCE, free.width * EMBLEM_SHARE, LARGEST_EMBLEM)
    has_emblem = piece.type.filler is Filler.EMBLEM and not piece.has_picture
    if not has_emblem or piece.icon is None or side <= SMALLEST_EMBLEM:
        return []
    (pages,) = yield [emblem_face(piece.symbol, piece.icon)]
    x, y = free.x + (free.width - side) / 2, free.y + (free.height - side) / 2
    return [Layer(pages[0], x, y, side / EMBLEM)] if pages else DoesNotFit("emblem")


def _rows_at_the_foot(piece: Piece, free: Box, settings: PrintSettings) -> Composing[list[Layer]]:
    """They only repeat the rules, so they are left out if the text has taken their room."""
    if not piece.rows:
        return []
    # The same area for every piece, so that all of them share these faces.
    area, size = Size(free.width, settings.paper.size.height), reading_type(settings)
    divider, *answers = yield [
        divider_face(free.width),
        *(row_face(piece.type.name, row, area, size, OPEN) for row in piece.rows),
    ]
    rows = tuple(page for pages in answers for page in pages)
    top = free.y + free.height - height_of(rows) - DIVIDER
    if not (divider and all(answers)) or top < free.y + ABOVE_THE_ROWS:
        return []
    return [Layer(divider[0], free.x, top), *stacked(rows, free.x, top + DIVIDER)]


def _note_lines(free: Box) -> Composing[list[Layer]]:
    lines = int((free.height - NOTES_HEADING) / NOTE_LINE)
    if lines < FEWEST_NOTE_LINES:
        return []
    area = Size(free.width, NOTES_HEADING + lines * NOTE_LINE)
    (pages,) = yield [face("notes", {"lines": lines}, area, (NOTES_TYPE,), audience=OPEN)]
    return stacked(pages, free.x, free.y)
