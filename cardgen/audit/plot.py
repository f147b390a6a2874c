"""Whether the plot can be finished, and what it hangs on."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from cardgen.audit.findings import Finding, finding
from cardgen.audit.odds import Chances
from cardgen.audit.reach import Plot, Reach, keys_of
from cardgen.model.entries import Obstacle

MOST_NAMED = 6


class Step(NamedTuple):
    """One link in the chain of locks and keys, in words."""

    needs: str
    name: str
    who: str
    gives: str
    is_reached: bool


def chain_of(plot: Plot, reach: Reach) -> list[Step]:
    """The obstacles that need or give something, and the things that hold a key, in a working
    order.
    """
    game, order = plot.game, {key: n for n, key in enumerate(reach.passed)}
    steps = []
    for obstacle in sorted(
        game.all(Obstacle), key=lambda obstacle: order.get(obstacle.id, len(order))
    ):
        behind = [key for key in plot.sources.get(obstacle.id, ()) if _is_earned(key, plot)]
        keys = (_with_its_place(key, plot) for key in keys_of(obstacle.ways))
        needs = "; ".join(filter(None, [_names(behind, plot), *keys]))
        # A way that nobody passes may hold things that the open ways do not.
        is_passed = obstacle.id in reach.passed
        gives = _names(
            (key for key in _inside(obstacle.id, plot) if key in reach.found or not is_passed), plot
        )
        passers = dict.fromkeys(
            character for way in obstacle.ways for character in plot.passers(way, reach.found)
        )
        who = _names((character.id for character in passers), plot) or game.words("nobody")
        if len(passers) == len(plot.attending) > 1 or not obstacle.ways:
            who = game.words("everyone")
        if needs or gives:
            steps.append(Step(needs, obstacle.name, who, gives, is_passed))
    return steps


def plot_findings(
    plot: Plot, reach: Reach, ways: Mapping[Obstacle, list[Chances]]
) -> Iterator[Finding]:
    words = plot.game.words
    for obstacle in (obstacle for obstacle in ways if obstacle.id not in reach.passed):
        keys = [key for key in keys_of(obstacle.ways) if key not in reach.found]
        if obstacle.id not in reach.found:
            others = _names(plot.sources[obstacle.id], plot)
            yield finding("unreachable", words, obstacle=obstacle.name, others=others)
        elif keys:
            is_own = not _all_behind(obstacle.id, plot).isdisjoint(keys)
            label = "locked_in" if is_own else "key_unreachable"
            yield Finding(
                "unreachable", words(label, obstacle=obstacle.name, keys=_names(keys, plot))
            )
    for obstacle in (obstacle for obstacle in ways if obstacle.id in reach.passed):
        if missed := _names(
            (key for key in _inside(obstacle.id, plot) if key not in reach.found), plot
        ):
            yield Finding(
                "unreachable", words("fold_unreachable", obstacle=obstacle.name, things=missed)
            )
    for character in plot.attending if plot.attending[1:] else ():
        own = {character.id, *_inside(character.id, plot)}
        if lost := _names(
            (key for key in plot.hanging_on(character, reach) if key not in own), plot
        ):
            yield finding("hangs_on_character", words, character=character.name, things=lost)
    for obstacle, its_ways in ways.items():
        best = max((way.groups[0][0].plain for way in its_ways if not way.is_gate), default=1)
        if (
            best < 1
            and _inside(obstacle.id, plot)
            and (lost := _names(plot.hanging_on(obstacle, reach), plot))
        ):
            chance = str(round(100 * best))
            yield finding(
                "hangs_on_throw", words, obstacle=obstacle.name, chance=chance, things=lost
            )


def _inside(key: str, plot: Plot) -> list[str]:
    """What it leads to, with what those things hold, up to the next obstacle or place."""
    found = dict.fromkeys(
        target for targets in plot.leads.get(key, {}).values() for target in targets
    )
    for reached in (waiting := list(found)):
        if plot.game.by_id[reached].kind not in ("obstacle", "location"):
            inner = [
                inner
                for targets in plot.leads.get(reached, {}).values()
                for inner in targets
                if inner not in found
            ]
            found |= dict.fromkeys(inner)
            waiting += inner
    return list(found)


def _all_behind(key: str, plot: Plot) -> set[str]:
    """All that it leads to, directly or by the keys that it gives."""
    found = {key}
    for reached in (waiting := [key]):
        onward = [inner for targets in plot.leads.get(reached, {}).values() for inner in targets]
        new = {*onward, *plot.opened_by.get(reached, ())} - found
        found |= new
        waiting += new
    return found


def _with_its_place(key: str, plot: Plot) -> str:
    entry = plot.game.by_id[key]
    first, *others = plot.game.owners(entry)
    return f"{entry.name} ({first.name})" if first and not others else entry.name


def _is_earned(key: str, plot: Plot) -> bool:
    """A room that anyone may walk into is no link."""
    return key in plot.sources or plot.game.by_id[key].kind != "location"


def _names(keys: Iterable[str], plot: Plot) -> str:
    names = list(dict.fromkeys(plot.game.by_id[key].name for key in keys))
    shown, more = ", ".join(names[:MOST_NAMED]), len(names) - MOST_NAMED
    return plot.game.words("and_more", names=shown, count=more) if more > 0 else shown
