"""Every action that changes a game. Each is one step to undo.

Only one thread at a time may call it.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import Any, NamedTuple

from cardgen.diagnostics import Place
from cardgen.edit.changes import entry_changes, new_files
from cardgen.edit.changes.hiding import with_note_hidden
from cardgen.edit.changes.plain_names import NameChange, PlainNames
from cardgen.edit.forms.controls import Control, WrongShape
from cardgen.edit.settings import SettingsFile
from cardgen.edit.snapshot import SETTINGS, GameSnapshot, SnapshotReader
from cardgen.edit.store import Contents, on_disk
from cardgen.edit.undo.history import History, Step
from cardgen.load.finding import is_game
from cardgen.load.report import Mistake
from cardgen.model.entries import Entry, Handout


class Conflict(Mistake):
    """The file no longer has the value that the edit started from."""

    def __init__(self, theirs: Any) -> None:
        super().__init__("someone changed this in the file while you were editing it", Place())
        self.theirs = theirs


class FieldEdit(NamedTuple):
    handle: str
    field: str
    # As the form had it, and has it now.
    was: Any
    value: Any
    # Edits in a row with the same one, such as the letters of a word, are one step.
    burst: str = ""
    for_all: bool = False


class TypingBurst(NamedTuple):
    name: str
    step: Step
    # Each edit of the burst is made afresh to the game as it was before the first, so what a name
    # spells while half typed leaves no trace.
    before: GameSnapshot


class Saved(NamedTuple):
    # A rename changes it only if the entry's id clashed.
    handle: str
    snapshot: GameSnapshot
    # False if another program has changed the game since.
    is_latest: bool


class Editor:
    def __init__(self, reader: SnapshotReader) -> None:
        self.reader, self.folder = reader, reader.folder
        self.history = History(reader)
        self._burst: TypingBurst | None = None

    def set(self, edit: FieldEdit) -> Saved:
        now = self.reader.current()
        control, theirs = field_of(now, edit.handle, edit.field)
        burst = self._burst if self._goes_on(edit, now) else None
        if (
            not burst
            and theirs != edit.was
            and not _is_among(control, theirs, edit.was, edit.value)
        ):
            raise Conflict(theirs)
        before, handle = (burst.before, burst.step.handle) if burst else (now, edit.handle)
        try:
            step = self._step(before, handle, *_with_field(before, edit._replace(handle=handle)))
        except Mistake:
            if burst and edit.field == "name":
                self._do_in(burst, burst.step._replace(before={}, after={}), before, edit.burst)
            raise
        after = self._do_in(burst, step, before, edit.burst)
        return Saved(_handle_now(before, handle, after), after, _holds(after, before, step))

    def apply_fixes(self, problem: str) -> None:
        """Those that the hint of this problem offers."""
        snapshot = self.reader.current()
        settings = SettingsFile.of(snapshot)
        contents = {settings.file: settings.with_fixes(snapshot.fixes_for(problem)[1])}
        self.write("Change the settings", contents)

    def hide(self, problem: str) -> None:
        """Hides the note to the staff that this problem is about."""
        snapshot = self.reader.current()
        place, (fix, *_) = snapshot.fixes_for(problem)
        handle, field = snapshot.field_at(place)
        shown = with_note_hidden(field_of(snapshot, handle, field)[1], fix.or_hide)
        edit = FieldEdit(handle, field, None, shown)
        self._do(self._step(snapshot, handle, *_with_field(snapshot, edit)))

    def set_picture(self, handle: str, field: str, name: str, content: bytes) -> None:
        snapshot = self.reader.current()
        is_handout = handle != SETTINGS and isinstance(snapshot.find(handle).entry, Handout)
        file = new_files.picture_file(self.folder, name, content, may_be_pdf=is_handout)
        label, contents = _with_field(snapshot, FieldEdit(handle, field, None, file))
        self._do(self._step(snapshot, handle, label, {file: content, **contents}))

    def add(self, kind: type[Entry], name: str) -> str:
        snapshot = self.reader.current()
        contents, handle = entry_changes.with_new(snapshot, kind, name)
        self._do(self._step(snapshot, handle, f"Add {name}", contents))
        return handle

    def copy(self, handle: str, name: str) -> str:
        snapshot = self.reader.current()
        original = snapshot.find(handle)
        contents, new = entry_changes.with_new(snapshot, type(original.entry), name, original)
        self._do(self._step(snapshot, new, f"Copy {original.entry.name}", contents))
        return new

    def delete(self, handle: str) -> None:
        snapshot = self.reader.current()
        source_entry = snapshot.find(handle)
        contents = entry_changes.without(snapshot, source_entry)
        self._do(self._step(snapshot, handle, f"Delete {source_entry.entry.name}", contents))

    def replace_plain_name(self, recast: NameChange, keys: Collection[str]) -> None:
        """`keys` are those of the sightings to change."""
        snapshot = self.reader.current()
        mentions = PlainNames(snapshot, recast).replacing(keys)
        contents = entry_changes.with_mentions_changed(snapshot, mentions)
        self._do(self._step(snapshot, "", f"Change {recast.old} to {recast.new}", contents))

    def start(self, files: Contents) -> None:
        taken = [file for file in files if on_disk(self.folder, file) is not None]
        if taken or is_game(self.folder):
            message = f"this folder already has {taken[0] if taken else 'a game'}"
            raise Mistake(f"{message}, so nothing was written", Place())
        self._do(Step("Start the game", dict.fromkeys(files), files))

    def write(self, label: str, contents: Contents) -> None:
        """Makes one step of these new contents. `label` names it on the Undo button."""
        self._do(self._step(self.reader.current(), "", label, contents))

    def undo(self) -> Step:
        self._read_after(step := self.history.undo())
        return step

    def redo(self) -> Step:
        self._read_after(step := self.history.redo())
        return step

    def _goes_on(self, edit: FieldEdit, now: GameSnapshot) -> bool:
        if not (self._burst and edit.burst == self._burst.name != ""):
            return False
        _, step, before = self._burst
        is_last = step.before == step.after or self.history.done[-1:] == [step]
        return is_last and _holds(now, before, step)

    def _do_in(
        self, burst: TypingBurst | None, step: Step, before: GameSnapshot, name: str
    ) -> GameSnapshot:
        has_written = burst and burst.step.before != burst.step.after
        (self.history.do_instead_of_last if has_written else self.history.do)(step)
        self._burst = TypingBurst(name, step, before)
        return self._read_after(step)

    def _step(self, snapshot: GameSnapshot, handle: str, label: str, after: Contents) -> Step:
        before = {
            file: snapshot.contents[file]
            if file in snapshot.contents
            else on_disk(self.folder, file)
            for file in after
        }
        return Step(label, before, after, handle)

    def _do(self, step: Step) -> None:
        self.history.do(step)
        self._read_after(step)

    def _read_after(self, step: Step) -> GameSnapshot:
        return self.reader.current(frozenset(step.after))


def field_of(snapshot: GameSnapshot, handle: str, name: str) -> tuple[Control, Any]:
    """A field's control, and what that shows."""
    try:
        if handle == SETTINGS:
            return SettingsFile.of(snapshot).field(name)
        return entry_changes.field_of(snapshot, snapshot.find(handle), name)
    except KeyError:
        raise Mistake("the game no longer has this field", Place()) from None


