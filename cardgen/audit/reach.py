"""What the characters can get to, following keys through containers, outcomes and doors.

They are taken to help each other: whatever one of them can get, any of them can carry.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from cardgen.model.entries import Character, Container, Entry, Obstacle, Placed, Way, own_fold
from cardgen.model.game import Game
from cardgen.model.holding import first_hand
from cardgen.model.twins import UNSEALED
from cardgen.rules.mechanics import Gate, Need, Wanted


class Reach(NamedTuple):
    # The ids of all that can be found or entered, and of the obstacles that can be passed.
    found: dict[str, None]
    passed: dict[str, None]


class Plot:
    def __init__(
        self, game: Game, attending: list[Character], absent: Collection[Character]
    ) -> None:
        self.game, self.attending = game, attending
        self._ratings = {one: game.ratings_of(one) for one in attending}
        self.able = cache(self._able)
        # By an entry's id and a seal, the ids that it leads to.
        self.leads: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for key, holders in first_hand(game.entries).items():
            for holder in (one for one in holders if one and one.id != key):
                self.leads[holder.id][UNSEALED].append(key)
        for entry in game.entries:
            if isinstance(entry, Placed):
                self.leads[entry.id][UNSEALED] += [one.target for one in entry.contains]
            for seal, (contains, opens) in entry.enclosed.items():
                self.leads[entry.id][seal] += [one.target for one in contains + opens]
        self.sources: dict[str, list[str]] = defaultdict(list)
        for key, by_seal in self.leads.items():
            for target in dict.fromkeys(one for targets in by_seal.values() for one in targets):
                self.sources[target].append(key)
        # What lies nowhere is with the Storytellers, who can hand it out.
        gone = {*absent, *(one for one in game.all(Character) if one.copies == 0)}
        self._start = [
            one.id for one in game.entries if one.id not in self.sources and one not in gone
        ]
        self.opened_by: dict[str, list[str]] = defaultdict(list)
        for obstacle in game.all(Obstacle):
            for key in keys_of(obstacle.ways):
                self.opened_by[key].append(obstacle.id)

    def reach(self, without: Character | None = None, failing: Obstacle | None = None) -> Reach:
        """`failing` is an obstacle at which every throw is lost."""
        reach = Reach({}, {})
        waiting = [key for key in self._start if not without or key != without.id]
        for key in waiting:
            is_new = key not in reach.found
            reach.found[key] = None
            entry, leads = self.game.by_id[key], self.leads.get(key, {})
            seals = list(self._open_seals(entry, reach, without, entry is failing))
            waiting += [
                one for seal in seals for one in leads.get(seal, ()) if one not in reach.found
            ]
            if is_new:
                waiting += [one for one in self.opened_by.get(key, ()) if one in reach.found]
        return reach

    def passers(self, way: Way, found: Collection[str]) -> list[Character]:
        if not isinstance(way.test, Gate):
            return self.attending
        items = (need for need in way.test.needs if need.wanted is Wanted.ITEM)
        if not all(any(key in found for key in need.ids) for need in items):
            return []
        # A power that lies somewhere can be picked up. One that somebody has stays theirs.
        own = (
            need for need in way.test.needs if not need.is_thing or self._is_own_power(need, found)
        )
        return self.able(Gate(tuple(own)))

    def _is_own_power(self, need: Need, found: Collection[str]) -> bool:
        places = (
            source for key in need.ids if key in found for source in self.sources.get(key, ())
        )
        by_id = self.game.by_id
        lies_about = any(
            one in found and (isinstance(by_id[one], Container) or by_id[one].enclosed)
            for one in places
        )
        return need.wanted is Wanted.POWER and not lies_about

    def _able(self, gate: Gate) -> list[Character]:
        return [one for one, ratings in self._ratings.items() if ratings.passes(gate)]

    def _open_seals(
        self, entry: Entry, reach: Reach, without: Character | None, fails: bool
    ) -> Iterator[str]:
        leads = self.leads.get(entry.id, {})
        if not isinstance(entry, Obstacle):
            yield from leads
            return
        # A sealed note opens in its own time, and anyone can fail. What it contains is behind it.
        earned = (
            {UNSEALED, *entry.outcomes} - {"failure", "critical_failure"} if entry.ways else set()
        )
        yield from (seal for seal in leads if seal not in earned)
        for number, way in enumerate(entry.ways, 1):
            is_throw = not isinstance(way.test, Gate)
            if not (fails and is_throw) and any(
                one is not without for one in self.passers(way, reach.found)
            ):
                reach.passed[entry.id] = None
                yield from [UNSEALED, own_fold(number) if way.success else "success"]
                yield from ["exceptional_success"] if is_throw else []
        if not entry.ways:
            reach.passed[entry.id] = None


def keys_of(ways: Iterable[Way]) -> list[str]:
    """The ids of the items and powers that these ways name."""
    gates = (way.test for way in ways if isinstance(way.test, Gate))
    return list(
        dict.fromkeys(key for gate in gates for need in gate.needs for key in sorted(need.ids))
    )
