"""Which tables a file holds, and of which kind each is."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from cardgen.diagnostics import Place
from cardgen.load.finding import (
    SET_ASIDE,
    Assigned,
    Source,
    Stray,
    kind_called,
    likely_name,
    suffix_of,
)
from cardgen.load.nodes import Node
from cardgen.load.report import Report
from cardgen.load.tables.entries import NoHeadings, read_table
from cardgen.load.tables.headings import Columns
from cardgen.load.tables.struck_rows import without_struck_rows
from cardgen.load.tables.table import delimited_table
from cardgen.model.entries import Entry
from cardgen.text import comparable


def read_delimited(text: str, file: str, columns: Columns, report: Report) -> Iterable[Node]:
    return read_table(delimited_table(text, file, columns), columns, report)


def read_workbook(
    content: bytes,
    source: Source,
    columns: Mapping[type[Entry], Columns],
    assigned: Assigned,
    strays: list[Stray],
    report: Report,
) -> Iterator[tuple[type[Entry], Node]]:
    """A tab named for a kind is of that kind. Any other is of the kind its file is named for."""
    from cardgen.load.tables.workbook import Workbook

    workbook = Workbook(content, source.file, report)
    named = {tab: assigned.get(comparable(tab), kind_called(tab)) for tab in workbook.tabs}
    wanted = [
        tab
        for tab in workbook.tabs
        if named[tab] or not (tab.startswith("_") or comparable(tab) in assigned)
    ]
    if not source.kind and not any(named.values()) and not any(map(likely_name, workbook.tabs)):
        strays.append(
            Stray(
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
            try:
                table = without_struck_rows(workbook.table(tab), columns[kind], report)
                for record in read_table(table, columns[kind], report):
                    any_read = True
                    yield kind, record
            except NoHeadings as mistake:
                without_headings.append(mistake.diagnostic)
        elif any(any(row.cells) for row in workbook.table(tab).rows):
            strays.append(Stray(place, "tab", likely_name(tab)))
    for found in without_headings:
        # Beside a good list, such a tab is more likely someone's notes.
        if any_read and not named[found.place.sheet]:
            report.warn(f"this tab is not read: {found.message}", found.place, SET_ASIDE)
        else:
            report.append(found)
