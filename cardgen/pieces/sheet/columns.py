"""Shares a sheet's blocks between its columns, so that none ends far above another.

Heights are estimates, in lines of text. A poor one costs balance and never loses a word.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from math import ceil
from typing import TypeVar

from cardgen.pieces.sheet.views import ThingView, TraitGroup

T = TypeVar("T")
HEADING, RULED_LINE, LARGE_LINE = 1.7, 1.1, 1.25
# In millimetres, at the smallest type: that is where a page can be saved.
LETTER, GUTTER = 1.6, 6
LEFT, RIGHT, BELOW = PLACES = ("left", "right", "below")
LONGEST_UNBROKEN_GROUP = 8
# A block's height in a column of this width, or across the page.
Height = Callable[[float, str], float]


def placed(
    blocks: Mapping[str, Height], left_height: float, widths: Mapping[str, float]
) -> dict[str, list[str]]:
    """The blocks in each place. The left column starts with something this high."""
    heights = {
        (name, place): blocks[name](widths[place], place) for name in blocks for place in PLACES
    }

    def total(places: Sequence[str]) -> float:
        filled = {LEFT: left_height, RIGHT: 0.0, BELOW: 0.0}
        for name, place in zip(blocks, places, strict=True):
            filled[place] += heights[name, place]
        return max(filled[LEFT], filled[RIGHT]) + filled[BELOW]

    best = min(product((RIGHT, LEFT, BELOW), repeat=len(blocks)), key=total)
    return {
        place: [name for name, its in zip(blocks, best, strict=True) if its == place]
        for place in PLACES
    }


def in_columns(parts: Sequence[T], height: Callable[[T], float], count: int) -> list[list[T]]:
    """The highest part goes first, each into the lowest column. Each column keeps their order."""
    heights = list(map(height, parts))
    columns: list[list[int]] = [[] for _ in range(count)]
    filled = [0.0] * count
    for index in sorted(range(len(parts)), key=lambda index: -heights[index]):
        lowest = filled.index(min(filled))
        columns[lowest].append(index)
        filled[lowest] += heights[index]
    ordered = sorted(map(sorted, columns), key=lambda column: column or [len(parts)])
    return [[parts[index] for index in column] for column in ordered]


def trait_columns(groups: Sequence[TraitGroup], width: float, count: int) -> list[list[TraitGroup]]:
    """A long group is shared out among the columns."""
    parts = []
    for group in groups:
        is_broken = group.has_dots and len(group.list) > LONGEST_UNBROKEN_GROUP
        size = ceil(len(group.list) / count) if is_broken else len(group.list)
        for start in range(0, len(group.list), size):
            parts.append(TraitGroup(group.heading, group.list[start : start + size]))
    return in_columns(parts, lambda part: group_height(part, width / count - GUTTER), count)


def group_height(group: TraitGroup, width: float) -> float:
    if not group.has_dots:
        return HEADING + lines(
            ", ".join(f"{one.name} {one.rating or ''}" for one in group.list), width
        )
    return HEADING + sum(RULED_LINE * lines(f"{one.name} 0 ●●●●● ", width) for one in group.list)


def things_height(things: Sequence[ThingView], width: float) -> float:
    texts = (
        " · ".join([one.name, *(f"{row.label} {row.value}" for row in one.rows), f"{one.total:8}"])
        for one in things
    )
    return HEADING * bool(things) + sum(lines(text, width - GUTTER) for text in texts)


def lines(text: str, width: float) -> int:
    return ceil(len(text) * LETTER / width)
