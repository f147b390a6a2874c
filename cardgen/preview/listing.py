"""What the page is told about a game, as plain data."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.checks.audit import audit
from cardgen.diagnostics import Diagnostic
from cardgen.model.entries import Character, Location
from cardgen.model.game import Game
from cardgen.pipeline.inspection import Inspected
from cardgen.press.documents import FILES
from cardgen.preview.pictures import Picture
from cardgen.rules.vocabulary import fold
from cardgen.views.charts import chance_cell, is_too_large_to_chart
from cardgen.views.piece import Piece

Json = dict[str, object]


class Sides(NamedTuple):
    fronts: tuple[Picture, ...] = ()
    back: Picture | None = None


def catalogue(inspected: Inspected, sides: Mapping[str, Sides]) -> Json:
    """A piece that has not been laid out yet has no fronts."""
    game, _, pieces = inspected
    parts = list(FILES)
    return {
        "name": game.name,
        "characters": [{"id": one.id, "name": one.name, "player": one.player} for one in game.all(Character)],
        "locations": [{"id": one.id, "name": one.name} for one in game.all(Location)],
        "pieces": [
            _piece(piece, sides.get(piece.key, Sides()))
            for piece in sorted(pieces, key=lambda piece: parts.index(piece.part))
        ],
    }


def _piece(piece: Piece, sides: Sides) -> Json:
    place = piece.entry.place if piece.entry else None
    return {
        "key": piece.key,
        "title": piece.title,
        "code": piece.code,
        "kind": (f"{piece.kind}s" if piece.part == "card" else FILES[piece.part]).capitalize(),
        "source": f"{place.file}:{place.line}" if place else "",
        "copies": sum(piece.holders.values()),
        "holders": [(holder.id, count) for holder, count in piece.holders.items() if holder],
        "fronts": [front.as_json() for front in sides.fronts],
        "back": sides.back and sides.back.as_json(),
    }


def problems_as_json(problems: Sequence[Diagnostic]) -> list[Json]:
    return [
        {
            "severity": one.severity,
            "where": str(one.place) if one.place.file else "",
            "message": one.message,
            "excerpt": "\n".join(one.place.excerpt()),
            "hint": one.hint,
        }
        for one in sorted(dict.fromkeys(problems), key=lambda one: one.severity)
    ]


def search(pieces: Sequence[Piece], typed: str) -> list[str]:
    """The keys of the pieces that bear every word typed."""
    words = fold(typed).split()
    texts = {one.key: fold(" ".join(_texts([one.title, one.code, one.view, one.rows]))) for one in pieces}
    return [key for key, text in texts.items() if all(word in text for word in words)]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _texts([part for name, part in value.items() if name != "image"])
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _texts(part)


def audit_chart(game: Game, absent: Collection[str]) -> Json:
    cast = [one for one in game.all(Character) if not one.npc]
    audited = audit(game, {one for one in cast if one.id in absent})
    is_too_large = is_too_large_to_chart(audited)
    return {
        "cast": [{"id": one.id, "name": one.name} for one in cast],
        "attending": [one.name for one in audited.attending],
        "findings": [finding.text for finding in audited.findings],
        "legend": "This game is too large for a chart: run cardgen audit." if is_too_large else game.words("chart_key"),
        "hasObstacles": bool(audited.ways),
        "rows": [
            {
                "name": obstacle.name,
                "ways": [way.label for way in ways],
                "cells": [(chance_cell(one), float(one)) for one in audited.best_chances(obstacle).values()],
            }
            for obstacle, ways in audited.ways.items()
            if not is_too_large
        ],
    }
