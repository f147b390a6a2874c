"""Drawings put together from laid-out faces. Lengths are in millimetres, from the top left."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from cardgen.compose.qr import Qr
from cardgen.geometry import Box, Size
from cardgen.pieces.piece import Piece
from cardgen.typeset.face import FacePage, Pages

Segment = tuple[float, float, float, float]


class Lines(NamedTuple):
    segments: tuple[Segment, ...]
    dashed: bool = False
    grey: float = 0


class Layer(NamedTuple):
    content: "FacePage | Qr | Lines | Tile"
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


class Composed(NamedTuple):
    """A piece, ready to place."""

    piece: Piece
    # Its face and any continuations.
    tiles: tuple[Tile, ...]
    # The reverse of each of those, if it is printed.
    backs: tuple[Tile, ...] = ()
    # Its text and its stat cells, which the binder shows again.
    body: Pages = ()
    cells: Pages = ()
    # Where each side has room for its version, and for each page the marks on its sides.
    foot: tuple[float, float] = (0, 0)
    versions: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class DoesNotFit:
    """Why a piece does not fit a format: its QR code, its text, or the template named."""

    cause: str

    QR: ClassVar["DoesNotFit"]
    TEXT: ClassVar["DoesNotFit"]


DoesNotFit.QR, DoesNotFit.TEXT = DoesNotFit("qr"), DoesNotFit("text")


def stacked(pages: Pages, x: float, y: float) -> list[Layer]:
    layers = []
    for page in pages:
        layers.append(Layer(page, x, y))
        y += page.height
    return layers


def batches_in(tile: Tile) -> Iterator[str]:
    for layer in tile.layers:
        if isinstance(layer.content, FacePage):
            yield layer.content.batch
        elif isinstance(layer.content, Tile):
            yield from batches_in(layer.content)


def height_of(pages: Pages) -> float:
    return sum(page.height for page in pages)
