"""Which tables a file holds, and of which kind each is."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from cardgen.diagnostics import Place
from cardgen.load.finding import (
    SET_ASIDE,
    Assigned,
    Source,
    UnreadSource,
    kind_called,
    likely_name,
    suffix_of,
)
from cardgen.load.nodes import Node
from cardgen.load.report import Report
from cardgen.load.tables.entries import NoHeadings, read_table
from cardgen.load.tables.headings import Columns, table_name
from cardgen.load.tables.struck_rows import without_struck_rows
from cardgen.load.tables.table import Table, delimited_table
from cardgen.model.entries import Entry
from cardgen.text import comparable, listed


def read_delimited(
    text: str, file: str, kind: type[Entry], columns: Columns, report: Report
) -> Iterable[Node]:
    report.table_kinds[Place(file)], columns = kind, columns.of(file)
    return read_table(delimited_table(text, file, columns), columns, report)


def read_workbook(
    content: bytes,
    source: Source,
    columns: Mapping[type[Entry], Columns],
    assigned: Assigned,
    strays: list[UnreadSource],
    report: Report,
) -> Iterator[tuple[type[Entry], Node]]:
    """A tab named for a kind is of that kind. Any other is of the kind its file is named for."""
    from cardgen.load.tables.workbook import Workbook

    workbook = Workbook(content, source.file, report)
    given = {
        tab: assigned[key]
        for tab in workbook.tabs
        for key in map(comparable, (tab, table_name(source.file, tab)))
        if key in assigned
    }
    named = {tab: given.get(tab, kind_called(tab)) for tab in workbook.tabs}
    wanted = [tab for tab in workbook.tabs if named[tab] or not (tab[:1] == "_" or tab in given)]
    if not (source.kind or given or any(named.values()) or any(map(likely_name, workbook.tabs))):
        strays.append(
            UnreadSource(
                Place(source.file),
                "file",
                likely_name(Path(source.file).stem),
                suffix_of(source.file),
            )
        )
        return
    without_headings, any_read = [], False
    for tab in wanted:
        kind, place = named[tab] or source.kind, Place(source.file, sheet=tab)
        if tab in workbook.hidden and not named[tab]:
            report.warn("this tab is hidden, and is not read", place, f"show it, or {SET_ASIDE}")
        elif kind:
            report.table_kinds[place], its_columns = kind, columns[kind].of(source.file, tab)
            try:
                table = without_struck_rows(workbook.table(tab), its_columns, report)
                _warn_of_hidden_rows(table, report)
                for record in read_table(table, its_columns, report):
                    any_read = True
                    yield kind, record
            except NoHeadings as mistake:
                without_headings.append(mistake)
        elif any(any(row.cells) for row in workbook.table(tab).rows):
            strays.append(UnreadSource(place, "tab", likely_name(tab)))
    for unread in without_headings:
        found = unread.diagnostic
        # Beside a good list, such a tab is more likely someone's notes.
        if any_read and not named[found.place.sheet]:
            report.warn(f"this tab is not read: {found.message}", found.place, SET_ASIDE)
        else:
            report.add(unread)


def _warn_of_hidden_rows(table: Table, report: Report) -> None:
    if hidden := [row for row in table.rows if row.number in table.hidden_rows]:
        numbers = listed(str(row.number) for row in hidden)
        which = f"rows {numbers} are" if hidden[1:] else f"row {numbers} is"
        hint = "to leave a row out, strike out its name. To keep it, show the row again"
        report.warn(f"{which} hidden, but will still print", table.place(hidden[0], 0), hint)
