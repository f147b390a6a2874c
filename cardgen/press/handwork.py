"""What must be done by hand with a PDF once it is printed."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.compose.leaves import leaves_of
from cardgen.geometry import Box
from cardgen.model.settings import PrintSettings, Stock
from cardgen.pieces.piece_type import Back
from cardgen.press.document import Handwork, Stack, paper_for
from cardgen.press.imposition import Copy


class Printed(NamedTuple):
    """Copies that share pages, and what is cut out of each of their sheets."""

    copies: Sequence[Copy]
    settings: PrintSettings
    cut_out: Sequence[tuple[Box, ...]]


def handwork(parts: Sequence[Printed]) -> Handwork:
    folded_backs = taped_folds = booklets = long_pieces = 0
    for copies, settings, _ in parts:
        for copy in copies:
            piece_type, leaves = copy.piece.type, len(leaves_of(copy.composed, settings))
            folded_backs += leaves * (settings.backs == "fold")
            taped_folds += leaves * (piece_type.is_folded and not piece_type.is_stapled)
            booklets += piece_type.is_stapled and piece_type.is_main
            long_pieces += piece_type.back is Back.RUNS_ON and leaves > 1
    (first, *_), settings, _ = parts[0]
    sheets = [boxes for part in parts for boxes in part.cut_out]
    return Handwork(
        paper=paper_for(settings)[0],
        colour=first.piece.colour.name if first.piece.colour else "",
        is_stock=isinstance(settings.card, Stock),
        sheets=len(sheets),
        stacks=_stacks(sheets),
        folded_backs=folded_backs,
        taped_folds=taped_folds,
        booklets=booklets,
        long_pieces=long_pieces,
    )


def _stacks(sheets: Sequence[tuple[Box, ...]]) -> list[Stack]:
    """A sheet that is partly empty joins a fuller one that has all of its pieces' places."""
    alike: dict[frozenset[tuple[float, ...]], list[int]] = defaultdict(list)
    for number, boxes in enumerate(sheets, 1):
        if boxes:
            alike[frozenset(tuple(round(mm, 1) for mm in box) for box in boxes)].append(number)
    stacks: dict[frozenset[tuple[float, ...]], list[int]] = defaultdict(list)
    for places in sorted(alike, key=len, reverse=True):
        stacks[next((fuller for fuller in stacks if places <= fuller), places)] += alike[places]
    return sorted(Stack(sorted(numbers), len(places)) for places, numbers in stacks.items())
