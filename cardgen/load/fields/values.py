"""The shapes a value can have.

Each knows how to read a node and how to describe itself to an editor.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from cardgen.load.nodes import Items, Node, Pairs, Text, given_twice
from cardgen.load.report import Mistake, Report, quoted, suggestion
from cardgen.rules.vocabulary import Vocabulary
from cardgen.text import comparable

T = TypeVar("T")
Schema = dict[str, Any]

# An editor sees `name: 1984` as a number.
ANY_TEXT: Schema = {"type": ["string", "number", "boolean"]}
WHOLE_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,9})(?:[.,]00?)?")
BETWEEN_MEMBERS = re.compile(r"\n|(?:;|(?<!\d),|,(?!\d{3}))(?![^()]{0,80}\))")
BULLET = re.compile(r"^ *[-*•–] +", re.MULTILINE)
NAME_AND_NUMBER = re.compile(r"(.*?[^\s:=])(?: ?[:=] ?| )([+-]?[0-9][0-9.]*|[●•]+○*)")
STRAY_SPACE = re.compile(r"(?:[ \n]|<br ?/?>)+", re.IGNORECASE)
TRUTHS = dict.fromkeys(["yes", "y", "true", "on", "1", "1.0", "x", "✓"], True)
TRUTHS |= dict.fromkeys(["no", "n", "false", "off", "0", "0.0"], False)


class Shape(NamedTuple, Generic[T]):
    read: Callable[[Node, Report], T]
    schema: Schema


def as_text(node: Node) -> Text:
    if isinstance(node, Text):
        return node
    found = "a list" if isinstance(node, Items) else "a field with a value"
    hint = (
        "if it is all for players to read, put quotes around text "
        'that starts with a bracket or holds ": "'
    )
    raise Mistake(f"one piece of text is due here, but this reads as {found}", node.place, hint)


def as_pairs(node: Node, example: str) -> Pairs:
    if isinstance(node, Pairs):
        return node
    raise Mistake("fields with values are due here", node.place, f'write it like "{example}"')


def scalar(read: Callable[[Text], T], schema: Schema = ANY_TEXT) -> Shape[T]:
    return Shape(lambda node, _: read(as_text(node)), schema)


def one_line(node: Text) -> str:
    return STRAY_SPACE.sub(" ", node.text).strip()


def whole_number(
    node: Text, what: str, lowest: int, highest: int, advice: str = "", advice_if_low: str = ""
) -> int:
    if match := WHOLE_NUMBER.fullmatch(comparable(node.text).replace("−", "-")):
        number = int(match[1] + match[2])
    elif re.fullmatch("[●•]+○*", node.text):
        number = len(node.text.rstrip("○"))
    else:
        raise Mistake(f"{what} must be a whole number, not {quoted(node.text)}", node.place)
    if not lowest <= number <= highest:
        hint = advice_if_low if advice_if_low and number < lowest else advice
        raise Mistake(
            f"{what} must be from {lowest:,} to {highest:,}, not {number:,}", node.place, hint
        )
    return number


def number(
    what: str, lowest: int, highest: int, advice: str = "", advice_if_low: str = ""
) -> Shape[int]:
    schema = {"type": "integer", "minimum": lowest, "maximum": highest}
    return scalar(
        lambda node: whole_number(node, what, lowest, highest, advice, advice_if_low), schema
    )


def _truth(node: Text) -> bool:
    if (truth := TRUTHS.get(comparable(node.text))) is None:
        raise Mistake(f"yes or no is due here, not {quoted(node.text)}", node.place)
    return truth


def term(vocabulary: Vocabulary, what: str, advice: str = "") -> Shape[str]:
    def read(node: Text) -> str:
        if name := vocabulary.find(node.text) or vocabulary.find(node.text.removesuffix(".")):
            return name
        raise Mistake(
            f"{quoted(node.text)} is not {what}",
            node.place,
            suggestion(node.text, vocabulary.names, advice),
        )

    schema: Schema = {"enum": [*vocabulary.names, *vocabulary.spellings]}
    return scalar(
        read,
        {"anyOf": [schema, {"type": "string", "pattern": r"\(.+\)$"}]}
        if vocabulary.takes_field
        else schema,
    )


def choice(
    what: str, names: Iterable[str], spellings: Mapping[str, str] | None = None
) -> Shape[str]:
    return term(Vocabulary(tuple(names), spellings=spellings or {}), what)


def is_bulleted(text: str) -> bool:
    """One line is not a list: "- 1 Health" keeps its sign."""
    return "\n" in text and bool(BULLET.search(text))


def split_members(text: str) -> list[str]:
    """A list typed as text. Commas in parentheses or in "1,000" do not divide it."""
    return BETWEEN_MEMBERS.split(BULLET.sub("", text) if is_bulleted(text) else text)


def members(node: Node, split: Callable[[str], list[str]] = split_members) -> list[Node]:
    if isinstance(node, Text):
        return [node.part(piece) for piece in split(node.text) if piece.strip()]
    return list(node) if isinstance(node, Items) else [node]


def list_of(
    shape: Shape[T], split: Callable[[str], list[str]] = split_members
) -> Shape[tuple[T, ...]]:
    """A list, one value, or a list typed as text."""

    def read(node: Node, report: Report) -> tuple[T, ...]:
        values = [report.attempt(shape.read, member, report) for member in members(node, split)]
        return tuple(value for value in values if value is not None)

    return Shape(
        read,
        {"anyOf": [{"type": "array", "items": shape.schema}, shape.schema, {"type": "string"}]},
    )


def named_values(node: Node) -> Iterator[tuple[Text, Node]]:
    """From `{Brawl: 3}`, `Brawl 3, Dodge 2` or a list of either. A name alone has a blank value."""
    if isinstance(node, Pairs):
        yield from node
    elif isinstance(node, Items):
        for member in node:
            yield from named_values(member)
    else:
        for member in map(as_text, members(node)):
            match = NAME_AND_NUMBER.fullmatch(one_line(member))
            yield (
                (member.part(match[1]), member.part(match[2]))
                if match
                else (member, Text("", member.place))
            )


def numbers_by_name(
    name: Shape[str], lowest: int, highest: int, advice: str = ""
) -> Shape[dict[str, int]]:
    def read(node: Node, report: Report) -> dict[str, int]:
        numbers: dict[str, int] = {}
        keys: dict[str, Text] = {}

        def add(key: Text, value: Node) -> None:
            # `Brawl:` leaves a rating open.
            # `Brawl` and `{Brawl 3}` have no colon, and were meant to give one.
            if (
                value.blank
                and not value.secret
                and (value.place == key.place or NAME_AND_NUMBER.fullmatch(key.text))
            ):
                raise Mistake(
                    f"{quoted(key.text)} needs a number", key.place, 'write it like "Brawl: 3"'
                )
            found = name.read(key, report)
            if (first := keys.setdefault(comparable(found), key)) is not key:
                raise given_twice(key, first)
            if not value.blank:
                numbers[found] = whole_number(as_text(value), found, lowest, highest, advice)

        for key, value in named_values(node):
            report.attempt(add, key, value)
        return numbers

    value = {"type": ["integer", "null"], "minimum": lowest, "maximum": highest}
    known = dict.fromkeys(name.schema.get("anyOf", [name.schema])[0].get("enum", []), value)
    mapping = {
        "type": "object",
        "properties": known,
        "propertyNames": name.schema,
        "additionalProperties": value,
    }
    return Shape(read, {"anyOf": [mapping, {"type": ["string", "array"]}]})


LINE = scalar(one_line)
TRUTH = scalar(_truth, {"enum": [True, False, "yes", "no"]})
