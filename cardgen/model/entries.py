"""The entries of a game.

Every text here is open text: `[ST]` passages are cut out when a source is read and survive only in
`Entry.annotated`, so code that forgets about them cannot leak them.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from cardgen.diagnostics import Place
from cardgen.rules.mechanics import Challenge, Gate, Gear

# What an obstacle can say under a fold. Only a throw leads to the first two.
THROWN_OUTCOMES = ("exceptional_success", "critical_failure")
OUTCOMES = ("success", "failure", *THROWN_OUTCOMES)


class Reference(NamedTuple):
    """A mention of another entry. `target` is as typed until the game is linked, and then an id."""

    target: str
    place: Place
    times: int = 1


class Picture(NamedTuple):
    """An image file. Once the game is checked, `path` is relative to its folder and `digest` is set."""

    path: str
    place: Place
    digest: str = ""


class Sealed(NamedTuple):
    when: str
    text: str


class Trait(NamedTuple):
    name: str
    # A number prints as dots and text as typed.
    rating: int | str | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Entry:
    kind: ClassVar[str]

    name: str
    id: str
    code: str
    description: str = ""
    image: Picture | None = None
    sealed: tuple[Sealed, ...] = ()
    # By their names in OUTCOMES. Only obstacles have any.
    outcomes: Mapping[str, str] = field(default_factory=dict)
    st_notes: str = ""
    # The game's own fields, by the name they were declared with.
    extras: Mapping[str, str] = field(default_factory=dict)
    # For each field that held an `[ST]` passage: its whole text, with the markers spelt `[ST]` and `[/ST]`.
    annotated: Mapping[str, str] = field(default_factory=dict)
    place: Place = field(default_factory=Place)
    places: Mapping[str, Place] = field(default_factory=dict)

    def place_of(self, field_name: str) -> Place:
        return self.places.get(field_name, self.place)


@dataclass(kw_only=True, eq=False, repr=False)
class Character(Entry):
    kind = "character"

    player: str = ""
    pronouns: str = ""
    concept: str = ""
    badge: str = ""
    npc: bool = False
    groups: tuple[str, ...] = ()
    attributes: Mapping[str, int] = field(default_factory=dict)
    abilities: Mapping[str, int] = field(default_factory=dict)
    willpower: int
    # By heading; traits listed without one are under "".
    traits: Mapping[str, tuple[Trait, ...]] = field(default_factory=dict)
    tracks: Mapping[str, int] = field(default_factory=dict)
    background: str = ""
    goals: tuple[str, ...] = ()
    carries: tuple[Reference, ...] = ()
    powers: tuple[Reference, ...] = ()


@dataclass(kw_only=True, eq=False, repr=False)
class Placed(Entry):
    """An entry that can be put somewhere at the venue."""

    location: Reference | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Equipment(Placed):
    gear: Gear
    qualities: tuple[str, ...] = ()
    copies: int | None = None


class Weapon(Equipment):
    kind = "weapon"


class Item(Equipment):
    kind = "item"


@dataclass(kw_only=True, eq=False, repr=False)
class Obstacle(Placed):
    kind = "obstacle"

    challenges: tuple[Challenge, ...] = ()
    gates: tuple[Gate, ...] = ()
    # The obstacle's own setting, or else the game's.
    automatic_success: bool = False


@dataclass(kw_only=True, eq=False, repr=False)
class Power(Entry):
    kind = "power"

    cost: str = ""
    pool: str = ""
    effect: str = ""


@dataclass(kw_only=True, eq=False, repr=False)
class Handout(Placed):
    kind = "handout"

    # Once linked: one reference per character, with groups spread out.
    to: tuple[Reference, ...] = ()
    text: str = ""


@dataclass(kw_only=True, eq=False, repr=False)
class Location(Entry):
    kind = "location"

    # False for a place that entries name but no locations file describes. It gets no sign.
    declared: bool = True


KINDS: tuple[type[Entry], ...] = (Character, Weapon, Item, Obstacle, Power, Handout, Location)
