"""Where each value and each comment of a YAML text starts and ends."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import yaml

from cardgen.diagnostics import Place
from cardgen.edit.writers.splices import Range
from cardgen.load.nodes import Items, Node, Text
from cardgen.load.yaml.lines import Loader
from cardgen.load.yaml.parentheses import rejoined

# As the parser counts them.
LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
ANCHOR_AND_TAG = re.compile(r"[&!][^\s,\[\]{}]*(?:[ \t]+[&!][^\s,\[\]{}]*)?")
SPACE_AND_COMMENTS = re.compile(r"(?:\s|#[^\r\n]*)*")
BLOCK_HEAD = re.compile(r"[|>][-+0-9]*")
COMMENT = re.compile(r"#[^\r\n]*")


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
    # Where its "-" is in a list of lines. Elsewhere, a member or key starts here, with any anchor.
    dash: int = 0
    # As the value of `Lucky` in `{Lucky, Brave: 2}`.
    lacks_colon: bool = False
    # As the mapping in `[Brawl: 3]`.
    is_braceless: bool = False

    @property
    def is_flow(self) -> bool:
        return self.style == "["

    @property
    def is_block(self) -> bool:
        return self.style in ("|", ">")

    @property
    def member_ranges(self) -> list[Range]:
        """Each from its key or "-" to the end of its value."""
        if self.kind == "mapping":
            return [(key.dash, value.end) for key, value in self.pairs]
        return [(span.dash, span.end) for span in self.children]

    @property
    def pairs(self) -> list[tuple["Span", "Span"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    def collections(self) -> Iterator["Span"]:
        if self.kind in ("list", "mapping"):
            yield self
            for child in self.children:
                yield from child.collections()

    def texts(self) -> Iterator["Span"]:
        if self.kind == "text":
            yield self
        for child in self.children:
            yield from child.texts()


class Comment(NamedTuple):
    start: int
    end: int
    is_alone: bool
    # The keys and texts on its line.
    beside: tuple[str, ...]


# Each key of a burst of typing changes the same text afresh.
@lru_cache(maxsize=2)
def documents_in(text: str) -> list[Span]:
    line_starts = _line_starts(text)
    next_event = Loader(text).get_event

    def position(mark: Any) -> int:
        return int(line_starts[mark.line] + mark.column)

    def span_of(event: Any, parent: Span | None, lead: int) -> Span:
        start, end = position(event.start_mark), position(event.end_mark)
        spot = event.start_mark.line + 1, event.start_mark.column + 1
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", spot, lead, start, end, parent)
        if (event.anchor or event.tag) and (named := ANCHOR_AND_TAG.match(text, start)):
            lead, start = named.end(), past_space(text, named.end())
        if isinstance(event, yaml.ScalarEvent):
            # A block of text takes in the empty lines below it.
            end = start + len(text[start:end].rstrip(" \t\r\n"))
            start, end = (start, end) if end > start else (lead, lead)
            return Span("text", spot, lead, start, end, parent, event.value, event.style or "")
        is_list = isinstance(event, yaml.SequenceStartEvent)
        span = Span("list" if is_list else "mapping", spot, lead, start, end, parent)
        span.style = "[" if event.flow_style else ""
        span.is_braceless = span.is_flow and text[start] not in "[{"
        return with_children(span)

    def with_children(span: Span) -> Span:
        has_brackets = span.is_flow and not span.is_braceless
        done = span.start + has_brackets
        while not isinstance(event := next_event(), yaml.CollectionEndEvent):
            mark = past_space(text, done)
            if span.kind == "mapping" and len(span.children) % 2:
                has_colon = text.startswith(":", mark)
                child = span_of(event, span, mark + 1 if has_colon else done)
                child.lacks_colon = not has_colon
            elif span.kind == "list" and not span.is_flow:
                child = span_of(event, span, mark + 1)
                child.dash = mark
            else:
                child = span_of(event, span, position(event.start_mark))
                child.dash = position(event.start_mark)
            done = child.end
            span.children.append(child)
        span.end = position(event.end_mark) if has_brackets else done
        if span.is_flow and any("(" in child.text for child in span.children):
            span.children = list(_rejoined(span))
        return span

    documents = []
    while (event := next_event()) is not None:
        if isinstance(event, yaml.DocumentStartEvent):
            documents.append(span_of(next_event(), None, position(event.end_mark)))
    return documents


def texts_in(text: str) -> Iterator[Span]:
    return (span for document in documents_in(text) for span in document.texts())


@lru_cache(maxsize=2)
def comments_in(text: str) -> dict[int, Comment]:
    """By where their lines start."""
    texts = list(texts_in(text)) if "#" in text else []
    starts, ends = [span.start for span in texts], [span.end for span in texts]
    comments, done = {}, 0
    while found := COMMENT.search(text, done):
        line = text.rfind("\n", 0, found.start()) + 1
        line = text.rfind("\r", line, found.start()) + 1 or line
        beside = texts[bisect_right(ends, line) : bisect_right(starts, found.start())]
        last = beside[-1] if beside else None
        # The line that opens a block of text may have a comment.
        if last and last.end > found.start() and not (last.is_block and last.start >= line):
            done = last.end
            continue
        is_alone, done = not text[line : found.start()].strip(), found.end()
        comments[line] = Comment(*found.span(), is_alone, tuple(span.text for span in beside))
    return comments


def past_space(text: str, start: int) -> int:
    found = SPACE_AND_COMMENTS.match(text, start)
    assert found
    return found.end()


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


def _rejoined(span: Span) -> Iterator[Span]:
    """Its children as the loader has them, with `Lore (Sabbat, Noddist)` in one piece."""
    nodes: list[Node] = [
        Text(child.text, Place("", index)) if child.kind == "text" else Items([], Place("", index))
        for index, child in enumerate(span.children)
    ]
    joined = rejoined(nodes, step=2 if span.kind == "mapping" else 1)
    stops = [*(node.place.line for node in joined[1:]), len(nodes)]
    for node, stop in zip(joined, stops, strict=True):
        child = span.children[node.place.line]
        if isinstance(node, Text):
            child.text, child.end = node.text, span.children[stop - 1].end
        yield child


def _line_starts(text: str) -> list[int]:
    return [0, *(found.end() for found in LINE_BREAK.finditer(text)), len(text)]
