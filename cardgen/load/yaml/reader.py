"""YAML text to located nodes. Nothing is guessed to be a number, a date or a truth."""

import re
from collections.abc import Collection
from functools import partial
from itertools import islice
from typing import Any

import yaml

from cardgen.diagnostics import Place
from cardgen.load import limits
from cardgen.load.nodes import (
    Items,
    Node,
    Pairs,
    Text,
    given_twice,
    text_node,
    too_deep,
    too_many_entries,
)
from cardgen.load.report import Mistake, Report
from cardgen.load.yaml.lines import Lines, Loader
from cardgen.load.yaml.parentheses import rejoined
from cardgen.load.yaml.traps import check_scalar, explain, quote_hint
from cardgen.text import comparable

ENTRY_START = re.compile(r"^ *- \{?[Nn]ame: ", re.MULTILINE)
# Each mended line costs another reading of the file.
MOST_MENDED_LINES, MOST_REREAD_CHARACTERS = 25, 1_000_000


def read_yaml(text: str, file: str, report: Report, repeatable: Collection[str] = ()) -> list[Node]:
    """The documents that hold anything.

    A line that can be mended is reported, and reading goes on past it. The `repeatable` keys may
    stand several times at the top of a document.
    """
    lines = Lines(text, file)
    # Reading would come to the same end, but seconds later.
    starts = ENTRY_START.finditer(lines.text) if text.count("ame: ") > limits.ENTRIES else ()
    if surplus := next(islice(starts, limits.ENTRIES, None), None):
        raise too_many_entries(lines.place(lines.text.count("\n", 0, surplus.end()), 0))
    mendings_left = min(MOST_MENDED_LINES, MOST_REREAD_CHARACTERS // (len(text) + 1))
    while True:
        composer = Composer(lines, repeatable)
        try:
            documents = composer.documents()
        except yaml.YAMLError as failure:
            mistake, mended = explain(failure, lines, composer.last_scalar)
            if not mended or not mendings_left:
                raise mistake from None
            report.add(mistake)
            mendings_left -= 1
        else:
            report.extend(composer.report)
            return [document for document in documents if not document.blank]


class Composer:
    def __init__(self, lines: Lines, repeatable: Collection[str] = ()) -> None:
        text = lines.mended_text()
        self.lines, self.repeatable = lines, repeatable
        self.report = Report()
        self.next_event = Loader(text).get_event
        self.last_scalar: Any = None
        self.anchors: dict[str, Node] = {}
        self.unused_anchors: dict[str, Text] = {}
        self.aliased: set[Node] = set()
        self.expanded_size = len(text)

    def documents(self) -> list[Node]:
        documents: list[Node] = []
        while (event := self.next_event()) is not None:
            if isinstance(event, yaml.DocumentStartEvent):
                documents.append(self.node(self.next_event(), 1))
                if len(documents) > limits.ENTRIES:
                    raise too_many_entries(documents[-1].place)
        for anchor, node in self.unused_anchors.items():
            self.report.error(
                f'YAML would drop "&{anchor}" from this text, because "&" has a special meaning '
                "at the start",
                node.place,
                quote_hint(node.place),
            )
        return [self.without_templates(document) for document in documents]

    def node(self, event: Any, depth: int) -> Node:
        place = self.lines.place_of(event)
        if type(event) is yaml.AliasEvent:
            return self.alias(str(event.anchor), place, depth)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self.report.error(
                'YAML would drop the "!" and the word that follows it', place, quote_hint(place)
            )
        node: Node
        if type(event) is yaml.ScalarEvent:
            self.last_scalar = event
            found_before = len(self.report)
            check_scalar(event, place, self.lines, self.report)
            is_null = not event.style and event.value in ("~", "null")
            node = text_node("" if is_null else event.value, place, self.report)
            if self.lines.is_spread(event) and len(self.report) == found_before:
                node.typed_lines = partial(self.lines.of_scalar, event)
        elif type(event) is yaml.SequenceStartEvent:
            node = Items(self.children(event, place, depth, limits.ENTRIES), place)
        else:
            node = self.pairs(self.children(event, place, depth, 2 * limits.ENTRIES), place, depth)
        if event.anchor:
            self.anchors[event.anchor] = node
            if isinstance(node, Text):
                self.unused_anchors[event.anchor] = node
        return node

    def children(self, start: Any, place: Place, depth: int, most: int) -> list[Node]:
        _check_depth(depth, place)
        children = []
        while not isinstance(event := self.next_event(), yaml.CollectionEndEvent):
            children.append(self.node(event, depth + 1))
            if len(children) > most:
                raise too_many_entries(children[-1].place)
        if not start.flow_style:
            return children
        return rejoined(children, step=2 if type(start) is yaml.MappingStartEvent else 1)

    def alias(self, anchor: str, place: Place, depth: int) -> Node:
        if (node := self.anchors.get(anchor)) is None:
            self.report.error(
                f'YAML reads "*{anchor}" as a copy of something marked "&{anchor}", and nothing '
                "above has that mark",
                place,
                quote_hint(place),
            )
            return Text(f"*{anchor}", place)
        self.unused_anchors.pop(anchor, None)
        self.aliased.add(node)
        self.expanded_size += node.size
        if self.expanded_size > limits.FILE_BYTES:
            raise Mistake(
                'the parts that are repeated with "*" (aliases) take this file past the limit of '
                f"{limits.FILE_SIZE}",
                place,
            )
        _check_depth(depth + node.depth - 1, place)
        return node

    def pairs(self, children: list[Node], place: Place, depth: int) -> Pairs:
        own: dict[str, tuple[Text, Node]] = {}
        merged: dict[str, tuple[Text, Node]] = {}
        repeats: list[tuple[Text, Node]] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                self.report.error(
                    "YAML cannot read text that has brackets before a colon",
                    key.place,
                    quote_hint(key.place),
                )
            elif key.text == "<<":
                for template in value.members if isinstance(value, Items) else [value]:
                    if isinstance(template, Pairs):
                        merged |= {
                            name: pair
                            for pair in template.members
                            if (name := _name(pair)) not in merged
                        }
                    else:
                        self.report.error(
                            '"<<" copies fields from elsewhere, so it needs a name such as '
                            "*sword, for fields that are marked &sword above",
                            key.place,
                        )
            elif depth == 1 and key.text in own and key.text in self.repeatable:
                repeats.append((key, value))
            elif (first := own.setdefault(key.whole or key.text, (key, value))[0]) is not key:
                self.report.add(given_twice(key, first))
        members = [*own.values(), *repeats]
        if merged:
            overridden = set(map(_name, members))
            members = [pair for name, pair in merged.items() if name not in overridden] + members
        return Pairs(members, place)

    def without_templates(self, document: Node) -> Node:
        """Drops a top-level key such as `defaults: &sword`, written only to be merged into a
        wrapped list.
        """
        if not isinstance(document, Pairs) or any(
            comparable(key.text) == "name" for key, _ in document
        ):
            return document
        kept = [pair for pair in document.members if pair[1] not in self.aliased]
        return Pairs(kept, document.place) if kept else document


def _name(pair: tuple[Text, Node]) -> str:
    return comparable(pair[0].spelt_out())


def _check_depth(depth: int, place: Place) -> None:
    if depth > limits.NESTING:
        raise too_deep(place)
