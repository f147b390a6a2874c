"""The sign at a location."""

from collections.abc import Iterator

from cardgen.model.entries import Location
from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.piece import Piece
from cardgen.pieces.piece_type import Filler, Paper, PieceType
from cardgen.pieces.view import EntryView, Room, heading_size, view

SIGN = PieceType(
    name="sign",
    file="signs",
    has_legend=False,
    is_main=True,
    is_exported=True,
    selector="sign",
    papers=(Paper.WIDE_HALF, Paper.PAGE),
    best_type=16,
    prefers_small_type=True,
    filler=Filler.CENTRE_THE_TEXT,
)

# Longer text is hard to read centred.
MOST_LETTERS_CENTRED = 400
# So that a sign with a few sentences still fits half a page.
MOST_LETTERS_UNDER_A_LARGE_NAME = 60
# In points. Capitals of the largest are 2 cm high.
SMALLEST_NAME, USUAL_NAME, LARGEST_NAME = 20, 48, 88


@view
class SignView(EntryView):
    is_short: bool

    def for_room(self, room: Room) -> dict[str, object]:
        """The name is as large as its longest word, and two lines, allow."""
        largest = (
            LARGEST_NAME if len(self.description) < MOST_LETTERS_UNDER_A_LARGE_NAME else USUAL_NAME
        )
        points = heading_size(self.name, room.width, 1.7, SMALLEST_NAME, largest)
        # A game's own heading may give the size in em, of a text that has grown to some 40 points.
        return {"name_points": points, "name_size": max(round(points / 40, 1), 1)}


def signs(maker: PieceMaker) -> Iterator[Piece]:
    for entry in maker.entries(Location):
        if entry.is_described:
            is_short = len(entry.description) < MOST_LETTERS_CENTRED
            shown = SignView(**maker.common_fields(entry), is_short=is_short)
            title = maker.title(SIGN, entry)
            yield maker.main_piece(SIGN, entry, shown, title=title, is_read_from_afar=True)
