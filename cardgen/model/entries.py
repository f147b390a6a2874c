"""The kinds of entry, and the fields of each.

`[ST]` passages are cut out when a source is read and survive only in `Entry.annotated`, so code
that forgets about them cannot leak them.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, NamedTuple

from cardgen.diagnostics import Place
from cardgen.model.fields import Audience, Type, declared, prose_fields_of
from cardgen.rules.mechanics import Challenge, Damage, Gate, Gear
from cardgen.text import strings_in

HOLDER, SEALED, STORYTELLER = Audience.HOLDER, Audience.SEALED, Audience.STORYTELLER
# Of an obstacle's outcomes, those to which only a throw leads.
THROWN_OUTCOMES = ("exceptional_success", "critical_failure")
ABILITY_SPELLINGS = ("skills", "skill", "ability")


class Reference(NamedTuple):
    """A mention of another entry. `target` is as typed until the game is linked, and then an id."""

    target: str
    place: Place
    times: int = 1


class Picture(NamedTuple):
    """An image file. Once checked, `path` is relative to the game's folder and `digest` is set."""

    path: str
    place: Place
    digest: str = ""


class Sealed(NamedTuple):
    when: str
    text: str


class Trait(NamedTuple):
    name: str
    # A number also gets dots.
    rating: int | str | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Entry:
    kind: ClassVar[str]

    name: str = declared(
        Type.LINE, "As printed. Other entries refer to this one by it", listed=False
    )
    description: str = declared(
        Type.PROSE, "Printed openly, except between [ST] and [/ST]", listed=False
    )
    image: Picture | None = declared(
        Type.PICTURE, "A PNG, JPEG, WebP or SVG file in the game's folder", None
    )
    sealed: tuple[Sealed, ...] = declared(
        Type.SEALED_NOTES, "Notes printed under a fold", (), audience=SEALED
    )
    st_notes: str = declared(
        Type.STORYTELLER_NOTES,
        "For Storytellers only",
        audience=STORYTELLER,
        also=("st_note", "storyteller_notes"),
    )
    id: str = declared(
        Type.ID, "Tells apart entries of one name. Never shown to players", audience=STORYTELLER
    )
    code: str = declared(Type.CODE, "Replaces the code printed on the piece")

    # The game's own fields, by the name they were declared with.
    extras: Mapping[str, str] = field(default_factory=dict)
    # For each field that held a passage: its whole text, with `[ST]` and `[/ST]` spelt so.
    annotated: Mapping[str, str] = field(default_factory=dict)
    place: Place = field(default_factory=Place)
    places: Mapping[str, Place] = field(default_factory=dict)

    def place_of(self, field_name: str) -> Place:
        return self.places.get(field_name, self.place)

    def prose(self, *audiences: Audience) -> Iterator[tuple[str, str]]:
        """The name and text of each field of prose that is for one of these, and not empty."""
        for name, audience in prose_fields_of(type(self)):
            if audience in audiences and (value := getattr(self, name)):
                yield name, "\n".join(strings_in(value))

    @property
    def outcomes(self) -> dict[str, str]:
        """The texts that print under a fold named for their field."""
        return dict(self.prose(SEALED))


@dataclass(kw_only=True, eq=False, repr=False)
class Character(Entry):
    kind = "character"

    player: str = declared(Type.LINE, "Who plays this character", listed=False)
    concept: str = declared(Type.LINE, "The character in a few words", audience=HOLDER)
    pronouns: str = declared(Type.LINE, "Shown on the sheet and the badge")
    badge: str = declared(Type.PROSE, "What others see at a glance")
    npc: bool = declared(Type.TRUTH, "Played by the staff, and left out of the audit", False)
    groups: tuple[str, ...] = declared(
        Type.LINES, "A handout can go to a whole group", (), audience=HOLDER, also=("group",)
    )
    attributes: Mapping[str, int] = declared(
        Type.ATTRIBUTE_RATINGS, "Ratings by name", {}, audience=HOLDER
    )
    abilities: Mapping[str, int] = declared(
        Type.ABILITY_RATINGS,
        'Ratings by name: "Brawl 2, Stealth 1"',
        {},
        audience=HOLDER,
        also=("skills",),
    )
    willpower: int = declared(Type.WILLPOWER, "The ruleset's unless given", 0, audience=HOLDER)
    tracks: Mapping[str, int] = declared(
        Type.TRACKS, 'Boxes to tick: "Blood 10"', {}, audience=HOLDER
    )
    # By heading; traits listed without one are under "".
    traits: Mapping[str, tuple[Trait, ...]] = declared(
        Type.TRAITS,
        'Anything else, under headings: "Merits: Lucky, Light Sleeper"',
        {},
        audience=HOLDER,
    )
    carries: tuple[Reference, ...] = declared(
        Type.COUNTED_REFERENCES,
        'Weapons and items by name: "Lantern, 3 x Candle"',
        (),
        audience=HOLDER,
        label="equipment",
        targets=("weapon", "item"),
    )
    powers: tuple[Reference, ...] = declared(
        Type.REFERENCES, "Powers by name", (), audience=HOLDER, targets=("power",)
    )
    background: str = declared(Type.PROSE, "For this character's player only", audience=HOLDER)
    goals: tuple[str, ...] = declared(
        Type.PROSE_LIST, "One to a line", (), audience=HOLDER, also=("goal",)
    )


