"""Numbers by name: attributes, abilities and tracks."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from cardgen.diagnostics import WithFormWording
from cardgen.load.fields.values import Schema, ValueReader, as_text, members, one_line, whole_number
from cardgen.load.fixes import KeyPath
from cardgen.load.nodes import Items, Node, Pairs, Text, given_twice
from cardgen.load.report import Mistake, Report, quoted
from cardgen.text import comparable

T = TypeVar("T")
NAME_AND_NUMBER = re.compile(r"(.*?[^\s:=])(?: ?[:=] ?| )([+-]?[0-9][0-9.]*|[●•]+○*)")
# As in "7 (Strength)".
WITH_NOTE = re.compile(r"(.*[0-9●•○]) ?\(([^()]+)\)")


def named_values(node: Node) -> Iterator[tuple[Text, Node]]:
    """From `{Brawl: 3}`, `Brawl 3, Dodge 2` or a list of either. A name alone has a blank value."""
    if isinstance(node, Pairs):
        yield from node
    elif isinstance(node, Items):
        for member in node:
            yield from named_values(member)
    else:
        for member in map(as_text, members(node)):
            text = one_line(member)
            noted = WITH_NOTE.fullmatch(text)
            if match := NAME_AND_NUMBER.fullmatch(noted[1] if noted else text):
                yield member.part(match[1]), member.part(text[match.start(2) :])
            else:
                yield member, Text("", member.place)


def numbers_by_name(
    name: ValueReader[str], lowest: int, highest: int, cap: KeyPath = ()
) -> ValueReader[dict[str, int]]:
    def read(value: Text, found: str, _: Report) -> int:
        return whole_number(value, found, lowest, highest, cap=cap)

    return _by_name(
        name, read, {"type": ["integer", "null"], "minimum": lowest, "maximum": highest}
    )


def noted_numbers_by_name(
    name: ValueReader[str], note: ValueReader[T], lowest: int, highest: int, cap: KeyPath = ()
) -> ValueReader[dict[str, tuple[int, T | None]]]:
    """Each number may have a note after it, in parentheses."""

    def read(value: Text, found: str, report: Report) -> tuple[int, T | None]:
        noted = WITH_NOTE.fullmatch(value.text)
        remark = report.attempt(note.read, value.part(noted[2]), report) if noted else None
        typed = value.part(noted[1]) if noted else value
        return whole_number(typed, found, lowest, highest, cap=cap), remark

    bounds = {"minimum": lowest, "maximum": highest, "pattern": r"\)$"}
    return _by_name(name, read, {"type": ["integer", "string", "null"], **bounds})


def _by_name(
    name: ValueReader[str], read_number: Callable[[Text, str, Report], T], schema: Schema
) -> ValueReader[dict[str, T]]:
    def read(node: Node, report: Report) -> dict[str, T]:
        numbers: dict[str, T] = {}
        keys: dict[str, Text] = {}

        def add(key: Text, value: Node) -> None:
            # `Brawl:` leaves a rating open. `Brawl` and `{Brawl 3}` were meant to give one.
            has_no_colon = value.place == key.place or NAME_AND_NUMBER.fullmatch(key.text)
            if value.blank and not value.secret and has_no_colon:
                hint = WithFormWording(
                    'write it like "Brawl: 3"', in_forms="type its number beside it"
                )
                raise Mistake(f"{quoted(key.text)} needs a number", key.place, hint)
            found = name.read(key, report)
            if (first := keys.setdefault(comparable(found), key)) is not key:
                raise given_twice(key, first)
            if not value.blank:
                numbers[found] = read_number(as_text(value), found, report)

        for key, value in named_values(node):
            report.attempt(add, key, value)
        return numbers

    known = dict.fromkeys(name.schema.get("anyOf", [name.schema])[0].get("enum", []), schema)
    mapping = {
        "type": "object",
        "properties": known,
        "propertyNames": name.schema,
        "additionalProperties": schema,
    }
    return ValueReader(read, {"anyOf": [mapping, {"type": ["string", "array"]}]})
