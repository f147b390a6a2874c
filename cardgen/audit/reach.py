"""What the characters can get to, following keys through containers, outcomes and doors.

They are taken to help each other: whatever one of them can get, any of them can carry.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache, reduce
from operator import and_
from typing import NamedTuple

from cardgen.model.entries import Character, Container, Entry, Obstacle, Placed, Way, own_fold
from cardgen.model.game import Game
from cardgen.model.holding import first_hand
from cardgen.model.twins import UNSEALED
from cardgen.rules.mechanics import Gate, Need, Wanted

EVERY_RISK = -1


class Reach(NamedTuple):
    # By id, all that can be found or entered, with the risks that it hangs on: one bit for each.
    found: dict[str, int]
    # The ids of the obstacles that can be passed, in an order that works.
    passed: dict[str, None]


class Plot:
    def __init__(
        self, game: Game, attending: list[Character], absent: Collection[Character]
    ) -> None:
        self.game, self.attending = game, attending
        self._ratings = {character: game.ratings_of(character) for character in attending}
        self.able = cache(self._able)
        # By an entry's id and a seal, the ids that it leads to.
        self.leads: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for key, holders in first_hand(game.entries).items():
            for holder in (holder for holder in holders if holder and holder.id != key):
                self.leads[holder.id][UNSEALED].append(key)
        for entry in game.entries:
            if isinstance(entry, Placed):
                self.leads[entry.id][UNSEALED] += [reference.target for reference in entry.contains]
            for seal, (contains, opens) in entry.enclosed.items():
                self.leads[entry.id][seal] += [reference.target for reference in contains + opens]
        self.sources: dict[str, list[str]] = defaultdict(list)
        for key, by_seal in self.leads.items():
            for target in dict.fromkeys(
                target for targets in by_seal.values() for target in targets
            ):
                self.sources[target].append(key)
        # What lies nowhere is with the Storytellers, who can hand it out.
        gone = {*absent, *(character for character in game.all(Character) if character.copies == 0)}
        self._start = [
            entry.id for entry in game.entries if entry.id not in self.sources and entry not in gone
        ]
        self._present = {character.id for character in attending}
        risks = [*attending, *(obstacle for obstacle in game.all(Obstacle) if obstacle.challenge)]
        self._bits = {risk.id: 1 << number for number, risk in enumerate(risks)}
        self.opened_by: dict[str, list[str]] = defaultdict(list)
        for obstacle in game.all(Obstacle):
            for key in keys_of(obstacle.ways):
                self.opened_by[key].append(obstacle.id)

    def reach(self) -> Reach:
        """A thing hangs on the risks that every route to it shares."""
        reach = Reach(
            {key: self._bits.get(key, 0) if key in self._present else 0 for key in self._start}, {}
        )
        waiting = list(self._start)
        for key in waiting:
            leads = self.leads.get(key, {})
            for seal, risks in list(self._open_seals(self.game.by_id[key], reach)):
                for target in leads.get(seal, ()):
                    shared = (reach.found[key] | risks) & reach.found.get(target, EVERY_RISK)
                    if shared != reach.found.get(target):
                        reach.found[target] = shared
                        waiting += [
                            target,
                            *(
                                opener
                                for opener in self.opened_by.get(target, ())
                                if opener in reach.found
                            ),
                        ]
        return reach

    def hanging_on(self, risk: Character | Obstacle, reach: Reach) -> list[str]:
        """What is lost without this character, or if every throw at this obstacle fails."""
        bit = self._bits[risk.id]
        return [key for key, risks in reach.found.items() if risks & bit]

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
            place in found and (isinstance(by_id[place], Container) or by_id[place].enclosed)
            for place in places
        )
        return need.wanted is Wanted.POWER and not lies_about

    def _able(self, gate: Gate) -> list[Character]:
        return [character for character, ratings in self._ratings.items() if ratings.passes(gate)]

    def _open_seals(self, entry: Entry, reach: Reach) -> Iterator[tuple[str, int]]:
        """Each with the risks of opening it."""
        leads = self.leads.get(entry.id, {})
        ways = entry.ways if isinstance(entry, Obstacle) else ()
        # A sealed note opens in its own time, and anyone can fail. What it contains is behind it.
        earned = {UNSEALED, *entry.outcomes} - {"failure", "critical_failure"} if ways else set()
        yield from ((seal, 0) for seal in leads if seal not in earned)
        if isinstance(entry, Obstacle) and not ways:
            reach.passed[entry.id] = None
        for number, way in enumerate(ways, 1):
            if not (passers := self.passers(way, reach.found)):
                continue
            reach.passed[entry.id] = None
            seals = [UNSEALED, own_fold(number) if way.success else "success"]
            risks = 0 if passers[1:] else self._bits[passers[0].id]
            if isinstance(way.test, Gate):
                for need in (need for need in way.test.needs if need.is_thing):
                    risks |= reduce(
                        and_, (reach.found[key] for key in need.ids if key in reach.found)
                    )
            else:
                risks |= self._bits[entry.id]
                seals.append("exceptional_success")
            yield from ((seal, risks) for seal in seals)


def keys_of(ways: Iterable[Way]) -> list[str]:
    """The ids of the items and powers that these ways name."""
    gates = (way.test for way in ways if isinstance(way.test, Gate))
    return list(
        dict.fromkeys(key for gate in gates for need in gate.needs for key in sorted(need.ids))
    )
