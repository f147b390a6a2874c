"""The readers for plain values, such as a line, a number or a list.

Each knows how to read a node and how to describe itself to an editor.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from cardgen.load import limits
from cardgen.load.fixes import Fix, KeyPath
from cardgen.load.nodes import Items, Node, Pairs, Text
from cardgen.load.report import Mistake, Report, likely_slip, quoted, suggestion
from cardgen.model.entries import Reference
from cardgen.rules.vocabulary import Vocabulary, split_field
from cardgen.text import comparable

T = TypeVar("T")
Schema = dict[str, Any]

# An editor sees `name: 1984` as a number.
ANY_TEXT: Schema = {"type": ["string", "number", "boolean"]}
WHOLE_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,9})(?:[.,]00?)?")
BETWEEN_MEMBERS = re.compile(r"\n|(?:;|(?<!\d),|,(?!\d{3}))(?![^()]{0,80}\))")
BULLET = re.compile(r"^ *[-*•–] +", re.MULTILINE)
NUMBER = r"[+-]?[0-9]+(?:[.,][0-9]+)?"
LONGEST_PHRASE, LONGEST_NAME = 500, 40
NEW_NAME = re.compile(rf"[^()+,;\n]{{1,{LONGEST_NAME}}}")
STRAY_SPACE = re.compile(r"(?:[ \n]|<br ?/?>)+", re.IGNORECASE)
TRUTHS = dict.fromkeys(["yes", "y", "true", "on", "1", "1.0", "x", "✓"], True)
TRUTHS |= dict.fromkeys(["no", "n", "false", "off", "0", "0.0"], False)


class ValueReader(NamedTuple, Generic[T]):
    read: Callable[[Node, Report], T]
    schema: Schema


def as_text(node: Node) -> Text:
    if isinstance(node, Text):
        return node
    found = "a list" if isinstance(node, Items) else "a field name with a colon after it"
    hint = (
        "if it is all for players to read, put quotes around the text. Text needs them when it "
        'starts with a bracket or has ": " in it'
    )
    raise Mistake(
        f"this should be one piece of text, but it is written like {found}", node.place, hint
    )


def as_pairs(node: Node, example: str) -> Pairs:
    if isinstance(node, Pairs):
        return node
    raise Mistake(
        "this should be one or more fields, each with a name, a colon and a value",
        node.place,
        f'write it like "{example}"',
    )


def scalar(read: Callable[[Text], T], schema: Schema = ANY_TEXT) -> ValueReader[T]:
    return ValueReader(lambda node, _: read(as_text(node)), schema)


def one_line(node: Text) -> str:
    return STRAY_SPACE.sub(" ", node.text).strip()


def phrase(node: Node) -> Text:
    """A mechanic, on one line."""
    typed = as_text(node)
    if len(typed.text) > LONGEST_PHRASE:
        message = f"this is too long for a line of rules: the limit is {LONGEST_PHRASE} characters"
        raise Mistake(message, typed.place)
    return typed.part(" ".join(typed.text.split()))


def whole_number(
    node: Text, what: str, lowest: int, highest: int, floor: KeyPath = (), cap: KeyPath = ()
) -> int:
    """`floor` and `cap` say where game.yaml can move those bounds."""
    advice = f"write a number from {lowest:,} to {highest:,}, or leave it empty"
    if match := WHOLE_NUMBER.fullmatch(comparable(node.text).replace("−", "-")):
        number = int(match[1] + match[2])
    elif re.fullmatch("[●•]+○*", node.text):
        number = len(node.text.rstrip("○"))
    else:
        raise Mistake(f"{what} must be a whole number, not {quoted(node.text)}", node.place, advice)
    if lowest <= number <= highest:
        return number
    message = f"{what} must be from {lowest:,} to {highest:,}, not {number:,}"
    if (bound := floor if number < lowest else cap) and abs(number) <= limits.BOXES:
        raise Mistake(
            message, node.place, "if your game allows this as a house rule", Fix(bound, number)
        )
    raise Mistake(message, node.place, advice)


def number(what: str, lowest: int, highest: int) -> ValueReader[int]:
    schema = {"type": "integer", "minimum": lowest, "maximum": highest}
    return scalar(lambda node: whole_number(node, what, lowest, highest), schema)


def _truth(node: Text) -> bool:
    if (truth := TRUTHS.get(comparable(node.text))) is None:
        raise Mistake(
            f"{quoted(node.text)} is neither yes nor no", node.place, "write yes or no here"
        )
    return truth


def term(
    vocabulary: Vocabulary, what: str, advice: str = "", list_at: KeyPath = ()
) -> ValueReader[str]:
    """`list_at` says where game.yaml can add a name."""

    def read(node: Text) -> str:
        bare = node.text.removesuffix(".")
        if name := (
            vocabulary.find(node.text) or vocabulary.find(bare) or vocabulary.find_translated(bare)
        ):
            return name
        message, base = f"{quoted(node.text)} is not {what}", split_field(node.text)[0]
        if slip := likely_slip(base, vocabulary.names):
            raise Mistake(message, node.place, slip)
        if list_at and NEW_NAME.fullmatch(base):
            hint = suggestion(base, vocabulary.names, "If it is one of your own")
            raise Mistake(message, node.place, hint, Fix(list_at, (base,)))
        raise Mistake(message, node.place, suggestion(node.text, vocabulary.names, advice))

    translated = [
        word for word, name in vocabulary.translations.items() if name in vocabulary.names
    ]
    choices = dict.fromkeys([*vocabulary.names, *vocabulary.spellings, *translated])
    schema: Schema = {"enum": list(choices)}
    return scalar(
        read,
        {"anyOf": [schema, {"type": "string", "pattern": r"\(.+\)$"}]}
        if vocabulary.takes_field
        else schema,
    )


def choice(
    what: str, names: Iterable[str], spellings: Mapping[str, str] | None = None
) -> ValueReader[str]:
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
    value_reader: ValueReader[T], split: Callable[[str], list[str]] = split_members
) -> ValueReader[tuple[T, ...]]:
    """A list, one value, or a list typed as text."""

    def read(node: Node, report: Report) -> tuple[T, ...]:
        values = [
            report.attempt(value_reader.read, member, report) for member in members(node, split)
        ]
        return tuple(value for value in values if value is not None)

    return ValueReader(
        read,
        {
            "anyOf": [
                {"type": "array", "items": value_reader.schema},
                value_reader.schema,
                {"type": "string"},
            ]
        },
    )


def whole(text: str) -> list[str]:
    return [text]


REFERENCE = scalar(lambda node: Reference(node.text, node.place))
# A name may hold commas, so the text is divided only once the names are known.
REFERENCES = list_of(REFERENCE, whole)
PROSE = scalar(lambda node: node.text)
LINE = scalar(one_line)
TRUTH = scalar(_truth, {"enum": [True, False, "yes", "no"]})
