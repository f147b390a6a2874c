"""Measures a workbook before it is read: a small file can describe more cells than memory holds."""

import re
from collections import defaultdict
from xml.parsers import expat
from zipfile import ZipFile

from cardgen.diagnostics import Place
from cardgen.load import limits
from cardgen.load.report import Mistake, Report

Span = tuple[tuple[int, int], tuple[int, int]]
FILLED_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]{0,80}?\br="([A-Z]{1,3})([0-9]{1,9})"[^<>/]{0,200}>')
SHARED_TEXT = re.compile(rb't="s"[^<>]{0,80}><(?:\w+:)?v>([0-9]{1,9})<')
UNCALCULATED = re.compile(
    rb'<c r="(\w+)"(?![^<>]{0,80}t="str")[^<>]{0,80}><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)


def survey(archive: ZipFile, place: Place, report: Report) -> dict[str, list[Span]] | None:
    """Refuses what is past a limit.

    For an ods file, gives each tab's merged cells, which its reader does not.
    """
    _check_size(sum(member.file_size for member in archive.infolist()), place)
    # Unpacking each part also shows that it is no larger than it claims.
    parts = {
        member.filename: archive.open(member).read(member.file_size + 1)
        for member in archive.infolist()
    }
    if "content.xml" in parts:
        return _OdsSurvey(parts["content.xml"], place).merged
    shared = [
        len(text)
        for text in re.split(rb"<(?:\w+:)?si[ />]", parts.get("xl/sharedStrings.xml", b""))[1:]
    ]
    size = 0
    for content in (content for name, content in parts.items() if "worksheets/" in name):
        if cells := FILLED_CELL.findall(content):
            width = max(map(_column_number, {column for column, _ in cells}))
            _check_extent(max(int(row) for _, row in cells), width, place)
        size += sum(
            shared[index] for index in map(int, SHARED_TEXT.findall(content)) if index < len(shared)
        )
        _check_size(size, place)
        if formula := UNCALCULATED.search(content):
            hint = "open the workbook in a spreadsheet program and save it"
            report.error(
                "this formula has never been calculated",
                place._replace(cell=formula[1].decode()),
                hint,
            )
    return None


def _column_number(letters: bytes) -> int:
    return sum(
        (letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))
    )


def _check_size(size: int, place: Place) -> None:
    if size > limits.FILE_BYTES:
        hint = "remove pictures and unused tabs, or split it"
        raise Mistake(
            f"unpacked, this workbook is over the limit of {limits.FILE_SIZE}", place, hint
        )


def _check_extent(rows: int, columns: int, place: Place) -> None:
    if rows * columns > limits.SHEET_CELLS:
        message = (
            f"a tab reaches row {rows:,} and column {columns:,}; the "
            f"limit is {limits.SHEET_CELLS:,} cells"
        )
        raise Mistake(message, place, "press Ctrl+End to find the stray cell, and delete it")


class _OdsSurvey:
    def __init__(self, content: bytes, place: Place) -> None:
        self.place = place
        self.merged: dict[str, list[Span]] = defaultdict(list)
        self.tab = ""
        self.size = self.width = self.rows = self.columns = 0
        self.row_repeats = self.repeats = 1
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.CharacterDataHandler = (
            self._start,
            lambda text: self._add(len(text)),
        )
        parser.Parse(content, True)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if name in ("table:table-cell", "table:covered-table-cell"):
            across = int(attributes.get("table:number-columns-repeated", 1))
            if down := int(attributes.get("table:number-rows-spanned", 0)):
                self.merged[self.tab].append(
                    ((self.rows - 1, self.columns), (self.rows + down - 2, self.columns))
                )
            self.columns += across
            self.repeats = across * self.row_repeats
            if "office:value-type" in attributes:
                self.width = max(self.width, self.columns)
                _check_extent(self.rows, self.width, self.place)
        elif name == "table:table-row":
            self.row_repeats = int(attributes.get("table:number-rows-repeated", 1))
            self.rows, self.columns = self.rows + self.row_repeats, 0
        elif name == "table:table":
            self.tab, self.rows, self.width, self.repeats = (
                attributes.get("table:name", ""),
                0,
                0,
                1,
            )
        elif name == "text:s":
            self._add(int(attributes.get("text:c", 1)))

    def _add(self, characters: int) -> None:
        self.size += characters * self.repeats
        _check_size(self.size, self.place)
