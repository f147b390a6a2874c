"""Mind's Eye Theatre challenges, as pure functions.

`play` and `contest` are the oracles for the site: tests/site holds the page to them.
"""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from cardgen.rules.mechanics import Side

AUTOMATIC_FACTOR = OVERBID_FACTOR = 2
BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


class Throw(StrEnum):
    WIN = "win"
    TIE = "tie"
    LOSS = "loss"


class Outcome(StrEnum):
    EXCEPTIONAL_SUCCESS = "exceptional_success"
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical_failure"

    @property
    def succeeded(self) -> bool:
        return self in (Outcome.SUCCESS, Outcome.EXCEPTIONAL_SUCCESS)


class Retest(StrEnum):
    WILLPOWER = "willpower"
    MERIT = "merit"
    OVERBID = "overbid"


class Standing(NamedTuple):
    """Where a static challenge stands after a throw."""

    pool: int
    difficulty: int
    outcome: Outcome
    # The retests that are used up.
    spent: frozenset[Retest] = frozenset()

    def retests(self) -> list[Retest]:
        if self.outcome.succeeded:
            return []
        return _open_retests(self.pool, self.difficulty, self.spent)


class Contest(NamedTuple):
    """Where an opposed challenge stands. Outcomes and throws are the attacker's."""

    attacker: int
    defender: int
    outcome: Outcome
    # The retests that are used up, for both sides.
    spent: frozenset[Retest] = frozenset()

    @property
    def loser(self) -> Side:
        return Side.DEFENDER if self.outcome.succeeded else Side.ATTACKER

    def retests(self) -> list[Retest]:
        """Those that are open to the loser."""
        pools = self.attacker, self.defender
        own, other = pools if self.loser is Side.ATTACKER else pools[::-1]
        return _open_retests(own, other, self.spent)


def _open_retests(pool: int, other: int, spent: frozenset[Retest]) -> list[Retest]:
    """Those that the side with `pool` may take after losing."""
    unspent = (retest for retest in Retest if retest not in spent)
    return [
        retest for retest in unspent if retest is not Retest.OVERBID or may_overbid(pool, other)
    ]


def _after_buying(retest: Retest, spent: frozenset[Retest]) -> frozenset[Retest]:
    """Only merit retests come more than once."""
    return (spent | {retest}) - {Retest.MERIT}


def pool(attribute: int, skill: int, wild_cards: Iterable[int] = ()) -> int:
    return attribute + skill + sum(wild_cards)


def is_automatic(pool: int, difficulty: int) -> bool:
    return pool >= AUTOMATIC_FACTOR * difficulty


def may_overbid(pool: int, other: int) -> bool:
    return pool > other and pool >= OVERBID_FACTOR * other


def compare_hands(player: str, obstacle: str) -> Throw:
    if player == obstacle:
        return Throw.TIE
    return Throw.WIN if BEATS[player] == obstacle else Throw.LOSS


def outcome(
    pool: int, difficulty: int, throw: Throw, *, skilled: bool = True, first: bool = True
) -> Outcome:
    above = pool > difficulty
    if throw is Throw.WIN:
        return Outcome.EXCEPTIONAL_SUCCESS if above and first else Outcome.SUCCESS
    if throw is Throw.TIE:
        return Outcome.SUCCESS if above else Outcome.FAILURE
    return Outcome.FAILURE if skilled else Outcome.CRITICAL_FAILURE


def play(
    pool: int,
    difficulty: int,
    throw: Throw,
    retests: Iterable[tuple[Retest, Throw]] = (),
    *,
    skilled: bool = True,
) -> Standing:
    """A first throw and its retests. The last throw stands."""
    standing = Standing(pool, difficulty, outcome(pool, difficulty, throw, skilled=skilled))
    for retest, next_throw in retests:
        if retest not in standing.retests():
            raise ValueError(f"no {retest} retest is open after {standing}")
        standing = standing._replace(
            outcome=outcome(pool, difficulty, next_throw, skilled=skilled, first=False),
            spent=_after_buying(retest, standing.spent),
        )
    return standing


def contest(
    attacker: int, defender: int, throw: Throw, retests: Iterable[tuple[Retest, Throw]] = ()
) -> Contest:
    """The defender's pool is the difficulty. Each retest is bought by whoever lost before it."""
    standing = Contest(attacker, defender, outcome(attacker, defender, throw))
    for retest, next_throw in retests:
        if retest not in standing.retests():
            raise ValueError(f"no {retest} retest is open after {standing}")
        standing = standing._replace(
            outcome=outcome(attacker, defender, next_throw, first=False),
            spent=_after_buying(retest, standing.spent),
        )
    return standing


def relent(attacker: int, defender: int) -> Contest:
    """The defender gives way, and loses with no throw and no retest."""
    return Contest(attacker, defender, Outcome.SUCCESS, frozenset(Retest))


def chance(pool: int, difficulty: int, *, retests: int = 0, automatic: bool = False) -> Fraction:
    """The exact chance of success with random throws."""
    if automatic and is_automatic(pool, difficulty):
        return Fraction(1)
    failing = Fraction(
        sum(not outcome(pool, difficulty, throw).succeeded for throw in Throw), len(Throw)
    )
    return 1 - failing ** (retests + 1)
