"""Undo and redo, as the bytes of the files before and after each action."""

from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import Place
from cardgen.edit.store import Contents, on_disk, replace
from cardgen.load.report import Mistake

MOST_STEPS = 200


class Step(NamedTuple):
    label: str
    before: Contents
    after: Contents
    # The handle of what it was done to.
    handle: str = ""


class History:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def do(self, step: Step) -> None:
        replace(self.folder, step.before, step.after)
        self.note(step)

    def note(self, step: Step) -> None:
        """For a step whose files are written already."""
        if step.before != step.after:
            self.done, self.undone = [*self.done[1 - MOST_STEPS :], step], []

    def do_instead_of_last(self, step: Step) -> None:
        last = self.done[-1]
        replace(self.folder, {**step.before, **last.after}, {**last.before, **step.after})
        self.done.pop()
        self.note(step)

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
            back = {file: _taken_back(step, file, content) for file, content in now.items()}
        except Mistake:
            source.pop()
            raise
        replace(self.folder, now, back)
        target.append(source.pop()._replace(before=now, after=back))
        return step


def _taken_back(step: Step, file: str, now: bytes | None) -> bytes | None:
    """Keeps what another program has changed since, if that was on other lines."""
    before, after = step.before[file], step.after[file]
    if now == after:
        return before
    if before and after and now:
        old, new = _differing_lines(before, after)
        if now.count(new) == 1:
            return now.replace(new, old)
    message = f'"{step.label}" cannot be taken back, as that would lose a later change to this file'
    raise Mistake(message, Place(file))


def _differing_lines(before: bytes, after: bytes) -> tuple[bytes, bytes]:
    """Of each, from the line above their first difference to the line below their last."""
    old, new = before.splitlines(keepends=True), after.splitlines(keepends=True)
    shorter = min(len(old), len(new))
    same_at_start = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    rest = shorter - same_at_start
    same_at_end = next((n for n in range(rest) if old[-1 - n] != new[-1 - n]), rest)
    first, below = max(same_at_start - 1, 0), max(same_at_end - 1, 0)
    return b"".join(old[first : len(old) - below]), b"".join(new[first : len(new) - below])
