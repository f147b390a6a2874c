"""The prose of a sheet that comes in parts: goals, sections and contacts."""

import re
from textwrap import indent

from cardgen.load.fields.values import (
    PROSE,
    Shape,
    as_pairs,
    as_text,
    is_bulleted,
    members,
    one_line,
)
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


def _by_heading(node: Node, report: Report) -> dict[str, str]:
    """A cell gives each a line: `Ann: Your sister.`"""
    if isinstance(node, Text) and all(": " in line for line in node.text.split("\n") if line):
        lines = (line.split(": ", 1) for line in node.text.split("\n") if line)
        return {heading.strip(): text for heading, text in lines}
    pairs = (pair for part in members(node) for pair in as_pairs(part, "Heading: Its text."))
    texts = ((one_line(heading), report.attempt(as_text, text)) for heading, text in pairs)
    joined: dict[str, str] = {}
    for heading, text in texts:
        if text and text.text:
            joined[heading] = f"{joined.get(heading, '')}\n\n{text.text}".strip()
    return joined


def _contacts(node: Node, report: Report) -> dict[str, str]:
    """Each heading becomes a reference, so that it follows a recast."""
    return {
        who if "[[" in who else f"[[{who}.name]]": text
        for who, text in _by_heading(node, report).items()
    }


GOALS = Shape(_goals, {"type": ["array", "object", "string"]})
SECTIONS = Shape(_by_heading, GOALS.schema)
CONTACTS = Shape(_contacts, GOALS.schema)
