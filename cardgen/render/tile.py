"""Drawings put together from laid-out faces. Lengths are in millimetres, from the top left."""

from typing import NamedTuple

from cardgen.model.settings import Size
from cardgen.render.face import Art, Box, Pages
from cardgen.render.qr import Qr
from cardgen.views.piece import Piece

Segment = tuple[float, float, float, float]


class Lines(NamedTuple):
    segments: tuple[Segment, ...]
    dashed: bool = False
    grey: float = 0


class Layer(NamedTuple):
    content: "Art | Qr | Lines | Tile"
    x: float = 0
    y: float = 0
    # For a QR code, the size of a module.
    scale: float = 1
    # Quarter turns clockwise, of a tile. `x` and `y` are the top left once it is turned.
    turns: int = 0
    clip: Box | None = None


class Tile(NamedTuple):
    """A card, a note or a whole page."""

    size: Size
    layers: tuple[Layer, ...]


class Prop(NamedTuple):
    """A piece, ready to place."""

    piece: Piece
    # Its face and any continuations.
    tiles: tuple[Tile, ...]
    back: Tile | None = None
    # Its text and the rows beside its QR code, which the binder shows again.
    body: Pages = ()
    rows: Pages = ()


def stacked(arts: Pages, x: float, y: float) -> list[Layer]:
    layers = []
    for art in arts:
        layers.append(Layer(art, x, y))
        y += art.height
    return layers


def height_of(arts: Pages) -> float:
    return sum(art.height for art in arts)
