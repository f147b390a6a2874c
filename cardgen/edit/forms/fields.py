"""The form of each kind of entry, from its declarations and the game's own rules."""

from dataclasses import replace
from typing import NamedTuple, assert_never

from cardgen.edit.forms import dividing
from cardgen.edit.forms.controls import Control, Group, Json, Named, Scalar, Several
from cardgen.edit.snapshot import GameSnapshot
from cardgen.load import limits
from cardgen.load.fields.phrases import alternatives
from cardgen.load.fields.values import split_members, whole
from cardgen.model.entries import CARDS, CONTENTS, Character, Entry, Handout, Location
from cardgen.model.field_types import Printed, Type
from cardgen.model.fields import Audience, Declaration, fields_of
from cardgen.model.settings import PAGE_SHARES
from cardgen.rules.vocabulary import Vocabulary

MOST_DAMAGE_OFFERED, MOST_DOTS = 5, 10
LINE, PROSE = Scalar(widget="line"), Scalar(widget="prose")


class FormField(NamedTuple):
    name: str
    label: str
    help: str
    # The name of an `Audience`, or "" if nobody sees it.
    audience: str
    control: Control
    targets: tuple[str, ...] = ()


def choice(*options: str, **details: object) -> Scalar:
    return Scalar(widget="choice", details={"options": options, **details})


def picker(of: Scalar) -> Several:
    return Several(widget="picks", of=of, divide=dividing.listed(alternatives))


def short_names(what: str, example: str) -> Named:
    details = _adds(what) | {"example": example}
    return Named(widget="headed", key=LINE, of=LINE, divide=dividing.short_names, details=details)


