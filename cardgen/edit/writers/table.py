"""How the rows of a CSV or TSV file are changed, added and removed."""

import re
from collections.abc import Generator, Iterator, Sequence
from itertools import accumulate, chain, count

from cardgen.diagnostics import Place
from cardgen.edit.forms.controls import Control, Group, Named, Several
from cardgen.edit.raw_values import RawValue, on_one_line
from cardgen.edit.writers.losses import Extent
from cardgen.edit.writers.splices import SourceText, Splice, Splices, Unwritable
from cardgen.edit.writers.writer import Edits, Fields, Writer
from cardgen.load.nodes import Node
from cardgen.load.report import Mistake, quoted
from cardgen.load.tables.entries import heading_row
from cardgen.load.tables.headings import NOTES, Column, Columns
from cardgen.load.tables.rows import filled_cells
from cardgen.load.tables.table import (
    DELIMITERS,
    MOST_ROWS_ABOVE_HEADINGS,
    Row,
    delimited_table,
    letters,
)

# A spreadsheet program would work these out, unless a space comes first.
LIKE_A_FORMULA = re.compile(r"[=@]|[+-](?![0-9]+$)")
NEEDS_QUOTES = re.compile(f'^ |["\n{DELIMITERS}]')
# Their texts, by index.
Cells = dict[int, str]


