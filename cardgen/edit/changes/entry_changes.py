"""What the files become when an entry is changed, renamed, added, copied or deleted."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any

from cardgen.diagnostics import Place
from cardgen.edit.changes.mentions import Mention, mentions_after_deleting, mentions_after_renaming
from cardgen.edit.forms.controls import Control, fitted
from cardgen.edit.forms.fields import LINE, Forms
from cardgen.edit.raw_values import Typed, fields_in, is_same, tidied, typed, value_in
from cardgen.edit.snapshot import Reading, Written
from cardgen.edit.store import Contents
from cardgen.edit.writers.revision import Revision, Shared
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


def field_of(reading: Reading, written: Written, name: str) -> tuple[Control, Any]:
    """A field's control, and what that shows."""
    kind = type(written.entry)
    field = Forms(reading, in_table=bool(written.record.place.cell)).field(kind, name)
    node = value_in(written.record, reading.settings.forms[kind], name)
    return fitted(field.control, typed(node), field.targets)


def with_field(
    reading: Reading, written: Written, name: str, shown: Any, *, for_all: bool = False
) -> Contents:
    changes = Changes(reading, for_all=for_all)
    if name == "name":
        return _renamed(changes, written, LINE.written(shown))
    changes.set(written, name, shown)
    return changes.contents()


def with_mentions_changed(reading: Reading, mentions: Iterable[Mention]) -> Contents:
    changes = Changes(reading)
    changes.mend(mentions)
    return changes.contents()


def without(reading: Reading, written: Written) -> Contents:
    _check_all_is_read(reading, "deleted")
    changes = Changes(reading)
    changes.of(written.file).removed = written.position
    changes.mend(mentions_after_deleting(reading, written.entry))
    changes.keep_ids_of_namesakes(written)
    return changes.contents()


def with_new(
    reading: Reading, kind: type[Entry], name: str, original: Written | None = None
) -> tuple[Contents, str]:
    """The files, and the new entry's id."""
    open_name = _open_name(reading, name := tidied(name), kind)
    entry_id = next(
        candidate for candidate in _ids_for(open_name) if candidate not in reading.written
    )
    identity = {"name": name} | ({"id": entry_id} if entry_id != id_from(open_name) else {})
    given = _fields_to_copy(reading, original) if original else _first_fields(reading, kind)
    entries: list[Mapping[str, Typed]] = [{**identity, **given}]
    if kind is Location:
        # Once one place is described, all must be. These get no sign, as before.
        places = (
            place for place in reading.undescribed_places if comparable(place) != comparable(name)
        )
        entries += [{"name": place, "copies": "0"} for place in places]
    failure = Mistake(f"there is no file that can take another {kind.kind}", Place())
    for file in _files_for(reading, kind, original):
        forms = Forms(reading, in_table=suffix_of(file.source.file) in DELIMITED)
        added = [dict(_as_edits(forms, kind, fields)) for fields in entries]
        try:
            content = Revision(file, reading.settings, added=added).content()
        except Mistake as mistake:
            failure = mistake
        else:
            return {file.source.file: content}, entry_id
    raise failure


class Changes:
    """Gathers edits, so that each file is revised once."""

    def __init__(self, reading: Reading, *, for_all: bool = False) -> None:
        self.reading, self.for_all = reading, for_all
        self._revisions: dict[str, Revision] = {}

    def of(self, file: SourceFile) -> Revision:
        fresh = Revision(file, self.reading.settings, for_all=self.for_all)
        return self._revisions.setdefault(file.source.file, fresh)

    def set(self, written: Written, name: str, shown: Any) -> None:
        control, _ = field_of(self.reading, written, name)
        given = fields_in(written.record, self.reading.settings.forms[type(written.entry)])
        key = given[name][0].typed if name in given else _usual_key(self.reading, name)
        old = typed(given[name][1]) if name in given else ""
        self._add(written, name, Edit(key, control, old, shown))

    def mend(self, mentions: Iterable[Mention]) -> None:
        mended = set()
        for mention in mentions:
            # Through an anchor, several entries may have the very same text.
            if mention.place not in mended:
                self._add(mention.by, mention.field.name, mention.edit)
            else:
                self.of(mention.by.file).for_all = True
            mended.add(mention.place)

    def keep_id(self, written: Written) -> None:
        if "id" not in written.entry.places:
            self.set(written, "id", written.entry.id)

    def keep_ids_of_namesakes(self, written: Written) -> None:
        """Cards of one name are numbered in turn, and so would get each other's codes."""
        for other in self.reading.written.values():
            is_numbered = isinstance(other.entry, Card) and other.entry.id != id_from(
                other.entry.name
            )
            is_namesake = id_from(other.entry.name) == id_from(written.entry.name)
            if is_numbered and is_namesake and other is not written:
                self.keep_id(other)

    def contents(self) -> Contents:
        return {file: revision.content() for file, revision in self._revisions.items()}

    def _add(self, written: Written, name: str, edit: Edit) -> None:
        if not is_same(edit.typed, edit.respelt):
            changed = self.of(written.file).changed
            changed[written.position] = {**changed.get(written.position, {}), name: edit}


