"""What a piece does under the rules, with none of its story."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

LONGEST_CARRIED_RANGE = 20


class Term(NamedTuple):
    """One part of a pool: the best of these ratings."""

    names: tuple[str, ...]
    is_skill: bool = False


Pool = tuple[Term, ...]


class Challenge(NamedTuple):
    pool: Pool
    # None if only the Storytellers know it.
    difficulty: int | None
    # The number of its own Success fold, or 0 if it opens the obstacle's.
    fold: int = 0

    @property
    def names_a_skill(self) -> bool:
        return any(term.is_skill for term in self.pool)


class Side(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"


class Wanted(IntEnum):
    """What a gate can ask for. QR codes hold these numbers."""

    LEVEL = 0
    # A trait or rating, at any level.
    TRAIT = 1
    FOCUS = 2
    ITEM = 3
    POWER = 4


class Need(NamedTuple):
    wanted: Wanted
    name: str
    level: int = 0
    # For an item or power, the ids of those that will do. Neither they nor its name go in a code.
    ids: frozenset[str] = frozenset()

    @property
    def is_thing(self) -> bool:
        return self.wanted in (Wanted.ITEM, Wanted.POWER)

    def is_reached_at(self, rating: int) -> bool:
        return rating >= self.level


class Gate(NamedTuple):
    """With all of its needs you pass, with no test."""

    needs: tuple[Need, ...]
    fold: int = 0


class Damage(NamedTuple):
    """With an amount of 0, `type` is the whole damage as it was typed, such as "1d6"."""

    amount: int
    type: str


class Gear(NamedTuple):
    """A weapon's or item's stats."""

    is_weapon: bool
    bonus: int | None = None
    # The abilities or attributes that the bonus adds to.
    abilities: tuple[str, ...] = ()
    damage: Damage | None = None
    range: str = ""
    durability: tuple[Damage, ...] = ()
    uses: int | None = None
    # For armour, the attacks against which the bonus adds to the defence.
    against: tuple[str, ...] = ()

    @property
    def helps(self) -> tuple[str, ...]:
        """A shield is used with Melee, but its bonus is for the defence alone."""
        return () if self.against else self.abilities

    @property
    def carried_range(self) -> str:
        """The range as a QR code carries it. Longer free text is prose, and stays on the card."""
        return self.range if len(self.range.encode()) <= LONGEST_CARRIED_RANGE else ""


class Ways(NamedTuple):
    """The ways past one obstacle, any one of which is enough, and the folds with its note."""

    challenges: tuple[Challenge, ...] = ()
    gates: tuple[Gate, ...] = ()
    automatic_success: bool = False
    success_fold: bool = False
    failure_fold: bool = False
    exceptional_fold: bool = False
    critical_fold: bool = False


class Sheet(NamedTuple):
    """A character's numbers. Each pair is a name and a number."""

    code: str
    # Attributes, abilities and Willpower.
    ratings: tuple[tuple[str, int], ...]
    traits: tuple[tuple[str, int], ...] = ()
    focuses: tuple[str, ...] = ()
    bonuses: tuple[tuple[str, int], ...] = ()
    armour: tuple[tuple[str, int], ...] = ()


# None stands for the rules as a whole, as on the poster.
Mechanics = Gear | Ways | Sheet | None


def has_mechanics(piece: Mechanics) -> bool:
    if isinstance(piece, Gear):
        return piece != Gear(piece.is_weapon)
    if isinstance(piece, Ways):
        return bool(piece.challenges or piece.gates)
    return piece is not None and any(number for _, number in piece.ratings + piece.traits)
