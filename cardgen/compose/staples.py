"""The mark in the corner of each leaf of a booklet, which shows where its staple goes."""

from cardgen.compose.tile import Composed, DoesNotFit, Layer, Tile
from cardgen.geometry import Size
from cardgen.pieces.piece import OPEN
from cardgen.typeset.face import face
from cardgen.typeset.typesetter import Composing

CORNER = Size(14, 14)


def with_staple_marks(composed: Composed) -> Composing[Composed | DoesNotFit]:
    (mark,) = yield [face("staple", {}, CORNER, audience=OPEN, is_drawing=True)]
    if not mark:
        return DoesNotFit("staple")
    tiles = (Tile(tile.size, (*tile.layers, Layer(mark[0]))) for tile in composed.tiles)
    return composed._replace(tiles=tuple(tiles))
