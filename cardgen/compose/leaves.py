"""A piece as leaves of paper, which are what can be replaced one at a time."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from cardgen.compose.qr import Qr
from cardgen.compose.tile import Composed, Tile
from cardgen.model.settings import PrintSettings
from cardgen.pieces.piece_type import Back
from cardgen.text import digest
from cardgen.typeset.face import FacePage, to_json


class Leaf(NamedTuple):
    front: Tile
    back: Tile | None
    # Counted from 1. A leaf has two pages if the text runs on to its back.
    pages: tuple[int, ...]


def leaves_of(composed: Composed, settings: PrintSettings) -> list[Leaf]:
    tiles = composed.tiles
    if settings.backs != "none" and composed.piece.type.back is Back.RUNS_ON:
        pairs = enumerate(zip_longest(tiles[::2], tiles[1::2]))
        return [
            Leaf(front, back, (2 * n + 1, 2 * n + 2) if back else (2 * n + 1,))
            for n, (front, back) in pairs
        ]
    pairs = enumerate(zip_longest(tiles, composed.backs), 1)
    return [Leaf(front, back, (number,)) for number, (front, back) in pairs]


def with_only(composed: Composed, leaves: Sequence[Leaf]) -> Composed:
    pages = [page - 1 for leaf in leaves for page in leaf.pages]
    return composed._replace(
        tiles=tuple(composed.tiles[page] for page in pages),
        backs=tuple(composed.backs[page] for page in pages if composed.backs),
    )


def fingerprint(*sides: Tile | None) -> str:
    """Equal for sides on which the same things are drawn in the same places."""
    return digest(to_json([side and _drawn_on(side) for side in sides]).encode())


def _drawn_on(content: object) -> object:
    if isinstance(content, Tile):
        return content.size, [(_drawn_on(layer.content), *layer[1:]) for layer in content.layers]
    if isinstance(content, FacePage):
        return content.drawing
    return content.payload if isinstance(content, Qr) else content
