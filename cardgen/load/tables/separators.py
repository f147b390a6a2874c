"""Finds a row of a CSV file that was pasted in with another separator, and so lies in one cell."""

import re

from cardgen.load.tables.table import Row

# As they stand between cells. In prose a space follows them, and in numbers digits surround them.
TIGHT = {
    "\t": re.compile(r"\S *\t\s*\S"),
    ";": re.compile(r";\S"),
    "|": re.compile(r"\S *\| *\S"),
    ",": re.compile(r"(?<!\d),\S|,[^\s\d]"),
}
NAMES = {"\t": "tabs", ";": "semicolons", "|": '"|"', ",": "commas"}


def foreign_separator(row: Row, own: str, width: int) -> tuple[int, str] | None:
    """The cell that holds another separator than `own`, and which.

    `width` is the number of headings.
    """
    filled = [index for index, cell in enumerate(row.cells) if cell.strip()]
    for index in filled:
        cell = row.cells[index]
        for other, tight in TIGHT.items():
            if other == own or other not in cell or _is_quoted(cell, row):
                continue
            parts, is_short = cell.count(other) + 1, len(row.cells) < width
            if index == filled[0] and (is_short or len(filled) == 1):
                is_foreign = bool(tight.search(cell)) or parts >= min(width, 3)
            elif index == filled[0]:
                # Commas in its text have filled the other cells.
                is_foreign = bool(tight.search(cell)) and row.typed.count(other) + 1 >= width
            else:
                fills_the_row = len(row.cells) + parts - 1 == width
                is_foreign = (
                    bool(tight.search(cell)) and is_short and (fills_the_row or other == "\t")
                )
            if is_foreign and width > 1:
                return index, other
    return None


def _is_quoted(cell: str, row: Row) -> bool:
    return '"' + cell.replace('"', '""') + '"' in row.typed
