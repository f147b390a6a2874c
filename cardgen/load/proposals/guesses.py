"""A first guess at a table's kind, its names and its columns, from their headings and values."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from pathlib import Path

from cardgen.load.column_words import has_word, is_word, listed, words_of
from cardgen.load.fields.field_reader import key_of
from cardgen.load.finding import KIND_NAMED, likely_name
from cardgen.load.proposals.proposal import IGNORE, ST_NOTES, ProposedColumn
from cardgen.load.proposals.survey import Survey, SurveyedColumn
from cardgen.load.report import SLIP_LIKENESS
from cardgen.load.secrets.names import HIDDEN, sounds_secret
from cardgen.load.settings.game_file import Settings
from cardgen.load.tables.headings import IGNORED, NAME, NOTES, Column, Columns
from cardgen.model.entries import Entry
from cardgen.model.field_types import Type
from cardgen.model.fields import fields_of

EMAIL = re.compile(r"[\w.+-]@[\w-]+\.[a-z]{2}", re.IGNORECASE)
PHONE = re.compile(r"(?![0-9]{4}-[0-9]{2}-[0-9]{2})[+(]{0,2}(?:[0-9][ ().-]{0,2}){9,15}")
# How a form's grid heads its columns: "Attributes [Physical]".
GRID_HEADING = re.compile(r"(.+?) *\[([^\[\]]+)\]")


def guess_kind(survey: Survey, settings: Settings, *, has_entries: bool) -> str:
    """By the name of its tab or file, or else by its headings. "ignore" if it is not for print."""
    titles = [title for title in (survey.place.sheet, Path(survey.place.file).stem) if title]
    if likely_name(titles[0]) not in KIND_NAMED and (
        has_word(titles[0], "not_for_print") or sounds_secret(titles[0], may_be_stat=True)
    ):
        return IGNORE
    for title in titles:
        named = (kind for kind in KIND_NAMED if has_word(title, "kinds", kind))
        if (kind := likely_name(title)) in KIND_NAMED or (kind := next(named, "")):
            return kind

    def evidence(kind: str) -> tuple[int, bool]:
        columns = settings.columns[KIND_NAMED[kind]]
        count = sum(
            bool(columns.find(_label(column.heading))) + 2 * _names_kind(column.heading, kind)
            for column in survey.columns
        )
        return count, kind == "items"

    best = max(KIND_NAMED, key=evidence)
    has_names = any(has_word(column.heading, "name") for column in survey.columns)
    return best if evidence(best)[0] or has_names or not has_entries else IGNORE


class ColumnGuesser:
    def __init__(self, survey: Survey, kind: type[Entry], settings: Settings) -> None:
        self.survey, self.kind, self.staff_notes = survey, kind, settings.staff_notes
        self.columns: Columns = settings.columns[kind].of(survey.place.file, survey.place.sheet)
        self.field_reader = self.columns.field_reader

    def guess(self) -> tuple[ProposedColumn, ...]:
        """None of them if no column could hold the names."""
        if not (names := self._name_column()):
            return ()
        known = {
            column.letter: found
            for column in self.survey.columns
            if column is not names
            and (found := self._known(column))
            and not (found == NAME and self._known(names) != NAME)
        }
        likely = {
            column.letter: meant
            for column in self.survey.columns
            if column is not names
            and column.letter not in known
            and (meant := self._likely_field(column))
        }
        claims = Counter([*known.values(), *map(self.columns.find, likely.values())])
        taken, headings = {NAME}, {key_of(names.heading)}
        proposed: list[ProposedColumn] = []
        for other in self.survey.columns:
            found, field = known.get(other.letter), likely.get(other.letter)
            column = ProposedColumn(other.letter, other.heading, "name", "known")
            if other is names:
                proposed.append(
                    column._replace(status="known" if self._known(other) == NAME else "mapped")
                )
                continue
            if found and (found in (IGNORED, NOTES) or found not in taken):
                taken.add(found)
                column = column._replace(target=found.part or found.field or IGNORE)
            elif field and claims[self.columns.find(field)] == 1:
                column = column._replace(target=field, status="mapped")
            else:
                column = self.without_field(column, proposed)
            proposed.append(column._replace(is_by_letter=key_of(other.heading) in headings))
            headings.add(key_of(other.heading))
        return tuple(proposed)

    def field_of(self, column: ProposedColumn) -> Column | None:
        """The built-in field that it fills, if any."""
        if column.status == "known":
            found = self._known(self.surveyed(column))
        else:
            found = self.columns.find(column.target) if column.status == "mapped" else None
        is_built_in = (
            found and found.field in fields_of(self.kind).keys() | self.field_reader.refused.keys()
        )
        is_fold = found and (field := self.field_reader.fields.get(found.field)) and field.is_sealed
        return found if is_built_in or is_fold else None

    def surveyed(self, column: ProposedColumn) -> SurveyedColumn:
        return next(
            surveyed for surveyed in self.survey.columns if surveyed.letter == column.letter
        )

    def without_field(
        self, column: ProposedColumn, others: Iterable[ProposedColumn]
    ) -> ProposedColumn:
        """What it is if no built-in field can take it."""
        surveyed = self.surveyed(column)
        named = self.columns.find(column.heading)
        declared = fields_of(self.kind).get(named.field) if named else None
        # These print no text, so a column that fails as one is of no use as text either.
        if declared and (declared.handling.is_a_picture or declared.type is Type.ID):
            return column._replace(target=IGNORE, status="mapped")
        if hidden := self.hiding_place(surveyed) or (declared and declared.is_hidden and ST_NOTES):
            return column._replace(target=hidden, status="mapped")
        taken = {key_of(other.target) for other in others if other.letter != column.letter}
        return column._replace(target=self.free_name(surveyed, taken), status="own")

    def _known(self, column: SurveyedColumn) -> Column | None:
        found = self.columns.at(column.heading, column.letter)
        is_chosen = found in self.columns.mapped.values()
        return found if is_chosen or found == NOTES or not _has_contact_details(column) else None

    def hiding_place(self, column: SurveyedColumn) -> str:
        """Where a column goes that players should not read, or ""."""
        heading = column.heading
        if has_word(heading, "personal") or _has_contact_details(column):
            return IGNORE
        # A column of ones and noughts says yes or no, as under "Cursed".
        is_counted = column.is_numbers and not set(column.cells.values()) <= {"0", "1"}
        is_secret = (
            has_word(heading, "confidential")
            or sounds_secret(heading, may_be_stat=is_counted)
            or (HIDDEN.search(key_of(heading)) and not has_word(heading, "stat"))
            or self.staff_notes.names_the_staff(heading)
            or self.staff_notes.undecided_in(f"{heading}:")
            or any(map(self.staff_notes.undecided_in, set(column.cells.values())))
        )
        return ST_NOTES if is_secret else ""

    def _name_column(self) -> SurveyedColumn | None:
        kind, likeliest = f"{self.kind.kind}s", listed("name")

        def rank(column: SurveyedColumn) -> tuple[bool | int, ...]:
            words, texts = words_of(column.heading), column.cells.values()
            is_known = self._known(column) == NAME
            return (
                is_known and NAME in self.columns.mapped.values() and words != "name",
                # In the answers to a form, a bare "Name" beside this is the player's.
                _names_kind(column.heading, kind) and words.endswith(" name"),
                is_known,
                not column.is_numbers,
                2 * len(set(texts)) > len(texts),
                words in likeliest and words.endswith(" name"),
                _names_kind(column.heading, kind),
                -likeliest.index(words) if words in likeliest else -len(likeliest),
                not self._known(column) and not self._likely_field(column),
                "name" in words.split(),
            )

        def may_be(column: SurveyedColumn) -> bool:
            found = self._known(column)
            is_named = _names_kind(column.heading, kind) and not _has_contact_details(column)
            is_text = not found or found.field == "description"
            return found == NAME or (is_text and (is_named or not self.hiding_place(column)))

        return max(filter(may_be, self.survey.columns), key=rank, default=None)

    def _likely_field(self, column: SurveyedColumn) -> str:
        """What sounds secret is offered only fields that hide text."""
        offered, key = self.field_reader.offered, key_of(column.heading)
        if hidden := self.hiding_place(column):
            folds = [
                name for name, field in offered.items() if field.is_sealed and name != "sealed"
            ]
            slips = _slips(key.removesuffix("_text"), folds) if hidden == ST_NOTES else []
            return next(iter(slips), "")
        if (label := _label(column.heading)) != column.heading:
            found = self.columns.find(label)
            return label if found and found.field in (*self.columns.rated, "willpower") else ""
        meant = [name for name in offered if is_word(column.heading, "fields", name)]
        if column.is_numbers:
            fields = fields_of(self.kind)
            ratings = [name for names in self.columns.rated.values() for name in names.names]
            numeric = [
                name for name in offered if name in fields and fields[name].handling.is_one_number
            ]
            meant = [name for name in meant if name in (*numeric, "range")]
            return next(iter(meant + _slips(key, numeric + ratings)), "")
        return next(iter(meant + _slips(key, offered.keys() - {"name", "id"})), "")

    def free_name(self, column: SurveyedColumn, taken: Collection[str]) -> str:
        """A field of the game's own cannot have the name of another field."""
        label = " ".join(_label(column.heading).split())
        listed_as = f"Listed {label.lower()}"
        for name in (label, listed_as):
            found = self.columns.find(name)
            is_free = not found or (name == listed_as and found == Column(name))
            if is_free and key_of(name) not in (*taken, "", IGNORE, "trait", "track"):
                return name
        return f"{label} {column.letter}"


def _slips(key: str, names: Iterable[str]) -> list[str]:
    by_key = {key_of(name): name for name in names}
    return [by_key[close] for close in get_close_matches(key, by_key, 1, SLIP_LIKENESS)]


def _label(heading: str) -> str:
    return grid[2].strip() if (grid := GRID_HEADING.fullmatch(heading)) else heading


def _names_kind(heading: str, kind: str) -> bool:
    """As "Spell" and "Your character's name" do."""
    words = words_of(heading)
    is_a_name = words.endswith(" name") or words.startswith("name of ")
    return has_word(heading, "kinds", kind) if is_a_name else is_word(heading, "kinds", kind)


def _has_contact_details(column: SurveyedColumn) -> bool:
    """Most cells must, since a letter in the story may well quote an address."""
    texts = column.cells.values()
    count = sum(
        len(text) < 200 and bool(EMAIL.search(text) or PHONE.fullmatch(text)) for text in texts
    )
    return bool(count) and 2 * count >= len(texts)
