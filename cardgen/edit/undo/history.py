"""Undo and redo, as the bytes of the files before and after each action."""

from contextlib import suppress
from typing import NamedTuple

from cardgen.diagnostics import Place
from cardgen.edit.snapshot import SnapshotReader
from cardgen.edit.store import Contents, on_disk, replace
from cardgen.edit.undo.reverting import reverted
from cardgen.edit.writers.splices import Unwritable
from cardgen.load.finding import Source
from cardgen.load.report import Mistake

MOST_STEPS = 200


class Step(NamedTuple):
    label: str
    before: Contents
    after: Contents
    # The handle of what it was done to.
    handle: str = ""


class History:
    def __init__(self, reader: SnapshotReader) -> None:
        self.reader, self.folder = reader, reader.folder
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def do(self, step: Step) -> None:
        replace(self.folder, step.before, step.after)
        self._note(step)

    def _note(self, step: Step) -> None:
        if step.before != step.after:
            self.done, self.undone = [*self.done[1 - MOST_STEPS :], step], []

    def do_instead_of_last(self, step: Step) -> None:
        last = self.done[-1]
        replace(self.folder, {**step.before, **last.after}, {**last.before, **step.after})
        self.done.pop()
        self._note(step)

    def undo(self) -> Step:
        return self._reverse(self.done, self.undone)

    def redo(self) -> Step:
        return self._reverse(self.undone, self.done)

    def _reverse(self, source: list[Step], target: list[Step]) -> Step:
        if not source:
            raise Mistake("there is nothing to take back", Place())
        step = source[-1]
        now = {file: on_disk(self.folder, file) for file in step.after}
        try:
            back = {file: self._taken_back(step, file, content) for file, content in now.items()}
        except Mistake:
            source.pop()
            raise
        replace(self.folder, now, back)
        target.append(source.pop()._replace(before=now, after=back))
        return step

    def _taken_back(self, step: Step, file: str, now: bytes | None) -> bytes | None:
        """Keeps what another program has changed since, if that was in other fields."""
        before, after = step.before[file], step.after[file]
        if now == after:
            return before
        with suppress(Unwritable, Mistake):
            draft = self.reader.current().draft
            sources = [
                Source(draft.settings_file, None),
                *(source_file.source for source_file in draft.files),
            ]
            source = next((source for source in sources if source.file == file), None)
            if source and before is not None and after is not None and now is not None:
                return reverted(source, draft.settings, before, after, now)
        message = "cannot be taken back, as that would lose a later change to this file"
        raise Mistake(f'"{step.label}" {message}', Place(file))
