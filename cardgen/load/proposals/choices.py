"""What a user has chosen for a table, and the guesses that fill in the rest."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from cardgen.load.fields.field_reader import key_of
from cardgen.load.finding import kind_called
from cardgen.load.proposals.guesses import ColumnGuesser, guess_kind
from cardgen.load.proposals.proposal import IGNORE, ST_NOTES, ProposedColumn
from cardgen.load.proposals.survey import Survey
from cardgen.load.settings.game_file import Settings
from cardgen.load.tables.headings import IGNORED, ONE_OF_MANY, Column, Columns
from cardgen.model.entries import Character

# Chosen for a column, it makes a new field of the game's own. No field can have this name.
NEW_FIELD = ""


class TableChoice(NamedTuple):
    # Such as "items" or "ignore", or "" to guess.
    kind: str = ""
    # By the keys of `column_keys`, in the order in which they were chosen.
    targets: Mapping[str, str] = MappingProxyType({})

    def corrected(self, later: "TableChoice") -> "TableChoice":
        kept = {key: target for key, target in self.targets.items() if key not in later.targets}
        return TableChoice(later.kind or self.kind, {**kept, **later.targets})


def column_keys(survey: Survey) -> dict[str, str]:
    """A key for each column's letter, which stays the same if the column is moved."""
    keys: dict[str, str] = {}
    for column in survey.columns:
        key = key_of(column.heading)
        while key in keys.values():
            key += "+"
        keys[column.letter] = key
    return keys


def target_of(column: Column) -> str:
    """As `columns:` would name it."""
    if not column.part:
        return column.field or IGNORE
    if column.field in ("traits", "tracks"):
        return column.field[:-1] + (f" ({column.group})" if column.group else "")
    if column.field in ("attributes", "abilities"):
        return column.part
    return f"{column.field}_{column.part}" + (f"_{column.number}" if column.number > 1 else "")


def settled_targets(survey: Survey, columns: Columns) -> dict[str, str]:
    """What each column is read as under these settings, by its key."""
    columns, keys = columns.of(survey.place.file, survey.place.sheet), column_keys(survey)
    return {
        keys[column.letter]: target_of(found)
        for column in survey.columns
        if (found := columns.at(column.heading, column.letter)) in columns.mapped.values() and found
    }


def usual_kind(survey: Survey, settings: Settings, *, is_only_table: bool) -> str:
    if kind := kind_called(survey.place.sheet):
        return f"{kind.kind}s"
    if survey.is_set_aside:
        return IGNORE
    return guess_kind(survey, settings, has_entries=not is_only_table)


def chosen_columns(
    guesser: ColumnGuesser, targets: Mapping[str, str]
) -> tuple[ProposedColumn, ...]:
    """The guess, with these choices. A column whose field another takes is guessed again."""
    columns = {column.letter: column for column in guesser.guess() or _without_names(guesser)}
    letters = {key: letter for letter, key in column_keys(guesser.survey).items()}
    for key, target in targets.items():
        if key not in letters or not (
            column := _with_target(guesser, columns, letters[key], target)
        ):
            continue
        columns[column.letter] = column
        field = _only_field(guesser, column)
        for other in list(columns.values()):
            if field and other is not column and _only_field(guesser, other) == field:
                other = other._replace(is_chosen=False)
                columns[other.letter] = guesser.without_field(other, columns.values())
    return tuple(_settled(guesser, column) for column in columns.values())


def new_field_name(
    guesser: ColumnGuesser, column: ProposedColumn, columns: Mapping[str, ProposedColumn]
) -> str:
    taken = {key_of(other.target) for other in columns.values() if other.letter != column.letter}
    return guesser.free_name(guesser.surveyed(column), taken)


def _with_target(
    guesser: ColumnGuesser, columns: Mapping[str, ProposedColumn], letter: str, target: str
) -> ProposedColumn | None:
    """None if this kind has no such field."""
    column = columns[letter]._replace(is_chosen=True, misfit=None)
    if target == NEW_FIELD:
        return column._replace(target=new_field_name(guesser, column, columns), status="own")
    if ONE_OF_MANY.fullmatch(target):
        is_allowed = guesser.kind is Character
        return column._replace(target=target, status="mapped") if is_allowed else None
    found = IGNORED if target == IGNORE else _plain(guesser).find(target)
    if not found or (found != IGNORED and found.field not in guesser.field_reader.fields):
        return None
    is_known = guesser.columns.at(column.heading, letter) == found
    return column._replace(target=target, status="known" if is_known else "mapped")


def _settled(guesser: ColumnGuesser, column: ProposedColumn) -> ProposedColumn:
    """A column must not follow the setting of an earlier one that has the same heading."""
    found = guesser.columns.at(column.heading, column.letter)
    if found and column.is_by_letter and column.status == "known":
        return column._replace(target=target_of(found), status="mapped")
    return column


def _only_field(guesser: ColumnGuesser, column: ProposedColumn) -> Column | None:
    """Its field, if no other column may have that too."""
    if column.target in (IGNORE, ST_NOTES) or ONE_OF_MANY.fullmatch(column.target):
        return None
    if column.status == "known":
        return guesser.columns.at(column.heading, column.letter)
    return _plain(guesser).find(column.target)


def _plain(guesser: ColumnGuesser) -> Columns:
    """A target names a field, even if a heading of that name is set to mean another."""
    return guesser.columns._replace(mapped={})


def _without_names(guesser: ColumnGuesser) -> Iterator[ProposedColumn]:
    """Until the user says which column holds the names, all are left out."""
    keys = column_keys(guesser.survey)
    for letter, heading, _ in guesser.survey.columns:
        is_repeated = keys[letter] != key_of(heading)
        yield ProposedColumn(letter, heading, IGNORE, "mapped", is_by_letter=is_repeated)
