"""Leaves out the rows of a tab that are struck out."""

from cardgen.load.report import Report
from cardgen.load.tables.cells import Cell
from cardgen.load.tables.headings import NAME, Columns
from cardgen.load.tables.rows import filled_cells
from cardgen.load.tables.table import MOST_ROWS_ABOVE_HEADINGS, Row, Table, letters
from cardgen.text import listed


def without_struck_rows(table: Table, columns: Columns, report: Report) -> Table:
    """A row is struck out if its name is, or all that it holds."""
    rows = list(table.rows)
    if not (suspects := [row for row in rows if _struck_cells(row)]):
        return table._replace(rows=rows)
    top = [row for row in rows if any(row.cells)][:MOST_ROWS_ABOVE_HEADINGS]
    headings = max((row.cells for row in top), key=columns.score, default=())
    names = {
        index
        for index, heading in enumerate(headings)
        if columns.at(heading, letters(index)) == NAME
    }
    struck = [row for row in suspects if names & _struck_cells(row) or not filled_cells(row)]
    if struck:
        place = table.place(struck[0], min(_struck_cells(struck[0])))
        report.warn(
            _message(struck), place, "delete what is struck out, or turn off the strikethrough"
        )
    left_out = {row.number for row in struck}
    return table._replace(rows=[row for row in rows if row.number not in left_out])


def _struck_cells(row: Row) -> set[int]:
    return {index for index, cell in enumerate(row.cells) if type(cell) is Cell and cell.is_struck}


def _message(struck: list[Row]) -> str:
    if len(struck) == 1:
        return "this row is struck out, and is not read"
    return f"rows {listed(str(row.number) for row in struck)} are struck out, and are not read"
