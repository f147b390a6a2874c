"""A table to records: the same nodes that the YAML for those entries would give."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice

from cardgen.diagnostics import Place
from cardgen.load.fields.values import TRUTHS
from cardgen.load.nodes import Items, Node, Pairs, Text, given_twice, text_node
from cardgen.load.report import Mistake, Report, quoted
from cardgen.load.secrets.passages import CLOSE, OPEN
from cardgen.load.tables.headings import IGNORED, NAME, Column, Columns
from cardgen.load.tables.separators import NAMES, foreign_separator
from cardgen.load.tables.table import MOST_ROWS_ABOVE_HEADINGS, Moment, Row, Table, letters
from cardgen.text import comparable

# What people put in a cell to say that it is empty, and the fence that comes along with a table
# copied from a chat.
EMPTY = {"", "-", "--", "---", "–", "—", "```"}
FORMULA_ERROR = re.compile(
    r"#(?:N/A|(?:REF|VALUE|NUM|NULL|DIV/0|SPILL|CALC|ERROR)!|NAME\?)|Err:[0-9]{3}"
)
SUM_ROW = re.compile("(?:grand |sub)?totals?:?|sum:?", re.IGNORECASE)
SPLIT_CELL = 'put "quotes" around a cell that holds the delimiter'


class NoHeadings(Mistake):
    pass


def read_table(table: Table, columns: Columns, report: Report) -> Iterator[Node]:
    rows = (row for row in table.rows if not EMPTY.issuperset(map(str.strip, row.cells)))
    if not (top := list(islice(rows, MOST_ROWS_ABOVE_HEADINGS))):
        return
    headings = _heading_row(top, table, columns)
    above = top.index(headings)
    for row in top[:above]:
        if len(_filled(row)) > max(2, len(_filled(headings)) / 2):
            hint = "if it is an entry, move it below them"
            report.warn(
                "this row is above the headings, and is not read", table.place(row, 0), hint
            )
    reader = RowReader(table, headings, columns, report)
    overlong, count = [], 0
    for row in chain(top[above + 1 :], rows):
        if reader.is_headings(row):
            if _filled(row) != _filled(headings):
                hint = "keep one table to a tab or file"
                raise Mistake(
                    "a second table, with other headings, starts here", table.place(row, 0), hint
                )
        elif table.delimiter and (
            foreign := foreign_separator(row, table.delimiter, len(_filled(headings)))
        ):
            index, other = foreign
            own = NAMES[table.delimiter]
            message = f"this row is divided by {NAMES[other]}, but the headings by {own}"
            hint = (
                f"put {own} between its cells. Only if players are to read "
                'it all as one, put "quotes" around it'
            )
            report.error(message, table.place(row, index), hint)
        else:
            count += 1
            if (
                len(row.cells) > len(headings.cells)
                and not "".join(row.cells[len(headings.cells) :]).strip()
            ):
                overlong.append(table.place(row, len(headings.cells)))
            if record := reader.record(row):
                yield record
    # If every row ends in a spare delimiter, that is a habit.
    # If only some do, a comma has shifted their cells.
    for place in overlong if len(overlong) < count else ():
        report.error("this row has more cells than there are headings", place, SPLIT_CELL)


def _filled(row: Row) -> list[tuple[int, str]]:
    return [
        (index, text) for index, cell in enumerate(row.cells) if (text := cell.strip()) not in EMPTY
    ]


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


def _heading_row(rows: list[Row], table: Table, columns: Columns) -> Row:
    best = max(rows, key=lambda row: columns.score(row.cells))
    if not columns.score(best.cells)[0]:
        hint = (
            'head one column "Name", or say which it is in '
            'game.yaml, as in "columns: {Waffe: name}"'
        )
        raise NoHeadings('no column is headed "Name"', table.place(best, _filled(best)[0][0]), hint)
    return best


class RowReader:
    def __init__(self, table: Table, headings: Row, columns: Columns, report: Report) -> None:
        self.table, self.headings, self.columns, self.report = table, headings, columns, report
        # Columns are looked up when first used: an empty one needs no heading, and a wrong one is
        # one mistake.
        self.used: dict[int, tuple[Column, Text]] = {}
        self.taken: dict[Column, Text] = {}
        self.name_headings = {
            "Name",
            "name",
            *(cell for cell in headings.cells if columns.find(cell) == NAME),
        }

    def is_headings(self, row: Row) -> bool:
        has_name = not self.name_headings.isdisjoint(row.cells)
        return has_name and self.columns.score(row.cells)[1] > 1

    def record(self, row: Row) -> Pairs | None:
        fields: dict[str, tuple[Text, Node]] = {}
        parts: dict[tuple[str, int], list[tuple[Text, Node]]] = defaultdict(list)
        for index, _ in _filled(row):
            if index not in self.used:
                self.used[index] = self.report.attempt(self._column, index, row) or (
                    IGNORED,
                    Text("", Place()),
                )
            column, key = self.used[index]
            if column == IGNORED or (value := self._value(row, index)) is None:
                continue
            if column == NAME and SUM_ROW.fullmatch(value.text):
                self.report.warn(
                    "this row looks like a sum, but is read as an entry",
                    value.place,
                    "delete the row",
                )
            if column.part and column.field in ("traits", "tracks"):
                if pair := _one_of_many(column, key, value):
                    parts[column.field, index].append(pair)
            elif column.part:
                parts[column.field, column.number].append((key, value))
            else:
                fields[column.field] = key, value
        gathered: dict[str, list[Node]] = {}
        for (field, _), pairs in sorted(parts.items()):
            if field != "sealed" and self.columns.form.fields[field].is_sealed:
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

    def _column(self, index: int, row: Row) -> tuple[Column, Text]:
        typed = self.headings.cells[index] if index < len(self.headings.cells) else ""
        heading = text_node(typed, self.table.place(self.headings, index), self.report)
        if not typed.strip():
            hint = "give the column a heading" + ("" if self.table.sheet else f", or {SPLIT_CELL}")
            raise Mistake(
                f"column {letters(index)} has no heading", self.table.place(row, index), hint
            )
        if heading.blank:
            return IGNORED, heading
        if (column := self.columns.find(heading.text)) is None:
            advice = (
                f'Under columns: in game.yaml, "{heading.text[:40]}: '
                'ignore" leaves it out, or give its field'
            )
            if self.columns.rated:
                advice += ', "trait", "trait (Heading)" or "track"'
            message = (
                f"the column {quoted(heading.text)} is not a field of {self.columns.form.what}"
            )
            raise Mistake(message, heading.place, self.columns.hint_for(heading.text, advice))
        if column != IGNORED and (first := self.taken.setdefault(column, heading)) is not heading:
            raise given_twice(heading, first)
        return column, Text(column.part or column.field, heading.place)

    def _value(self, row: Row, index: int) -> Text | None:
        cell, place = row.cells[index], self.table.place(row, index)
        if FORMULA_ERROR.fullmatch(cell):
            self.report.error(f"this cell shows the error {cell}", place, "mend its formula")
            return None
        if isinstance(cell, Moment):
            hint = "to print it as typed, format the cell as text and type it again"
            self.report.warn(f"this cell holds a date or time, and prints as {cell}", place, hint)
        return text_node(str(cell), place, self.report)
