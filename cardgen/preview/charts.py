"""The audit, as the page shows it."""

from collections.abc import Collection

from cardgen.audit.report import audit
from cardgen.model.entries import Obstacle
from cardgen.model.game import Game
from cardgen.pieces.binder.charts import chance_cell, is_too_large_to_chart
from cardgen.preview.listing import Json


def audit_chart(game: Game, absent: Collection[str]) -> Json:
    cast = [one for one in game.cast if not one.npc and not one.absent]
    audited = audit(game, {one for one in cast if one.id in absent})
    anyway = {one.text for one in (audit(game) if absent else audited).findings}
    is_too_large = is_too_large_to_chart(audited)
    too_large = "This game is too large for a chart. Open an obstacle to see who can pass it."
    return {
        "cast": [{"id": one.id, "name": one.name} for one in cast],
        "attending": [one.name for one in audited.attending],
        "costs": [one.text for one in audited.findings if one.text not in anyway],
        "findings": [one.text for one in audited.findings if one.text in anyway],
        "legend": too_large if is_too_large else game.words("chart_key"),
        "chain": [step._asdict() for step in audited.chain],
        "hasObstacles": bool(audited.ways),
        "rows": [
            {
                "name": obstacle.name,
                "ways": [way.label for way in ways],
                "cells": [
                    (chance_cell(one), float(one))
                    for one in audited.best_chances(obstacle).values()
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
            "chances": [(one.name, float(odds.plain)) for one, odds in way.each() if odds.plain],
            "withAnItem": [one.name for one in way.with_an_item],
        }
        for way in audit(game).ways[obstacle]
    ]
