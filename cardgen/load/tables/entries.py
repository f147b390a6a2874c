"""A table to records: finds its headings, and which of its rows are entries."""

from collections.abc import Iterator
from itertools import chain, islice

from cardgen.diagnostics import Place
from cardgen.load.fixes import Fix
from cardgen.load.nodes import Node, Text
from cardgen.load.report import Mistake, Report, TableMistake, quoted
from cardgen.load.tables.headings import Columns
from cardgen.load.tables.rows import EMPTY, SPLIT_CELL, RowReader, filled_cells
from cardgen.load.tables.separators import NAMES, foreign_separator
from cardgen.load.tables.table import MOST_ROWS_ABOVE_HEADINGS, Row, Table
from cardgen.text import listed


class NoHeadings(TableMistake):
    pass


def read_table(table: Table, columns: Columns, report: Report) -> Iterator[Node]:
    rows = (row for row in table.rows if not EMPTY.issuperset(map(str.strip, row.cells)))
    if not (top := list(islice(rows, MOST_ROWS_ABOVE_HEADINGS))):
        return
    headings = heading_row(top, table, columns)
    above = top.index(headings)
    for row in top[:above]:
        if len(filled_cells(row)) > max(2, len(filled_cells(headings)) / 2):
            hint = "if it should be printed, move it below the headings"
            report.warn(
                "this row is above the headings, and is not read", table.place(row, 0), hint
            )
    reader = RowReader(table, headings, columns, report)
    overlong, count = [], 0
    nameless: dict[int, Place] = {}
    for row in chain(top[above + 1 :], rows):
        if reader.is_headings(row):
            if filled_cells(row) != filled_cells(headings):
                hint = "keep one table to a tab or file"
                raise Mistake(
                    "a second table, with other headings, starts here", table.place(row, 0), hint
                )
        elif table.delimiter and (
            foreign := foreign_separator(row, table.delimiter, len(filled_cells(headings)))
        ):
            index, other = foreign
            own = NAMES[table.delimiter]
            message = f"this row has {NAMES[other]} between its cells, but the headings have {own}"
            hint = (
                f"put {own} between its cells. Only if players are to read "
                'it all as one, put "quotes" around it'
            )
            report.error(message, table.place(row, index), hint)
        else:
            count += 1
            if (
                len(row.cells) > len(headings.cells)
                and not "".join(row.cells[len(headings.cells) :]).strip()
            ):
                overlong.append(table.place(row, len(headings.cells)))
            if (record := reader.record(row)) and reader.has_name(row):
                yield record
            elif record:
                nameless[row.number] = record.place
    if reader.unknown:
        report.add(_unknown_columns([text for _, text in sorted(reader.unknown.items())], columns))
    if nameless:
        _report_nameless(nameless, columns, report)
    # If every row ends in a spare delimiter, that is a habit.
    # If only some do, a comma has shifted their cells.
    for place in overlong if len(overlong) < count else ():
        report.error("this row has more cells than there are headings", place, SPLIT_CELL)


def _unknown_columns(headings: list[Text], columns: Columns) -> TableMistake:
    names = ", ".join(quoted(text.text) for text in headings)
    message = (
        f"the columns {names} are not fields"
        if headings[1:]
        else f"the column {names} is not a field"
    )
    return TableMistake(f"{message} of {columns.field_reader.what}", headings[0].place)


def _report_nameless(rows: dict[int, Place], columns: Columns, report: Report) -> None:
    place, numbers = next(iter(rows.values())), list(map(str, rows))
    count, verb = (f"{len(rows):,} rows have", "are") if numbers[1:] else ("1 row has", "is")
    where = f"{'rows' if numbers[1:] else 'row'} {listed(numbers)}"
    if columns.skips_nameless_rows:
        report.warn(f"{count} no name, and {verb} left out: {where}", place)
    else:
        hint, fix = "give each a name. To leave such rows out", Fix(("nameless_rows",), "skip")
        report.add(Mistake(f"{count} no name: {where}", place, hint, fix))


def heading_row(rows: list[Row], table: Table, columns: Columns) -> Row:
    best = max(rows, key=lambda row: columns.score(row.cells))
    if not columns.score(best.cells)[0]:
        hint = 'put "Name" above the column that holds the names'
        raise NoHeadings(
            'no column is headed "Name"', table.place(best, filled_cells(best)[0][0]), hint
        )
    return best
