"""The mark by which the old and the new version of a page can be told apart.

It follows from what that side shows and from nothing else, so it gives no secret away, and a page
that has not changed keeps it.
"""

from collections.abc import Sequence

from cardgen.compose.leaves import fingerprint
from cardgen.compose.tile import Composed, DoesNotFit, Layer, Tile
from cardgen.geometry import Size
from cardgen.load.identity import code_from
from cardgen.pieces.piece import OPEN
from cardgen.typeset.face import face, to_json
from cardgen.typeset.typesetter import Composing, together

MARK_LENGTH = 3
AREA = Size(40, 4)
# The first page has its number there.
BESIDE_THE_NUMBER = 12
# A narrower piece has no room for the word "version".
ROOMY_FROM = 100


def with_versions(twins: Sequence[Composed]) -> Composing[list[Composed | DoesNotFit]]:
    """Twins that differ only in their codes all get the marks of the first."""
    first_alike: dict[str, Composed] = {}
    return together(
        _marked(composed, first_alike.setdefault(_appearance_of(composed), composed))
        for composed in twins
    )


def _appearance_of(composed: Composed) -> str:
    piece = composed.piece
    # The mark of a fold is under its flap.
    shown = [vars(piece.view) | {"code": ""}, piece.rows, piece.inside, len(composed.tiles)]
    return to_json(shown) if piece.twins else piece.key


def _marked(composed: Composed, alike: Composed) -> Composing[Composed | DoesNotFit]:
    count = len(composed.tiles)
    if count == 1:
        return composed
    backs = composed.backs if composed.piece.back else ()
    # Nothing may stand beside what a target is shown, which is on the last.
    backs = backs[:-1] if composed.piece.shown else backs
    marks = [code_from(fingerprint(side))[:MARK_LENGTH] for side in (*alike.tiles, *backs)]
    is_roomy = composed.tiles[0].size.width > ROOMY_FROM
    faces = yield [
        face("version", {"mark": mark, "roomy": is_roomy}, AREA, audience=OPEN) for mark in marks
    ]
    if not all(faces):
        return DoesNotFit("version")
    x, y = composed.foot
    sides = [
        Tile(side.size, (*side.layers, Layer(pages[0], x + BESIDE_THE_NUMBER * (not n % count), y)))
        for n, (side, pages) in enumerate(zip((*composed.tiles, *backs), faces, strict=True))
    ]
    return composed._replace(
        tiles=tuple(sides[:count]),
        backs=(*sides[count:], *composed.backs[len(backs) :]),
        versions=tuple(tuple(marks[page::count]) for page in range(count)),
    )
