"""Adds, renames and removes a field of the game's own. No entry loses its text."""

from collections.abc import Iterator

from cardgen.diagnostics import Place
from cardgen.edit.changes.entry_changes import Changes
from cardgen.edit.raw_values import RawValue, fields_in, on_one_line, typed, value_in
from cardgen.edit.settings.controls import NAMES, Keys
from cardgen.edit.settings.file import SettingsFile
from cardgen.edit.snapshot import GameSnapshot, SourceEntry
from cardgen.edit.store import Contents
from cardgen.edit.writers.revision import read_records, writer_for
from cardgen.edit.writers.splices import SourceText, Splice, Unwritable
from cardgen.edit.writers.yaml.members import KeptMember, Members
from cardgen.edit.writers.yaml.spans import documents_in
from cardgen.edit.writers.yaml.spelling import in_brackets
from cardgen.edit.writers.yaml.writer import YamlWriter
from cardgen.load.fields.field_reader import FieldReader, key_of
from cardgen.load.fields.values import LONGEST_NAME
from cardgen.load.fixes import Fix
from cardgen.load.nodes import Node
from cardgen.load.report import Mistake, Report, quoted
from cardgen.load.settings.game_file import Settings, read_settings
from cardgen.load.sources import SourceFile
from cardgen.load.tables.headings import table_name
from cardgen.model.entries import Entry
from cardgen.text import comparable

NOTES = "st_notes"
# These would be read as the marks of a list, a passage or a comment.
NOT_IN_A_NAME = set(",;:#[]{}")


def entries_using(snapshot: GameSnapshot, kind: type[Entry], name: str) -> list[SourceEntry]:
    """Those that have text in this field."""
    if name not in snapshot.settings.own_fields.get(kind.kind, ()):
        return []
    return [
        source_entry
        for source_entry in snapshot.source_entries.values()
        if type(source_entry.entry) is kind
        and typed(value_in(source_entry.record, snapshot.settings.field_readers[kind], name))
    ]


def with_own_field(snapshot: GameSnapshot, kind: type[Entry], name: str) -> Contents:
    settings, keys = SettingsFile.of(snapshot), ("fields", f"{kind.kind}s")
    names = [*NAMES.shown(settings.value_at(keys)), _free_name(snapshot, kind, name)]
    return {settings.file: settings.with_field(".".join(keys), names)}


def with_own_field_renamed(
    snapshot: GameSnapshot, kind: type[Entry], old: str, new: str
) -> Contents:
    return FieldMove(snapshot, kind, old, _free_name(snapshot, kind, new, old)).contents()


def without_own_field(snapshot: GameSnapshot, kind: type[Entry], name: str) -> Contents:
    """Its texts go to the Storyteller's notes, where no player reads them."""
    return FieldMove(snapshot, kind, name, NOTES).contents()


def _free_name(snapshot: GameSnapshot, kind: type[Entry], typed_name: str, old: str = "") -> str:
    name, field_reader = " ".join(typed_name.split()), snapshot.settings.field_readers[kind]
    if not key_of(name) or len(name) > LONGEST_NAME or NOT_IN_A_NAME & set(name):
        hint = "Leave out commas, colons and brackets."
        raise Mistake(f"A field needs a name of up to {LONGEST_NAME} letters.", Place(), hint)
    # In the place of a built-in field, it would print openly what that field holds.
    if field_reader.find(name) not in (None, old):
        message = f"Every {kind.kind} already has a field called {quoted(name)}."
        raise Mistake(message, Place(), "Choose another name.")
    if field_reader.secret_field_hint(name) and snapshot.settings.staff_notes.undecided_in(
        f"{name}:"
    ):
        message = f"Players would read a field called {quoted(name)}."
        raise Mistake(message, Place(), "Put that text in Storyteller's notes.")
    return name


