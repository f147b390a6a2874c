"""The tabs of an xlsx or ods file as rows of the text that their cells show."""

import io
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError

from cardgen.diagnostics import Place
from cardgen.load.report import Mistake, Report
from cardgen.load.tables.ods import CONTENT, OdsFile
from cardgen.load.tables.size_check import survey_xlsx, unpacked
from cardgen.load.tables.table import Grid, Row, Table
from cardgen.load.tables.xlsx import XlsxFile

# zipfile and the XML parser raise built-in errors too, for parts that are locked, cut short or
# strangely encoded.
DAMAGE = (
    CalamineError,
    ParseError,
    BadZipFile,
    zlib.error,
    RuntimeError,
    EOFError,
    ValueError,
    LookupError,
    ArithmeticError,
    OSError,
)


class Workbook:
    def __init__(self, content: bytes, file: str, report: Report) -> None:
        self.file, self._report = file, report
        self._book: OdsFile | XlsxFile
        with self._opening():
            parts = unpacked(ZipFile(io.BytesIO(content)), Place(file))
            if CONTENT in parts:
                self._book = OdsFile(parts, Place(file))
            else:
                survey_xlsx(parts, Place(file), report)
                self._book = XlsxFile(content, parts)
        self.tabs, self.hidden = self._book.tabs, self._book.hidden

    def table(self, tab: str) -> Table:
        with self._opening():
            grid = self._book.grid(tab)
        _fill_merged(grid)
        pictures = defaultdict(list)
        for picture in grid.pictures:
            pictures[picture.row + 1].append(picture)
        width = max(map(len, grid.cells), default=0)
        rows = [
            Row(number, number, cells + [""] * (width - len(cells)), "", pictures.pop(number, ()))
            for number, cells in enumerate(grid.cells, 1)
            if any(cells) or any(type(cell) is not str for cell in cells)
        ]
        table = Table(
            self.file, tab, rows, hidden_rows=frozenset(row + 1 for row in grid.hidden_rows)
        )
        # Above the first row, a picture is only decoration.
        for number in (number for number in pictures if rows and number > rows[0].number):
            place = table.place(Row(number, number, ()), pictures[number][0].column)
            hint = "move it so that its top left corner is in the row of an entry"
            self._report.warn("this picture is not printed: its row is empty", place, hint)
        return table

    @contextmanager
    def _opening(self) -> Iterator[None]:
        try:
            yield
        except DAMAGE:
            hint = "open it, and save it again as .xlsx or .ods with no password"
            raise Mistake(
                "this workbook is damaged, locked or in another format", Place(self.file), hint
            ) from None


def _fill_merged(grid: Grid) -> None:
    """A cell merged down several rows belongs to each of them. What it covers does not show."""
    for (top, left), (bottom, right) in grid.merged:
        rows = grid.cells[top : bottom + 1]
        first = rows[0][left : left + 1] if rows else []
        for row in rows if first else ():
            row += [""] * (left + 1 - len(row))
            row[left : right + 1] = first + [""] * len(row[left + 1 : right + 1])
