"""How the entries of a YAML file are changed, added and removed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import yaml

from cardgen.edit.raw_values import RawValue, typed
from cardgen.edit.writers.losses import Extent
from cardgen.edit.writers.splices import Range, SourceText, Splice, Splices, Unwritable
from cardgen.edit.writers.writer import Edits, Fields, Writer
from cardgen.edit.writers.yaml import spelling
from cardgen.edit.writers.yaml.lines import Lines
from cardgen.edit.writers.yaml.members import KeptMember, Members
from cardgen.edit.writers.yaml.patches import Patcher, index_of
from cardgen.edit.writers.yaml.spans import Comment, Span, comments_in, documents_in, unused_anchors
from cardgen.load.nodes import Node, Pairs, Text

EMPTY_LINE_ABOVE = re.compile(r"\n(\r?\n)[ \t]*\Z")
# An entry has one of these keys, unless it stands under its name.
NAMING = ("name", "<<")


class EntrySpans(NamedTuple):
    fields: Span
    # If the entries are listed by name, the one that it stands under.
    key: Span | None = None


class YamlWriter(Writer):
    def __init__(self, source: SourceText, *, plainly: bool) -> None:
        self.source, self.lines = source, Lines(source, self._yaml_in(source.text))
        self.patcher = Patcher(self.lines, plainly=plainly)

    def changed(self, record: Node, edits: Edits) -> Splices:
        fields, key = self._find(record)
        values = {edit.key: (edit.typed, edit.respelt) for edit in edits.values()}
        if key and isinstance(record, Pairs) and (name := values.pop(_name_in_key(record), None)):
            yield Splice(key.start, key.end, spelling.in_brackets(name[1]))
        if fields.kind == "mapping":
            yield from self.patcher.with_fields(fields, values)
        elif values:
            yield from self.patcher.replaced(fields, {key: new for key, (_, new) in values.items()})

    def without(self, record: Node) -> Splices:
        fields, key = self._find(record)
        if not (parent := fields.parent):
            yield from self.lines.erased([(fields.start, fields.end)])
            return
        members = Members(self.lines, parent)
        index = parent.children.index(fields) // (2 if key else 1)
        yield from members.rearranged(
            [KeptMember(n) for n in range(len(members.ranges)) if n != index]
        )
        # The empty line that set it apart goes too, unless the next entry needs that.
        (start, end), text = members.ranges[index], self.source.text
        gap = EMPTY_LINE_ABOVE.search(text, max(self.lines.start(start) - len("\n\r\n"), 0), start)
        below = self.source.line_end(end).end()
        is_apart = fields is parent.children[-1] or not text[below : self.lines.end(below)].strip()
        if gap and is_apart and not any(self.lines.comments_between(start, end)):
            yield from self.lines.erased([(gap.start(1), gap.start(1))])

    def with_new(self, entries: Sequence[Edits], last: Node | None) -> Splices:
        values: list[dict[str, RawValue]] = [
            {edit.key: edit.new for edit in edits.values()} for edits in entries
        ]
        fields, key = self._find(last) if last else (None, None)
        if fields and (parent := fields.parent):
            added = [
                self.patcher.pair(parent, str(entry.pop("name")), entry)
                if key
                else self.patcher.member(parent, entry)._replace(is_apart=True)
                for entry in values
            ]
            yield from self.patcher.appended(parent, added)
        else:
            text = self.source.text
            lines = "\n".join(spelling.member_lines(value, 0) for value in values)[1:] + "\n"
            start = "\n" * bool(text and not text.endswith(("\n", "\r")))
            yield Splice(len(text), len(text), start + "---\n" * bool(self._documents) + lines)

    def extents(self, record: Node, edits: Edits) -> Iterator[Extent]:
        fields, key = self._find(record)
        for edit in edits.values():
            if key and isinstance(record, Pairs) and edit.key == _name_in_key(record):
                yield Extent(key.start, key.end)
            elif (index := index_of(fields, edit.key)) is not None:
                value = fields.pairs[index][1]
                end = value.end if fields.is_flow else self.lines.end_of_comments(value.end)
                yield Extent(value.lead, end, edit.typed, edit.respelt)
            else:
                start = fields.children[-1].end if fields.children else fields.lead
                yield Extent(start, self.lines.end_of_comments(fields.end))

    def extents_around(self, record: Node | None) -> Iterator[Extent]:
        """From the end of the entry above to the start of the one below."""
        fields, key = self._find(record) if record else (None, None)
        if not (record and fields and (parent := fields.parent)):
            yield Extent(0, len(self.source.text), typed(record) if record else "")
            return
        ranges = [(0, 0), *parent.member_ranges, (len(self.source.text),) * 2]
        index = parent.children.index(fields) // (2 if key else 1)
        # Its key, and what it merges in, are no part of the record.
        texts: list[RawValue] = [
            text_span.text for span in (key, fields) if span for text_span in span.texts()
        ]
        yield Extent(ranges[index][1], ranges[index + 2][0], texts)

    def fields(self, record: Node, *, nested: bool) -> Fields:
        fields, key = self._find(record)
        if key:
            yield (), (key.dash, key.end)
        yield from self._pairs_in(fields, (), nested=nested)

    def comments(self) -> Iterable[Comment]:
        return comments_in(self._yaml).values() if self._documents else ()

    def tidied(self, content: bytes) -> bytes:
        """An anchor on a text goes with its last alias, as the loader would take it for a slip."""
        children = (span for parent in self._collections() for span in parent.children)
        if "&" not in self._yaml or not any(span.kind == "alias" for span in children):
            return content
        after = SourceText(content, self.source.file)
        try:
            was_unused, unused = unused_anchors(self._yaml), unused_anchors(after.text)
        except yaml.YAMLError:
            return content
        spans = (span for anchor, span in unused.items() if anchor not in was_unused)
        return after.spliced(Splice(start - 1, end) for start, end in spans)

    def _pairs_in(self, mapping: Span, path: tuple[str, ...], *, nested: bool) -> Fields:
        for key, value in mapping.pairs if mapping.kind == "mapping" else ():
            is_opened = nested and value.kind == "mapping"
            yield (
                (*path, key.text),
                self._with_comment(key.dash, value.lead if is_opened else value.end),
            )
            if is_opened:
                yield from self._pairs_in(value, (*path, key.text), nested=True)
        if mapping.is_flow and not mapping.is_braceless:
            yield (*path, "}"), self._with_comment(mapping.end - 1, mapping.end)

    def _with_comment(self, start: int, end: int) -> Range:
        return start, self.lines.end(end) if self.lines.is_last(end) else end

    def _yaml_in(self, text: str) -> str:
        return text

    @property
    def _yaml(self) -> str:
        return self.lines.yaml

    @cached_property
    def _documents(self) -> list[Span]:
        try:
            return documents_in(self._yaml)
        except yaml.YAMLError:
            raise Unwritable from None

    def _find(self, record: Node) -> EntrySpans:
        if not (found := self._by_spot.get((record.place.line, record.place.column))):
            raise Unwritable
        return found

    @cached_property
    def _by_spot(self) -> dict[tuple[int, int], EntrySpans]:
        mappings = [span for span in self._collections() if span.kind == "mapping"]
        by_name = {
            key.spot: EntrySpans(fields, key) for span in mappings for key, fields in span.pairs
        }
        # A list by name starts where its first entry does, but has no name of its own.
        named = (
            span for span in mappings if any(index_of(span, key) is not None for key in NAMING)
        )
        return by_name | {span.spot: EntrySpans(span) for span in named}

    def _collections(self) -> Iterator[Span]:
        return (span for document in self._documents for span in document.collections())


def _name_in_key(record: Pairs) -> str:
    """In a file that lists entries by name, the field that the entry's key fills."""
    key, value = record.members[0]
    return key.text if isinstance(value, Text) and key.place == value.place else ""
