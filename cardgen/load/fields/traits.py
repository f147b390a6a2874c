"""A character's other traits: names, with or without ratings, with or without headings."""

import re

from cardgen.diagnostics import WithFormWording
from cardgen.load.fields.numbers import NAME_AND_NUMBER
from cardgen.load.fields.values import ValueReader, as_text, members, one_line
from cardgen.load.nodes import Node, Pairs, Text
from cardgen.load.report import Report, quoted
from cardgen.model.entries import Trait

# Any other number, such as a year, a bonus or a sum of money, gets no dots.
DOTS = re.compile(r"(10|[0-9])(?:\.0)?")
NUMBER = re.compile(r"[+-]?[0-9][0-9.,]*|[●•]+○*")


def _rating(text: str) -> int | str | None:
    if match := DOTS.fullmatch(text):
        return int(match[1])
    return len(text.rstrip("○")) if re.fullmatch("[●•]{1,10}○*", text) else text or None


def _traits(node: Node) -> list[Trait]:
    traits = []
    for member in members(node):
        if isinstance(member, Pairs):
            traits += [
                Trait(one_line(key), _rating(one_line(as_text(value)))) for key, value in member
            ]
            continue
        text = one_line(as_text(member))
        match = NAME_AND_NUMBER.fullmatch(text)
        rating = _rating(match[2]) if match and "." not in match[2] else None
        traits.append(Trait(match[1], rating) if match and isinstance(rating, int) else Trait(text))
    return traits


def lines_as_pairs(node: Text) -> list[Node]:
    """A cell gives a heading a line: `Merits: Lucky, Light Sleeper`."""
    parts: list[Node] = []
    for line in members(node, str.splitlines):
        heading, colon, rest = f"{as_text(line).text} ".partition(": ")
        is_heading = (
            colon and not re.search("[,;(]", heading) and not re.match(r"[0-9]+ ?[,;]", rest)
        )
        parts.append(
            Pairs([(node.part(heading), node.part(rest))], node.place) if is_heading else line
        )
    return parts


def _parts(node: Node) -> list[Node]:
    """A table gives a list if it has columns for single traits, and its Traits cell is in that."""
    if isinstance(node, Text):
        return lines_as_pairs(node)
    if isinstance(node, Pairs):
        return [node]
    return [
        part
        for member in members(node)
        for part in (_parts(member) if member.place.cell else [member])
    ]


def _read(node: Node, report: Report) -> dict[str, tuple[Trait, ...]]:
    groups: dict[str, list[Trait]] = {}
    for part in _parts(node):
        if not isinstance(part, Pairs):
            groups.setdefault("", []).extend(_traits(part))
            continue
        for key, value in part:
            if isinstance(value, Text) and NUMBER.fullmatch(value.text):
                groups.setdefault("", []).append(Trait(one_line(key), _rating(value.text)))
            elif not value.blank:
                groups.setdefault(one_line(key), []).extend(report.attempt(_traits, value) or [])
            elif not value.secret:
                hint = WithFormWording(
                    "to print the name alone, put it in a list: [Lucky, Brave]",
                    in_forms="add it again as a trait, or as a heading with a trait under it",
                )
                report.warn(
                    f"{quoted(key.text)} has nothing under it and is not printed", key.place, hint
                )
    return {heading: tuple(traits) for heading, traits in groups.items() if traits}


TRAITS = ValueReader(_read, {"type": ["object", "array", "string"]})
