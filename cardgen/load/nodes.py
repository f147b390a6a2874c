"""Located values: what YAML files and tables both turn into. Every scalar is text."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from cardgen.diagnostics import Place
from cardgen.load import limits
from cardgen.load.report import Mistake, Report, quoted
from cardgen.load.secrets.passages import open_and_whole, without_passages
from cardgen.model.entries import Embedded
from cardgen.text import comparable

NEEDS_CARE = re.compile(r"[^ -Z^-z]|[</]|  |^ | $")
# Not in a path, such as C:\new.
BACKSLASH_N = re.compile(r"(?<!\S)(?!\S*?\b[A-Za-z]:\\|\\\\)\S*?\\n")
# The least it takes to write one more member of a list.
SEPARATOR_SIZE = 2


class Text:
    """`text` is open text. `whole` is set only if Storyteller passages were cut from it.

    `typed` is the value as its source has it. `typed_lines` is set for text that runs over several
    lines of a YAML file, and gives each with its place.
    """

    __slots__ = ("blank", "place", "secret", "size", "text", "typed", "typed_lines", "whole")
    depth = 0

    def __init__(self, text: str, place: Place, whole: str = "", typed: str = "") -> None:
        self.text, self.place, self.whole, self.typed = text, place, whole, typed or whole or text
        self.size, self.secret, self.blank = len(whole or text), whole != "", text == ""
        self.typed_lines: Callable[[], list[tuple[str, Place]]] | None = None

    def part(self, piece: str) -> "Text":
        """A piece of this text, placed as closely as its source line allows."""
        piece = piece.strip()
        return self if piece == self.text else Text(piece, narrowed(self.place, piece))

    def spelt_out(self) -> str:
        return self.whole or self.text

    @property
    def is_indented(self) -> bool:
        return self.typed_lines is not None

    def open_lines(self) -> list["Text"]:
        """Its lines as they were typed, without their indentation or any Storyteller passage."""
        if not self.typed_lines:
            return [Text(line.strip(), self.place) for line in self.text.split("\n")]
        typed, places = zip(*self.typed_lines(), strict=True)
        lines = without_passages("\n".join(typed)).split("\n")
        return [Text(line.strip(), place) for line, place in zip(lines, places, strict=True)]


class PictureNode(Text):
    """A picture that a workbook holds, where the name of an image file could have stood."""

    __slots__ = ("embedded",)

    def __init__(self, embedded: Embedded, place: Place) -> None:
        super().__init__(f"the picture in cell {place.cell}", place)
        self.embedded = embedded


class Collection:
    __slots__ = ("blank", "depth", "place", "secret", "size")

    def __init__(self, children: list["Node"], place: Place) -> None:
        size, depth, secret, blank = 0, 0, False, True
        for child in children:
            size += child.size + SEPARATOR_SIZE
            depth = child.depth if child.depth > depth else depth
            secret |= child.secret
            blank &= child.blank
        self.place = place
        self.size: int = size
        self.depth: int = depth + 1
        self.secret: bool = secret
        self.blank: bool = blank


class Items(Collection):
    __slots__ = ("members",)

    def __init__(self, members: list["Node"], place: Place) -> None:
        super().__init__(members, place)
        self.members = members

    def __iter__(self) -> Iterator["Node"]:
        return (member for member in self.members if not member.blank)

    def spelt_out(self) -> str:
        return "\n".join(member.spelt_out() for member in self.members)


class Pairs(Collection):
    __slots__ = ("members",)

    def __init__(self, members: list[tuple[Text, "Node"]], place: Place) -> None:
        super().__init__([node for pair in members for node in pair], place)
        self.members = members
        self.blank = next(iter(self), None) is None if self.secret else not members

    def __iter__(self) -> Iterator[tuple[Text, "Node"]]:
        """A key that is wholly secret takes its value with it."""
        if not self.secret:
            return iter(self.members)
        return (pair for pair in self.members if pair[0].text or not pair[0].whole)

    def spelt_out(self) -> str:
        return "\n".join(f"{key.spelt_out()}: {value.spelt_out()}" for key, value in self.members)


Node = Text | Items | Pairs


def as_plain_data(node: Node) -> Any:
    if isinstance(node, Text):
        return int(node.text) if re.fullmatch("-?[0-9]{1,9}", node.text) else node.spelt_out()
    if isinstance(node, Items):
        return list(map(as_plain_data, node.members))
    return {key.spelt_out(): as_plain_data(value) for key, value in node.members}


def text_node(raw: str, place: Place, report: Report) -> Text:
    """The only way from a source's text to a node, so no reader ever sees a Storyteller passage."""
    if len(raw) > limits.FIELD_CHARACTERS:
        raise too_long(len(raw), place)
    if not NEEDS_CARE.search(raw):
        return Text(raw, place)
    text, whole = report.attempt(open_and_whole, raw, place) or (raw.strip(), "")
    if "\\n" in text and BACKSLASH_N.search(text):
        hint = "for a line break, write <br> or start a new line"
        report.warn('"\\n" prints as typed, and does not start a new line', place, hint)
    return Text(text, place, whole, raw)


def too_long(size: int, place: Place) -> Mistake:
    message = f"this field has {size:,} characters; the limit is {limits.FIELD_CHARACTERS:,}"
    return Mistake(message, place, "split it over several entries")


def too_deep(place: Place) -> Mistake:
    return Mistake(
        f"lists or fields are inside each other more than {limits.NESTING} deep here, which is "
        "the limit",
        place,
    )


def too_many_entries(place: Place) -> Mistake:
    return Mistake(
        f"there are more than {limits.ENTRIES:,} entries, which is the limit",
        place,
        "split the game",
    )


def too_many_pieces(place: Place) -> Mistake:
    message = (
        f"with this, the game has more than the limit of {limits.PIECES:,} pieces to print, "
        "counting each folded note"
    )
    return Mistake(message, place, "print fewer copies, or split the game")


def narrowed(place: Place, piece: str) -> Place:
    start = place.source_line.find(piece, max(place.column - 1, 0), place.column + place.length)
    return place if place.cell or start < 0 else place._replace(column=start + 1, length=len(piece))


def given_twice(key: Text, first: Text) -> Mistake:
    where = f"in cells {first.place.cell} and {key.place.cell}" if key.place.cell else ""
    where = where or f"on line {first.place.line} and line {key.place.line}"
    hint = (
        'keep only one. If this is the start of a new entry, put "- " in front of it'
        if comparable(key.text) == "name" and not key.place.cell
        else "keep one"
    )
    return Mistake(f"{quoted(key.spelt_out())} is given twice, {where}", key.place, hint)
