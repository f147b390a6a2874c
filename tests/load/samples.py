"""Ways to write sources, and to compare what comes of them."""

import io

import xlsxwriter
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from cardgen.model.entries import Picture, Reference

MET = "name: Trial\nruleset: met\n"
D6 = "name: Trial\nruleset: d6\n"


def content(game):
    """Everything about the entries but where it was written."""
    return [
        (
            entry.kind,
            {
                name: _plain(value)
                for name, value in vars(entry).items()
                if name not in ("place", "places")
            },
        )
        for entry in game.entries
    ]


def _plain(value):
    if isinstance(value, Reference | Picture):
        return value._replace(place=None)
    return tuple(map(_plain, value)) if type(value) is tuple else value


def xlsx(finish=None, **tabs):
    file = io.BytesIO()
    with xlsxwriter.Workbook(
        file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}
    ) as book:
        for name, rows in tabs.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        if finish:
            finish(sheet)
    return file.getvalue()


def ods(**tabs):
    """A cell, or a whole row, may be given as a ready-made element."""
    book, file = OpenDocumentSpreadsheet(), io.BytesIO()
    for name, rows in tabs.items():
        table = Table(name=name)
        for row in rows:
            table.addElement(ods_row(row) if isinstance(row, list) else row)
        book.spreadsheet.addElement(table)
    book.write(file)
    return file.getvalue()


def ods_row(values, **attributes):
    row = TableRow(**attributes)
    for value in values:
        row.addElement(ods_cell(value) if isinstance(value, str | int | float) else value)
    return row


def ods_cell(value, **attributes):
    if not isinstance(value, str):
        return TableCell(valuetype="float", value=value, **attributes)
    cell = TableCell(valuetype="string", **attributes) if value else TableCell(**attributes)
    for line in value.splitlines():
        cell.addElement(P(text=line))
    return cell
