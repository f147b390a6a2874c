"""How the entries of a YAML or Markdown file are changed, added and removed."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import yaml

from cardgen.edit import yaml_text
from cardgen.edit.controls import Control
from cardgen.edit.splices import SourceText, Splice, Unwritable
from cardgen.edit.typed import Typed
from cardgen.edit.yaml_patches import Patcher, Splices, index_of
from cardgen.edit.yaml_spans import Span, documents_in, unused_anchors
from cardgen.load.nodes import Node, Pairs, Text
from cardgen.load.yaml.front_matter import FRONT_MATTER

EMPTY_LINE_ABOVE = re.compile(r"\n(\r?\n)\Z")


class Edit(NamedTuple):
    """Of one field."""

    # As the file spells it, or should.
    key: str
    control: Control
    old: Typed
    new: Typed


# By the field's own name.
Edits = Mapping[str, Edit]


class Writer(ABC):
    @abstractmethod
    def changed(self, record: Node, edits: Edits) -> Splices: ...

    @abstractmethod
    def without(self, record: Node) -> Splices: ...

    @abstractmethod
    def with_new(self, entries: Sequence[Edits], last: Node | None) -> Splices:
        """After the file's `last` record."""

    def tidied(self, content: bytes) -> bytes:
        """The changed file, without whatever the changes have left dangling."""
        return content


class Found(NamedTuple):
    fields: Span
    # If the entries are listed by name, the one that it stands under.
    key: Span | None = None


class YamlWriter(Writer):
    def __init__(self, source: SourceText, *, plainly: bool) -> None:
        self.source, self.patcher = source, Patcher(source, plainly=plainly)

    def changed(self, record: Node, edits: Edits) -> Splices:
        fields, key = self._find(record)
        for edit in edits.values():
            if key and isinstance(record, Pairs) and edit.key == _name_in_key(record):
                yield Splice(key.start, key.end, yaml_text.in_brackets(edit.new))
            elif fields.kind == "mapping":
                yield from self.patcher.with_field(fields, edit.key, edit.old, edit.new)
            else:
                yield from self.patcher.replaced(fields, {edit.key: edit.new})

    def without(self, record: Node) -> Splices:
        fields, key = self._find(record)
        if not (parent := fields.parent):
            yield self.patcher.whole_lines(fields.start, fields.end)
            return
        index = parent.children.index(fields) // (2 if key else 1)
        start, end, _ = self.patcher.removed(parent, index, index + 1)
        text = self.source.text
        # With the empty line that set it apart, unless the next entry needs that.
        gap = EMPTY_LINE_ABOVE.search(text, max(start - len("\n\r\n"), 0), start)
        is_apart = not text[end : self.source.line_end(end).start()].strip()
        is_apart |= fields is parent.children[-1]
        yield Splice(gap.start(1) if gap and is_apart else start, end)

    def with_new(self, entries: Sequence[Edits], last: Node | None) -> Splices:
        values: list[dict[str, Typed]] = [
            {edit.key: edit.new for edit in one.values()} for one in entries
        ]
        fields, key = self._find(last) if last else (None, None)
        if fields and fields.parent and key:
            for one in values:
                yield self.patcher.appended(fields.parent, str(one.pop("name")), one)
        elif fields and fields.parent:
            siblings = fields.parent.children
            yield self.patcher.inserted(fields.parent, len(siblings), values, gap="\n")
        else:
            text = self.source.text
            lines = "\n".join(yaml_text.member_lines(one, 0) for one in values)[1:] + "\n"
            start = "\n" * bool(text and not text.endswith(("\n", "\r")))
            yield Splice(len(text), len(text), start + "---\n" * bool(self._documents) + lines)

    def tidied(self, content: bytes) -> bytes:
        """An anchor on a text goes with its last alias, as the loader would take it for a slip."""
        children = (one for parent in self._collections() for one in parent.children)
        if "&" not in self._yaml or not any(one.kind == "alias" for one in children):
            return content
        after = SourceText(content, self.source.file)
        try:
            was_unused, unused = unused_anchors(self._yaml), unused_anchors(after.text)
        except yaml.YAMLError:
            return content
        spans = (span for anchor, span in unused.items() if anchor not in was_unused)
        return after.spliced(Splice(start - 1, end) for start, end in spans)

    @property
    def _yaml(self) -> str:
        return self.source.text

    @cached_property
    def _documents(self) -> list[Span]:
        try:
            return documents_in(self._yaml)
        except yaml.YAMLError:
            raise Unwritable from None

    def _find(self, record: Node) -> Found:
        spot = record.place.line, record.place.column
        mappings = [one for one in self._collections() if one.kind == "mapping"]
        for mapping in mappings:
            # A list by name starts where its first entry does, but has no name of its own.
            if mapping.spot == spot and {index_of(mapping, key) for key in ("name", "<<")} != {
                None
            }:
                return Found(mapping)
        for key, fields in (pair for mapping in mappings for pair in mapping.pairs):
            if key.spot == spot:
                return Found(fields, key)
        raise Unwritable

    def _collections(self) -> Iterator[Span]:
        return (one for document in self._documents for one in document.collections())


def _name_in_key(record: Pairs) -> str:
    """In a file that lists entries by name, the field that the entry's key fills."""
    key, value = record.members[0]
    return key.text if isinstance(value, Text) and key.place == value.place else ""


class MarkdownWriter(YamlWriter):
    def __init__(self, source: SourceText, main_text: str, *, plainly: bool) -> None:
        super().__init__(source, plainly=plainly)
        if not (front := FRONT_MATTER.match(source.text)):
            raise Unwritable
        self.front, self.main_text = front, main_text

    def changed(self, record: Node, edits: Edits) -> Splices:
        body = edits.get(self.main_text)
        if body and index_of(self._find(record).fields, body.key) is None:
            edits = {name: edit for name, edit in edits.items() if edit is not body}
            start, rest = self.front.end(), self.source.text[self.front.end() :].rstrip()
            before = "" if self.front[0].endswith("\n") else "\n"
            after = "" if rest else "\n"
            yield Splice(start, start + len(rest), f"{before}{body.new}{after}")
        yield from super().changed(record, edits)

    def without(self, record: Node) -> Splices:
        yield Splice(0, len(self.source.text))

    def with_new(self, entries: Sequence[Edits], last: Node | None) -> Splices:
        raise Unwritable

    @property
    def _yaml(self) -> str:
        return self.front[1]
