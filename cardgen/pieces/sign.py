"""The sign at a location."""

from collections.abc import Iterator

from cardgen.model.entries import Location
from cardgen.pieces.description import Description, Filler, Paper
from cardgen.pieces.maker import Maker
from cardgen.pieces.piece import Piece
from cardgen.pieces.view import EntryView, Room, view

SIGN = Description(
    name="sign",
    file="signs",
    has_legend=False,
    is_main=True,
    is_exported=True,
    selector="sign",
    papers=(Paper.WIDE_HALF, Paper.PAGE),
    best_type=16,
    prefers_small_type=True,
    has_icon=False,
    filler=Filler.CENTRE_THE_TEXT,
)

# Longer text is hard to read centred.
MOST_LETTERS_CENTRED = 400
# In em. Capitals of the largest are 2 cm high.
SMALLEST_NAME, USUAL_NAME, LARGEST_NAME = 2, 3.5, 5.5
# In millimetres for each em, at the best type.
LETTER_WIDTH = 3.7


@view
class SignView(EntryView):
    is_short: bool

    def for_room(self, room: Room) -> dict[str, object]:
        """The name is as large as its longest word, and two lines, allow."""
        letters = max(*map(len, self.name.split()), len(self.name) / 1.7)
        largest = LARGEST_NAME if self.is_short else USUAL_NAME
        return {
            "name_size": round(
                min(max(room.width / letters / LETTER_WIDTH, SMALLEST_NAME), largest), 1
            )
        }


def signs(maker: Maker) -> Iterator[Piece]:
    for entry in maker.game.all(Location):
        if entry.is_described:
            is_short = len(entry.description) < MOST_LETTERS_CENTRED
            shown = SignView(**maker.common_fields(entry), is_short=is_short)
            yield maker.main_piece(SIGN, entry, shown, title=maker.title(SIGN, entry))
