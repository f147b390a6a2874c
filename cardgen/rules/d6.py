"""Opposed challenges with one die, as pure functions."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from fractions import Fraction
from itertools import product

from cardgen.rules.mechanics import Damage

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


class Side(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"


def trait_total(
    attribute: int, ability: int = 0, bonuses: Iterable[int] = (), *, willpower: bool = False, die: int = 0
) -> int:
    """Of several weapons or items only the best counts."""
    return attribute + ability + max(bonuses, default=0) + WILLPOWER_BONUS * willpower + die


def winner(attacker_total: int, defender_total: int) -> Side:
    return Side.ATTACKER if attacker_total > defender_total else Side.DEFENDER


def resolve(
    speed: Speed, attacker: int, defender: int, dice: tuple[int, int] | None = None, agreed: Side | None = None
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


def attacker_chance(attacker: int, defender: int, speed: Speed = Speed.NORMAL) -> Fraction:
    winners = [resolve(speed, attacker, defender, dice) for dice in product(DIE, DIE)]
    return Fraction(winners.count(Side.ATTACKER), len(winners))


def breaks_at_first_lethal(durability: Sequence[Damage]) -> bool:
    return {limit.type for limit in durability} == {BASHING}


def is_broken(durability: Sequence[Damage], hits: Sequence[Damage]) -> bool:
    """Whether a weapon or item has taken all it can. Each type of damage counts against its own limit."""
    if breaks_at_first_lethal(durability) and any(hit.type == LETHAL for hit in hits):
        return True
    return any(sum(hit.amount for hit in hits if hit.type == limit.type) >= limit.amount for limit in durability)
