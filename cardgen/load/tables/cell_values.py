"""Which reading of a cell a column takes: its number, its styled text or its plain text."""

from cardgen.diagnostics import Place
from cardgen.load.fields.form import Form
from cardgen.load.nodes import Text, text_node
from cardgen.load.report import Report
from cardgen.load.tables.cells import Cell
from cardgen.load.tables.headings import Column
from cardgen.load.tables.style_tags import with_small_digits, with_style_tags
from cardgen.model.fields import Declaration, Type

WANTS_A_VALUE = (
    Type.ABILITY_RATINGS,
    Type.ATTRIBUTE_RATINGS,
    Type.BONUS,
    Type.COPIES,
    Type.TRACKS,
    Type.TRAITS,
    Type.TRUTH,
    Type.USES,
    Type.WILLPOWER,
)
# A format may supply their word, as in "2 Lethal".
WANTS_AN_AMOUNT = (Type.DAMAGE, Type.DURABILITY)


def cell_node(cell: str, column: Column, form: Form, place: Place, report: Report) -> Text:
    if not isinstance(cell, Cell):
        return text_node(cell, place, report)
    declaration = declaration_of(column, form)
    if cell.is_date_or_time:
        hint = "to print it as typed, format the cell as text and type it again"
        report.warn(f"this cell holds a date or time, and prints as {cell}", place, hint)
    if cell.value and (
        declaration.type in WANTS_A_VALUE
        or (declaration.type in WANTS_AN_AMOUNT and not any(map(str.isalpha, cell)))
    ):
        return text_node(cell.value, place, report)
    if not cell.runs:
        return text_node(str(cell), place, report)
    is_prose = declaration.is_prose or declaration.type is Type.STORYTELLER_NOTES
    if column.part:
        is_prose = (column.field, column.part) == ("sealed", "text")
    # A number that was typed as text is still a number, whatever the style of its cell.
    if not is_prose or (len(cell.runs) == 1 and not any(map(str.isalpha, cell))):
        return text_node(with_small_digits(cell.runs), place, report)
    has_headings = declaration.type in (Type.SECTIONS, Type.CONTACTS)
    node = text_node(str(cell), place, report)
    return with_style_tags(node, cell.runs, has_headings=has_headings)


def declaration_of(column: Column, form: Form) -> Declaration:
    field = form.fields.get(column.field)
    # A field that these rules do not have is refused later.
    return (field and field.declaration) or Declaration(Type.LINE, "")
