"""A table's headings, and what stands under each, before anything is known about it."""

import re
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import Place
from cardgen.load import limits
from cardgen.load.column_words import listed
from cardgen.load.fields.field_reader import key_of
from cardgen.load.files import decoded, read_bytes
from cardgen.load.finding import KIND_NAMED, WORKBOOKS, suffix_of
from cardgen.load.nodes import text_node
from cardgen.load.report import Report
from cardgen.load.tables.headings import NAME, Columns
from cardgen.load.tables.rows import FORMULA_ERROR, filled_cells
from cardgen.load.tables.table import (
    MOST_ROWS_ABOVE_HEADINGS,
    Row,
    Table,
    delimited_table,
    letters,
)

# With any sign, currency or short unit.
NUMBER = re.compile(r"[^\w\s]{0,2}x? ?[0-9][0-9.,/–-]* ?(?:[^\w\s]|[a-z]{1,2})?")
# A row of headings is at least this full, compared with the fullest row. A title is not.
LEAST_FULLNESS = 0.6


class SurveyedColumn(NamedTuple):
    letter: str
    heading: str
    # The open text of each cell that can be read, by the cell's name.
    cells: dict[str, str]

    @property
    def is_numbers(self) -> bool:
        return all(NUMBER.fullmatch(text) for text in self.cells.values())


class Survey(NamedTuple):
    place: Place
    # Those that have a heading and hold something.
    columns: list[SurveyedColumn]
    # Whether its tab is hidden, or its name starts with "_".
    is_set_aside: bool = False


def surveys(
    folder: Path, place: Place, columns: Columns, *, with_set_aside: bool = False
) -> list[Survey]:
    """Of the file or tab at this place. A workbook has one for each tab that holds anything."""
    content, set_aside = read_bytes(folder, place.file), set()
    if suffix_of(place.file) in WORKBOOKS:
        from cardgen.load.tables.workbook import Workbook

        workbook = Workbook(content, place.file, Report())
        set_aside = {tab for tab in workbook.tabs if tab in workbook.hidden or tab[:1] == "_"}
        wanted = [tab for tab in workbook.tabs if with_set_aside or tab not in set_aside]
        tables = [workbook.table(tab) for tab in ([place.sheet] if place.sheet else wanted)]
    else:
        text = decoded(content, place.file, Report()).text
        tables = [delimited_table(text, place.file, _with_likely_names(columns.of(place.file)))]
    found = []
    for table in tables:
        if rows := list(islice(filter(filled_cells, table.rows), limits.ENTRIES)):
            survey = _survey(table, rows, columns.of(table.file, table.sheet))
            found.append(survey._replace(is_set_aside=table.sheet in set_aside))
    return found


def _with_likely_names(columns: Columns) -> Columns:
    """The delimiter is told from the row with a column of names."""
    nouns = [noun for kind in KIND_NAMED for noun in listed("kinds", kind)]
    headings = [*listed("name"), *nouns, *(f"{noun} name" for noun in nouns)]
    return columns._replace(mapped=dict.fromkeys(map(key_of, headings), NAME) | columns.mapped)


def _survey(table: Table, rows: list[Row], columns: Columns) -> Survey:
    top = rows[:MOST_ROWS_ABOVE_HEADINGS]
    headings = max(top, key=lambda row: columns.score(row.cells))
    if not columns.score(headings.cells)[0]:
        least = LEAST_FULLNESS * max(len(filled_cells(row)) for row in top)
        headings = next(row for row in top if len(filled_cells(row)) >= least)
    found = {
        index: SurveyedColumn(letters(index), heading, {})
        for index, typed in enumerate(headings.cells)
        if (heading := (_open_text(typed) or "").strip().rstrip(":").strip())
    }
    used = set()
    for row in rows[rows.index(headings) + 1 :]:
        for index, typed in filled_cells(row) if row.cells != headings.cells else ():
            used.add(index)
            if index in found and (text := _open_text(typed)) is not None:
                found[index].cells[f"{letters(index)}{row.number}"] = text
    return Survey(
        Place(table.file, sheet=table.sheet), [found[index] for index in found if index in used]
    )


def _open_text(typed: str) -> str | None:
    """None for a cell that would be an error in any column."""
    report = Report()
    node = report.attempt(text_node, str(typed), Place(), report)
    is_faulty = FORMULA_ERROR.fullmatch(typed) or any(
        problem.severity == "error" for problem in report
    )
    return node.text if node and not is_faulty else None
