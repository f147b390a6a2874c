"""A document for some players, or for whoever finds it. A booklet's is its cover."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.model.entries import Entry, Handout
from cardgen.model.game import Game, HandoutType
from cardgen.model.settings import PAGE_SHARES
from cardgen.model.twins import Family
from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.pictures import pages_of
from cardgen.pieces.piece import Colour, Piece, holder_of
from cardgen.pieces.piece_type import Back, Filler, Paper, PieceType
from cardgen.pieces.view import EntryView, Room, heading_size, view
from cardgen.text import comparable

HANDOUT = PieceType(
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
COVER = replace(
    HANDOUT,
    name="cover",
    file="booklets",
    papers=(Paper.QUARTER, Paper.WIDE_HALF, Paper.PAGE),
    is_stapled=True,
    largest_type=13,
    back=Back.BLANK,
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


@view
class CoverView(HandoutView):
    pages: int


class HandoutStyles:
    """What the game's `types` say of each handout."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._colours: dict[str, Colour] = {}
        for handout_type in (
            handout_type for handout_type in game.types.values() if handout_type.colour
        ):
            self._colours.setdefault(
                comparable(handout_type.colour), Colour(handout_type.colour, handout_type.name)
            )

    def heading(self, entry: Handout) -> str:
        return self._type_of(entry).label

    def colour(self, entry: Handout) -> Colour | None:
        return self._colours.get(comparable(self._type_of(entry).colour))

    def _type_of(self, entry: Handout) -> HandoutType:
        usual = HandoutType("", entry.type or self._game.words("handout"), "")
        return self._game.types.get(comparable(entry.type), usual)


def handouts(maker: PieceMaker) -> Iterator[Piece]:
    styles, faceless = HandoutStyles(maker.game), handouts_without_a_face(maker.game)
    for entry in maker.entries(Handout):
        if not entry.booklet and entry not in faceless:
            yield handout_face(entry, maker, styles)


def handout_face(entry: Handout, maker: PieceMaker, styles: HandoutStyles) -> Piece:
    is_wall_sign = bool(entry.location) and not entry.to
    common, heading = maker.common_fields(entry), styles.heading(entry)
    pages = pages_of(entry.image)
    return maker.main_piece(
        HANDOUT,
        entry,
        HandoutView(**common, text=entry.text, type=heading, is_wall_sign=is_wall_sign),
        is_read_from_afar=is_wall_sign,
        page_breaks=[line.strip() for line in entry.text.split("\n")].count("\\page"),
        least_paper=PAGE_SHARES.index("full") if pages else _least_paper(entry),
        ready_made=pages,
        has_own_page=not pages or bool(entry.text or entry.description or entry.extras),
        colour=styles.colour(entry),
        # Whoever is in the room reads a sign, so signs are laid out together, as cards are.
        **({} if is_wall_sign else {"audience": holder_of(entry)}),
    )


def covers(maker: PieceMaker) -> Iterator[Piece]:
    styles = HandoutStyles(maker.game)
    for entry in (entry for entry in maker.entries(Handout) if entry.booklet):
        family, common = maker.game.family[entry], maker.common_fields(entry)
        heading, pages = styles.heading(entry), family.folds_each
        yield maker.main_piece(
            COVER,
            entry,
            CoverView(**common, text=entry.text, type=heading, is_wall_sign=False, pages=pages),
            also_from=[pages],
            title=f"{entry.name} ({maker.words('booklet_cover')})",
            # It is printed with its pages, which take the game's own settings as all folds do.
            printed_as="",
            audience=holder_of(entry),
            least_paper=booklet_paper(family),
            colour=styles.colour(entry),
        )


def booklet_paper(family: Family) -> int:
    """Twins take the largest size that any of them asks for."""
    return max(map(_least_paper, family.members))


def _least_paper(entry: Entry) -> int:
    return PAGE_SHARES.index(entry.size) if isinstance(entry, Handout) and entry.size else 0


def handouts_without_a_face(game: Game) -> set[Handout]:
    """Those that print just their folds. If one twin needs a face, they all get one."""
    every = game.all(Handout)
    covered = {entry.covers.target for entry in every if entry.covers}
    bare = {
        entry
        for entry in every
        if not (entry.text or entry.description or entry.image or entry.extras)
        and not (entry.booklet or entry.covers or entry.id in covered)
    }
    return {
        entry
        for entry in bare
        if game.family[entry].folds_each and bare.issuperset(game.family[entry].members)
    }


def on_what_they_cover(pieces: list[Piece]) -> list[Piece]:
    """The same pieces, each cover knowing the one under it."""
    main = {piece.entry.id: piece for piece in pieces if piece.entry and piece.type.is_main}

    def placed(piece: Piece) -> Piece:
        if not (piece.type.is_main and isinstance(piece.entry, Handout) and piece.entry.covers):
            return piece
        return replace(piece, covers=placed(main[piece.entry.covers.target]))

    return list(map(placed, pieces))
