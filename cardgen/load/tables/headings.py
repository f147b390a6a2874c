"""What each column of a table holds: by its heading, or as `columns:` in game.yaml says."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardgen.load.fields.field_reader import FieldReader, key_of
from cardgen.load.fields.values import as_pairs, as_text
from cardgen.load.finding import DELIMITED, WORKBOOKS
from cardgen.load.nodes import Node, Pairs, Text
from cardgen.load.report import Mistake, Report, quoted, suggestion
from cardgen.model.entries import Character, Entry
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.vocabulary import Vocabulary
from cardgen.text import comparable

SEALED_PART = re.compile(
    r"sealed(?:_([0-9]{1,2}))?_(when|outside|id|text|contains|opens)(?:_([0-9]{1,2}))?"
)
ONE_OF_MANY = re.compile(r"(trait|track)(?: *\((.+)\))?", re.IGNORECASE)


class Column(NamedTuple):
    """A whole field or one `part` of it. Sealed notes come in numbered sets of columns."""

    field: str
    part: str = ""
    number: int = 0
    # For a trait, the heading that it stands under.
    group: str = ""


IGNORED, NAME, NOTES = Column(""), Column("name"), Column("st_notes")


def table_name(file: str, tab: str = "") -> str:
    """What game.yaml calls one table."""
    return f"{file}/{tab}" if tab else file


class Columns(NamedTuple):
    field_reader: FieldReader
    # The fields that may have a column for each name.
    rated: Mapping[str, Vocabulary]
    mapped: dict[str, Column]
    # What is mapped for one table alone, by its name as names are compared.
    by_table: dict[str, dict[str, Column]]
    skips_nameless_rows: bool

    def of(self, file: str, tab: str = "") -> "Columns":
        own = self.by_table.get(comparable(table_name(file, tab)), {})
        return self._replace(mapped=self.mapped | own)

    def at(self, heading: str, letter: str) -> Column | None:
        """Any column may go by its letter, and one with no heading must."""
        if column := self.mapped.get(key_of(f"column {letter}")):
            return column
        return self.find(heading) if heading.strip() else self.mapped.get(key_of(letter))

    def find(self, heading: str) -> Column | None:
        heading = heading.strip().rstrip(":")
        key = key_of(heading)
        if column := self.mapped.get(key):
            return column
        if name := self.field_reader.find(key):
            return Column(name)
        if sealed := SEALED_PART.fullmatch(key):
            return Column("sealed", sealed[2], int(sealed[1] or sealed[3] or 1))
        outcome, _, part = key.rpartition("_")
        if (
            part in ("contains", "opens")
            and (name := self.field_reader.find(outcome))
            and self.field_reader.fields[name].is_sealed
        ):
            return Column(name, part)
        ratings = (
            Column(field, name)
            for field, names in self.rated.items()
            if (name := names.find(heading) or names.find_translated(heading))
        )
        return next(ratings, None)

    def score(self, cells: Iterable[str]) -> tuple[bool, int]:
        """As headings: whether the row has a name column, and how many known ones."""
        known = {self.find(cell) for cell in cells if 0 < len(cell) < 200} - {None}
        return NAME in known, len(known)


def read_columns(
    node: Node | None,
    field_readers: Mapping[type[Entry], FieldReader],
    rules: Ruleset,
    report: Report,
    *,
    skips_nameless_rows: bool,
) -> dict[type[Entry], Columns]:
    rated = {"attributes": rules.attributes, "abilities": rules.abilities}
    plain = {
        kind: Columns(field_reader, rated if kind is Character else {}, {}, {}, skips_nameless_rows)
        for kind, field_reader in field_readers.items()
    }
    result = {kind: columns._replace(mapped={}, by_table={}) for kind, columns in plain.items()}
    kinds = {name: kind for kind in field_readers for name in (kind.kind, f"{kind.kind}s")}

    def assign(heading: Text, value: Node, among: list[type[Entry]], table: str = "") -> None:
        def mapped(kind: type[Entry]) -> dict[str, Column]:
            return result[kind].by_table.setdefault(table, {}) if table else result[kind].mapped

        target = as_text(value)
        if Character in among and (numbered := ONE_OF_MANY.fullmatch(target.text)):
            column = Column(
                f"{numbered[1].lower()}s", heading.text.rstrip(":"), group=numbered[2] or ""
            )
            mapped(Character)[key_of(column.part)] = column
            return
        found = {
            kind: IGNORED if key_of(target.text) == "ignore" else plain[kind].find(target.text)
            for kind in among
        }
        if not any(found.values()):
            names = dict.fromkeys(name for kind in among for name in field_readers[kind].offered)
            secret_hint = field_readers[among[0]].secret_field_hint(heading.text) or field_readers[
                among[0]
            ].secret_field_hint(target.text)
            hint = secret_hint or suggestion(
                target.text, [*names, "ignore"], field_readers[among[0]].advice
            )
            raise Mistake(
                f'{quoted(target.text)} is neither a field nor "ignore"', target.place, hint
            )
        for kind, meant in found.items():
            if meant:
                mapped(kind)[key_of(heading.text.rstrip(":"))] = meant

    pairs = (node and report.attempt(as_pairs, node, "Schaden: damage")) or ()
    # What is said of one kind comes last, and so wins.
    for key, value in sorted(pairs, key=lambda pair: isinstance(pair[1], Pairs)):
        if not isinstance(value, Pairs):
            report.attempt(assign, key, value, list(field_readers))
        elif kind := kinds.get(key_of(key.text)):
            for heading, target in value:
                report.attempt(assign, heading, target, [kind])
        elif any(suffix in key.text.lower() for suffix in DELIMITED + WORKBOOKS):
            for heading, target in value:
                report.attempt(assign, heading, target, list(field_readers), comparable(key.text))
        else:
            hint = suggestion(
                key.text,
                kinds,
                'Write a kind of entry such as "items", or the name of a file such as "loot.csv"',
            )
            report.error(f"{quoted(key.text)} is not a kind of entry", key.place, hint)
    return result
