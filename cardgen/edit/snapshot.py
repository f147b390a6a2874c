"""A snapshot is a game as it was read at one moment, with any mistakes in it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, Place
from cardgen.edit.forms.entry_names import EntryNames
from cardgen.edit.memory import EntryMemory, remembered_records_in
from cardgen.edit.raw_values import fields_in
from cardgen.load.checks.links import EVERYONE, Directory
from cardgen.load.files import read_bytes
from cardgen.load.fixes import Fix
from cardgen.load.game import load_with_draft
from cardgen.load.nodes import Items, Node, Pairs
from cardgen.load.prose.references import References
from cardgen.load.report import Mistake, Report
from cardgen.load.settings.game_file import Settings
from cardgen.load.sources import SourceFile, UnlinkedGame
from cardgen.model.entries import Character, Entry, Location, Placed
from cardgen.text import comparable

# The handle of game.yaml. No id has a capital.
SETTINGS = "Settings"


class SourceEntry(NamedTuple):
    """An entry, and where it is written."""

    # Its id, made distinct even in a game whose ids clash.
    handle: str
    entry: Entry
    record: Node
    file: SourceFile
    # Among the file's records.
    position: int


def key_of_problem(problem: Diagnostic) -> str:
    """By which the page asks for its fix. One cell may have several problems."""
    return f"{problem.place} {problem.message}"


class GameSnapshot:
    def __init__(
        self, folder: Path, overrides: Mapping[str, str], memory: EntryMemory | None = None
    ) -> None:
        self.folder, memory = folder, memory or EntryMemory()
        self.game, self.problems, self._draft, fixes, self.proposals = load_with_draft(
            folder, overrides, remembered_records_in, memory.entry_in
        )
        memory.forget_the_rest()
        self.fixes = {
            key_of_problem(problem): (problem.place, its) for problem, its in fixes.items()
        }
        self.contents = self._draft.contents if self._draft else {}

    @property
    def is_editable(self) -> bool:
        return self._draft is not None

    @property
    def draft(self) -> UnlinkedGame:
        if not self._draft:
            raise Mistake("the game cannot be read", Place(), "fix its errors first")
        return self._draft

    @property
    def settings(self) -> Settings:
        return self.draft.settings

    def fixes_for(self, problem: str) -> tuple[Place, tuple[Fix, ...]]:
        if problem not in self.fixes:
            raise Mistake("the game no longer has this problem", Place())
        return self.fixes[problem]

    def is_current(self) -> bool:
        return all(
            Report().attempt(read_bytes, self.folder, file) == content
            for file, content in self.contents.items()
        )

    @cached_property
    def source_entries(self) -> dict[str, SourceEntry]:
        """By handle, in the order of the game's entries."""
        if not self._draft:
            return {}
        positions = {
            record: (file, position)
            for file in self._draft.files
            for position, (_, record) in enumerate(file.records)
        }
        written: dict[str, SourceEntry] = {}
        for entry, record in self._draft.entries.items():
            handle = entry.id
            while handle in written:
                handle += "+"
            written[handle] = SourceEntry(handle, entry, record, *positions[record])
        return written

    def has(self, handle: str) -> bool:
        return handle in self.source_entries or (handle == SETTINGS and self.is_editable)

    def find(self, handle: str) -> SourceEntry:
        if handle not in self.source_entries:
            raise Mistake("this entry is no longer in the game", Place())
        return self.source_entries[handle]

    @cached_property
    def entries(self) -> list[Entry]:
        return [source_entry.entry for source_entry in self.source_entries.values()]

    @cached_property
    def describes_locations(self) -> bool:
        return any(isinstance(entry, Location) for entry in self.entries)

    @cached_property
    def undescribed_places(self) -> list[str]:
        placed = (
            source_entry
            for source_entry in self.source_entries.values()
            if isinstance(source_entry.entry, Placed)
        )
        nodes = (
            fields_in(source_entry.record, self.settings.field_readers[type(source_entry.entry)])
            for source_entry in placed
        )
        given = (fields["location"][1] for fields in nodes if "location" in fields)
        names = (name for node in given for name in _open_texts(node))
        places = {comparable(name): name for name in reversed(list(names))}
        return [] if self.describes_locations else sorted(places.values())

    @cached_property
    def groups(self) -> tuple[str, ...]:
        cast = (character for character in self.entries if isinstance(character, Character))
        return (EVERYONE, *dict.fromkeys(group for character in cast for group in character.groups))

    @cached_property
    def directory(self) -> Directory:
        places = (Location(name=name, id=name) for name in self.undescribed_places)
        return Directory("", [*self.entries, *places], False, {})

    @cached_property
    def names(self) -> EntryNames:
        return EntryNames(self.entries, [*self.groups, *self.settings.rules.terms()])

    @cached_property
    def references(self) -> References:
        return References(self.entries, self.settings)

    @property
    def is_all_read(self) -> bool:
        """False while a mistake keeps a file, or one of its entries, from being read at all."""
        records = sum(len(file.records) for file in self.draft.files)
        return not self.draft.incomplete and records == len(self.entries)

    def field_at(self, place: Place) -> tuple[str, str]:
        """The handle and field that a problem is about. Either may be ""."""
        if self._draft and place.file == self._draft.settings_file:
            return SETTINGS, ""
        in_file = self._in_order.get((place.file, place.sheet), [])
        spot = place.line, place.column
        count = bisect_right(in_file, spot, key=lambda source_entry: _start_of(source_entry.record))
        if not count or (place.cell and in_file[count - 1].record.place.line != place.line):
            return "", ""
        handle, entry, record, *_ = in_file[count - 1]
        starts = [
            (inner.line, inner.column, name)
            for name, pair in fields_in(record, self.settings.field_readers[type(entry)]).items()
            for node in pair
            for inner in _places_in(node)
            if (inner.line, inner.column) <= spot
        ]
        return handle, max(starts)[-1] if starts else ""

    @cached_property
    def _in_order(self) -> dict[tuple[str, str], list[SourceEntry]]:
        by_file = defaultdict(list)
        for source_entry in sorted(
            self.source_entries.values(), key=lambda source_entry: source_entry.position
        ):
            by_file[source_entry.record.place.file, source_entry.record.place.sheet].append(
                source_entry
            )
        return by_file


class SnapshotReader:
    """Reads the game again only if it has changed. Any thread may ask."""

    def __init__(self, folder: Path, overrides: Mapping[str, str]) -> None:
        self.folder, self.overrides = folder, overrides
        self._snapshot: GameSnapshot | None = None
        self._lock, self._memory = Lock(), EntryMemory()

    def current(self, changed: frozenset[str] = frozenset()) -> GameSnapshot:
        """`changed` names files that may be no sources, such as pictures, or new ones."""
        with self._lock:
            last = self._snapshot
            if not (last and changed <= last.contents.keys() and last.is_current()):
                last = self._snapshot = GameSnapshot(self.folder, self.overrides, self._memory)
            return last


def _start_of(record: Node) -> tuple[int, int]:
    return record.place.line, 0 if record.place.cell else record.place.column


def _places_in(node: Node) -> Iterator[Place]:
    yield node.place
    if isinstance(node, Items):
        yield from (place for member in node.members for place in _places_in(member))
    elif isinstance(node, Pairs):
        yield from (place for _, value in node.members for place in _places_in(value))


def _open_texts(node: Node) -> list[str]:
    members = node.members if isinstance(node, Items) else [node]
    return [
        text_node.text
        for text_node in members
        if not isinstance(text_node, Items | Pairs) and text_node.text
    ]
