"""Flows strips into columns and pages."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from cardgen.compose.tile import Layer, Tile, height_of, stacked
from cardgen.geometry import ROUNDING_ERROR, Size
from cardgen.typeset.face import Pages

COLUMN_GAP, SECTION_GAP = 6.0, 6.0
# A title never ends a page with fewer strips than this below it.
STRIPS_WITH_A_TITLE = 2
# More than any page holds, so that each page's work does not grow with the document.
MOST_STRIPS_ON_A_PAGE = 400
# Columns are made this much longer at a time, until all fits.
BALANCING_STEP = 3.0


class Flow(NamedTuple):
    title: str
    # Above the columns: once, and on each page.
    opening: Pages
    head: Pages
    strips: list[Tile]
    columns: int
    ends_its_leaf: bool


def column_width(area: Size, columns: int) -> float:
    return (area.width - COLUMN_GAP * (columns - 1)) / columns


def flowed(
    flows: Sequence[Flow], area: Size, tallest_strip: float, sides: int
) -> tuple[list[list[Layer]], list[tuple[str, int]]]:
    """Each page's layers, and the page on which each title stands. A leaf has `sides` pages."""
    pages: list[list[Layer]] = [[]]
    bookmarks, y = [], 0.0
    for flow in flows:
        done = 0
        while done < len(flow.strips):
            waiting = flow.strips[done : done + MOST_STRIPS_ON_A_PAGE]
            above = flow.head if done else flow.opening + flow.head
            least = sum(strip.size.height for strip in waiting[:STRIPS_WITH_A_TITLE])
            if done or (y and y + height_of(above) + min(least, tallest_strip) > area.height):
                pages.append([])
                y = 0
            if flow.title and not done:
                bookmarks.append((flow.title, len(pages) - 1))
            pages[-1] += stacked(above, 0, y)
            y += height_of(above)
            columns = _balanced(waiting, flow.columns, area.height - y)
            pages[-1] += _side_by_side(columns, column_width(area, flow.columns), y)
            done += sum(map(len, columns))
            y += max(map(_height, columns)) + SECTION_GAP
        if flow.ends_its_leaf:
            pages += [[] for _ in range(-len(pages) % sides)]
            y = area.height
    return pages, bookmarks


def _side_by_side(columns: list[list[Tile]], width: float, top: float) -> list[Layer]:
    layers = []
    for number, column in enumerate(columns):
        offsets = accumulate((strip.size.height for strip in column), initial=0.0)
        x = number * (width + COLUMN_GAP)
        layers += [Layer(tile, x, top + down) for tile, down in zip(column, offsets, strict=False)]
    return layers


def _balanced(strips: Sequence[Tile], count: int, room: float) -> list[list[Tile]]:
    """As many strips as fit into `count` columns. If all do, the columns end about level."""
    length = min(_height(strips) / count, room)
    while True:
        columns = _filled(strips, count, length, room)
        if length >= room or sum(map(len, columns)) == len(strips):
            return columns
        length = min(length + BALANCING_STEP, room)


def _filled(strips: Sequence[Tile], count: int, length: float, room: float) -> list[list[Tile]]:
    """Fills each column to `length` in turn. A column's first strip may take all the `room`."""
    columns, used = [[strips[0]]], strips[0].size.height
    for strip in strips[1:]:
        if used + strip.size.height > length + ROUNDING_ERROR:
            if len(columns) == count or strip.size.height > room:
                break
            columns.append([])
            used = 0
        columns[-1].append(strip)
        used += strip.size.height
    return columns


def _height(strips: Sequence[Tile]) -> float:
    return sum(strip.size.height for strip in strips)
