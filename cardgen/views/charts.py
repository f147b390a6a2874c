"""The binder's tables with a row for each character."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from cardgen.checks.audit import Audit
from cardgen.model.entries import Character
from cardgen.model.game import Game
from cardgen.views.section import Block, Section, in_blocks

Column = tuple[str, list[str]]

# In CSS pixels, because tab stops are whole pixels apart.
NAME_WIDTH, CELL_WIDTH, PAGE_EDGES, PER_MM = 136, 17, 106, 96 / 25.4
LONGEST_HEAD = 28
MOST_CELLS = 25_000
NOTHING = "·"


def ratings_chart(game: Game) -> Iterator[Section]:
    words, cast = game.words, game.all(Character)
    ratings = [{**one.attributes, **one.abilities} for one in cast]
    abilities = sorted({name for one in cast for name in one.abilities}, key=words.term)
    columns = [
        (words.term(name), [str(own.get(name) or NOTHING) for own in ratings])
        for name in [*game.rules.attributes.names, *abilities]
    ]
    columns.append((words("willpower"), [str(one.willpower) for one in cast]))
    return _chart(game, words("ratings"), "", cast, columns)


def chance_chart(game: Game, audited: Audit) -> Iterator[Section]:
    words = game.words
    if is_too_large_to_chart(audited):
        yield Section(words("chart"), in_blocks("lines", [{"lead": "", "text": words("chart_too_large")}], 1))
    else:
        columns = [(one.name, list(map(chance_cell, audited.best_chances(one).values()))) for one in audited.ways]
        yield from _chart(game, words("chart"), words("chart_key"), audited.attending, columns)


def is_too_large_to_chart(audited: Audit) -> bool:
    return len(audited.ways) * len(audited.attending) > MOST_CELLS


def chance_cell(chance: Fraction) -> str:
    return "✓" if chance == 1 else str(round(100 * chance) or NOTHING)


def _chart(game: Game, title: str, note: str, cast: Sequence[Character], columns: list[Column]) -> Iterator[Section]:
    room = int(game.printing[""].paper.size.width * PER_MM) - PAGE_EDGES - NAME_WIDTH
    most = max(1, room // CELL_WIDTH)
    for start in range(0, len(columns), most):
        heads, cells = zip(*columns[start : start + most], strict=True)
        sizes = {"name_width": NAME_WIDTH, "cell_width": min(max(room // len(heads), CELL_WIDTH), 2 * CELL_WIDTH)}
        # A head too long to stand upright becomes a number, explained above the chart.
        key = [f"{number}: {head}" for number, head in enumerate(heads, 1) if len(head) > LONGEST_HEAD]
        shown = [head if len(head) <= LONGEST_HEAD else str(number) for number, head in enumerate(heads, 1)]
        lines = [{"name": one.name, "cells": own} for one, *own in zip(cast, *cells, strict=True)]
        yield Section(
            "" if start else title,
            in_blocks("chart", lines, 6, heads=[], **sizes),
            note=" ".join([note * (not start), "; ".join(key)]).strip(),
            head=Block("chart", {"heads": shown, "rows": [], **sizes}),
        )
