"""The audit of a game, for those who attend."""

from collections.abc import Collection
from fractions import Fraction
from typing import Any, NamedTuple

from cardgen.audit.findings import Finding, is_blocked, left_at_home, obstacle_findings
from cardgen.audit.mentions import mentions_of_the_absent
from cardgen.audit.odds import Chances, chances_at_obstacles
from cardgen.audit.plot import Step, chain_of, plot_findings
from cardgen.audit.reach import Plot
from cardgen.model.entries import Character, Obstacle
from cardgen.model.game import Game
from cardgen.rules.mechanics import Gate


class Audit(NamedTuple):
    attending: list[Character]
    ways: dict[Obstacle, list[Chances]]
    findings: list[Finding]
    # The ids of the obstacles that they can get to and pass.
    reachable: Collection[str]
    chain: list[Step]

    def best_chances(self, obstacle: Obstacle) -> dict[Character, Fraction]:
        best = dict.fromkeys(self.attending, Fraction(not obstacle.ways))
        for way in self.ways[obstacle]:
            best |= {
                character: odds.plain
                for character, odds in way.each()
                if odds.plain > best[character]
            }
        return best

    def as_json(self) -> dict[str, Any]:
        return {
            "attending": [character.name for character in self.attending],
            "obstacles": [
                {
                    "name": obstacle.name,
                    "code": obstacle.code,
                    "blocked": is_blocked(ways),
                    "reachable": obstacle.id in self.reachable,
                    "ways": list(map(_as_json, ways)),
                }
                for obstacle, ways in self.ways.items()
            ],
            "findings": [finding._asdict() for finding in self.findings],
        }


def audit(game: Game, also_absent: Collection[Character] = ()) -> Audit:
    attending, absent = _attendance(game, also_absent)
    plot = Plot(game, attending, absent)
    reach = plot.reach()
    ways = chances_at_obstacles(game, game.all(Obstacle), attending, reach.found)
    findings: list[Finding] = []
    if attending and ways:
        findings += [
            *obstacle_findings(ways, attending, game.words),
            *plot_findings(plot, reach, ways),
        ]
    findings += left_at_home(game, absent)
    findings += mentions_of_the_absent(game, attending, absent)
    return Audit(
        attending, ways, findings, reach.passed, chain_of(plot, reach) if attending else []
    )


def chances_at(game: Game, obstacle: Obstacle) -> list[Chances]:
    """What the audit would say of one obstacle, without the rest of its work."""
    attending, absent = _attendance(game)
    # Only a gate can depend on what the players are able to find.
    has_a_gate = any(isinstance(way.test, Gate) for way in obstacle.ways)
    found = Plot(game, attending, absent).reach().found if has_a_gate else {}
    return chances_at_obstacles(game, [obstacle], attending, found)[obstacle]


def _attendance(
    game: Game, also_absent: Collection[Character] = ()
) -> tuple[list[Character], set[Character]]:
    """The players' characters who will be there, and all those who will not."""
    absent = {character for character in game.cast if character.absent or character in also_absent}
    players = (character for character in game.cast if not character.npc)
    return [character for character in players if character not in absent], absent


def _as_json(way: Chances) -> dict[str, Any]:
    characters = [
        {"name": character.name, "chance": float(plain), "chance_with_retest": float(with_retest)}
        for character, (plain, with_retest) in way.each()
    ]
    with_an_item = [character.name for character in way.with_an_item]
    return {
        "label": way.label,
        "gate": way.is_gate,
        "characters": characters,
        "with_an_item": with_an_item,
    }
