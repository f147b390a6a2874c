"""Reads a mapping by a table of its fields, and describes those to editors and in workbooks."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from cardgen.diagnostics import Place, WithFormWording, did_you_mean
from cardgen.load.fields.values import Schema, ValueReader, as_pairs
from cardgen.load.fixes import Fix, KeyPath
from cardgen.load.nodes import Node, Text, given_twice
from cardgen.load.report import Mistake, Report, likely_slip, quoted, suggestion
from cardgen.load.secrets.names import FOR_STAFF_HINT, secret_field_hint
from cardgen.model.fields import Declaration
from cardgen.text import comparable

SLIP_LIKENESS = 0.85
OWN_FIELD_ADVICE = (
    'If it is a secret, put it in "st_notes" or "sealed". If it is a field of your own that '
    "players may read"
)


class Field(NamedTuple):
    value_reader: ValueReader[Any]
    help: str = ""
    also: tuple[str, ...] = ()
    # Whether its text prints under a fold.
    is_sealed: bool = False
    # Whether hints and new workbooks offer it.
    is_offered: bool = True
    # For a field of an entry. A workbook's cell is read by its type and audience.
    declaration: Declaration | None = None
    # For a required field that the forms do not show under its name: what they call its box.
    box: str = ""


class FilledFields(NamedTuple):
    """`values` has the fields that were read.

    `nodes` has all that were given, blank and wrong ones too.
    """

    values: dict[str, Any]
    nodes: dict[str, Node]

    def has(self, name: str) -> bool:
        return name in self.nodes and not self.nodes[name].blank


@lru_cache(maxsize=1024)
def key_of(typed: str) -> str:
    """`ST Notes`, `st-notes` and `st_notes` are one key."""
    return "_".join(re.sub("[-_]", " ", comparable(typed)).split())


class FieldReader:
    def __init__(
        self,
        what: str,
        fields: Mapping[str, Field],
        required: tuple[str, ...] = (),
        refused: Mapping[str, str] | None = None,
        advice: str = "",
        own_at: KeyPath = (),
        names_the_staff: Callable[[str], bool] = lambda _: False,
    ) -> None:
        """`refused` has a hint for each field that belongs to other rules than the game's.

        `own_at` says where game.yaml can declare more fields.
        """
        self.own_at, self._names_the_staff = own_at, names_the_staff
        self.what, self.required, self.refused, self.advice = what, required, refused or {}, advice
        self.fields = {name: field for name, field in fields.items() if name not in self.refused}
        self._names = {
            key_of(typed): name for name, field in fields.items() for typed in (*field.also, name)
        }

    def find(self, typed: str) -> str | None:
        return self._names.get(key_of(typed))

    def name_of(self, key: Text) -> str:
        name = self.find(key.text)
        if name is None:
            raise self._unknown(key)
        if name in self.refused:
            raise Mistake(
                f"the rules of this game do not use {quoted(key.text)}",
                key.place,
                self.refused[name],
            )
        return name

    @property
    def offered(self) -> dict[str, Field]:
        return {name: field for name, field in self.fields.items() if field.is_offered}

    def _unknown(self, key: Text) -> Mistake:
        message, place = f"{quoted(key.text)} is not a field of {self.what}", key.place
        rest_of_line = place.source_line[place.column - 1 + place.length :]
        if rest_of_line.lstrip().startswith((",", "}")):
            return Mistake(
                message,
                place,
                (
                    "between {{ and }}, a comma ends the text. If this is part of the text before "
                    "it, put quotes around the whole text"
                ),
            )
        if not (self.own_at and key.text) or self.secret_field_hint(key.text):
            return Mistake(message, place, self.hint_for(key.text, self.advice))
        if slip := likely_slip(key.text, self._names):
            return Mistake(message, place, slip)
        guess = did_you_mean(key.text, self.offered)
        hint = WithFormWording(
            f"{guess} {OWN_FIELD_ADVICE}".strip(),
            in_forms=f"{guess} If it is a field of your own that players may read".strip(),
        )
        return Mistake(
            message, place, hint, Fix(self.own_at, (key.text[0].upper() + key.text[1:],))
        )

    def hint_for(self, typed: str, advice: str, more: Iterable[str] = ()) -> str:
        """A name that sounds secret is offered only fields that hide text."""
        spellings = [
            spelling for name, field in self.offered.items() for spelling in (name, *field.also)
        ]
        if not (secret_hint := self.secret_field_hint(typed)):
            return suggestion(typed, [*spellings, *more], advice)
        from difflib import get_close_matches

        hiding = [name for name, field in self.offered.items() if field.is_sealed]
        slip = get_close_matches(key_of(typed), hiding, n=1, cutoff=SLIP_LIKENESS)
        return f'did you mean "{slip[0]}"?' if slip else secret_hint

    def secret_field_hint(self, typed: str) -> str:
        """Where text of this name belongs, if it sounds secret and this reads an entry."""
        folds = tuple(name for name, field in self.offered.items() if field.is_sealed)
        if "st_notes" not in self.fields:
            return ""
        return (
            FOR_STAFF_HINT
            if self._names_the_staff(typed)
            else secret_field_hint(key_of(typed), folds)
        )

    def read(self, node: Node, report: Report) -> FilledFields:
        filled = FilledFields({}, {})
        keys: dict[str, Text] = {}
        for key, value in as_pairs(
            node, f"{next(iter(self.required or self.fields), 'name')}: ..."
        ):
            try:
                name = self.name_of(key)
                if (first := keys.setdefault(name, key)) is not key:
                    raise given_twice(key, first)
                filled.nodes[name] = value
                if not value.blank:
                    filled.values[name] = self.fields[name].value_reader.read(value, report)
            except Mistake as mistake:
                report.add(mistake)
        for name in self.required:
            if not filled.has(name):
                report.add(self._unfilled(name, filled.nodes.get(name, node).place))
        return filled

    def _unfilled(self, name: str, place: Place) -> Mistake:
        message = f'{self.what} needs "{name}"'
        hint = f'fill in its "{name}", or add "{name}" if it is missing'
        if box := self.fields[name].box:
            message = WithFormWording(message, in_forms=f"{self.what} is not finished")
            hint = WithFormWording(hint, in_forms=f"fill in {box}")
        return Mistake(message, place, hint)

    @property
    def schema(self) -> Schema:
        properties = {
            typed: {
                "description": field.help,
                "anyOf": [field.value_reader.schema, {"type": "null"}],
            }
            for name, field in self.fields.items()
            for typed in (name, *field.also)
        }
        required = [name for name in self.required if not self.fields[name].also]
        return {
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": False,
        }

    @property
    def value_reader(self) -> ValueReader[FilledFields]:
        return ValueReader(self.read, self.schema)

    def whole(self, node: Node, report: Report) -> dict[str, Any] | None:
        """The values, unless a required one is missing or wrong."""
        values = self.read(node, report).values
        return values if all(values.get(name) is not None for name in self.required) else None
