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
    """The cell that holds another separator than `own`, and which. `width` counts the headings."""
    filled = [index for index, cell in enumerate(row.cells) if cell.strip()]
    for index in filled if width > 1 else ():
        cell = row.cells[index]
        for other in TIGHT:
            if other == own or other not in cell or _is_quoted(cell, row):
                continue
            divides = _divides_first_cell if index == filled[0] else _divides_later_cell
            if divides(other, cell, row, width):
                return index, other
    return None


def _divides_first_cell(mark: str, cell: str, row: Row, width: int) -> bool:
    """That is mostly a name, which may hold a comma and a space but hardly any other such mark."""
    is_short = len(row.cells) < width
    if mark == "," and not TIGHT[mark].search(cell):
        return is_short and cell.count(mark) + 1 >= min(width, 3)
    is_alone = sum(bool(cell.strip()) for cell in row.cells) == 1
    # If not, commas in its text may have filled the other cells.
    return is_short or is_alone or row.typed.count(mark) + 1 >= width


def _divides_later_cell(mark: str, cell: str, row: Row, width: int) -> bool:
    missing = width - len(row.cells)
    explains_the_gap = cell.count(mark) == missing or mark == "\t"
    return missing > 0 and explains_the_gap and bool(TIGHT[mark].search(cell))


def _is_quoted(cell: str, row: Row) -> bool:
    return '"' + cell.replace('"', '""') + '"' in row.typed
