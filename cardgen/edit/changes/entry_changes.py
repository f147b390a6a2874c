"""What the files become when an entry is changed, renamed, added, copied or deleted."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any

from cardgen.diagnostics import Place
from cardgen.edit.changes.mentions import Mention, mentions_after_deleting, mentions_after_renaming
from cardgen.edit.forms.controls import Control, fitted
from cardgen.edit.forms.fields import LINE, Forms
from cardgen.edit.raw_values import RawValue, fields_in, is_same, tidied, typed, value_in
from cardgen.edit.snapshot import GameSnapshot, SourceEntry
from cardgen.edit.store import Contents
from cardgen.edit.writers.revision import Revision, SharedByAnchor
from cardgen.edit.writers.writer import Edit
from cardgen.load.finding import DELIMITED, MARKDOWN, WORKBOOKS, Source, suffix_of
from cardgen.load.identity import id_from
from cardgen.load.nodes import PictureNode
from cardgen.load.report import Mistake, quoted
from cardgen.load.secrets.passages import open_and_whole
from cardgen.load.sources import SourceFile
from cardgen.model.entries import CONTENTS, Card, Entry, Location, Obstacle
from cardgen.text import comparable

# They tell one entry from another, so a copy does not get them.
IDENTITY = ("name", "id", "code")


def field_of(snapshot: GameSnapshot, source_entry: SourceEntry, name: str) -> tuple[Control, Any]:
    """A field's control, and what that shows."""
    kind = type(source_entry.entry)
    field = Forms(snapshot, in_table=bool(source_entry.record.place.cell)).field(kind, name)
    node = value_in(source_entry.record, snapshot.settings.field_readers[kind], name)
    return fitted(field.control, typed(node), field.targets)


def with_field(
    snapshot: GameSnapshot,
    source_entry: SourceEntry,
    name: str,
    shown: Any,
    *,
    for_all: bool = False,
) -> Contents:
    changes = Changes(snapshot, for_all=for_all)
    if name == "name":
        return _renamed(changes, source_entry, LINE.written(shown))
    changes.set(source_entry, name, shown)
    return changes.contents()


def with_mentions_changed(snapshot: GameSnapshot, mentions: Iterable[Mention]) -> Contents:
    changes = Changes(snapshot)
    changes.mend(mentions)
    return changes.contents()


def without(snapshot: GameSnapshot, source_entry: SourceEntry) -> Contents:
    _check_all_is_read(snapshot, "deleted")
    changes = Changes(snapshot)
    changes.of(source_entry.file).removed = source_entry.position
    changes.mend(mentions_after_deleting(snapshot, source_entry.entry))
    changes.keep_ids_of_namesakes(source_entry)
    return changes.contents()


def with_new(
    snapshot: GameSnapshot, kind: type[Entry], name: str, original: SourceEntry | None = None
) -> tuple[Contents, str]:
    """The files, and the new entry's id."""
    open_name = _open_name(snapshot, name := tidied(name), kind)
    entry_id = next(
        candidate for candidate in _ids_for(open_name) if candidate not in snapshot.source_entries
    )
    identity = {"name": name} | ({"id": entry_id} if entry_id != id_from(open_name) else {})
    given = _fields_to_copy(snapshot, original) if original else _first_fields(snapshot, kind)
    entries: list[Mapping[str, RawValue]] = [{**identity, **given}]
    if kind is Location:
        # Once one place is described, all must be. These get no sign, as before.
        places = (
            place for place in snapshot.undescribed_places if comparable(place) != comparable(name)
        )
        entries += [{"name": place, "copies": "0"} for place in places]
    failure = Mistake(f"cardgen found no file that it can add another {kind.kind} to", Place())
    for file in _files_for(snapshot, kind, original):
        forms = Forms(snapshot, in_table=suffix_of(file.source.file) in DELIMITED)
        added = [dict(_as_edits(forms, kind, fields)) for fields in entries]
        try:
            content = Revision(file, snapshot.settings, added=added).content()
        except Mistake as mistake:
            failure = mistake
        else:
            return {file.source.file: content}, entry_id
    raise failure


class Changes:
    """Gathers edits, so that each file is revised once."""

    def __init__(self, snapshot: GameSnapshot, *, for_all: bool = False) -> None:
        self.snapshot, self.for_all = snapshot, for_all
        self._revisions: dict[str, Revision] = {}

    def of(self, file: SourceFile) -> Revision:
        fresh = Revision(file, self.snapshot.settings, for_all=self.for_all)
        return self._revisions.setdefault(file.source.file, fresh)

    def set(self, source_entry: SourceEntry, name: str, shown: Any) -> None:
        control, _ = field_of(self.snapshot, source_entry, name)
        given = fields_in(
            source_entry.record, self.snapshot.settings.field_readers[type(source_entry.entry)]
        )
        key = given[name][0].typed if name in given else _usual_key(self.snapshot, name)
        old = typed(given[name][1]) if name in given else ""
        self._add(source_entry, name, Edit(key, control, old, shown))

    def mend(self, mentions: Iterable[Mention]) -> None:
        mended = set()
        for mention in mentions:
            # Through an anchor, several entries may have the very same text.
            if mention.place not in mended:
                self._add(mention.by, mention.field.name, mention.edit)
            else:
                self.of(mention.by.file).for_all = True
            mended.add(mention.place)

    def keep_id(self, source_entry: SourceEntry) -> None:
        if "id" not in source_entry.entry.places:
            self.set(source_entry, "id", source_entry.entry.id)

    def keep_ids_of_namesakes(self, source_entry: SourceEntry) -> None:
        """Cards of one name are numbered in turn, and so would get each other's codes."""
        for other in self.snapshot.source_entries.values():
            is_numbered = isinstance(other.entry, Card) and other.entry.id != id_from(
                other.entry.name
            )
            is_namesake = id_from(other.entry.name) == id_from(source_entry.entry.name)
            if is_numbered and is_namesake and other is not source_entry:
                self.keep_id(other)

    def contents(self) -> Contents:
        return {file: revision.content() for file, revision in self._revisions.items()}

    def _add(self, source_entry: SourceEntry, name: str, edit: Edit) -> None:
        if not is_same(edit.typed, edit.respelt):
            changed = self.of(source_entry.file).changed
            changed[source_entry.position] = {**changed.get(source_entry.position, {}), name: edit}