class TableWriter(Writer):
    def __init__(self, source: SourceText, columns: Columns) -> None:
        table = delimited_table(source.text, source.file, columns)
        self.source, self.delimiter, self.rows = source, table.delimiter, list(table.rows)
        starts = accumulate((len(row.typed) for row in self.rows), initial=0)
        self.starts = dict(zip((row.line for row in self.rows), starts, strict=False))
        filled = [row for row in self.rows if any(map(str.strip, row.cells))]
        if not filled:
            raise Unwritable
        self.heading_row = heading_row(filled[:MOST_ROWS_ABOVE_HEADINGS], table, columns)
        self.width = max(len(row.cells) for row in self.rows)
        # Several may hold the Storyteller's notes.
        self.indexes: dict[Column, list[int]] = {}
        for index in range(self.width):
            if column := columns.at(self._heading(index), letters(index)):
                self.indexes.setdefault(column, []).append(index)
        self._named_columns = len(self.heading_row.cells)
        self._by_line = {row.line: row for row in self.rows}

    def changed(self, record: Node, edits: Edits) -> Splices:
        row = self._row_of(record)
        yield from self._in_row(row, (yield from self._texts(edits, dict(filled_cells(row)))))

    def without(self, record: Node) -> Splices:
        row = self._row_of(record)
        yield Splice(self.starts[row.line], self.starts[row.line] + len(row.typed))

    def with_new(self, entries: Sequence[Edits], last: Node | None) -> Splices:
        rows = []
        for edits in entries:
            rows.append((yield from self._texts(edits, {})))
        above = self._row_of(last) if last else self.heading_row
        end = self._cells_of(above)[-1].end
        for texts in rows:
            cells = (_cell(texts.get(index, "")) for index in range(self._named_columns))
            yield Splice(end, end, "\n" + self.delimiter.join(cells))

    def extents(self, record: Node, edits: Edits) -> Iterator[Extent]:
        cells = self._cells_of(row := self._row_of(record))
        own = {n for column, each in self.indexes.items() if column.field in edits for n in each}
        yield from (
            Extent(splice.start, splice.end) for index, splice in enumerate(cells) if index in own
        )
        yield from map(self._end_of, (row, self.heading_row))

    def extents_around(self, record: Node | None) -> Iterator[Extent]:
        yield self._end_of(self.heading_row)
        if record:
            row = self._row_of(record)
            yield Extent(self.starts[row.line], self.starts[row.line] + len(row.typed))

    def fields(self, record: Node, *, nested: bool) -> Fields:
        return self._fields_of(self._row_of(record))

    def headings(self) -> Fields:
        return self._fields_of(self.heading_row)

    def _fields_of(self, row: Row) -> Fields:
        headings = [self._heading(index) for index in range(len(row.cells))]
        for index, (heading, cell) in enumerate(zip(headings, self._cells_of(row), strict=True)):
            yield (heading, str(headings[:index].count(heading))), (cell.start, cell.end)

    def _end_of(self, row: Row) -> Extent:
        end = self._cells_of(row)[-1].end
        return Extent(end, end)

    def _heading(self, index: int) -> str:
        cells = self.heading_row.cells
        return cells[index].strip() if index < len(cells) else ""

    def _texts(self, edits: Edits, filled: Cells) -> Generator[Splice, None, Cells]:
        """The new text of cells. It yields the headings that are missing."""
        texts: Cells = {}
        for name, edit in edits.items():
            if name == "traits" and any(
                column.field == name and column.part for column in self.indexes
            ):
                raise Mistake(
                    "this spreadsheet has separate columns for traits, so they cannot be changed "
                    "here",
                    self._place,
                    "change them in your spreadsheet program",
                )
            before, after = (
                dict(self._in_columns(name, edit.control, value, filled))
                for value in (edit.old, edit.new)
            )
            for column in before | after:
                if before.get(column, "") != (text := after.get(column, "")):
                    if column not in self.indexes:
                        yield self._headed(column)
                    own = [index for index in self.indexes[column] if index in filled]
                    if column == NOTES and len(own) > 1:
                        texts |= self._divided_notes(text, own, filled)
                    else:
                        texts[(own or self.indexes[column])[0]] = text
        return texts

    def _divided_notes(self, text: str, indexes: list[int], filled: Cells) -> Cells:
        """The loader joins the notes of several columns, each after its heading."""
        headings = [self._heading(index) for index in indexes]
        pattern = "\n\n".join(f"{re.escape(heading)}: (.+?)" for heading in headings)
        if not text:
            return dict.fromkeys(indexes, "")
        if found := re.fullmatch(pattern, text, re.DOTALL):
            cells = zip(indexes, found.groups(), strict=True)
            return {index: cell for index, cell in cells if cell != filled[index]}
        message = f"these notes are in the columns {' and '.join(map(quoted, headings))}"
        hint = "keep each column's heading before its text, or change them in the file"
        raise Mistake(message, self._place, hint)

    @property
    def _place(self) -> Place:
        return Place(self.source.file, self.heading_row.line)

    def _headed(self, column: Column) -> Splice:
        number = str(column.number) if column.number > 1 else ""
        words = " ".join(filter(None, [column.field.replace("_", " "), column.part, number]))
        self.indexes[column] = [self.width]
        self.width += 1
        gap, self._named_columns = self.width - self._named_columns, self.width
        end = self._end_of(self.heading_row).end
        return Splice(end, end, self.delimiter * gap + _cell(words[0].upper() + words[1:]))

    def _in_columns(
        self, name: str, control: Control, value: RawValue, filled: Cells
    ) -> Iterator[tuple[Column, str]]:
        if isinstance(control, Several) and isinstance(control.of, Group):
            # Each note stays in its own columns, even if those before them are empty.
            used = (
                column for column, own in self.indexes.items() if not filled.keys().isdisjoint(own)
            )
            numbers = sorted({column.number for column in used if column.field == name})
            free = count(max(numbers, default=0) + 1)
            for number, note in zip(chain(numbers, free), value, strict=False):
                assert isinstance(note, dict)
                yield from ((Column(name, part, number), on_one_line(note[part])) for part in note)
        elif isinstance(control, Group) and isinstance(value, dict):
            for part, member in value.items():
                yield Column(name, "" if part == control.short else part), on_one_line(member)
        elif isinstance(control, Named) and isinstance(value, dict):
            own = {
                key: member for key, member in value.items() if Column(name, key) in self.indexes
            }
            yield from ((Column(name, key), on_one_line(member)) for key, member in own.items())
            rest = {key: member for key, member in value.items() if key not in own}
            is_headed = control.widget == "headed"
            yield Column(name), _headed_lines(rest) if is_headed else on_one_line(rest)
        elif control.widget == "rows" and isinstance(value, list) and len(value) > 1:
            yield Column(name), "\n".join(f"- {on_one_line(member)}" for member in value)
        else:
            yield Column(name), on_one_line(value)

    def _in_row(self, row: Row, texts: Cells) -> Splices:
        cells = self._cells_of(row)
        for index, (start, end, old) in enumerate(cells):
            if index in texts:
                yield Splice(start, end, _cell(texts[index], is_quoted=old.endswith('"')))
        for index in range(len(cells), max(texts, default=0) + 1):
            yield Splice(cells[-1].end, cells[-1].end, self.delimiter + _cell(texts.get(index, "")))

    def _row_of(self, record: Node) -> Row:
        return self._by_line[record.place.line]

    def _cells_of(self, row: Row) -> list[Splice]:
        cell = re.compile(rf' *("(?:[^"]|"")*"|[^{self.delimiter}\r\n]*)')
        cells, position = [], self.starts[row.line]
        for _ in row.cells:
            found = cell.match(self.source.text, position)
            assert found
            cells.append(Splice(*found.span(1), found[1]))
            position = found.end() + 1
        return cells


def _headed_lines(values: dict[str, RawValue]) -> str:
    lines = (f"{heading}: {on_one_line(member)}" for heading, member in values.items())
    return "\n".join(line.removeprefix(": ") for line in lines)


def _cell(text: str, *, is_quoted: bool = False) -> str:
    text = f" {text}" if LIKE_A_FORMULA.match(text) else text
    needs_quotes = is_quoted or NEEDS_QUOTES.search(text)
    return '"{}"'.format(text.replace('"', '""')) if needs_quotes else text
