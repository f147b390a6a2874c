"""The sign at a location."""

from collections.abc import Iterator

from cardgen.model.entries import Location
from cardgen.pieces.description import Description, Filler, Paper
from cardgen.pieces.maker import Maker
from cardgen.pieces.piece import Piece
from cardgen.pieces.view import EntryView, view

SIGN = Description(
    name="sign",
    file="signs",
    has_legend=False,
    is_main=True,
    selector="sign",
    papers=(Paper.WIDE_HALF, Paper.PAGE),
    best_type=16,
    prefers_small_type=True,
    has_icon=False,
    filler=Filler.CENTRE_THE_TEXT,
)

# Longer text is hard to read centred.
MOST_LETTERS_CENTRED = 400


@view
class SignView(EntryView):
    is_short: bool


def signs(maker: Maker) -> Iterator[Piece]:
    for entry in maker.game.all(Location):
        if entry.is_described:
            is_short = len(entry.description) < MOST_LETTERS_CENTRED
            shown = SignView(**maker.common_fields(entry), is_short=is_short)
            yield maker.main_piece(SIGN, entry, shown, title=maker.title(SIGN, entry))
