"""The `met` functions as tables, so that the site walks the rules and does not restate them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cardgen.rules import met
from cardgen.rules.met import Contest, Outcome, Retest, Standing, Throw

Play = Callable[[Throw, list[tuple[Retest, Throw]]], Standing | Contest]
FIRST = "first"
# A pair of pools, the attacker's first, for each way in which two can compare.
POOLS = {
    "far_below": (1, 9),
    "below": (4, 5),
    "equal": (5, 5),
    "above": (5, 4),
    "far_above": (9, 1),
}


def tables() -> dict[str, Any]:
    def each_margin(play: Callable[..., Standing | Contest]) -> dict[str, Any]:
        return {margin: _states(partial(play, *pools)) for margin, pools in POOLS.items()}

    return {
        "bonuses_add_up": met.pool(0, 0, [1, 1]) > met.pool(0, 0, [1]),
        "automatic_factor": met.AUTOMATIC_FACTOR,
        "overbid_factor": met.OVERBID_FACTOR,
        "hands": {
            mine: {other: met.compare_hands(mine, other) for other in met.BEATS}
            for mine in met.BEATS
        },
        "succeeded": {outcome: outcome.succeeded for outcome in Outcome},
        "relented": met.relent(0, 0).outcome,
        "states": {
            "skilled": each_margin(met.play),
            "unskilled": each_margin(partial(met.play, skilled=False)),
            "opposed": each_margin(met.contest),
        },
    }


def _states(play: Play) -> dict[str, Any]:
    """For each state and throw: the outcome, and the state to which each open retest leads.

    A state is named for the retests that have been bought, and explored by one way to it.
    """
    states: dict[str, Any] = {}
    waiting: list[tuple[list[Throw], list[Retest]]] = [([], [])]
    for earlier, bought in waiting:
        if _name(bought) in states:
            continue
        row = states[_name(bought)] = {}
        for throw in Throw:
            first, *later = throws = [*earlier, throw]
            standing = play(first, list(zip(bought, later, strict=True)))
            leads_to = {retest: _name([*bought, retest]) for retest in standing.retests()}
            row[throw] = {"outcome": standing.outcome, "retests": leads_to}
            waiting += [(throws, [*bought, retest]) for retest in leads_to]
    return states


def _name(bought: list[Retest]) -> str:
    return "+".join(sorted(set(bought) - {Retest.MERIT})) or ("retest" if bought else FIRST)
