"""What every format of export starts from, and what it gives."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.compose.tile import Composed, Layer, Tile
from cardgen.geometry import MM_PER_INCH, Size
from cardgen.press.document import Document


class Deck(NamedTuple):
    """The cards of one kind."""

    # For its files, and for people to read.
    name: str
    title: str
    cards: list[Composed]
    # It has no code, so that it does not give a card away.
    back: Tile


class Bitmap(NamedTuple):
    tile: Tile
    dpi: float

    @property
    def pixels_across(self) -> int:
        return round(self.tile.size.width / MM_PER_INCH * self.dpi)


# By file name.
Files = dict[str, Bitmap | Document | bytes]


def decks_of(faces: Sequence[Composed], backs: Mapping[str, Tile], mark: str) -> list[Deck]:
    """`backs` has one for each kind of card. Any `mark` stands before each deck's title."""
    cards = [composed for composed in faces if composed.piece.type.is_in_decks]
    return [
        Deck(f"{kind}s", f"{mark}: {kind}s" if mark else f"{kind}s", its_cards, back)
        for kind, back in backs.items()
        if (its_cards := [composed for composed in cards if composed.piece.symbol == kind])
    ]


def copies_of(card: Composed) -> int:
    return sum(card.piece.holders.values())


def with_bleed(tile: Tile, bleed: float) -> Tile:
    size = Size(tile.size.width + 2 * bleed, tile.size.height + 2 * bleed)
    return Tile(size, (Layer(tile, bleed, bleed),))
