"""The files that change when a spreadsheet is accepted."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path, PurePosixPath

from cardgen.diagnostics import Diagnostic, error
from cardgen.edit.importing.conversion import Conversion, meaning_of
from cardgen.edit.importing.earlier import ORIGINALS, RECEIPT, receipt
from cardgen.edit.importing.names import free_name, safe_name
from cardgen.edit.importing.trial import Trial
from cardgen.edit.memory import remembered_records_in
from cardgen.edit.snapshot import GameSnapshot
from cardgen.edit.store import Contents, on_disk
from cardgen.load.nodes import Node
from cardgen.load.proposals.choices import TableChoice, column_keys, target_of
from cardgen.load.proposals.proposal import TableProposal
from cardgen.load.report import Report
from cardgen.load.sources import read_draft
from cardgen.model.entries import Entry

# The settings that matter only while the game reads the table.
TABLE_SETTINGS = ("sources", "columns", "nameless_rows")


def is_clash(problem: Diagnostic) -> bool:
    """Of two entries' ids, which follow from their names."""
    return problem.message.startswith("the id ") and " is taken by " in problem.message


def without_places(message: str) -> str:
    """A message may end by saying in which file and line another entry is."""
    return re.sub(r' at [^"]+:\d+.*', "", message)


def kept_as_spreadsheet(trial: Trial) -> Contents:
    own = {trial.file: trial.dropped.content, trial.settings_file: trial.settings}
    return {**trial.room(with_namesakes=True), **_earlier_put_away(trial), **own}


class EditedHere:
    """The rows as entries of the game, and the spreadsheet itself among the originals."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        game, folder = trial.game, trial.scratch.folder
        room = trial.room(with_namesakes=not trial.keeps_namesakes)
        gone = [*(trial.replaced.entries if trial.replaced else ())]
        gone += [] if trial.keeps_namesakes else trial.namesakes
        taken = {entry.id for entry in game.entries} - {
            source_entry.entry.id for source_entry in gone
        }
        conversion = Conversion(game.folder, room, folder, game.settings.rules.abilities_key)
        self._ids = conversion.add(trial.rows, taken, PurePosixPath(safe_name(trial.file)).stem)
        settings = trial.settings_with(
            [fix for fix in trial.fixes if fix.path[0] not in TABLE_SETTINGS]
        )
        self._changes = {**room, **conversion.files, trial.settings_file: settings}

    @cached_property
    def result(self) -> GameSnapshot:
        """The game as it would then be."""
        with self._in_scratch() as folder:
            return GameSnapshot(folder, {})

    def lost_mistakes(self) -> list[Diagnostic]:
        """Those that no form would show, such as a row whose cells have slipped."""
        lasting = {without_places(problem.message) for problem in self.result.problems}
        return [
            problem
            for problem in self.trial.problems
            if problem.severity == "error"
            and problem.place.file == self.trial.file
            and not (without_places(problem.message) in lasting or is_clash(problem))
        ]

    def misread_rows(self) -> list[Diagnostic]:
        """Reads the new files back. A row that says anything else there could show a secret."""
        trial = self.trial
        before = {record.place: entry for entry, record in _unlinked(trial.scratch.folder).items()}
        with self._in_scratch() as folder:
            after = {entry.id: entry for entry in _unlinked(folder)}
        return [
            error("this row cannot be copied into the game exactly as it is", row.entry.place)
            for row, entry_id in zip(trial.rows, self._ids, strict=True)
            if entry_id not in after
            or meaning_of(before[row.record.place]) != meaning_of(after[entry_id])
        ]

    def contents(self) -> Contents:
        trial = self.trial
        original = _among_originals(trial, trial.file, trial.dropped.content)
        choices = {
            place.sheet: _as_choice(trial, table) for place, table in trial.proposals.items()
        }
        ids = set(self._ids)
        entries = [
            source_entry
            for source_entry in self.result.source_entries.values()
            if source_entry.entry.id in ids
        ]
        own = {original: trial.dropped.content, original + RECEIPT: receipt(choices, entries)}
        return {**self._changes, **_earlier_put_away(trial, taken=original), **own}

    @contextmanager
    def _in_scratch(self) -> Iterator[Path]:
        self.trial.scratch.hold({**self.trial.game.contents, **self._changes})
        try:
            yield self.trial.scratch.folder
        finally:
            self.trial.restore()


def _unlinked(folder: Path) -> dict[Entry, Node]:
    draft = read_draft(folder, {}, remembered_records_in, Report())
    return draft.entries if draft else {}


def _earlier_put_away(trial: Trial, taken: str = "") -> Contents:
    """No spreadsheet is ever deleted."""
    if not (earlier := trial.replaced):
        return {}
    if earlier.digests is not None:
        return {earlier.file + RECEIPT: None}
    content = on_disk(trial.game.folder, earlier.file)
    if content in (None, trial.dropped.content):
        return {}
    return {_among_originals(trial, earlier.file, content, taken): content}


def _among_originals(trial: Trial, file: str, content: bytes | None, taken: str = "") -> str:
    folder, own = trial.game.folder, trial.replaced and trial.replaced.file

    def is_free(name: str) -> bool:
        has_receipt = name != own and on_disk(folder, name + RECEIPT) is not None
        return name != taken and not has_receipt and on_disk(folder, name) in (None, content)

    return free_name(f"{ORIGINALS}/{PurePosixPath(file).name}", is_free)


def _as_choice(trial: Trial, table: TableProposal) -> TableChoice:
    if not (guesser := trial.guessers.get(table.place)):
        return TableChoice(table.kind)
    keys = column_keys(guesser.survey)
    fields = ((keys[column.letter], trial.field_of(table, column)) for column in table.columns)
    return TableChoice(table.kind, {key: target_of(field) for key, field in fields})
