"""The tabs of an xlsx or ods file as rows of text."""

import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from typing import Any
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from cardgen.diagnostics import Place
from cardgen.load.report import Mistake, Report
from cardgen.load.tables.ods import without_drawings
from cardgen.load.tables.shown_numbers import XLSX_STYLES, formats_in, shown_in_ods, shown_in_xlsx
from cardgen.load.tables.size_check import survey
from cardgen.load.tables.table import Moment, Row, Table

# zipfile and expat raise built-in errors too, for parts that are locked, cut short or strangely
# encoded.
DAMAGE = (
    CalamineError,
    ExpatError,
    ParseError,
    BadZipFile,
    zlib.error,
    RuntimeError,
    EOFError,
    ValueError,
    LookupError,
    OSError,
)
# The reader leaves an ods duration as text, unless it is also a time of day.
ODS_DURATION = re.compile(r"(-?)PT([0-9]{1,9})H([0-9]{2})M([0-9]{2}(?:\.[0-9]+)?)S")


class Workbook:
    def __init__(self, content: bytes, file: str, report: Report) -> None:
        self.file = file
        with self._opening():
            archive = ZipFile(io.BytesIO(content))
            self._merged_in_ods = survey(archive, Place(file), report)
            self._book = CalamineWorkbook.from_filelike(_as_its_cells_show(archive))
        tabs = [tab for tab in self._book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
        self.tabs = [tab.name for tab in tabs]
        self.hidden = {tab.name for tab in tabs if tab.visible != SheetVisibleEnum.Visible}

    def table(self, tab: str) -> Table:
        is_ods = self._merged_in_ods is not None
        with self._opening():
            sheet = self._book.get_sheet_by_name(tab, load_merged_cells=not is_ods)
            values: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        merged = (
            sheet.merged_cell_ranges
            if self._merged_in_ods is None
            else self._merged_in_ods.get(tab, [])
        )
        # A cell merged down several rows, such as a location, belongs to each of them.
        for (top, column), (bottom, _) in merged:
            for row in values[top + 1 : bottom + 1]:
                row[column : column + 1] = values[top][column : column + 1]
        rows = (
            Row(number, number, [_text(value) for value in row])
            for number, row in enumerate(values, 1)
        )
        return Table(self.file, tab, rows)

    @contextmanager
    def _opening(self) -> Iterator[None]:
        try:
            yield
        except DAMAGE:
            hint = "open it, and save it again as .xlsx or .ods with no password"
            raise Mistake(
                "this workbook is damaged, locked or in another format", Place(self.file), hint
            ) from None


def _as_its_cells_show(archive: ZipFile) -> io.BytesIO:
    names = dict.fromkeys(archive.namelist())
    formats = formats_in(archive.read(XLSX_STYLES)) if XLSX_STYLES in names else {}
    with ZipFile(file := io.BytesIO(), "w") as copy:
        for name in names:
            part = archive.read(name)
            if name == "content.xml":
                part = shown_in_ods(without_drawings(part))
            elif "worksheets/" in name:
                part = shown_in_xlsx(part, formats)
            copy.writestr(name, part)
    file.seek(0)
    return file


def _text(value: object) -> str:
    match value:
        case str() if duration := ODS_DURATION.fullmatch(value):
            return Moment("{}{}:{}:{}".format(*duration.groups()))
        case str():
            return value
        case timedelta():
            minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
            return Moment(
                f"{'-' * (value < timedelta(0))}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
            )
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case CellError():
            return value.value
        case date() | time():
            return Moment(str(value).removesuffix(" 00:00:00"))
    return str(value)
