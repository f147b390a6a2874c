"""The audit of a game, for those who attend."""

from collections.abc import Collection
from fractions import Fraction
from typing import Any, NamedTuple

from cardgen.audit.findings import Finding, is_blocked, left_at_home, obstacle_findings
from cardgen.audit.odds import Chances, chances_at_obstacles
from cardgen.model.entries import Character, Obstacle
from cardgen.model.game import Game


class Audit(NamedTuple):
    attending: list[Character]
    ways: dict[Obstacle, list[Chances]]
    findings: list[Finding]

    def best_chances(self, obstacle: Obstacle) -> dict[Character, Fraction]:
        best = dict.fromkeys(self.attending, Fraction(0))
        for way in self.ways[obstacle]:
            best |= {one: odds.plain for one, odds in way.each() if odds.plain > best[one]}
        return best

    def as_json(self) -> dict[str, Any]:
        return {
            "attending": [character.name for character in self.attending],
            "obstacles": [
                {
                    "name": obstacle.name,
                    "code": obstacle.code,
                    "blocked": is_blocked(ways),
                    "ways": list(map(_as_json, ways)),
                }
                for obstacle, ways in self.ways.items()
            ],
            "findings": [finding._asdict() for finding in self.findings],
        }


def audit(game: Game, also_absent: Collection[Character] = ()) -> Audit:
    cast = game.all(Character)
    absent = {one for one in cast if one.absent or one in also_absent}
    attending = [one for one in cast if not one.npc and one not in absent]
    ways = chances_at_obstacles(game, attending, absent)
    findings = list(obstacle_findings(ways, attending, game.words)) if attending and ways else []
    return Audit(attending, ways, [*findings, *left_at_home(game, absent)])


def _as_json(way: Chances) -> dict[str, Any]:
    characters = [
        {"name": one.name, "chance": float(plain), "chance_with_retest": float(with_retest)}
        for one, (plain, with_retest) in way.each()
    ]
    with_an_item = [one.name for one in way.with_an_item]
    return {
        "label": way.label,
        "gate": way.is_gate,
        "characters": characters,
        "with_an_item": with_an_item,
    }
