"""One row of a table to a record: the nodes that the YAML for that entry would give."""

import re
from collections import defaultdict

from cardgen.diagnostics import Place
from cardgen.load.fields.values import TRUTHS
from cardgen.load.fixes import Fix
from cardgen.load.nodes import Items, Node, Pairs, Text, given_twice, text_node
from cardgen.load.report import Mistake, Report, TableMistake
from cardgen.load.secrets.passages import CLOSE, OPEN
from cardgen.load.tables.cell_values import cell_node
from cardgen.load.tables.cells import Cell
from cardgen.load.tables.headings import IGNORED, NAME, NOTES, Column, Columns
from cardgen.load.tables.row_pictures import IMAGE, picture_of
from cardgen.load.tables.table import Row, Table, letters
from cardgen.text import comparable

# What people put in a cell to say that it is empty, and the fence that comes along with a table
# copied from a chat.
EMPTY = {"", "-", "--", "---", "–", "—", "```"}
FORMULA_ERROR = re.compile(
    r"#(?:N/A|(?:REF|VALUE|NUM|NULL|DIV/0|SPILL|CALC|ERROR)!|NAME\?)|Err:[0-9]{3}"
)
SUM_ROW = re.compile("(?:grand |sub)?totals?:?|sum:?", re.IGNORECASE)
LOST_PICTURE = "clear the cell, and insert its picture again from a file"
SPLIT_CELL = 'if a cell has a comma, semicolon or tab in its text, put "quotes" around that cell'


def filled_cells(row: Row) -> list[tuple[int, str]]:
    return [
        (index, text) for index, cell in enumerate(row.cells) if (text := cell.strip()) not in EMPTY
    ]


