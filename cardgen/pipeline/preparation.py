"""The first page of the checklists: how to print each file, and how to cut, fold or staple it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import PurePosixPath

from cardgen.pieces.binder.blocks import Block, BlockView, Section
from cardgen.pieces.view import view
from cardgen.press.document import Document, Handwork, Stack
from cardgen.rules.words import Words

# With more runs of sheets than this, they are easier to find by their look.
MOST_RANGES = 20


@view
class PreparationRow(BlockView):
    template = "binder-preparation"

    # Each is a list of lines.
    cells: Sequence[Sequence[str]]
    is_head: bool = False


def preparation_section(documents: Sequence[Document], words: Words) -> Section:
    blocks, sheets = [], 0
    for document in documents:
        work = document.handwork
        assert work
        paper = work.paper
        if work.colour:
            paper = words("coloured_paper", paper=paper, colour=work.colour)
        sides = words(f"two_sided_{document.flip}" if document.flip else "one_sided")
        name, steps = PurePosixPath(document.path).name, list(_steps(work, words))
        blocks.append(Block(PreparationRow([[name], [paper, sides], [str(work.sheets)], steps])))
        sheets += work.sheets
    heads = [[words(key)] for key in ("print_file", "printer_paper", "sheet_count", "what_to_do")]
    return Section(
        words("preparation"),
        blocks,
        note=words("preparation_note", count=sheets),
        head=PreparationRow(heads, is_head=True),
        ends_its_leaf=True,
    )


def _steps(work: Handwork, words: Words) -> Iterator[str]:
    yield from (_how_to_cut(stack, words) for stack in work.stacks)
    if work.is_stock:
        yield words("separate_stock")
    elif not work.stacks:
        yield words("cut_nothing")
    elif sum(len(stack.sheets) for stack in work.stacks) < work.sheets:
        yield words("leave_the_rest")
    counts = {
        "fold_backs": work.folded_backs,
        "tape_folds": work.taped_folds,
        "staple_booklets": work.booklets,
        "staple_long_pieces": work.long_pieces,
    }
    yield from (words(key, count=count) for key, count in counts.items() if count)


def _how_to_cut(stack: Stack, words: Words) -> str:
    in_a_row = groupby(enumerate(stack.sheets), lambda pair: pair[1] - pair[0])
    runs = [[sheet for _, sheet in run] for _, run in in_a_row]
    ranges = [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs]
    sheets = ", ".join(ranges[:MOST_RANGES])
    if len(ranges) > MOST_RANGES:
        sheets = words("and_sheets_alike", sheets=sheets)
    if stack.pieces == 1:
        return words("trim_sheets", sheets=sheets)
    return words(
        "cut_stack" if stack.sheets[1:] else "cut_sheet", sheets=sheets, count=stack.pieces
    )
