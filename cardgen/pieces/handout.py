"""A document for some players, or for whoever finds it."""

from collections.abc import Iterator

from cardgen.model.entries import Handout
from cardgen.pieces.description import Back, Description, Filler
from cardgen.pieces.maker import Maker
from cardgen.pieces.piece import Piece, holder_of
from cardgen.pieces.view import EntryView, view

HANDOUT = Description(
    name="handout",
    file="handouts",
    place_in_player_file=2,
    is_main=True,
    filler=Filler.EMBLEM,
    back=Back.RUNS_ON,
)


@view
class HandoutView(EntryView):
    text: str


def handouts(maker: Maker) -> Iterator[Piece]:
    for entry in maker.game.all(Handout):
        shown = HandoutView(**maker.common_fields(entry), text=entry.text)
        yield maker.main_piece(HANDOUT, entry, shown, audience=holder_of(entry))
