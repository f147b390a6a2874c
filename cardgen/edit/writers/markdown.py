"""How the entry of a Markdown file is changed: its front matter as YAML, and its main text."""

from collections.abc import Iterator, Sequence

import yaml

from cardgen.edit.writers.losses import Extent
from cardgen.edit.writers.splices import SourceText, Splice, Splices, Unwritable
from cardgen.edit.writers.writer import Edits, Fields, Writer
from cardgen.edit.writers.yaml.patches import index_of
from cardgen.edit.writers.yaml.writer import EntrySpans, YamlWriter
from cardgen.load.nodes import Node
from cardgen.load.yaml.front_matter import FRONT_MATTER


class MarkdownWriter(YamlWriter):
    def __init__(self, source: SourceText, main_text: str, *, plainly: bool) -> None:
        if not (front := FRONT_MATTER.match(source.text)):
            raise Unwritable
        self.front, self.main_text = front, main_text
        self.body = front.end(), front.end() + len(source.text[front.end() :].rstrip())
        super().__init__(source, plainly=plainly)

    def changed(self, record: Node, edits: Edits) -> Splices:
        in_front = self._in_front_matter(record, edits)
        if len(in_front) < len(edits):
            start, end = self.body
            before = "" if self.front[0].endswith("\n") else "\n"
            after = "" if start < len(self.source.text) else "\n"
            yield Splice(start, end, f"{before}{edits[self.main_text].new}{after}")
        yield from super().changed(record, in_front)

    def without(self, record: Node) -> Splices:
        yield Splice(0, len(self.source.text))

    def with_new(self, entries: Sequence[Edits], last: Node | None) -> Splices:
        raise Unwritable

    def extents(self, record: Node, edits: Edits) -> Iterator[Extent]:
        in_front = self._in_front_matter(record, edits)
        if len(in_front) < len(edits):
            yield Extent(*self.body)
        yield from super().extents(record, in_front)

    def fields(self, record: Node, *, nested: bool) -> Fields:
        yield from super().fields(record, nested=nested)
        yield (), self.body

    def _in_front_matter(self, record: Node, edits: Edits) -> Edits:
        fields = self._find(record).fields
        return {
            name: edit
            for name, edit in edits.items()
            if name != self.main_text or index_of(fields, edit.key) is not None
        }

    def _find(self, record: Node) -> EntrySpans:
        """A note that is named by its file has no name among its fields."""
        if not (
            fields := next((span for span in self._collections() if span.kind == "mapping"), None)
        ):
            raise Unwritable
        return EntrySpans(fields)

    def _yaml_in(self, text: str) -> str:
        return self.front[1]


class PlainNoteWriter(Writer):
    """For a note with no front matter. It gains one when it is given a field."""

    def __init__(self, source: SourceText, main_text: str) -> None:
        self.text, self.main_text = source.text, main_text
        self.body = 0, len(source.text.rstrip())

    def changed(self, record: Node, edits: Edits) -> Splices:
        given = {edit.key: edit.new for name, edit in edits.items() if name != self.main_text}
        fields = yaml.safe_dump(given, allow_unicode=True, sort_keys=False)
        text = edits[self.main_text].new if self.main_text in edits else self.text[: self.body[1]]
        yield Splice(*self.body, f"---\n{fields}---\n{text}" if given else str(text))

    def without(self, record: Node) -> Splices:
        yield Splice(0, len(self.text))

    def with_new(self, entries: Sequence[Edits], last: Node | None) -> Splices:
        raise Unwritable

    def extents(self, record: Node, edits: Edits) -> Iterator[Extent]:
        yield Extent(*self.body)

    def extents_around(self, record: Node | None) -> Iterator[Extent]:
        yield Extent(0, len(self.text))

    def fields(self, record: Node, *, nested: bool) -> Fields:
        yield (), self.body
