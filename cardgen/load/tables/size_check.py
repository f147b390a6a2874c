"""Measures a workbook before it is read: a small file can describe more cells than memory holds."""

import re
from collections.abc import Mapping
from zipfile import ZipFile

from cardgen.diagnostics import Place
from cardgen.load import limits
from cardgen.load.report import Mistake, Report

FILLED_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]{0,80}?\br="([A-Z]{1,3})([0-9]{1,9})"[^<>/]{0,200}>')
SHARED_TEXT = re.compile(rb't="s"[^<>]{0,80}><(?:\w+:)?v>([0-9]{1,9})<')
UNCALCULATED = re.compile(
    rb'<c r="(\w+)"(?![^<>]{0,80}t="str")[^<>]{0,80}><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)


def unpacked(archive: ZipFile, place: Place) -> dict[str, bytes]:
    check_size(sum(member.file_size for member in archive.infolist()), place)
    # Unpacking each part also shows that it is no larger than it claims.
    return {
        member.filename: archive.open(member).read(member.file_size + 1)
        for member in archive.infolist()
    }


def survey_xlsx(parts: Mapping[str, bytes], place: Place, report: Report) -> None:
    """Refuses what is past a limit. An ods file is measured as it is read."""
    shared = [
        len(text)
        for text in re.split(rb"<(?:\w+:)?si[ />]", parts.get("xl/sharedStrings.xml", b""))[1:]
    ]
    size = 0
    for content in (content for name, content in parts.items() if "worksheets/" in name):
        if cells := FILLED_CELL.findall(content):
            width = max(map(column_number, {column for column, _ in cells}))
            check_extent(max(int(row) for _, row in cells), width, place)
        size += sum(
            shared[index] for index in map(int, SHARED_TEXT.findall(content)) if index < len(shared)
        )
        check_size(size, place)
        if formula := UNCALCULATED.search(content):
            hint = "open the workbook in a spreadsheet program and save it"
            report.error(
                "this formula has never been calculated",
                place._replace(cell=formula[1].decode()),
                hint,
            )


def column_number(letters: bytes) -> int:
    return sum(
        (letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))
    )


def check_size(size: int, place: Place) -> None:
    if size > limits.FILE_BYTES:
        hint = "remove pictures and unused tabs, or split it"
        raise Mistake(
            f"this workbook is over the limit of {limits.FILE_SIZE} once it is unpacked",
            place,
            hint,
        )


def check_extent(rows: int, columns: int, place: Place) -> None:
    if rows * columns > limits.SHEET_CELLS:
        message = (
            f"a tab reaches row {rows:,} and column {columns:,}; the "
            f"limit is {limits.SHEET_CELLS:,} cells"
        )
        raise Mistake(
            message,
            place,
            "press Ctrl+End in that tab to jump to its last cell, and delete the unused rows and "
            "columns up to there",
        )
