"""What the two ways of making a piece's first side share."""

from typing import NamedTuple

from cardgen.compose.tile import Layer
from cardgen.geometry import Box
from cardgen.pieces.piece import Piece
from cardgen.pieces.view import Room
from cardgen.typeset.face import Pages

# In millimetres: what a picture shrinks to if that saves a further card.
SMALLEST_PICTURE = 6


class Front(NamedTuple):
    """A piece's first side, without its QR code."""

    layers: list[Layer]
    # All its pages. The first is among the layers.
    text: Pages
    text_area: Box
    # What else it says, which the binder shows again.
    heading: Pages = ()
    cells: Pages = ()


def text_variables(piece: Piece, room: Room) -> dict[str, object]:
    """What a piece's template gets, before its rows and its picture are placed."""
    fitted = piece.view.for_room(room)
    return {**vars(piece.view), **room._asdict(), **fitted, "rows": (), "picture_height": 0}
