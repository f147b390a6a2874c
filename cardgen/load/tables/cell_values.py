"""Which reading of a cell a column takes: its number, its styled text or its plain text."""

from cardgen.diagnostics import Place
from cardgen.load.fields.field_reader import FieldReader
from cardgen.load.nodes import Text, text_node
from cardgen.load.report import Report
from cardgen.load.tables.cells import Cell
from cardgen.load.tables.headings import Column
from cardgen.load.tables.style_tags import with_small_digits, with_style_tags
from cardgen.model.field_types import InACell, Type
from cardgen.model.fields import Declaration


def cell_node(
    cell: str, column: Column, field_reader: FieldReader, place: Place, report: Report
) -> Text:
    if not isinstance(cell, Cell):
        return text_node(cell, place, report)
    declaration = declaration_of(column, field_reader)
    handling = declaration.handling
    is_open = not declaration.is_hidden or column.part in ("when", "outside")
    if cell.has_invisible_text and is_open:
        message = "some of this cell's text is the same colour as its background, and would print"
        hint = (
            "if it is a secret, put it between [ST] and [/ST]. "
            "If players should read it, give it a colour that shows"
        )
        report.error(message, place, hint)
    if cell.is_date_or_time:
        hint = "to print it as typed, format the cell as text and type it again"
        report.warn(f"this cell holds a date or time, and prints as {cell}", place, hint)
    is_bare_amount = handling.in_a_cell is InACell.AMOUNT and not any(map(str.isalpha, cell))
    if cell.value and (handling.in_a_cell is InACell.NUMBER or is_bare_amount):
        return text_node(cell.value, place, report)
    if not cell.runs:
        return text_node(str(cell), place, report)
    is_prose = handling.in_a_cell is InACell.STYLED_TEXT
    if column.part:
        is_prose = (column.field, column.part) == ("sealed", "text")
    # A number that was typed as text is still a number, whatever the style of its cell.
    if not is_prose or (len(cell.runs) == 1 and not any(map(str.isalpha, cell))):
        return text_node(with_small_digits(cell.runs), place, report)
    node = text_node(str(cell), place, report)
    return with_style_tags(node, cell.runs, has_headings=handling.has_headings)


def declaration_of(column: Column, field_reader: FieldReader) -> Declaration:
    field = field_reader.fields.get(column.field)
    # A field that these rules do not have is refused later.
    return (field and field.declaration) or Declaration(Type.LINE, "")
