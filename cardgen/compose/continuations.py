"""The further sides of a piece whose text does not fit on one."""

from typing import NamedTuple

from cardgen.compose.formats import Format
from cardgen.compose.shared_faces import frame_face
from cardgen.compose.tile import Layer
from cardgen.geometry import Box, Size
from cardgen.pieces.piece import Piece
from cardgen.typeset.face import Face, Pages, face
from cardgen.typeset.typesetter import Composing

# The top of a further side belongs to its heading.
HEADING = 6.5
# A heading taller than this has wrapped.
ONE_LINE = 4.5
# The mark on the first side sits on the frame, this far below the text area.
MARK_DROP = 0.3


class Wording(NamedTuple):
    has_name: bool
    says_continued: bool


# Fullest first.
WORDINGS = (Wording(True, True), Wording(True, False), Wording(False, True), Wording(False, False))


class Continued(NamedTuple):
    mark_on_first: Layer
    sides: list[list[Layer]]
    text_area: Box


def foot_of(format: Format) -> tuple[float, float]:
    return format.pad, format.pad + format.inner.height + MARK_DROP


def further_area(format: Format) -> Size:
    """The room for text on each side after the first."""
    return Size(format.inner.width, format.inner.height - HEADING)


def continuations(
    piece: Piece, body: Pages, count: int, format: Format, bleed: float
) -> Composing[Continued | None]:
    """Sides 2 to `count`, with the further pages of `body`. None if a template does not fit."""
    pad, width = format.pad, format.inner.width

    def heading(wording: Wording, page: int) -> Face:
        variables = {
            "name": piece.name if wording.has_name else "",
            "code": piece.code,
            "page": page,
            "pages": count,
            "roomy": wording.says_continued,
        }
        return face("continued", variables, Size(width, HEADING), audience=piece.audience)

    # The last page's number is the widest.
    for wording in WORDINGS:
        frame, last, *others = yield [
            frame_face("continued", piece.symbol, format, bleed),
            *(heading(wording, page) for page in (count, *range(1, count))),
        ]
        if last and last[0].height <= ONE_LINE:
            break
    if not all([frame, last, *others]):
        return None
    (mark,), *headings = [*others, last]
    sides = [[Layer(frame[0], -bleed, -bleed), Layer(head, pad, pad)] for (head,) in headings]
    for side, text in zip(sides, body[1:], strict=False):
        side.append(Layer(text, pad, pad + HEADING))
    mark_on_first = Layer(mark, *foot_of(format))
    return Continued(mark_on_first, sides, Box(pad, pad + HEADING, *further_area(format)))
