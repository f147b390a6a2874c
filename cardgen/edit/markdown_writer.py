"""How the entry of a Markdown file is changed: its front matter as YAML, and its main text."""

from collections.abc import Iterator, Sequence

from cardgen.edit.losses import Extent
from cardgen.edit.splices import SourceText, Splice, Splices, Unwritable
from cardgen.edit.writers import Edits, Fields
from cardgen.edit.yaml_patches import index_of
from cardgen.edit.yaml_writer import YamlWriter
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

    def _yaml_in(self, text: str) -> str:
        return self.front[1]
