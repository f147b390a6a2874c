"""The tabs of an xlsx file. calamine reads the values, and this adds how each cell shows them."""

import io
from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from cardgen.load.tables.cells import Run, plain_number, text_cell, value_cell
from cardgen.load.tables.drawings import CellPicture
from cardgen.load.tables.size_check import column_number
from cardgen.load.tables.table import Grid
from cardgen.load.tables.xlsx_drawings import pictures_in_cells, pictures_over_cells
from cardgen.load.tables.xlsx_parts import Parts, link_id
from cardgen.load.tables.xlsx_styles import GENERAL, CellStyle, cell_styles, formatted, runs_in

WORKBOOK, NO_STYLE = "xl/workbook.xml", CellStyle()
_column_number = cache(column_number)


class XlsxFile:
    def __init__(self, content: bytes, contents: Mapping[str, bytes]) -> None:
        self._book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        tabs = [tab for tab in self._book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
        self.tabs = [tab.name for tab in tabs]
        self.hidden = {tab.name for tab in tabs if tab.visible != SheetVisibleEnum.Visible}
        self._parts = parts = Parts(contents)
        workbook, links = parts.xml(WORKBOOK), parts.links_from(WORKBOOK)
        self._sheet_parts = {
            sheet.get("name"): links.get(link_id(sheet), "")
            for sheet in workbook.iterfind("{*}sheets/{*}sheet")
        }
        self._counts_from_1904 = any(
            properties.get("date1904") in ("1", "true")
            for properties in workbook.iterfind("{*}workbookPr")
        )
        styles = cell_styles(parts.xml("xl/styles.xml"))
        self._styles = {str(index): style for index, style in enumerate(styles)}
        texts = enumerate(parts.xml("xl/sharedStrings.xml"))
        self._texts_in_runs = {str(index): text for index, text in texts if _has_runs(text)}
        self._pictures = pictures_in_cells(parts)

    def grid(self, tab: str) -> Grid:
        sheet = self._book.get_sheet_by_name(tab, load_merged_cells=True)
        values: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        part = self._sheet_parts[tab]
        root = self._parts.xml(part)
        cells, merged = [[""] * len(row) for row in values], list(sheet.merged_cell_ranges or ())
        grid = Grid(cells, merged, [], _rows_hidden_by_hand(root))
        for row, column, element in _cells_in(root):
            if picture := self._pictures.get(element.get("vm", "")):
                grid.pictures.append(CellPicture(row, column, picture))
            elif row < len(values) and column < len(values[row]):
                grid.cells[row][column] = self._cell(values[row][column], element)
        grid.pictures.extend(pictures_over_cells(root, part, self._parts))
        return grid

    def _cell(self, value: object, element: Element) -> str:
        style = self._styles.get(element.get("s", "0"), NO_STYLE)
        match value:
            case str():
                return self._text_cell(value, element, style)
            case bool():
                return self._text_cell(str(value).upper(), element, style)
            case float() | int():
                plain = plain_number(value)
                # With no format, a wide enough cell shows a whole number in full.
                if style.number_format == GENERAL and value % 1 == 0:
                    return value_cell(plain, plain, style.font)
                return value_cell(self._shown(value, style, plain), plain, style.font)
            case date() | time() | timedelta():
                shown = str(value)
                if element.get("t") != "d":
                    shown = self._shown(float(element.findtext("{*}v", "")), style, shown)
                return value_cell(shown, "", style.font, is_date_or_time=True)
            case CellError():
                return text_cell([Run(value.value, style.font)])
        return str(value)

    def _text_cell(self, text: str, element: Element, style: CellStyle) -> str:
        kind, in_runs = element.get("t"), None
        if kind == "s" and self._texts_in_runs and len(element):
            in_runs = self._texts_in_runs.get(element[-1].text or "")
        elif kind == "inlineStr" and len(element) and _has_runs(element[-1]):
            in_runs = element[-1]
        if not text or (in_runs is None and style == NO_STYLE):
            return text
        runs = [Run(text, style.font)] if in_runs is None else runs_in(in_runs, style)
        if style.number_format == GENERAL:
            return text_cell(runs)
        # A format may hide the text, or put words around it.
        before, is_shown, after = self._shown("\0", style, "\0").strip().partition("\0")
        around = (Run(before, style.font), *runs * bool(is_shown), Run(after, style.font))
        return text_cell(
            [run._replace(text=run.text.replace("\0", "")) for run in around if run[0]]
        )

    def _shown(self, value: float | str, style: CellStyle, otherwise: str) -> str:
        shown = formatted(value, style.number_format, self._counts_from_1904)
        return otherwise if shown is None else shown


def _has_runs(text: Element) -> bool:
    return any(child.tag.endswith("}r") for child in text)


def _rows_hidden_by_hand(sheet: Element) -> set[int]:
    """Where a filter is on, the file does not say which rows it hides, so none are counted."""
    if sheet.find("{*}autoFilter/{*}filterColumn") is not None:
        return set()
    rows = sheet.iterfind("{*}sheetData/{*}row[@hidden][@r]")
    return {int(row.attrib["r"]) - 1 for row in rows if row.get("hidden") in ("1", "true")}


def _cells_in(sheet: Element) -> Iterator[tuple[int, int, Element]]:
    """With row and column. One that does not say where it is follows the one before."""
    number = 0
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        number, column = int(row.get("r", number + 1)), 0
        for cell in row:
            name = cell.get("r", "").rstrip("0123456789")
            column = _column_number(name.upper().encode()) if name else column + 1
            if len(cell) and number > 0 and column > 0:
                yield number - 1, column - 1, cell
