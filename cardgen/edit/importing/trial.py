"""A spreadsheet read as a part of the game, with the user's choices, in a copy of the game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.diagnostics import Place
from cardgen.edit.importing.earlier import EarlierImport, choices_of, earlier_copy, spreadsheets_of
from cardgen.edit.importing.names import free_name, safe_name
from cardgen.edit.importing.removal import without_entries, without_tables
from cardgen.edit.importing.scratch import Scratch
from cardgen.edit.memory import remembered_records_in
from cardgen.edit.settings import SettingsFile
from cardgen.edit.snapshot import GameSnapshot, SourceEntry
from cardgen.edit.store import Contents, on_disk
from cardgen.load.finding import (
    KIND_NAMED,
    WORKBOOKS,
    as_assigned,
    find_sources,
    kind_called,
    suffix_of,
)
from cardgen.load.fixes import Fix
from cardgen.load.game import read_game
from cardgen.load.identity import id_from
from cardgen.load.proposals.choices import TableChoice, chosen_columns, column_keys, usual_kind
from cardgen.load.proposals.guesses import ColumnGuesser
from cardgen.load.proposals.proposal import IGNORE, ProposedColumn, TableProposal
from cardgen.load.proposals.survey import Survey, surveys
from cardgen.load.proposals.trials import tried
from cardgen.load.report import Mistake, Report
from cardgen.load.settings.game_file import Settings
from cardgen.load.sources import read_game_file
from cardgen.load.tables.headings import IGNORED, Column, table_name
from cardgen.model.entries import Entry, Item
from cardgen.text import comparable

MOST_COLUMNS = 300


class Choices(NamedTuple):
    # By tab. What is not chosen is guessed.
    tables: Mapping[str, TableChoice]
    # Whether the rows become entries that the forms can edit, or the game reads the spreadsheet.
    is_edited_here: bool = True
    # Whether it takes the place of an earlier copy. None leaves that to how alike they are.
    replaces_earlier: bool | None = None
    # Whether an entry that the game has stays, in place of the row with its name.
    keeps_namesakes: bool = False


class Dropped:
    """A spreadsheet beside the game as it was at one moment."""

    def __init__(self, game: GameSnapshot, name: str, content: bytes, *, is_in_game: bool) -> None:
        self.game, self.name, self.content, self.is_in_game = game, name, content, is_in_game
        self.scratch = Scratch(game)
        self.file = name if is_in_game else safe_name(name)
        self.scratch.hold({self.file: content})
        columns = game.settings.columns[Item]
        self.surveys = surveys(self.scratch.folder, Place(self.file), columns, with_set_aside=True)
        if not (tables := [survey for survey in self.surveys if survey.columns]):
            hint = "It needs a row of headings, such as Name and Description, with rows below."
            raise Mistake("No list was found in this file.", Place(), hint)
        if any(len(survey.columns) > MOST_COLUMNS for survey in tables):
            raise Mistake(f"This file is over the limit of {MOST_COLUMNS} columns.", Place())
        self.kinds = {
            survey.place.sheet: usual_kind(survey, game.settings, is_only_table=len(tables) == 1)
            for survey in tables
        }
        self.names = {comparable(name) for survey in tables for name in self._likely_names(survey)}
        if is_in_game:
            self.earlier = next((old for old in spreadsheets_of(game) if old.file == name), None)
        else:
            self.earlier = earlier_copy(game, name, self.names)
        self.earlier_choices = choices_of(self.earlier, game) if self.earlier else {}
        self.names |= {
            comparable(name) for survey in tables for name in self._names_as_before(survey)
        }

    def earlier_choice(self, tab: str) -> TableChoice:
        if len(self.earlier_choices) == len(self.kinds) == 1:
            return next(iter(self.earlier_choices.values()))
        return self.earlier_choices.get(tab, TableChoice())

    def _names_as_before(self, survey: Survey) -> Iterator[str]:
        targets, keys = self.earlier_choice(survey.place.sheet).targets, column_keys(survey)
        for column in survey.columns:
            if targets.get(keys[column.letter]) == "name":
                yield from column.cells.values()

    def _likely_names(self, survey: Survey) -> list[str]:
        kind = KIND_NAMED.get(self.kinds[survey.place.sheet], Item)
        guesser = ColumnGuesser(survey, kind, self.game.settings)
        return _names_in(TableProposal(survey.place, "", False, guesser.guess()), guesser)


class Trial:
    def __init__(self, dropped: Dropped, choices: Choices) -> None:
        self.dropped, self.game, self.scratch = dropped, dropped.game, dropped.scratch
        self.is_edited_here = choices.is_edited_here
        self.keeps_namesakes = choices.keeps_namesakes and choices.is_edited_here
        self.replaced = _replaced(dropped, choices)
        self.file = self._file_name()
        self.settings_file = self.game.draft.settings_file
        names = [self.file, *([self.replaced.file] if self.replaced else [])]
        self.plain_settings = without_tables(self.game, names)
        self._hold({}, self.plain_settings)

        self.proposals: dict[Place, TableProposal] = {}
        self.guessers: dict[Place, ColumnGuesser] = {}
        self._guess(choices.tables)
        # They would clash with the rows, and so spoil the trial of every column that names one.
        self.namesakes = self._namesakes()
        self._room = self.room(with_namesakes=True)
        self._hold(self._room, self.plain_settings)
        self.proposals = tried(self.proposals, self.guessers, self._try_with, allows_slips=True)

        self.fixes = [fix for table in self.proposals.values() for fix in self._fixes_of(table)]
        self.settings = self.settings_with(self.fixes)
        self.restore()
        self.snapshot = GameSnapshot(self.scratch.folder, {})
        if not self.snapshot.is_editable:
            problem = next(
                problem for problem in self.snapshot.problems if problem.severity == "error"
            )
            raise Mistake(problem.message, Place(), problem.hint)
        everything = self.snapshot.source_entries.values()
        rows = [
            source_entry
            for source_entry in everything
            if source_entry.file.source.file == self.file
        ]
        kept = {
            key
            for source_entry in self.namesakes
            if self.keeps_namesakes
            for key in _keys_of(source_entry)
        }
        self.rows = [row for row in rows if not kept & _keys_of(row)]
        places = (row.record.place for row in rows if kept & _keys_of(row))
        left_out = {(self.file, place.sheet, place.line) for place in places}
        self.problems = [
            problem
            for problem in self.snapshot.problems
            if (problem.place.file, problem.place.sheet, problem.place.line) not in left_out
        ]

    @property
    def leaving(self) -> list[SourceEntry]:
        """The earlier copy's entries that this one does not have."""
        staying = {key for row in self.rows for key in _keys_of(row)}
        entries = self.replaced.entries if self.replaced else []
        return [source_entry for source_entry in entries if not staying & _keys_of(source_entry)]

    @property
    def fixed_namesakes(self) -> list[SourceEntry]:
        """Those in another workbook, which is never rewritten."""
        return [
            source_entry
            for source_entry in self.namesakes
            if suffix_of(source_entry.file.source.file) in WORKBOOKS
        ]

    def field_of(self, table: TableProposal, column: ProposedColumn) -> Column:
        """What the loader has really read it as."""
        columns = self.snapshot.settings.columns[KIND_NAMED[table.kind]]
        return columns.of(self.file, table.place.sheet).at(column.heading, column.letter) or IGNORED

    def room(self, *, with_namesakes: bool) -> Contents:
        """The game's files that change, without what this spreadsheet replaces."""
        fixed = self.fixed_namesakes
        entries = [
            source_entry
            for source_entry in self.namesakes
            if with_namesakes and source_entry not in fixed
        ]
        if self.replaced and self.replaced.digests is None:
            return {**without_entries(self.game, entries), self.replaced.file: None}
        return without_entries(
            self.game, [*entries, *(self.replaced.entries if self.replaced else ())]
        )

    def settings_with(self, fixes: Sequence[Fix]) -> bytes | None:
        file = SettingsFile(self.settings_file, self.plain_settings, self.game.settings)
        return file.with_fixes(fixes)

    def restore(self) -> None:
        """Puts this trial's files into the copy of the game."""
        self._hold(self._room, self.settings)

    def _hold(self, changes: Contents, settings: bytes | None) -> None:
        own = {self.file: self.dropped.content, self.settings_file: settings}
        self.scratch.hold({**self.game.contents, **changes, **own})

    def _try_with(self, fixes: Sequence[Fix]) -> Report:
        return read_game(self.scratch.folder, {}, remembered_records_in, fixes)[0]

    def _file_name(self) -> str:
        old, new = self.replaced, self.dropped.file
        # A file's name and folder may be what gives it its kind.
        if old and old.digests is None and suffix_of(old.file) == suffix_of(new):
            return old.file
        return free_name(new, lambda file: on_disk(self.game.folder, file) is None)

    def _guess(self, chosen: Mapping[str, TableChoice]) -> None:
        found = find_sources(self.scratch.folder, Report())
        settings = read_game_file(self.scratch.folder, found, {}, Report())
        assert settings
        sources = dict(as_assigned(found, settings.assigned).sources)
        old = self.dropped.earlier
        is_same_list = self.replaced or (old and old.share_in(self.dropped.names))
        for survey in self.dropped.surveys:
            tab = survey.place.sheet
            survey = survey._replace(place=Place(self.file, sheet=tab))
            unaided = _kind_without_settings(survey, sources, settings)
            earlier = self.dropped.earlier_choice(tab) if is_same_list else TableChoice()
            kind, targets = earlier.corrected(chosen.get(tab, TableChoice()))
            if not survey.columns:
                kind = unaided if kind_called(tab) and unaided else IGNORE
            kind = kind or self.dropped.kinds[tab]
            proposal = TableProposal(survey.place, kind, kind != unaided, (), shares_kind=True)
            if kind != IGNORE and survey.columns:
                guesser = self.guessers[survey.place] = ColumnGuesser(
                    survey, KIND_NAMED[kind], settings
                )
                proposal = proposal._replace(columns=chosen_columns(guesser, targets))
            self.proposals[survey.place] = proposal

    def _namesakes(self) -> list[SourceEntry]:
        keys = {
            (guesser.kind.kind, id_from(name))
            for place, guesser in self.guessers.items()
            for name in _names_in(self.proposals[place], guesser)
        }
        replaced = (
            {source_entry.handle for source_entry in self.replaced.entries}
            if self.replaced
            else set()
        )
        everything = self.game.source_entries.values()
        return [
            source_entry
            for source_entry in everything
            if keys & _keys_of(source_entry) and source_entry.handle not in replaced
        ]

    def _fixes_of(self, proposal: TableProposal) -> list[Fix]:
        """A hint leaves out a column with no heading in every table."""
        table = table_name(self.file, proposal.place.sheet)
        return [
            fix._replace(path=("columns", table, fix.path[-1])) if fix.path[0] == "columns" else fix
            for fix in proposal.fixes()
        ]


