"""Where each value of a YAML text starts and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

import yaml

from cardgen.load.yaml.lines import Loader

# As the parser counts them.
LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
ANCHOR_AND_TAG = re.compile(r"[&!][^\s,\[\]{}]*(?:[ \t]+[&!][^\s,\[\]{}]*)?")
SPACE_AND_COMMENTS = re.compile(r"(?:\s|#[^\r\n]*)*")


@dataclass(eq=False, slots=True)
class Span:
    kind: Literal["text", "list", "mapping", "alias"]
    # Its line and column, counted from 1 as in a `Place`.
    spot: tuple[int, int]
    # Just past the ":", "-" or anchor before it.
    lead: int
    # Of the value itself. An empty one starts and ends at its lead.
    start: int
    end: int
    parent: "Span | None"
    text: str = ""
    # A scalar's quote mark, "|" or ">". For a collection, "[" if it is between brackets or braces.
    style: str = ""
    # A mapping's keys and values, by turns.
    children: list["Span"] = field(default_factory=list)
    # In a list of lines, where its "-" is.
    dash: int = 0

    @property
    def is_flow(self) -> bool:
        return self.style == "["

    @property
    def pairs(self) -> list[tuple["Span", "Span"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    def collections(self) -> Iterator["Span"]:
        if self.kind in ("list", "mapping"):
            yield self
            for child in self.children:
                yield from child.collections()


# Each key of a burst of typing changes the same text afresh.
@lru_cache(maxsize=2)
def documents_in(text: str) -> list[Span]:
    line_starts = _line_starts(text)
    next_event = Loader(text).get_event

    def position(mark: Any) -> int:
        return int(line_starts[mark.line] + mark.column)

    def past_space(start: int) -> int:
        found = SPACE_AND_COMMENTS.match(text, start)
        assert found
        return found.end()

    def span_of(event: Any, parent: Span | None, lead: int) -> Span:
        start, end = position(event.start_mark), position(event.end_mark)
        spot = event.start_mark.line + 1, event.start_mark.column + 1
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", spot, lead, start, end, parent)
        if (event.anchor or event.tag) and (named := ANCHOR_AND_TAG.match(text, start)):
            lead, start = named.end(), past_space(named.end())
        if isinstance(event, yaml.ScalarEvent):
            # A block of text takes in the empty lines below it.
            end = start + len(text[start:end].rstrip(" \t\r\n"))
            start, end = (start, end) if end > start else (lead, lead)
            return Span("text", spot, lead, start, end, parent, event.value, event.style or "")
        is_list = isinstance(event, yaml.SequenceStartEvent)
        span = Span("list" if is_list else "mapping", spot, lead, start, end, parent)
        span.style = "[" if event.flow_style else ""
        return with_children(span)

    def with_children(span: Span) -> Span:
        done = span.start + span.is_flow
        while not isinstance(event := next_event(), yaml.CollectionEndEvent):
            mark = past_space(done)
            is_value = span.kind == "mapping" and len(span.children) % 2
            is_led = is_value or (span.kind == "list" and not span.is_flow)
            child = span_of(event, span, mark + 1 if is_led else position(event.start_mark))
            child.dash, done = mark, child.end
            span.children.append(child)
        span.end = position(event.end_mark) if span.is_flow else done
        return span

    documents = []
    while (event := next_event()) is not None:
        if isinstance(event, yaml.DocumentStartEvent):
            documents.append(span_of(next_event(), None, position(event.end_mark)))
    return documents


def unused_anchors(text: str) -> dict[str, tuple[int, int]]:
    """Where each anchor stands that is on a text, and that no alias repeats."""
    line_starts = _line_starts(text)
    unused: dict[str, tuple[int, int]] = {}
    events: Iterator[Any] = iter(Loader(text).get_event, None)
    for event in events:
        kind = type(event)
        if kind is yaml.ScalarEvent and event.anchor:
            start = text.index("&", line_starts[event.start_mark.line] + event.start_mark.column)
            unused[event.anchor] = start, start + len(f"&{event.anchor}")
        elif kind is yaml.AliasEvent:
            unused.pop(event.anchor, None)
    return unused


def _line_starts(text: str) -> list[int]:
    return [0, *(found.end() for found in LINE_BREAK.finditer(text)), len(text)]