@dataclass(kw_only=True, eq=False, repr=False)
class Placed(Entry):
    """An entry that can be put somewhere at the venue."""

    location: Reference | None = declared(
        Type.REFERENCE, "Where it starts the game", None, targets=("location",), listed=False
    )


class Card(Entry):
    """An entry that prints as a card, with its open lines and prose as they are declared."""


@dataclass(kw_only=True, eq=False, repr=False)
class Equipment(Card, Placed):
    copies: int | None = declared(
        Type.COPIES, "How many to print in all", None, also=("qty", "quantity")
    )

    @property
    def gear(self) -> Gear:
        raise NotImplementedError


@dataclass(kw_only=True, eq=False, repr=False)
class Weapon(Equipment):
    kind = "weapon"

    bonus: int | None = declared(Type.BONUS, "Such as +1", None)
    abilities: tuple[str, ...] = declared(
        Type.ABILITIES, "What the bonus applies to", (), also=ABILITY_SPELLINGS
    )
    damage: Damage | None = declared(Type.DAMAGE, "An amount and a type", None)
    range: str = declared(Type.RANGE, "How far it reaches")
    durability: tuple[Damage, ...] = declared(
        Type.DURABILITY, "The damage it takes before it breaks", ()
    )
    qualities: tuple[str, ...] = declared(Type.LINES, "Printed as typed", ())

    @cached_property
    def gear(self) -> Gear:
        return Gear(True, self.bonus, self.abilities, self.damage, self.range, self.durability)


@dataclass(kw_only=True, eq=False, repr=False)
class Item(Equipment):
    kind = "item"

    bonus: int | None = declared(Type.BONUS, "Such as +1", None)
    abilities: tuple[str, ...] = declared(
        Type.ABILITIES, "What the bonus applies to", (), also=ABILITY_SPELLINGS
    )
    durability: tuple[Damage, ...] = declared(
        Type.DURABILITY, "The damage it takes before it breaks", ()
    )
    uses: int | None = declared(Type.USES, "Boxes to tick", None)

    @cached_property
    def gear(self) -> Gear:
        return Gear(False, self.bonus, self.abilities, durability=self.durability, uses=self.uses)


@dataclass(kw_only=True, eq=False, repr=False)
class Obstacle(Placed):
    kind = "obstacle"

    challenge: tuple[Challenge, ...] = declared(
        Type.CHALLENGES, "Attribute + skill vs difficulty", (), also=("challenges",)
    )
    requires: tuple[Gate, ...] = declared(
        Type.GATES, 'A level that passes with no test, and what for: "... 2 to open"', ()
    )
    success: str = declared(Type.PROSE, "Printed under a fold", audience=SEALED)
    failure: str = declared(Type.PROSE, "Printed under a fold", audience=SEALED)
    exceptional_success: str = declared(Type.PROSE, "Printed under a fold", audience=SEALED)
    critical_failure: str = declared(Type.PROSE, "Printed under a fold", audience=SEALED)
    automatic_success: bool = declared(
        Type.TRUTH, "Whether a large pool passes without a test", False
    )


@dataclass(kw_only=True, eq=False, repr=False)
class Power(Card):
    kind = "power"

    cost: str = declared(Type.LINE, "Printed as typed")
    pool: str = declared(Type.LINE, "Printed as typed", label="power_pool")
    effect: str = declared(Type.PROSE, "What it does")


@dataclass(kw_only=True, eq=False, repr=False)
class Handout(Placed):
    kind = "handout"

    # Once linked: one reference per character, with groups spread out.
    to: tuple[Reference, ...] = declared(
        Type.REFERENCES,
        'The characters or groups who get it, or "everyone"',
        (),
        targets=("character",),
        listed=False,
    )
    text: str = declared(Type.PROSE, "What it says", audience=HOLDER)


@dataclass(kw_only=True, eq=False, repr=False)
class Location(Entry):
    kind = "location"

    # False for a place that entries name but no locations file describes. It gets no sign.
    is_described: bool = True


KINDS: tuple[type[Entry], ...] = (Character, Weapon, Item, Obstacle, Power, Handout, Location)