class RowReader:
    def __init__(self, table: Table, headings: Row, columns: Columns, report: Report) -> None:
        self.table, self.headings, self.columns, self.report = table, headings, columns, report
        # Columns are looked up when first used: an empty one needs no heading, and a wrong one is
        # one mistake.
        self.used: dict[int, tuple[Column, Text]] = {}
        self.taken: dict[Column, Text] = {}
        self.unknown: dict[int, Text] = {}
        self.name_headings = {
            "Name",
            "name",
            *(cell for cell in headings.cells if columns.find(cell) == NAME),
        }

    def is_headings(self, row: Row) -> bool:
        has_name = not self.name_headings.isdisjoint(row.cells)
        return has_name and self.columns.score(row.cells)[1] > 1

    def has_name(self, row: Row) -> bool:
        """For a row that has been read."""
        return any(self.used[index][0] == NAME for index, _ in filled_cells(row))

    def record(self, row: Row) -> Pairs | None:
        fields: dict[str, tuple[Text, Node]] = {}
        parts: dict[tuple[str, int], list[tuple[Text, Node]]] = defaultdict(list)
        notes: list[tuple[str, Text]] = []
        for index in self._indexes_to_read(row):
            if index not in self.used:
                self.used[index] = self.report.attempt(self._column, index, row) or (
                    IGNORED,
                    Text("", Place()),
                )
            column, key = self.used[index]
            if column == IGNORED or (value := self._value(row, index, column)) is None:
                continue
            if column == NAME and SUM_ROW.fullmatch(value.text):
                self.report.warn(
                    "this row looks like a total, but it would be printed as an entry",
                    value.place,
                    "delete the row",
                )
            if column == NOTES:
                notes.append((key.text, value))
            elif column.part and column.field in ("traits", "tracks"):
                if pair := _one_of_many(column, key, value):
                    parts[column.field, index].append(pair)
            elif column.part:
                parts[column.field, column.number].append((key, value))
            else:
                fields[column.field] = key, value
        if not (parts or notes) and _is_mere_numbering(fields):
            return None
        if picture := picture_of(
            row, self.headings, self.table, self.columns, IMAGE in fields, self.report
        ):
            fields[IMAGE] = Text(IMAGE, picture.place), picture
        if notes:
            fields[NOTES.field] = Text(NOTES.field, notes[0][1].place), _joined(notes)
        gathered: dict[str, list[Node]] = {}
        for (field, _), pairs in sorted(parts.items()):
            if field != "sealed" and self.columns.field_reader.fields[field].is_sealed:
                # An outcome's own column is the text that its things come with.
                text = (
                    [(Text("text", fields[field][0].place), fields[field][1])]
                    if field in fields
                    else []
                )
                fields[field] = (
                    Text(field, pairs[0][0].place),
                    Pairs(text + pairs, pairs[0][1].place),
                )
                continue
            own_column = [fields[field][1]] if field in fields else []
            gathered.setdefault(field, own_column).append(Pairs(pairs, pairs[0][1].place))
        for field, nodes in gathered.items():
            fields[field] = Text(field, nodes[0].place), Items(nodes, nodes[0].place)
        return (
            Pairs(list(fields.values()), next(iter(fields.values()))[1].place) if fields else None
        )

    def _indexes_to_read(self, row: Row) -> list[int]:
        """Many formats show 0 as a dash or as nothing, but 0 copies is not the usual one copy."""
        filled = {index for index, _ in filled_cells(row)}
        no_copies = {
            index
            for index, (cell, heading) in enumerate(
                zip(row.cells, self.headings.cells, strict=False)
            )
            if isinstance(cell, Cell)
            and cell.value == "0"
            and self.columns.at(heading, letters(index)) == Column("copies")
        }
        return sorted(filled | no_copies) if filled else []

    def _column(self, index: int, row: Row) -> tuple[Column, Text]:
        typed = self.headings.cells[index] if index < len(self.headings.cells) else ""
        heading = text_node(str(typed), self.table.place(self.headings, index), self.report)
        column = self.columns.at(heading.text, letters(index))
        if not typed.strip():
            if not column:
                split = "" if self.table.sheet else f", or {SPLIT_CELL}"
                message, hint = (
                    f"column {letters(index)} has no heading",
                    f"give the column a heading{split}. To leave the column out",
                )
                fix = Fix(("columns", letters(index)), "ignore")
                raise Mistake(message, self.table.place(row, index), hint, fix)
        elif heading.blank:
            return IGNORED, heading
        elif not column:
            self.unknown[index] = heading
            return IGNORED, heading
        if column == NOTES:
            return column, heading
        if column != IGNORED and (first := self.taken.setdefault(column, heading)) is not heading:
            twice = given_twice(heading, first).diagnostic
            raise TableMistake(twice.message, twice.place, "delete one of the two columns")
        return column, Text(column.part or column.field, heading.place)

    def _value(self, row: Row, index: int, column: Column) -> Text | None:
        cell, place = row.cells[index], self.table.place(row, index)
        if FORMULA_ERROR.fullmatch(cell):
            hint = (
                LOST_PICTURE
                if column.field == IMAGE
                else "fix its formula in your spreadsheet program"
            )
            self.report.error(f"this cell shows the error {cell}", place, hint)
            return None
        return cell_node(cell, column, self.columns.field_reader, place, self.report)


def _one_of_many(column: Column, name: Text, cell: Text) -> tuple[Text, Node] | None:
    """A cell in the column of one trait or track. A tick is a trait with no number, and 0 none."""
    truth = TRUTHS.get(comparable(cell.text))
    if truth is False or (cell.blank and column.field == "tracks"):
        return None
    if column.field == "tracks":
        return name, cell
    if cell.blank:
        # A secret rating keeps the trait itself secret.
        return Text(column.group, name.place), Text(
            "", cell.place, f"{OPEN}{name.text}{CLOSE} {cell.whole}"
        )
    rating = Text("", cell.place) if truth and not cell.text[0].isdigit() else cell
    return Text(column.group, name.place), Pairs([(name, rating)], cell.place)


def _is_mere_numbering(fields: dict[str, tuple[Text, Node]]) -> bool:
    """A list may have spare rows that are numbered in advance."""
    rest = [cell.spelt_out() for name, (_, cell) in fields.items() if name not in ("id", "code")]
    return NAME.field not in fields and len(rest) <= 1 and all(map(str.isdecimal, rest))


def _joined(notes: list[tuple[str, Text]]) -> Text:
    """Several columns may be for Storytellers, and each then keeps its heading."""
    (_, first), *others = notes
    lines = (f"{heading}: {cell.spelt_out()}" for heading, cell in notes)
    return Text("\n\n".join(lines), first.place) if others else first
