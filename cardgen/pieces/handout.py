"""A document for some players, or for whoever finds it."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.model.entries import Handout
from cardgen.model.game import HandoutType
from cardgen.model.settings import PAGE_SHARES
from cardgen.pieces.description import Back, Description, Filler
from cardgen.pieces.maker import Maker
from cardgen.pieces.pictures import pages_of
from cardgen.pieces.piece import Colour, Piece, holder_of
from cardgen.pieces.view import EntryView, Room, heading_size, view
from cardgen.text import comparable

HANDOUT = Description(
    name="handout",
    file="handouts",
    place_in_player_file=2,
    is_main=True,
    shows_settings=("types",),
    largest_type=16,
    has_icon=True,
    filler=Filler.EMBLEM,
    back=Back.RUNS_ON,
)
# In points.
SMALLEST_NAME, LARGEST_NAME, LARGEST_NAME_ON_A_SIGN = 13, 22, 64
# In letters.
LONGEST_SHORT_SIGN = 500


@view
class HandoutView(EntryView):
    text: str
    # What it is headed.
    type: str
    is_wall_sign: bool

    def for_room(self, room: Room) -> dict[str, object]:
        is_short_sign = self.is_wall_sign and len(self.text) < LONGEST_SHORT_SIGN
        largest = LARGEST_NAME_ON_A_SIGN if is_short_sign else LARGEST_NAME
        return {
            "name_points": heading_size(self.name, room.width, 2, SMALLEST_NAME, largest),
            # Lists and verse are easier to read from the left.
            "is_centred": is_short_sign and "\n" not in self.text.replace("\n\n", ""),
        }


def handouts(maker: Maker) -> Iterator[Piece]:
    game = maker.game
    colours: dict[str, Colour] = {}
    for one in (one for one in game.types.values() if one.colour):
        colours.setdefault(comparable(one.colour), Colour(one.colour, one.name))
    for entry in game.all(Handout):
        usual = HandoutType("", entry.type or maker.words("handout"), "")
        _, label, colour = game.types.get(comparable(entry.type), usual)
        is_wall_sign = bool(entry.location) and not entry.to
        common, pages = maker.common_fields(entry), pages_of(entry.image)
        yield maker.main_piece(
            HANDOUT,
            entry,
            HandoutView(**common, text=entry.text, type=label, is_wall_sign=is_wall_sign),
            is_read_from_afar=is_wall_sign,
            audience=holder_of(entry),
            least_paper=PAGE_SHARES.index("full" if pages else entry.size or "quarter"),
            ready_made=pages,
            has_own_page=not pages or bool(entry.text or entry.description or entry.extras),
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