class FieldMove:
    """Moves every text of one field to another.

    A table keeps its headings, and game.yaml says what the column now holds.
    """

    def __init__(self, snapshot: GameSnapshot, kind: type[Entry], old: str, new: str) -> None:
        self.snapshot, self.kind, self.old, self.new = snapshot, kind, old, new
        self.field_reader = snapshot.settings.field_readers[kind]
        self.is_in_force = old in snapshot.settings.own_fields.get(kind.kind, ())
        self.is_shared = any(
            field_reader.find(old)
            for other, field_reader in snapshot.settings.field_readers.items()
            if other is not kind
        )
        self.files = [
            file
            for file in snapshot.draft.files
            if self.is_in_force and any(self._has_field(*record) for record in file.records)
        ]

    def contents(self) -> Contents:
        if self.kind in self.snapshot.draft.incomplete:
            message = f"Some {self.kind.kind}s cannot be read, and they may use this field."
            raise Mistake(message, Place(), "Fix their errors first.")
        settings = self._settings()
        by_heading = Fix(("columns", f"{self.kind.kind}s", self.old), self.new)
        try:
            texts = {file.source.file: self._text_of(file) for file in self.files}
            if not self._holds(settings, texts):
                settings = self._reread(settings.with_fixes([by_heading]))
            if not self._holds(settings, texts):
                raise Unwritable
        except Unwritable:
            message = f"The text in {quoted(self.old)} cannot be moved, so nothing was changed."
            raise Mistake(message, Place(), "Fix any errors in the game first.") from None
        changed = {
            file: text for file, text in texts.items() if text != self.snapshot.contents[file]
        }
        return {settings.file: settings.content, **changed}

    def _has_field(self, kind: type[Entry], record: Node) -> bool:
        return kind is self.kind and self.old in fields_in(record, self.field_reader)

    def _reread(self, content: bytes | None) -> SettingsFile:
        return SettingsFile(
            self.snapshot.draft.settings_file, content or b"", self.snapshot.settings
        )

    def _settings(self) -> SettingsFile:
        settings, keys = SettingsFile.of(self.snapshot), ("fields", f"{self.kind.kind}s")
        if self.old not in (names := NAMES.shown(settings.value_at(keys))):
            raise Mistake("The game no longer has this field.", Place())
        names = [self.new if name == self.old else name for name in names]
        kept = [name for name in names if name != NOTES or self.new != NOTES]
        settings = self._reread(settings.with_field(".".join(keys), kept))
        for column in list(self._columns(settings)) if self.is_in_force else ():
            if len(column) == 2 and self.is_shared:
                for_kind = Fix(("columns", f"{self.kind.kind}s", column[1]), self.new)
                settings = self._reread(settings.with_fixes([for_kind]))
            else:
                settings = self._reread(settings.with_value(column, self.new))
        colours = settings.value_at(("colours",))
        if isinstance(colours, dict) and self.new != NOTES and not self.is_shared:
            colours = {self.new if self._is_old(key) else key: colours[key] for key in colours}
            settings = self._reread(settings.with_value(("colours",), colours))
        return settings

    def _is_old(self, name: RawValue) -> bool:
        return isinstance(name, str) and key_of(name) == key_of(self.old)

    def _columns(self, settings: SettingsFile) -> Iterator[Keys]:
        """Those that game.yaml gives to the field."""
        places = (
            w.record.place
            for w in self.snapshot.source_entries.values()
            if type(w.entry) is self.kind
        )
        scopes = {comparable(table_name(place.file, place.sheet)) for place in places}
        scopes |= {self.kind.kind, f"{self.kind.kind}s"}
        columns = settings.value_at(("columns",))
        for key, value in columns.items() if isinstance(columns, dict) else ():
            if self._is_old(value):
                yield "columns", key
            elif isinstance(value, dict) and (comparable(key) in scopes or not self.is_shared):
                yield from (("columns", key, name) for name in value if self._is_old(value[name]))

    def _notes_of(self, record: Node) -> str:
        notes, text = (
            on_one_line(typed(value_in(record, self.field_reader, f))) for f in (NOTES, self.old)
        )
        return "\n\n".join(filter(None, [notes, text and f"{self.old}: {text}"]))

    def _text_of(self, file: SourceFile) -> bytes:
        if any(record.place.cell for _, record in file.records):
            return file.content
        content, settings = file.content, self.snapshot.settings
        if self.new == NOTES:
            changes = Changes(self.snapshot, for_all=True)
            for source_entry in entries_using(self.snapshot, self.kind, self.old):
                if source_entry.file is file:
                    changes.set(source_entry, NOTES, self._notes_of(source_entry.record))
            content = changes.contents().get(file.source.file) or content
        records = read_records(content, file.source, settings)
        given = (fields_in(record, self.field_reader) for record in records)
        spots = {fields[self.old][0].place[1:3] for fields in given if self.old in fields}
        source = SourceText(content, file.source.file)
        if not isinstance(writer := writer_for(file.source, settings, source), YamlWriter):
            raise Unwritable
        return source.spliced(self._key_splices(writer, spots))

    def _key_splices(self, writer: YamlWriter, spots: set[tuple[int, int]]) -> Iterator[Splice]:
        for span in (
            span for root in documents_in(writer.lines.yaml) for span in root.collections()
        ):
            keys = [key for key, _ in span.pairs] if span.kind == "mapping" else []
            if self.new != NOTES:
                new = in_brackets(self.new)
                yield from (Splice(key.start, key.end, new) for key in keys if key.spot in spots)
            elif any(key.spot in spots for key in keys):
                kept = [
                    KeptMember(index) for index, key in enumerate(keys) if key.spot not in spots
                ]
                yield from Members(writer.lines, span).rearranged(kept)

    def _holds(self, file: SettingsFile, texts: dict[str, bytes]) -> bool:
        """Whether the loader reads every entry as before, but for the text that has moved."""
        if not (settings := read_settings(file.document, {}, Report())):
            return False
        return all(self._file_holds(old, texts[old.source.file], settings) for old in self.files)

    def _file_holds(self, file: SourceFile, content: bytes, settings: Settings) -> bool:
        records = read_records(content, file.source, settings)
        return len(records) == len(file.records) and all(
            self._record_holds(before, after, settings.field_readers[kind])
            for (kind, before), after in zip(file.records, records, strict=True)
            if kind is self.kind
        )

    def _record_holds(self, before: Node, after: Node, field_reader: FieldReader) -> bool:
        old, new = _filled(before, self.field_reader), _filled(after, field_reader)
        if self.old not in old:
            return old == new
        text, moved = old.pop(self.old), new.pop(self.new, "")
        if self.new != NOTES:
            return (old, text) == (new, moved)
        # A table's reader joins its columns of notes in its own way.
        notes = old.pop(NOTES, "")
        return old == new and (
            moved != notes if before.place.cell else moved == self._notes_of(before)
        )


def _filled(record: Node, field_reader: FieldReader) -> dict[str, RawValue]:
    values = {name: typed(node) for name, (_, node) in fields_in(record, field_reader).items()}
    return {name: value for name, value in values.items() if value}
