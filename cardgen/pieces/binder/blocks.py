"""The parts of a Storyteller's document.

Small blocks lay out in parallel, and an edit redoes only its own.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, NamedTuple, TypeVar

from cardgen.pieces.piece import Piece
from cardgen.pieces.view import View, times, view

T = TypeVar("T")
LINES_IN_A_BLOCK, CAST_IN_A_BLOCK = 6, 5


class BlockView(View):
    template: ClassVar[str]
    # Whether it keeps the usual type in large print, as its columns are fixed.
    has_fixed_type: ClassVar[bool] = False


class Block(NamedTuple):
    view: BlockView | None
    # A piece whose text is shown first, as it was laid out for print.
    piece: Piece | None = None


class Section(NamedTuple):
    title: str
    blocks: list[Block]
    columns: int = 1
    note: str = ""
    # Repeated on each page.
    head: BlockView | None = None
    # Whether players see it, so that nothing may follow on its last leaf.
    ends_its_leaf: bool = False


@view
class Opening(BlockView):
    template = "binder-section"

    title: str
    note: str


@view
class Line(View):
    lead: str
    text: str
    # How many envelopes it is inside.
    depth: int = 0


@view
class Lines(BlockView):
    template = "binder-lines"

    rows: Sequence[Line]


@view
class Checklist(BlockView):
    template = "binder-checklist"

    name: str
    code: str
    rows: Sequence[Line]
    boxes: int = 1
    note: str = ""


@view
class CastRows(BlockView):
    template = "binder-cast"

    rows: Sequence[Sequence[str]]


@view
class CastHeads(CastRows):
    heads: Sequence[str]


def in_blocks(
    make: Callable[[Sequence[T]], BlockView], rows: Sequence[T], size: int = LINES_IN_A_BLOCK
) -> list[Block]:
    return [Block(make(rows[start : start + size])) for start in range(0, len(rows), size)]


def plain_lines(texts: Iterable[str]) -> list[Block]:
    return in_blocks(Lines, [Line("", text) for text in texts if text])


def listed(title: str, code: str, count: int) -> str:
    return f"{code} · {times(count, title)}".removeprefix(" · ")
