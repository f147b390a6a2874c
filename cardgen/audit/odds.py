"""Who can take each way past each obstacle, and with what chance."""

from collections.abc import Collection, Iterable, Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from cardgen.model.entries import Character, Obstacle, Way
from cardgen.model.game import Game
from cardgen.rules.mechanics import Gate, Pool
from cardgen.rules.ruleset import Odds

CERTAIN = Odds(Fraction(1), Fraction(1))
Groups = list[tuple[Odds, list[Character]]]


class Chances(NamedTuple):
    """At one way."""

    label: str
    is_gate: bool
    # Best odds first. A gate lists only those who pass with what they start with.
    groups: Groups
    # Those who would pass a gate, once they find or borrow an item that is in play.
    with_an_item: list[Character]

    @property
    def is_open(self) -> bool:
        return bool(self.groups or self.with_an_item)

    def each(self) -> Iterator[tuple[Character, Odds]]:
        return ((character, odds) for odds, characters in self.groups for character in characters)


def chances_at_obstacles(
    game: Game, obstacles: Iterable[Obstacle], attending: list[Character], found: Collection[str]
) -> dict[Obstacle, list[Chances]]:
    """`found` has the ids of all that they can get hold of."""
    words, odds_of = game.words, cache(game.rules.odds)
    ratings = [(character, game.ratings_of(character)) for character in attending]
    in_play = frozenset(found)

    @cache
    def totals(pool: Pool) -> list[tuple[tuple[int, int], list[Character]]]:
        """Characters by their pool and Willpower, highest first."""
        alike: dict[tuple[int, int], list[Character]] = {}
        for character, its in ratings:
            alike.setdefault((its.total_with_gear(pool), character.willpower), []).append(character)
        return sorted(alike.items(), key=lambda pair: pair[0], reverse=True)

    @cache
    def at_challenge(pool: Pool, difficulty: int, automatic: bool) -> Groups:
        groups: dict[Odds, list[Character]] = {}
        for (total, willpower), characters in totals(pool):
            odds = odds_of(total, difficulty, automatic=automatic, willpower=willpower)
            groups.setdefault(odds, []).extend(characters)
        return sorted(groups.items(), key=lambda group: group[0], reverse=True)

    @cache
    def at_gate(gate: Gate) -> tuple[Groups, list[Character]]:
        passing: list[Character] = []
        with_an_item: list[Character] = []
        for character, its in ratings:
            if its.passes(gate, in_play):
                (passing if its.passes(gate) else with_an_item).append(character)
        return [(CERTAIN, passing)] if passing else [], with_an_item

    def chances(way: Way, automatic: bool) -> Chances:
        purpose = f" {words('gate_to', action=way.to)}" if way.to else ""
        if isinstance(way.test, Gate):
            return Chances(words.gate(way.test) + purpose, True, *at_gate(way.test))
        difficulty = way.test.difficulty or way.secret_difficulty or 0
        label = f"{words.pool(way.test.pool)} {words('versus')} {difficulty}{purpose}"
        return Chances(label, False, at_challenge(way.test.pool, difficulty, automatic), [])

    return {
        obstacle: [chances(way, obstacle.automatic_success) for way in obstacle.ways]
        for obstacle in obstacles
    }
