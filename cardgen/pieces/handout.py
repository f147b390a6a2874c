"""A document for some players, or for whoever finds it."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.model.entries import Handout
from cardgen.model.game import HandoutType
from cardgen.model.settings import PAGE_SHARES
from cardgen.pieces.description import Back, Description, Filler
from cardgen.pieces.maker import Maker
from cardgen.pieces.piece import Colour, Piece, holder_of
from cardgen.pieces.view import EntryView, view
from cardgen.text import comparable

HANDOUT = Description(
    name="handout",
    file="handouts",
    place_in_player_file=2,
    is_main=True,
    shows_settings=("types",),
    filler=Filler.EMBLEM,
    back=Back.RUNS_ON,
)


@view
class HandoutView(EntryView):
    text: str
    # What it is headed.
    type: str


def handouts(maker: Maker) -> Iterator[Piece]:
    game = maker.game
    colours: dict[str, Colour] = {}
    for one in (one for one in game.types.values() if one.colour):
        colours.setdefault(comparable(one.colour), Colour(one.colour, one.name))
    for entry in game.all(Handout):
        usual = HandoutType("", entry.type or maker.words("handout"), "")
        _, label, colour = game.types.get(comparable(entry.type), usual)
        yield maker.main_piece(
            HANDOUT,
            entry,
            HandoutView(**maker.common_fields(entry), text=entry.text, type=label),
            audience=holder_of(entry),
            least_paper=PAGE_SHARES.index(entry.size) if entry.size else 0,
            colour=colours.get(comparable(colour)),
        )


def on_what_they_cover(pieces: list[Piece]) -> list[Piece]:
    """The same pieces, each cover knowing the one under it."""
    main = {piece.entry.id: piece for piece in pieces if piece.entry and piece.description.is_main}

    def placed(piece: Piece) -> Piece:
        if not (
            piece.description is HANDOUT and isinstance(piece.entry, Handout) and piece.entry.covers
        ):
            return piece
        return replace(piece, covers=placed(main[piece.entry.covers.target]))

    return list(map(placed, pieces))
