"""Who can pass each obstacle, and what that says about the game."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from cardgen.model.entries import Character, Equipment, Handout, Obstacle
from cardgen.model.game import Game
from cardgen.rules.mechanics import Challenge, Gate, best_bonus
from cardgen.rules.ruleset import Odds
from cardgen.rules.vocabulary import rating_in

CERTAIN = Odds(Fraction(1), Fraction(1))


class Way(NamedTuple):
    label: str
    is_gate: bool
    # Best odds first. A gate lists only those who pass.
    groups: list[tuple[Odds, list[Character]]]

    def chances(self) -> Iterator[tuple[Character, Odds]]:
        return ((character, odds) for odds, characters in self.groups for character in characters)


class Finding(NamedTuple):
    # The key of its label.
    kind: str
    text: str


class Audit(NamedTuple):
    attending: list[Character]
    ways: dict[Obstacle, list[Way]]
    findings: list[Finding]

    def best_chances(self, obstacle: Obstacle) -> dict[Character, Fraction]:
        best = dict.fromkeys(self.attending, Fraction(0))
        for way in self.ways[obstacle]:
            best |= {
                character: odds.plain
                for character, odds in way.chances()
                if odds.plain > best[character]
            }
        return best

    def as_json(self) -> dict[str, Any]:
        def way_as_json(way: Way) -> dict[str, Any]:
            characters = [
                {
                    "name": character.name,
                    "chance": float(odds.plain),
                    "chance_with_retest": float(odds.with_retest),
                }
                for character, odds in way.chances()
            ]
            return {"label": way.label, "gate": way.is_gate, "characters": characters}

        return {
            "attending": [character.name for character in self.attending],
            "obstacles": [
                {
                    "name": obstacle.name,
                    "code": obstacle.code,
                    "ways": [way_as_json(way) for way in ways],
                }
                for obstacle, ways in self.ways.items()
            ],
            "findings": [finding._asdict() for finding in self.findings],
        }


def audit(game: Game, absent: Collection[Character] = ()) -> Audit:
    words, rules = game.words, game.rules
    attending = [
        character
        for character in game.all(Character)
        if not character.npc and character not in absent
    ]
    gear = {
        character: [entry.gear for entry, _ in game.carried_by(character)]
        for character in attending
    }
    odds_of = cache(rules.odds)

    @cache
    def training(ability: str) -> list[tuple[int, int]]:
        return [
            (rating_in(ability, one.abilities), best_bonus(ability, gear[one])) for one in attending
        ]

    @cache
    def passing(ability: str, level: int) -> list[Character]:
        gate = Gate(ability, level)
        return [
            one
            for one, (rating, _) in zip(attending, training(ability), strict=True)
            if gate.met_at(rating)
        ]

    def gate_way(gate: Gate) -> Way:
        to = f" {words('gate_to', action=gate.to)}" if gate.to else ""
        passers = passing(gate.ability, gate.level)
        return Way(
            f"{words.term(gate.ability)} {gate.level}{to}",
            True,
            [(CERTAIN, passers)] if passers else [],
        )

    @cache
    def challenge_way(challenge: Challenge, automatic: bool) -> Way:
        attribute, ability, difficulty = challenge
        by_pool: dict[tuple[int, int], list[Character]] = {}
        for one, (rating, bonus) in zip(attending, training(ability), strict=True):
            pool = rules.pool(one.attributes.get(attribute, 0), rating, bonus)
            by_pool.setdefault((pool, one.willpower), []).append(one)
        groups: dict[Odds, list[Character]] = {}
        for pool, willpower in sorted(by_pool, reverse=True):
            odds = odds_of(pool, difficulty, automatic=automatic, willpower=willpower)
            groups.setdefault(odds, []).extend(by_pool[pool, willpower])
        label = f"{words.term(attribute)} + {words.term(ability)} {words('versus')} {difficulty}"
        return Way(label, False, sorted(groups.items(), key=lambda group: group[0], reverse=True))

    ways = {
        obstacle: [
            *(
                challenge_way(challenge, obstacle.automatic_success)
                for challenge in obstacle.challenge
            ),
            *map(gate_way, obstacle.requires),
        ]
        for obstacle in game.all(Obstacle)
    }
    found = [
        *(_obstacle_findings(ways, attending) if attending and ways else ()),
        *_left_at_home(game, absent),
    ]
    return Audit(attending, ways, [Finding(kind, words(kind, **values)) for kind, values in found])


def _obstacle_findings(
    ways: dict[Obstacle, list[Way]], attending: Sequence[Character]
) -> Iterator[tuple[str, dict[str, str]]]:
    needed: set[Character] = set()
    for obstacle, its_ways in ways.items():
        certain: set[Character] = set()
        for way in its_ways:
            best = [
                one
                for odds, group in way.groups
                if odds.plain == way.groups[0][0].plain
                for one in group
            ]
            named = {"obstacle": obstacle.name, "way": way.label}
            if way.is_gate and not best:
                yield "nobody_passes", named
            elif way.is_gate and len(best) == 1:
                yield "one_passes", named | {"character": best[0].name}
            if best and way.groups[0][0].plain == 1:
                certain.update(best)
            # An obstacle needs those who are best at a way past it, unless everyone is as good.
            if len(best) < len(attending) or len(attending) == 1:
                needed.update(best)
        if len(certain) == len(attending):
            yield "automatic_for_all", {"obstacle": obstacle.name}
    yield from (("not_needed", {"character": one.name}) for one in attending if one not in needed)


def _left_at_home(
    game: Game, absent: Collection[Character]
) -> Iterator[tuple[str, dict[str, str]]]:
    for entry in game.entries if absent else ():
        holders = [holder for holder in game.holders(entry) if holder]
        if (
            isinstance(entry, Equipment | Handout)
            and holders
            and all(holder in absent for holder in holders)
        ):
            yield (
                "left_at_home",
                {"prop": entry.name, "character": ", ".join(holder.name for holder in holders)},
            )
