"""The parts of a Storyteller's document. Small blocks lay out in parallel, and an edit redoes only its own."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardgen.views.piece import Piece, View


class Block(NamedTuple):
    # Its template is binder-NAME.html.
    name: str
    view: View
    # A card whose face is shown first, as it was laid out for print.
    card: Piece | None = None


class Section(NamedTuple):
    title: str
    blocks: list[Block]
    columns: int = 1
    note: str = ""
    # Repeated on each page.
    head: Block | None = None


def in_blocks(name: str, rows: Sequence[Any], size: int, **shared: Any) -> list[Block]:
    return [Block(name, {"rows": rows[start : start + size], **shared}) for start in range(0, len(rows), size)]