def _renamed(changes: Changes, written: Written, name: str) -> Contents:
    entry, reading = written.entry, changes.reading
    open_name = _open_name(reading, name, type(entry), entry)
    changes.set(written, "name", name)
    # An entry whose id clashes with another's has nothing to keep.
    if written.handle == entry.id and comparable(open_name) != comparable(entry.name):
        _check_all_is_read(reading, "renamed")
        changes.keep_id(written)
        changes.keep_ids_of_namesakes(written)
        changes.mend(mentions_after_renaming(reading, entry, open_name))
    try:
        return changes.contents()
    except Shared as shared:
        # Entries that are merged from this one would take its id, too.
        for other in reading.written.values():
            if other.record in shared.records and other.entry.name != entry.name:
                changes.keep_id(other)
        return changes.contents()


def _open_name(reading: Reading, name: str, kind: type[Entry], own: Entry | None = None) -> str:
    """Refuses a name that would make others' references mean two things."""
    open_name = " ".join(open_and_whole(name, Place())[0].split())
    if not open_name:
        raise Mistake(f"every {kind.kind} needs a name", Place())
    if own and comparable(open_name) == comparable(own.name):
        return open_name
    for other in reading.names.namesakes(open_name, own):
        shares_lists = other.kind == kind.kind or {other.kind, kind.kind} <= set(CONTENTS)
        if shares_lists and (mentions := mentions_after_deleting(reading, other)):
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


def _check_all_is_read(reading: Reading, verb: str) -> None:
    """What cannot be read may refer to the entry, and would be left with its old name."""
    if not reading.is_all_read:
        message = f"part of the game cannot be read, so nothing can be {verb} yet"
        raise Mistake(message, Place(), "mend that error first")


def _ids_for(name: str) -> Iterator[str]:
    yield id_from(name)
    yield from (f"{id_from(name)}-{number}" for number in count(2))


def _first_fields(reading: Reading, kind: type[Entry]) -> dict[str, Typed]:
    """An obstacle is a mistake until there is some way past it."""
    rules = reading.settings.rules
    if kind is not Obstacle or not rules.resolves:
        return {}
    if not rules.has_challenges:
        return {"requires": [f"{rules.an_ability} 2"]}
    difficulty = next(iter(rules.difficulties), "8")
    return {"challenge": [f"{rules.attributes.names[0]} + {rules.an_ability} vs {difficulty}"]}


def _fields_to_copy(reading: Reading, original: Written) -> dict[str, Typed]:
    form = reading.settings.forms[type(original.entry)]
    given = fields_in(original.record, form)
    names = (name for name in given if name in form.fields and name not in IDENTITY)
    nodes = {name: given[name][1] for name in names}
    # A picture inside a workbook has no file that a copy could name.
    return {name: typed(node) for name, node in nodes.items() if not isinstance(node, PictureNode)}


def _as_edits(
    forms: Forms, kind: type[Entry], fields: Mapping[str, Typed]
) -> Iterator[tuple[str, Edit]]:
    for name, value in fields.items():
        control, shown = fitted(forms.field(kind, name).control, value)
        if control.written(shown):
            yield name, Edit(_usual_key(forms.reading, name), control, "", shown)


def _usual_key(reading: Reading, name: str) -> str:
    return reading.settings.rules.abilities_key if name == "abilities" else name


def _files_for(reading: Reading, kind: type[Entry], original: Written | None) -> list[SourceFile]:
    """Best first: the original's, the kind's lists from the longest down, and then a new one."""
    usual = f"{kind.kind}s.yaml"
    own = [
        file
        for file in reading.draft.files
        if file.source.kind is kind and suffix_of(file.source.file) not in WORKBOOKS + MARKDOWN
    ]
    # A file with one entry is that entry's own.
    lists = [file for file in own if len(file.records) != 1 or "/" not in file.source.file]
    lists.sort(key=lambda file: (not original or file is not original.file, -len(file.records)))
    is_free = not (reading.folder / usual).exists()
    return lists + [SourceFile(Source(usual, kind), b"", [])] * is_free
