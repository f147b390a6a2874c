"""Rows of text: what CSV files and the tabs of a workbook both turn into."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from cardgen.diagnostics import Place
from cardgen.load import limits
from cardgen.load.report import Mistake
from cardgen.load.tables.drawings import CellPicture
from cardgen.load.tables.headings import Columns

# A heading may hold a comma, so the rarer marks are the likelier delimiters.
DELIMITERS = "\t;|,"
MOST_ROWS_ABOVE_HEADINGS = 50


class Grid(NamedTuple):
    """A tab as its file has it. Rows and columns count from 0."""

    cells: list[list[str]]
    # The first and the last row and column of each merged cell.
    merged: list[tuple[tuple[int, int], tuple[int, int]]]
    pictures: list[CellPicture]
    # Without those that a filter hides.
    hidden_rows: set[int]


class Row(NamedTuple):
    number: int
    # In a CSV file a cell with line breaks puts later rows on later lines.
    line: int
    cells: Sequence[str]
    # In a CSV file, the row as it stands there.
    typed: str = ""
    # In a workbook, those in or over its cells, from the front.
    pictures: Sequence[CellPicture] = ()


class Table(NamedTuple):
    file: str
    sheet: str
    rows: Iterable[Row]
    delimiter: str = ""
    # The numbers of those that are hidden by hand.
    hidden_rows: frozenset[int] = frozenset()

    def place(self, row: Row, index: int) -> Place:
        text = row.cells[index][:200] if index < len(row.cells) else ""
        return Place(
            self.file,
            row.line,
            index + 1,
            len(text),
            text,
            self.sheet,
            f"{letters(index)}{row.number}",
        )


def letters(index: int) -> str:
    """The name of a column: A to Z, then AA."""
    rest, last = divmod(index, 26)
    return (letters(rest - 1) if rest else "") + chr(ord("A") + last)


def delimited_table(text: str, file: str, columns: Columns) -> Table:
    # The headings are the sample: titles above them and prose below would mislead the sniffer.
    lines = islice(filter(str.strip, io.StringIO(text, newline=None)), MOST_ROWS_ABOVE_HEADINGS)
    samples = (line[:2000].rstrip("\n") for line in lines)
    headings = max(
        samples, key=lambda line: columns.score(re.split(f'["{DELIMITERS}]', line)), default=""
    )
    sniffer = csv.Sniffer()
    sniffer.preferred = list(DELIMITERS)
    delimiter = sniffer.sniff(re.sub(r"\"[^\"]*\"|['\"]", "", headings) + ",", DELIMITERS).delimiter
    return Table(file, "", _rows(text, file, delimiter), delimiter)


def _rows(text: str, file: str, delimiter: str) -> Iterator[Row]:
    lines = list(io.StringIO(text, newline=""))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for number, cells in enumerate(reader, 1):
            yield Row(number, line, cells, "".join(lines[line - 1 : reader.line_num]))
            line = reader.line_num + 1
    except csv.Error as failure:
        if "field limit" in str(failure):
            message = (
                f"a cell in this row is over the limit of {limits.FIELD_CHARACTERS:,} characters"
            )
            raise Mistake(
                message, Place(file, line), "shorten it, or close its quotation mark"
            ) from None
        hint = (
            'a cell that starts with " must end with one, and any '
            'inside it are doubled: """Red"" Jack"'
        )
        raise Mistake(
            "the quotation marks in this row do not pair up", Place(file, line), hint
        ) from None
