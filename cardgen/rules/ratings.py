"""One character's numbers. Gates, pools, powers, the sheet and the audit all look here."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import product

from cardgen.rules.mechanics import Gate, Gear, Need, Pool, Wanted
from cardgen.rules.vocabulary import covers, name_parts
from cardgen.text import comparable


class Ratings:
    def __init__(
        self,
        numbers: Iterable[tuple[str, int]],
        focuses: Iterable[str] = (),
        gear: Iterable[Gear] = (),
        things: Iterable[str] = (),
    ) -> None:
        """`numbers` has every rating on the sheet, and `things` the ids of its items and powers."""
        self.focuses = tuple(focuses)
        self.gear, self.things = tuple(gear), frozenset(things)
        self._by_base: dict[str, list[tuple[str, int]]] = defaultdict(list)
        for name, number in numbers:
            self._by_base[name_parts(name).base].append((name, number))

    def of(self, name: str) -> int:
        """The highest rating that counts for this name, wherever it stands, or 0."""
        return max(self._all(name), default=0)

    def bonus_for(self, names: Iterable[str]) -> int:
        """Of the things carried that add to any of these, only the best counts."""
        wanted = tuple(names)
        fitting = (
            gear.bonus or 0
            for gear in self.gear
            if any(covers(helped, name) for helped in gear.helps for name in wanted)
        )
        return max([0, *fitting])

    def bonuses(self) -> dict[str, int]:
        """The best bonus to each name that anything carried helps."""
        return self._best(lambda gear: gear.helps)

    def armour(self) -> dict[str, int]:
        """The best bonus against each kind of attack."""
        return self._best(lambda gear: gear.against)

    def total(self, pool: Pool) -> int:
        return sum(max(map(self.of, term.names)) for term in pool)

    def total_with_gear(self, pool: Pool) -> int:
        """An item may make the lower of two ratings the better choice."""
        choices = product(*(term.names for term in pool))
        return max(sum(map(self.of, names)) + self.bonus_for(names) for names in choices)

    def passes(self, gate: Gate, lent: frozenset[str] = frozenset()) -> bool:
        """`lent` has the ids of further items to count as carried."""
        return all(self._meets(need, lent) for need in gate.needs)

    def _best(self, names_on: Callable[[Gear], Iterable[str]]) -> dict[str, int]:
        best: dict[str, int] = {}
        for gear in self.gear:
            for name in names_on(gear):
                if (gear.bonus or 0) > best.get(name, 0):
                    best[name] = gear.bonus or 0
        return best

    def _meets(self, need: Need, lent: frozenset[str]) -> bool:
        match need.wanted:
            case Wanted.LEVEL:
                return need.is_reached_at(self.of(need.name))
            case Wanted.TRAIT:
                return any(self._all(need.name))
            case Wanted.FOCUS:
                return comparable(need.name) in map(comparable, self.focuses)
            case Wanted.ITEM:
                return not (need.ids.isdisjoint(self.things) and need.ids.isdisjoint(lent))
            case Wanted.POWER:
                return not need.ids.isdisjoint(self.things)

    def _all(self, name: str) -> list[int]:
        held = self._by_base.get(name_parts(name).base, ())
        return [number for its_name, number in held if covers(its_name, name)]