def _is_among(control: Control, value: Any, *others: Any) -> bool:
    """However they are spelt."""
    for other in others:
        with suppress(WrongShape, Mistake):
            if control.written(value) == control.written(other):
                return True
    return False


def _holds(snapshot: GameSnapshot, before: GameSnapshot, step: Step) -> bool:
    """Whether the files are just as the step left them."""
    return snapshot.contents == {**before.contents, **step.after}


def _with_field(snapshot: GameSnapshot, edit: FieldEdit) -> tuple[str, Contents]:
    """The step's label, and the files."""
    if edit.handle == SETTINGS:
        settings = SettingsFile.of(snapshot)
        if edit.field == "name" and not str(edit.value).strip():
            raise Mistake("the game needs a name", Place())
        return "Change the settings", {settings.file: settings.with_field(edit.field, edit.value)}
    source_entry = snapshot.find(edit.handle)
    contents = entry_changes.with_field(
        snapshot, source_entry, edit.field, edit.value, for_all=edit.for_all
    )
    return f"{'Rename' if edit.field == 'name' else 'Change'} {source_entry.entry.name}", contents


def _handle_now(before: GameSnapshot, handle: str, after: GameSnapshot) -> str:
    if handle in after.source_entries or handle not in before.source_entries:
        return handle
    old = before.source_entries[handle]
    spot = old.file.source, old.position
    moved = (
        source_entry
        for source_entry in after.source_entries.values()
        if (source_entry.file.source, source_entry.position) == spot
    )
    return next((source_entry.handle for source_entry in moved), handle)
