"""What the odds say about a game."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.audit.odds import Chances
from cardgen.model.entries import Character, Obstacle
from cardgen.model.game import Game
from cardgen.model.holding import outermost
from cardgen.rules.words import Words


class Finding(NamedTuple):
    kind: str
    text: str


def obstacle_findings(
    ways: Mapping[Obstacle, list[Chances]], attending: Sequence[Character], words: Words
) -> Iterator[Finding]:
    needed: set[Character] = set()
    for obstacle, its_ways in ways.items():
        yield from _closed_or_narrow(obstacle, its_ways, words)
        certain: set[Character] = set()
        for way in its_ways:
            best = _best_at(way)
            if way.groups and way.groups[0][0].plain == 1:
                certain.update(best)
            # An obstacle needs those who are best at a way past it, unless everyone is as good.
            if len(best) < len(attending) or len(attending) == 1:
                needed.update(best)
        if len(certain) == len(attending):
            yield finding("automatic_for_all", words, obstacle=obstacle.name)
    for character in attending:
        if character not in needed:
            yield finding("not_needed", words, character=character.name)


def left_at_home(game: Game, absent: Collection[Character]) -> Iterator[Finding]:
    if not absent:
        return
    words = game.words
    for entry in game.entries:
        owners = list(dict.fromkeys(owner for owner in map(outermost, game.owners(entry)) if owner))
        if entry.is_prop and owners and all(owner in absent for owner in owners):
            names = ", ".join(owner.name for owner in owners)
            yield finding("left_at_home", words, prop=entry.name, character=names)
        for note in entry.sealed if entry in absent else ():
            yield finding("secret_at_home", words, character=entry.name, when=note.when)


def is_blocked(ways: Sequence[Chances]) -> bool:
    return bool(ways) and not any(way.is_open for way in ways)


def _closed_or_narrow(obstacle: Obstacle, ways: list[Chances], words: Words) -> Iterator[Finding]:
    if is_blocked(ways):
        yield finding("blocked", words, obstacle=obstacle.name)
    for way in (way for way in ways if way.is_gate):
        named = {"obstacle": obstacle.name, "way": way.label}
        if not way.is_open:
            label = "nobody_passes" if is_blocked(ways) else "way_lost"
            yield Finding("nobody_passes", words(label, **named))
        elif len(passing := _best_at(way)) == 1:
            yield finding("one_passes", words, character=passing[0].name, **named)


def _best_at(way: Chances) -> list[Character]:
    """Of a gate that nobody passes at the start, those who can pass it later."""
    if not way.groups:
        return way.with_an_item
    return [character for character, odds in way.each() if odds.plain == way.groups[0][0].plain]


def finding(kind: str, words: Words, **values: str) -> Finding:
    return Finding(kind, words(kind, **values))