def _renamed(changes: Changes, source_entry: SourceEntry, name: str) -> Contents:
    entry, snapshot = source_entry.entry, changes.snapshot
    open_name = _open_name(snapshot, name, type(entry), entry)
    changes.set(source_entry, "name", name)
    # An entry whose id clashes with another's has nothing to keep.
    if source_entry.handle == entry.id and comparable(open_name) != comparable(entry.name):
        _check_all_is_read(snapshot, "renamed")
        changes.keep_id(source_entry)
        changes.keep_ids_of_namesakes(source_entry)
        changes.mend(mentions_after_renaming(snapshot, entry, open_name))
    try:
        return changes.contents()
    except SharedByAnchor as shared:
        # Entries that are merged from this one would take its id, too.
        for other in snapshot.source_entries.values():
            if other.record in shared.records and other.entry.name != entry.name:
                changes.keep_id(other)
        return changes.contents()


def _open_name(
    snapshot: GameSnapshot, name: str, kind: type[Entry], own: Entry | None = None
) -> str:
    """Refuses a name that would make others' references mean two things."""
    open_name = " ".join(open_and_whole(name, Place())[0].split())
    if not open_name:
        raise Mistake(f"every {kind.kind} needs a name", Place())
    if own and comparable(open_name) == comparable(own.name):
        return open_name
    for other in snapshot.names.namesakes(open_name, own):
        shares_lists = other.kind == kind.kind or {other.kind, kind.kind} <= set(CONTENTS)
        if shares_lists and (mentions := mentions_after_deleting(snapshot, other)):
            message = (
                f"there is already {_a(other.kind)} called {quoted(other.name)}, "
                f"and {quoted(mentions[0].by.entry.name)} refers to it"
            )
            raise Mistake(
                message, Place(), "choose another name, so that it is clear which is meant"
            )
    return open_name


def _a(kind: str) -> str:
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"


def _check_all_is_read(snapshot: GameSnapshot, verb: str) -> None:
    """What cannot be read may refer to the entry, and would be left with its old name."""
    if not snapshot.is_all_read:
        message = f"part of the game cannot be read, so nothing can be {verb} yet"
        raise Mistake(message, Place(), "fix that error first")


def _ids_for(name: str) -> Iterator[str]:
    yield id_from(name)
    yield from (f"{id_from(name)}-{number}" for number in count(2))


def _first_fields(snapshot: GameSnapshot, kind: type[Entry]) -> dict[str, RawValue]:
    """An obstacle is a mistake until there is some way past it."""
    rules = snapshot.settings.rules
    if kind is not Obstacle or not rules.resolves:
        return {}
    if not rules.has_challenges:
        return {"requires": [f"{rules.an_ability} 2"]}
    difficulty = next(iter(rules.difficulties), "8")
    return {"challenge": [f"{rules.attributes.names[0]} + {rules.an_ability} vs {difficulty}"]}


def _fields_to_copy(snapshot: GameSnapshot, original: SourceEntry) -> dict[str, RawValue]:
    field_reader = snapshot.settings.field_readers[type(original.entry)]
    given = fields_in(original.record, field_reader)
    names = (name for name in given if name in field_reader.fields and name not in IDENTITY)
    nodes = {name: given[name][1] for name in names}
    # A picture inside a workbook has no file that a copy could name.
    return {name: typed(node) for name, node in nodes.items() if not isinstance(node, PictureNode)}


def _as_edits(
    forms: Forms, kind: type[Entry], fields: Mapping[str, RawValue]
) -> Iterator[tuple[str, Edit]]:
    for name, value in fields.items():
        control, shown = fitted(forms.field(kind, name).control, value)
        if control.written(shown):
            yield name, Edit(_usual_key(forms.snapshot, name), control, "", shown)


def _usual_key(snapshot: GameSnapshot, name: str) -> str:
    return snapshot.settings.rules.abilities_key if name == "abilities" else name


def _files_for(
    snapshot: GameSnapshot, kind: type[Entry], original: SourceEntry | None
) -> list[SourceFile]:
    """Best first: the original's, the kind's lists from the longest down, and then a new one."""
    usual = f"{kind.kind}s.yaml"
    own = [
        file
        for file in snapshot.draft.files
        if file.source.kind is kind and suffix_of(file.source.file) not in WORKBOOKS + MARKDOWN
    ]
    # A file with one entry is that entry's own.
    lists = [file for file in own if len(file.records) != 1 or "/" not in file.source.file]
    lists.sort(key=lambda file: (not original or file is not original.file, -len(file.records)))
    is_free = not (snapshot.folder / usual).exists()
    return lists + [SourceFile(Source(usual, kind), b"", [])] * is_free
