"""Opposed challenges with one die, as pure functions.

`resolve` is the oracle for the site's calculator: tests/site holds its sums and verdicts to it.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from cardgen.rules.mechanics import Damage, Side

DIE = range(1, 7)
WILLPOWER_BONUS = 2
BASHING, LETHAL = "Bashing", "Lethal"


class Speed(StrEnum):
    NORMAL = "normal"
    FASTER = "faster"
    FASTEST = "fastest"

    @property
    def rolls_die(self) -> bool:
        return self is Speed.NORMAL

    @property
    def compares_totals(self) -> bool:
        return self is not Speed.FASTEST


def trait_total(
    attribute: int,
    ability: int = 0,
    bonuses: Iterable[int] = (),
    *,
    willpower: bool = False,
    die: int = 0,
) -> int:
    """Of several weapons or items only the best counts."""
    return attribute + ability + max(bonuses, default=0) + WILLPOWER_BONUS * willpower + die


def winner(attacker_total: int, defender_total: int) -> Side:
    return Side.ATTACKER if attacker_total > defender_total else Side.DEFENDER


def resolve(
    speed: Speed,
    attacker: int,
    defender: int,
    dice: tuple[int, int] | None = None,
    agreed: Side | None = None,
) -> Side:
    """Who wins, from each side's total before the die."""
    if not speed.compares_totals:
        if agreed is None:
            raise ValueError("at the fastest speed the players agree who won")
        return agreed
    if not speed.rolls_die:
        return winner(attacker, defender)
    if dice is None or any(die not in DIE for die in dice):
        raise ValueError("at normal speed each side rolls one six-sided die")
    return winner(attacker + dice[0], defender + dice[1])


def breaks_at_first_lethal(durability: Sequence[Damage]) -> bool:
    return {limit.type for limit in durability} == {BASHING}
