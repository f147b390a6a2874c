"""What the page is told about a game, as plain data."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.audit.report import audit
from cardgen.diagnostics import Diagnostic
from cardgen.model.entries import Character, Location
from cardgen.model.game import Game
from cardgen.model.holding import outermost
from cardgen.pieces.binder.charts import chance_cell, is_too_large_to_chart
from cardgen.pieces.catalogue import TYPES
from cardgen.pieces.piece import Piece
from cardgen.pieces.view import View
from cardgen.pipeline.inspection import Inspected
from cardgen.preview.images import TileImage
from cardgen.text import comparable

Json = dict[str, object]


class Sides(NamedTuple):
    fronts: tuple[TileImage, ...] = ()
    back: TileImage | None = None


def catalogue(inspected: Inspected, sides: Mapping[str, Sides]) -> Json:
    """A piece that has not been laid out yet has no fronts."""
    game, _, pieces = inspected
    types = list(TYPES)
    return {
        "name": game.name,
        "characters": [
            {"id": one.id, "name": one.name, "player": one.player} for one in game.all(Character)
        ],
        "locations": [{"id": one.id, "name": one.name} for one in game.all(Location)],
        "pieces": [
            _piece(piece, sides.get(piece.key, Sides()))
            for piece in sorted(pieces, key=lambda piece: types.index(piece.description))
            if piece.holders
        ],
    }


def _piece(piece: Piece, sides: Sides) -> Json:
    description = piece.description
    group = f"{piece.printed_as}s" if description.file_per_kind else description.file
    owners: Counter[str] = Counter()
    for holder, count in piece.holders.items():
        if owner := outermost(holder):
            owners[owner.id] += count
    place = piece.entry.place if piece.entry else None
    return {
        "key": piece.key,
        "title": piece.title,
        "code": piece.code,
        "kind": group.capitalize(),
        "source": f"{place.file}:{place.line}" if place else "",
        "copies": sum(piece.holders.values()),
        "holders": list(owners.items()),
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
    words = comparable(typed).split()
    texts = {
        one.key: comparable(
            " ".join(_texts([one.title, one.code, one.view, one.inside, one.rows, one.back]))
        )
        for one in pieces
    }
    return [key for key, text in texts.items() if all(word in text for word in words)]


def _texts(value: object) -> Iterator[str]:
    """All the text in these views, without the addresses of pictures."""
    if isinstance(value, View):
        yield from _texts([part for name, part in vars(value).items() if name != "image"])
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _texts(part)
    elif isinstance(value, str):
        yield value


def audit_chart(game: Game, absent: Collection[str]) -> Json:
    cast = [one for one in game.cast if not one.npc and not one.absent]
    audited = audit(game, {one for one in cast if one.id in absent})
    is_too_large = is_too_large_to_chart(audited)
    return {
        "cast": [{"id": one.id, "name": one.name} for one in cast],
        "attending": [one.name for one in audited.attending],
        "findings": [finding.text for finding in audited.findings],
        "legend": "This game is too large for a chart: run cardgen audit."
        if is_too_large
        else game.words("chart_key"),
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
