"""How the rows of a CSV or TSV file are changed, added and removed."""

import re
from collections.abc import Generator, Iterator, Sequence
from itertools import accumulate

from cardgen.diagnostics import Place
from cardgen.edit.controls import Control, Group, Named, Several
from cardgen.edit.splices import SourceText, Splice, Unwritable
from cardgen.edit.typed import Typed
from cardgen.edit.writers import Edits, Writer
from cardgen.edit.yaml_patches import Splices
from cardgen.load.fields.form import key_of
from cardgen.load.nodes import Node
from cardgen.load.report import Mistake
from cardgen.load.tables.entries import heading_row
from cardgen.load.tables.headings import Column, Columns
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


class TableWriter(Writer):
    def __init__(self, source: SourceText, columns: Columns) -> None:
        table = delimited_table(source.text, source.file, columns)
        self.source, self.delimiter, self.rows = source, table.delimiter, list(table.rows)
        starts = accumulate((len(row.typed) for row in self.rows), initial=0)
        self.starts = dict(zip((row.line for row in self.rows), starts, strict=False))
        filled = [row for row in self.rows if any(map(str.strip, row.cells))]
        if not filled:
            raise Unwritable
        self.headings = heading_row(filled[:MOST_ROWS_ABOVE_HEADINGS], table, columns)
        self.width = max(len(row.cells) for row in self.rows)
        self.indexes: dict[Column, int] = {}
        for index, heading in enumerate(self.headings.cells):
            by_letter = columns.mapped.get(key_of(letters(index)))
            if column := columns.find(heading) if heading.strip() else by_letter:
                self.indexes.setdefault(column, index)
        self._named_columns = len(self.headings.cells)

    def changed(self, record: Node, edits: Edits) -> Splices:
        yield from self._in_row(self._row_of(record), (yield from self._texts(edits)))

    def without(self, record: Node) -> Splices:
        row = self._row_of(record)
        yield Splice(self.starts[row.line], self.starts[row.line] + len(row.typed))

    def with_new(self, entries: Sequence[Edits], last: Node | None) -> Splices:
        rows = []
        for edits in entries:
            rows.append((yield from self._texts(edits)))
        above = self._row_of(last) if last else self.headings
        end = self._cells_of(above)[-1].end
        for texts in rows:
            cells = (_cell(texts.get(index, "")) for index in range(self._named_columns))
            yield Splice(end, end, "\n" + self.delimiter.join(cells))

    def _texts(self, edits: Edits) -> Generator[Splice, None, dict[int, str]]:
        """The new text of cells, by index. It yields the headings that are missing."""
        texts = {}
        for name, (_, control, old, new) in edits.items():
            if name == "traits" and any(one.field == name and one.part for one in self.indexes):
                place = Place(self.source.file, self.headings.line)
                raise Mistake("traits have columns of their own here", place, "change them there")
            before, after = (dict(self._in_columns(name, control, one)) for one in (old, new))
            for column in before | after:
                if before.get(column, "") != after.get(column, ""):
                    if column not in self.indexes:
                        yield self._headed(column)
                    texts[self.indexes[column]] = after.get(column, "")
        return texts

    def _headed(self, column: Column) -> Splice:
        number = str(column.number) if column.number > 1 else ""
        words = " ".join(filter(None, [column.field.replace("_", " "), column.part, number]))
        self.indexes[column] = self.width
        self.width += 1
        gap, self._named_columns = self.width - self._named_columns, self.width
        end = self._cells_of(self.headings)[-1].end
        return Splice(end, end, self.delimiter * gap + _cell(words[0].upper() + words[1:]))

    def _in_columns(
        self, name: str, control: Control, value: Typed
    ) -> Iterator[tuple[Column, str]]:
        if isinstance(control, Several) and isinstance(control.of, Group):
            for number, note in enumerate(value, 1):
                assert isinstance(note, dict)
                yield from ((Column(name, part, number), _text(note[part])) for part in note)
        elif isinstance(control, Group) and isinstance(value, dict):
            for part, one in value.items():
                yield Column(name, "" if part == control.short else part), _text(one)
        elif isinstance(control, Named) and isinstance(value, dict):
            own = {key: one for key, one in value.items() if Column(name, key) in self.indexes}
            yield from ((Column(name, key), _text(one)) for key, one in own.items())
            rest = {key: one for key, one in value.items() if key not in own}
            yield Column(name), _headed_lines(rest) if control.widget == "headed" else _text(rest)
        elif control.widget == "rows" and isinstance(value, list) and len(value) > 1:
            yield Column(name), "\n".join(f"- {_text(one)}" for one in value)
        else:
            yield Column(name), _text(value)

    def _in_row(self, row: Row, texts: dict[int, str]) -> Splices:
        cells = self._cells_of(row)
        for index, (start, end, old) in enumerate(cells):
            if index in texts:
                yield Splice(start, end, _cell(texts[index], is_quoted=old.endswith('"')))
        for index in range(len(cells), max(texts, default=0) + 1):
            yield Splice(cells[-1].end, cells[-1].end, self.delimiter + _cell(texts.get(index, "")))

    def _row_of(self, record: Node) -> Row:
        return next(row for row in self.rows if row.line == record.place.line)

    def _cells_of(self, row: Row) -> list[Splice]:
        cell = re.compile(rf' *("(?:[^"]|"")*"|[^{self.delimiter}\r\n]*)')
        cells, position = [], self.starts[row.line]
        for _ in row.cells:
            found = cell.match(self.source.text, position)
            assert found
            cells.append(Splice(*found.span(1), found[1]))
            position = found.end() + 1
        return cells


def _text(value: Typed) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {_text(one)}".strip() for name, one in value.items())
    return value if isinstance(value, str) else ", ".join(map(_text, value))


def _headed_lines(values: dict[str, Typed]) -> str:
    lines = (f"{heading}: {_text(one)}" for heading, one in values.items())
    return "\n".join(line.removeprefix(": ") for line in lines)


def _cell(text: str, *, is_quoted: bool = False) -> str:
    text = f" {text}" if LIKE_A_FORMULA.match(text) else text
    needs_quotes = is_quoted or NEEDS_QUOTES.search(text)
    return '"{}"'.format(text.replace('"', '""')) if needs_quotes else text
