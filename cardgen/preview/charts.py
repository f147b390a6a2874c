"""The audit, as the page shows it."""

from collections.abc import Collection

from cardgen.audit.report import audit, chances_at
from cardgen.model.entries import Obstacle
from cardgen.model.game import Game
from cardgen.pieces.binder.charts import chance_cell, is_too_large_to_chart
from cardgen.preview.listing import Json


def audit_chart(game: Game, absent: Collection[str]) -> Json:
    cast = [character for character in game.cast if not character.npc and not character.absent]
    audited = audit(game, {character for character in cast if character.id in absent})
    anyway = {finding.text for finding in (audit(game) if absent else audited).findings}
    is_too_large = is_too_large_to_chart(audited)
    too_large = "This game is too large for a chart. Open an obstacle to see who can pass it."
    return {
        "cast": [{"id": character.id, "name": character.name} for character in cast],
        "attending": [character.name for character in audited.attending],
        "costs": [finding.text for finding in audited.findings if finding.text not in anyway],
        "findings": [finding.text for finding in audited.findings if finding.text in anyway],
        "legend": too_large if is_too_large else game.words("chart_key"),
        "chain": [step._asdict() for step in audited.chain],
        "hasObstacles": bool(audited.ways),
        "rows": [
            {
                "name": obstacle.name,
                "ways": [way.label for way in ways],
                "cells": [
                    (chance_cell(chance), float(chance))
                    for chance in audited.best_chances(obstacle).values()
                ],
            }
            for obstacle, ways in audited.ways.items()
            if not is_too_large
        ],
    }


def who_can_pass(game: Game, obstacle: Obstacle) -> list[Json]:
    """For each way past it, the players by their chance without a retest."""
    return [
        {
            "label": way.label,
            "chances": [
                (character.name, float(odds.plain)) for character, odds in way.each() if odds.plain
            ],
            "withAnItem": [character.name for character in way.with_an_item],
        }
        for way in chances_at(game, obstacle)
    ]
