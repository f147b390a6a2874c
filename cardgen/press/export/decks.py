"""What every format of export starts from, and what it gives."""

from typing import NamedTuple

from cardgen.compose.tile import Composed, Layer, Tile
from cardgen.geometry import MM_PER_INCH, Size
from cardgen.press.document import Document


class Deck(NamedTuple):
    """The cards of one kind."""

    name: str
    cards: list[Composed]
    # It has no code, so that it does not give a card away.
    back: Tile


class Bitmap(NamedTuple):
    tile: Tile
    dpi: float

    @property
    def pixels_across(self) -> int:
        return int(self.tile.size.width / MM_PER_INCH * self.dpi)


# By file name.
Files = dict[str, Bitmap | Document | bytes]


def copies_of(card: Composed) -> int:
    return sum(card.piece.holders.values())


def with_bleed(tile: Tile, bleed: float) -> Tile:
    size = Size(tile.size.width + 2 * bleed, tile.size.height + 2 * bleed)
    return Tile(size, (Layer(tile, bleed, bleed),))
