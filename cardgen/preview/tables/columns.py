"""A table's columns as the page shows them: what each becomes or could, and who will see it."""

from collections.abc import Iterator
from itertools import islice

from cardgen.edit.forms.fields import Forms
from cardgen.edit.importing.trial import Trial
from cardgen.load.fields.field_reader import key_of
from cardgen.load.proposals.choices import NEW_FIELD, column_keys, new_field_name, target_of
from cardgen.load.proposals.proposal import IGNORE, ST_NOTES, ProposedColumn, TableProposal
from cardgen.load.report import quoted
from cardgen.load.tables.headings import IGNORED, NOTES, Column
from cardgen.model.entries import Character
from cardgen.preview.listing import Json

SAMPLES, LONGEST_SAMPLE = 3, 70
PARTS = {
    "when": "when to open it",
    "outside": "its outside",
    "text": "its text",
    "contains": "what comes with it",
    "opens": "the places that it opens",
    "id": "the name of its page",
}
LEFT_OUT = "nobody"


class ColumnList:
    def __init__(self, trial: Trial, table: TableProposal) -> None:
        self.trial, self.table, self.guesser = trial, table, trial.guessers[table.place]
        self.kind, self.forms = self.guesser.kind, Forms(trial.snapshot, in_table=True)
        self.field_reader = trial.snapshot.settings.field_readers[self.kind]
        self._keys = column_keys(self.guesser.survey)

    def choices(self) -> list[Json]:
        """What any column could be, in groups."""
        names = [name for name in self.guesser.field_reader.offered if name not in ("id", ST_NOTES)]
        fields: list[Column] = []
        for name in dict.fromkeys(["name", "description", *names]):
            parts = [Column(name, part, 1) for part in ("when", "text")]
            fields += parts if name == "sealed" else [Column(name)]
        groups = {"Hidden from players": [NOTES, IGNORED], "Fields": fields}
        if self.kind is Character:
            rated = self.guesser.columns.rated.items()
            ratings = [Column(field, name) for field, names in rated for name in names.names]
            groups["One rating"] = [*ratings, Column("traits", "any"), Column("tracks", "any")]
        return [
            {"label": label, "options": [(target_of(field), self._label(field)) for field in group]}
            for label, group in groups.items()
        ]

    def columns(self) -> Iterator[Json]:
        for column in self.table.columns:
            field, cells = (
                self.trial.field_of(self.table, column),
                self.guesser.surveyed(column).cells,
            )
            texts = islice(dict.fromkeys(filter(None, cells.values())), SAMPLES)
            own = self._own_choice(column)
            is_own = column.status == "own"
            yield {
                "key": self._keys[column.letter],
                "heading": column.heading,
                "samples": [_shortened(text) for text in texts],
                "target": NEW_FIELD if is_own else target_of(field),
                "label": own if is_own else self._label(field),
                "newField": own,
                "audience": self._audience(field),
                "isExposed": self._is_exposed(column, field),
                "note": self._note(column, field),
            }

    def _own_choice(self, column: ProposedColumn) -> str:
        own_fields = self.trial.game.settings.own_fields.get(self.kind.kind, ())
        others = {other.letter: other for other in self.table.columns}
        name = (
            column.target
            if column.status == "own"
            else new_field_name(self.guesser, column, others)
        )
        if column.status != "own" and key_of(column.heading) in map(key_of, own_fields):
            return ""
        return f"New field: {name}"

    def _label(self, field: Column) -> str:
        if field == IGNORED:
            return "Leave it out"
        if field.field in ("traits", "tracks") and field.part:
            return f"A {field.field[:-1]} named by the heading"
        if field.field in self.guesser.columns.rated and field.part:
            return field.part
        if field.field == "id":
            return "A hidden label that tells rows apart"
        if field.field not in self.field_reader.fields:
            return "Nothing that these rules have"
        label = self.forms.field(self.kind, field.field).label
        number = f" {field.number}" if field.number > 1 else ""
        return f"{label}{number}: {PARTS[field.part]}" if field.part else label

    def _audience(self, field: Column) -> str:
        if field.field not in self.field_reader.fields:
            return LEFT_OUT
        if field.field == "sealed" and field.part in ("when", "outside"):
            # It is printed on the outside of the fold.
            return self.forms.field(self.kind, "description").audience
        return self.forms.field(self.kind, field.field).audience

    def _is_exposed(self, column: ProposedColumn, field: Column) -> bool:
        """Whether it looks private, and some player could read it."""
        hiding_place = self.guesser.hiding_place(self.guesser.surveyed(column))
        # A secret may lie under a fold, but a real person's details may not.
        safe = (LEFT_OUT, "storyteller", "", "sealed" if hiding_place == ST_NOTES else "")
        return bool(hiding_place) and self._audience(field) not in safe

    def _note(self, column: ProposedColumn, field: Column) -> str:
        if self._is_exposed(column, field):
            return "This column looks private, and players will be able to read it."
        if misfit := column.misfit:
            named = self.guesser.columns.at(column.heading, column.letter)
            if not named or named.field not in self.field_reader.fields:
                return "The rules of this game have no such field."
            note = (
                f"cardgen did not use this column as {quoted(self._label(named))}, because "
                f"{misfit.message}."
            )
            if self.forms.field(self.kind, named.field).targets:
                note += " If those are in another spreadsheet, add that one first."
            return note
        is_hidden = column.status == "mapped" and column.target in (IGNORE, ST_NOTES)
        if (
            is_hidden
            and not column.is_chosen
            and self.guesser.hiding_place(self.guesser.surveyed(column))
        ):
            return "This column looks private, so it is kept from players."
        return ""


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_SAMPLE else f"{text[:LONGEST_SAMPLE]}…"