def _replaced(dropped: Dropped, choices: Choices) -> EarlierImport | None:
    earlier, is_wanted = dropped.earlier, choices.replaces_earlier
    if earlier and is_wanted is None:
        # Two lists may both be called "Sheet1", and one tab must not replace a whole workbook.
        entries = [source_entry.entry for source_entry in earlier.entries]
        found = {entry.kind for entry in entries if comparable(entry.name) in dropped.names}
        is_wanted = found == {entry.kind for entry in entries}
    return earlier if is_wanted or dropped.is_in_game else None


def _kind_without_settings(
    survey: Survey, sources: Mapping[str, type[Entry] | None], settings: Settings
) -> str:
    """What the loader would take this table for, or "" if it would complain."""
    file, tab = survey.place.file, survey.place.sheet
    if file not in sources:
        return ""
    kind = settings.assigned.get(comparable(tab), kind_called(tab)) if tab else None
    if not kind and (survey.is_set_aside or comparable(tab) in settings.assigned):
        return ""
    kind = kind or sources[file]
    return f"{kind.kind}s" if kind else ""


def _names_in(proposal: TableProposal, guesser: ColumnGuesser) -> list[str]:
    column = proposal.name_column
    return list(guesser.surveyed(column).cells.values()) if column else []


def _keys_of(source_entry: SourceEntry) -> set[tuple[str, str]]:
    """An entry that was renamed still has the id of its old name."""
    entry = source_entry.entry
    return {(entry.kind, id_from(entry.name)), (entry.kind, entry.id)}
