"""What a piece does under the rules, with none of its story."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.rules.vocabulary import covers

LONGEST_CARRIED_RANGE = 20


class Challenge(NamedTuple):
    attribute: str
    ability: str
    difficulty: int


class Gate(NamedTuple):
    """One tier: with the ability at this level you pass, with no test."""

    ability: str
    level: int
    to: str = ""

    def met_at(self, level: int) -> bool:
        return level >= self.level


class Damage(NamedTuple):
    amount: int
    type: str


class Gear(NamedTuple):
    """A weapon's or item's stats."""

    is_weapon: bool
    bonus: int | None = None
    abilities: tuple[str, ...] = ()
    damage: Damage | None = None
    range: str = ""
    durability: tuple[Damage, ...] = ()
    uses: int | None = None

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


# None stands for the rules as a whole, as on a character sheet.
Mechanics = Gear | Ways | None


def best_bonus(ability: str, carried: Iterable[Gear]) -> int:
    fitting = (
        gear.bonus or 0 for gear in carried if any(covers(name, ability) for name in gear.abilities)
    )
    return max([0, *fitting])
