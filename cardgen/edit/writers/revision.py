"""Changes to one file, made in memory and then read back.

Nothing is written unless the file then holds the values, comments and bytes that it did before,
with just those changes.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from cardgen.diagnostics import Place
from cardgen.edit.forms.respelling import reads_as
from cardgen.edit.memory import remembered_records_in
from cardgen.edit.raw_values import BLANK, RawValue, fields_in, typed
from cardgen.edit.writers.losses import Extent, LosesComment, check_bytes, check_comments
from cardgen.edit.writers.markdown import MarkdownWriter, PlainNoteWriter
from cardgen.edit.writers.splices import SourceText, Splice, Unwritable
from cardgen.edit.writers.table import TableWriter
from cardgen.edit.writers.writer import Edits, Writer
from cardgen.edit.writers.yaml.writer import YamlWriter
from cardgen.load.fields.field_reader import FieldReader
from cardgen.load.finding import DELIMITED, MARKDOWN, WORKBOOKS, Source, suffix_of
from cardgen.load.nodes import Node
from cardgen.load.report import MOST_LISTED, Mistake, Report, quoted
from cardgen.load.settings.game_file import GAME, Settings
from cardgen.load.sources import SourceFile
from cardgen.load.yaml.front_matter import FRONT_MATTER
from cardgen.load.yaml.reader import read_yaml

IN_A_WORKBOOK = "cardgen does not rewrite workbooks"


class SharedByAnchor(Mistake):
    """Through a YAML anchor, the change would reach other entries too."""

    def __init__(self, names: Iterable[str], records: list[Node], place: Place) -> None:
        message = f"this is shared with {', '.join(map(quoted, islice(names, MOST_LISTED)))}"
        super().__init__(
            message,
            place,
            "the file is written so that they all use this same value, and changing it here would "
            "change them too",
        )
        self.records = records


@dataclass
class Revision:
    file: SourceFile
    settings: Settings
    # By the position of each record.
    changed: dict[int, Edits] = field(default_factory=dict)
    removed: int | None = None
    added: Sequence[Edits] = ()
    # Whether entries that share the value through an anchor may change with it.
    for_all: bool = False

    def content(self) -> bytes | None:
        """None if nothing is left of the file."""
        name, place = self.file.source.file, self._place()
        if suffix_of(name) in WORKBOOKS:
            raise Mistake(IN_A_WORKBOOK, place, "change it in your spreadsheet program")
        source = SourceText(self.file.content, name)
        if source.spliced([]) != self.file.content:
            raise Mistake(
                "saving this would damage other letters in the file",
                place,
                "open the file in another program, save it as UTF-8, and try again",
            )
        refusal = Mistake(
            "cardgen cannot save this without changing something else in the file",
            place,
            self._hint(),
        )
        for plainly in (False, True):
            try:
                return self._written(source, plainly)
            except LosesComment as loss:
                refusal = loss
            except Unwritable:
                continue
        raise refusal

    def _written(self, source: SourceText, plainly: bool) -> bytes | None:
        writer = writer_for(self.file.source, self.settings, source, plainly=plainly)
        splices = list(self._splices(writer))
        spliced = source.spliced(splices)
        self._check_values(content := writer.tidied(spliced))
        if self.removed is not None and not content.strip():
            return None
        after, extents = SourceText(spliced, source.file).text, list(self._extents(writer))
        check_comments(source, after, extents, writer.comments(), splices)
        check_bytes(source, after, extents)
        return content

    def _splices(self, writer: Writer) -> Iterator[Splice]:
        records = [record for _, record in self.file.records]
        for position, edits in self.changed.items():
            yield from writer.changed(records[position], edits)
        if self.removed is not None:
            yield from writer.without(records[self.removed])
        if self.added:
            yield from writer.with_new(self.added, records[-1] if records else None)

    def _extents(self, writer: Writer) -> Iterator[Extent]:
        records = [record for _, record in self.file.records]
        for position, edits in self.changed.items():
            yield from writer.extents(records[position], edits)
        if self.removed is not None:
            yield from writer.extents_around(records[self.removed])
        if self.added:
            yield from writer.extents_around(records[-1] if records else None)

    @property
    def _field_reader(self) -> FieldReader:
        kind = self.file.source.kind
        return self.settings.field_readers[kind] if kind else GAME

    def _check_values(self, content: bytes) -> None:
        expected = [
            (record, self.changed.get(position, {}))
            for position, (_, record) in enumerate(self.file.records)
            if position != self.removed
        ]
        expected += [(BLANK, edits) for edits in self.added]
        found = read_records(content, self.file.source, self.settings)
        if len(found) != len(expected):
            raise Unwritable
        others = []
        for (before, edits), after in zip(expected, found, strict=True):
            if not self._holds(after, before, edits):
                if edits:
                    raise Unwritable
                others.append(before)
        if others and not self.for_all:
            raise SharedByAnchor(
                (str(self._values(other).get("name")) for other in others), others, self._place()
            )

    def _holds(self, after: Node, before: Node, edits: Edits) -> bool:
        if not edits:
            return after is before or typed(after) == typed(before)
        old, new = self._values(before), self._values(after)
        for name, edit in edits.items():
            old.pop(name, None)
            if not reads_as(edit.control, new.pop(name, ""), edit.new):
                return False
        return old == new

    def _values(self, record: Node) -> dict[str, RawValue]:
        return {
            name: typed(node) for name, (_, node) in fields_in(record, self._field_reader).items()
        }

    def _place(self) -> Place:
        """Of the first thing that is to change."""
        for position, edits in self.changed.items():
            kind, record = self.file.records[position]
            fields = fields_in(record, self.settings.field_readers.get(kind, GAME))
            return next((fields[name][1].place for name in edits if name in fields), record.place)
        if self.removed is not None:
            return self.file.records[self.removed][1].place
        return Place(self.file.source.file)

    def _hint(self) -> str:
        if suffix_of(self.file.source.file) in DELIMITED:
            return (
                "a spreadsheet cell cannot hold this as it is, so try it without commas or line "
                "breaks"
            )
        return "fix any error in the file, or make this change in a text editor"


def writer_for(
    source: Source, settings: Settings, text: SourceText, *, plainly: bool = False
) -> Writer:
    file, kind = source
    if kind and suffix_of(file) in DELIMITED:
        return TableWriter(text, settings.columns[kind].of(file))
    if kind and suffix_of(file) in MARKDOWN:
        if not FRONT_MATTER.match(text.text):
            return PlainNoteWriter(text, kind.main_text)
        return MarkdownWriter(text, kind.main_text, plainly=plainly)
    return YamlWriter(text, plainly=plainly)


def read_records(content: bytes, source: Source, settings: Settings) -> list[Node]:
    """As the loader reads them. game.yaml has one."""
    try:
        if source.kind:
            records = remembered_records_in(content, source, settings, [], Report())
            return [record for _, record in records]
        return read_yaml(SourceText(content, source.file).text, source.file, Report())[:1]
    except Mistake:
        raise Unwritable from None
