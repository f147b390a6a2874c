"""The prose of a sheet that comes in parts: goals, sections and contacts."""

import re
from collections.abc import Iterable, Iterator
from textwrap import indent

from cardgen.load.fields.values import PROSE, ValueReader, as_pairs, is_bulleted, members, one_line
from cardgen.load.nodes import Items, Node, Pairs, Text
from cardgen.load.report import Report
from cardgen.wrapping import unwrapped

# One that is indented by two spaces or more is a part of the goal above.
OUTER_BULLET = re.compile(r"^ ?[-*•–] +", re.MULTILINE)


def _sentences(text: str) -> list[str]:
    """A goal may hold commas, so only bullets, or else lines, divide goals."""
    return OUTER_BULLET.split(text) if is_bulleted(text) else unwrapped(text.split("\n"))


def _goals(node: Node, report: Report) -> tuple[str, ...]:
    """A goal's parts follow it as a list in its text."""
    goals: list[str] = []
    for member in members(node, _sentences):
        if isinstance(member, Items) and goals:
            goals[-1] += _as_list(member, report)
        elif isinstance(member, Pairs) and all(isinstance(parts, Items) for _, parts in member):
            goals += [goal.text + _as_list(parts, report) for goal, parts in member]
        elif text := report.attempt(PROSE.read, member, report):
            goals.append(text)
    return tuple(goals)


def _as_list(parts: Node, report: Report) -> str:
    return "".join(f"\n- {indent(part, '  ').lstrip()}" for part in _goals(parts, report))


def headed_texts(node: Node, report: Report) -> Iterator[tuple[Text, str]]:
    """Each heading that has a text. A cell gives each a line: `Ann: Your sister.`"""
    if isinstance(node, Text) and all(": " in f"{line} " for line in node.text.split("\n") if line):
        places = {line.text.partition(":")[0]: line.place for line in node.open_lines()}
        for line in node.text.split("\n"):
            name, _, text = map(str.strip, f"{line} ".partition(": "))
            # As in YAML, a heading that is wholly secret takes its text with it.
            if text and (name or not node.secret):
                yield Text(name, places.get(name, node.place)), text
        return
    for part in members(node):
        for heading, value in as_pairs(part, "Heading: Its text."):
            if prose := report.attempt(PROSE.read, value, report):
                yield Text(one_line(heading), heading.place), prose


def by_heading(texts: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Texts that share a heading are paragraphs under it."""
    joined: dict[str, str] = {}
    for heading, text in texts:
        joined[heading] = f"{joined[heading]}\n\n{text}" if heading in joined else text
    return joined


def _sections(node: Node, report: Report) -> dict[str, str]:
    return by_heading((heading.text, text) for heading, text in headed_texts(node, report))


GOALS = ValueReader(_goals, {"type": ["array", "object", "string"]})
SECTIONS = ValueReader(_sections, GOALS.schema)