class Forms:
    """`in_table` is for an entry in a row, where a cell cannot nest as YAML does."""

    def __init__(self, snapshot: GameSnapshot, *, in_table: bool) -> None:
        self.snapshot, self.in_table, self.rules = snapshot, in_table, snapshot.settings.rules

    def field(self, kind: type[Entry], name: str) -> FormField:
        """Raises KeyError if this game's entries of that kind have no such field."""
        settings = self.snapshot.settings
        help = settings.field_readers[kind].fields[name].help
        if name in settings.own_fields.get(kind.kind, ()):
            declared = Declaration(Type.PROSE, help)
        else:
            declared = fields_of(kind).get(name, Declaration(Type.OUTCOME, help, Audience.SEALED))
        is_printed = declared.handling.printed is not Printed.NEVER
        seen_by = declared.audience.name.lower() if is_printed else ""
        # All that is on a sheet or a handout is for its holder.
        if kind in (Character, Handout) and (name == "description" or name not in fields_of(kind)):
            seen_by = Audience.HOLDER.name.lower()
        control = self._control(declared)
        if name == "image" and kind is Handout:
            control = replace(control, details={"takesPdf": True})
        if name == "automatic_success":
            control = replace(control, details={"usual": self.rules.automatic_success})
        return FormField(name, self.label(name), help, seen_by, control, declared.targets)

    def label(self, name: str) -> str:
        spelt = {"abilities": self.rules.wording["abilities"], "st_notes": "Storyteller's notes"}
        return (spelt | {"npc": "NPC", "names": "Other names"}).get(
            name, name[0].upper() + name[1:].replace("_", " ")
        )

    def _control(self, declared: Declaration) -> Control:
        rules = self.rules
        damages = [
            f"{amount} {name}"
            for name in rules.damage_types.names
            for amount in range(1, MOST_DAMAGE_OFFERED + 1)
        ]
        match declared.type:
            case Type.LINE | Type.ID | Type.CODE:
                return LINE
            case Type.LINES:
                return Several(widget="picks", of=LINE, divide=dividing.listed(split_members))
            case Type.PROSE | Type.STORYTELLER_NOTES:
                return PROSE
            case Type.PROSE_LIST:
                return Several(
                    widget="rows", of=PROSE, divide=dividing.goals, details=_adds("a goal")
                )
            case Type.TRUTH:
                return Scalar(widget="truth")
            case Type.PICTURE:
                return Scalar(widget="picture")
            case Type.ICON:
                return Scalar(widget="icon")
            case Type.PAGE_SHARE:
                return choice(*PAGE_SHARES)
            case Type.COPIES | Type.USES:
                return Scalar(widget="number", details={"max": limits.COPIES})
            case Type.WILLPOWER:
                return Scalar(widget="dots", details={"cap": MOST_DOTS, "usual": rules.willpower})
            case Type.REFERENCE:
                return self._reference(declared.targets)
            case Type.REFERENCES | Type.COUNTED_REFERENCES:
                kinds = declared.targets + declared.other_targets
                return self._references(kinds, counted=declared.type is Type.COUNTED_REFERENCES)
            case Type.ATTRIBUTE_RATINGS:
                return _ratings(rules.attributes, always=rules.attributes.names, noted="Focus")
            case Type.ABILITY_RATINGS:
                return _ratings(rules.abilities, example=f"{rules.an_ability} 2")
            case Type.TRACKS:
                return _ratings(
                    Vocabulary((), cap=MOST_DOTS), noted="Note", example="Blood 10 (1 a turn)"
                )
            case Type.TRAITS:
                dots = Scalar(widget="dots", details={"cap": rules.abilities.cap})
                group = Named(
                    widget="ratings",
                    key=LINE,
                    of=dots,
                    divide=dividing.ratings,
                    names_stand_alone=True,
                    details={"standAlone": True, "example": "Auspex 2"},
                )
                return Named(
                    widget="headed",
                    key=LINE,
                    of=group,
                    divide=dividing.traits,
                    details=_adds("a heading")
                    | {"example": "Heading, such as Merits", "typeToAdd": "Auspex 2"},
                )
            case Type.SECTIONS | Type.CONTACTS:
                is_contact = declared.type is Type.CONTACTS
                return Named(
                    widget="headed",
                    key=self._contact() if is_contact else LINE,
                    of=PROSE,
                    divide=dividing.sections,
                    details=_adds("a contact") | {"example": "Who"}
                    if is_contact
                    else _adds("a section"),
                )
            case Type.NAMES:
                return short_names("a name", "Such as first, or disguise")
            case Type.BONUS:
                bonuses = [f"{n:+}" for n in range(rules.lowest_bonus, rules.bonus_cap + 1)]
                return Scalar(widget="line", details={"options": bonuses})
            case Type.ABILITIES:
                return picker(choice(*rules.abilities.names, *rules.attributes.names))
            case Type.DAMAGE:
                return choice(*damages) if rules.resolves else LINE
            case Type.DURABILITY:
                return picker(choice(*damages) if rules.resolves else LINE)
            case Type.RANGE:
                return choice(*rules.ranges.names) if rules.ranges else LINE
            case Type.SEALED_NOTES:
                parts = {"when": LINE, "outside": LINE, **self._under_a_fold(), "id": LINE}
                note = Group(widget="group", parts=parts)
                return Several(
                    widget="rows", of=note, divide=dividing.listed(whole), details=_adds("a note")
                )
            case Type.OUTCOME:
                return self._outcome()
            case Type.CHALLENGES:
                return self._ways(self._challenge(), "a challenge")
            case Type.GATES:
                return self._ways(self._gate(), "something that passes with no test")
            case Type.GRANTS:
                return Several(widget="picks", of=self._gate(), divide=dividing.listed(whole))
            case _:
                assert_never(declared.type)

    def _reference(self, kinds: tuple[str, ...], more: tuple[str, ...] = ()) -> Scalar:
        places = self.snapshot.undescribed_places if Location.kind in kinds else []
        options = [*more, *self.snapshot.names.labels(kinds), *places]
        # A game that describes no location names its places freely.
        is_free = kinds == (Location.kind,) and not self.snapshot.describes_locations
        widget = "line" if is_free else "choice"
        return Scalar(widget=widget, targets=kinds, is_optional=True, details={"options": options})

    def _contact(self) -> Scalar:
        cast = self.snapshot.names.labels((Character.kind,))
        return Scalar(widget="line", is_any_name=True, details={"options": cast})

    def _references(self, kinds: tuple[str, ...], *, counted: bool = False) -> Several:
        groups = self.snapshot.groups if kinds == (Character.kind,) else ()
        return Several(
            widget="picks",
            of=replace(self._reference(kinds, groups), is_counted=counted),
            divide=dividing.listed(self.snapshot.directory.divide),
            details={"counted": counted},
        )

    def _under_a_fold(self) -> dict[str, Control]:
        contains = self._references(CONTENTS, counted=True)
        return {"text": PROSE, "contains": contains, "opens": self._references((Location.kind,))}

    def _outcome(self) -> Group:
        return Group(widget="group", parts=self._under_a_fold(), short="text")

    def _challenge(self) -> Scalar:
        rules = self.rules
        details = {
            "attributes": rules.attributes.names,
            "abilities": rules.abilities.names,
            "difficulties": list(rules.difficulties.items()),
        }
        return Scalar(widget="challenge", details=details)

    def _gate(self) -> Scalar:
        levels = (f"{name} 2" for name in self.rules.abilities.names)
        names = self.snapshot.names
        things = [entry for entry in self.snapshot.entries if entry.kind in CARDS]
        # In a gate, a name that twins share stands for any of them.
        labels = (label for entry in things for label in (entry.name, names.label(entry, CARDS)))
        options = [*dict.fromkeys(labels), *levels]
        return Scalar(widget="line", targets=CARDS, details={"options": options})

    def _ways(self, test: Scalar, what: str) -> Several:
        parts = {"test": test, "to": LINE, "success": self._outcome()}
        way = test if self.in_table else Group(widget="group", parts=parts, short="test")
        return Several(
            widget="rows", of=way, divide=dividing.listed(dividing.lines), details=_adds(what)
        )


def _adds(what: str) -> Json:
    return {"adds": f"Add {what}"}


def _ratings(
    scale: Vocabulary, always: tuple[str, ...] = (), noted: str = "", example: str = ""
) -> Named:
    return Named(
        widget="ratings",
        key=choice(*scale.names) if scale.names else LINE,
        of=Scalar(widget="dots", details={"cap": scale.cap, "noted": noted}),
        divide=dividing.ratings,
        details={"always": always, "example": example},
    )
