"""Packs folds, which are half a page wide or a whole one, and of any height."""

from collections.abc import Sequence

from cardgen.compose.formats import page_area
from cardgen.geometry import Box, Size
from cardgen.model.settings import PrintSettings
from cardgen.press.grid import SLACK, Cell, Grid, foot_of

# A fold goes back no more pages than this to fill a gap, so an envelope's folds stay near.
PAGES_IN_REACH = 6


def stacked_in_columns(sizes: Sequence[Size], settings: PrintSettings) -> tuple[Grid, list[int]]:
    """The grid, and which of the sizes its cells take in turn."""
    room, edge = page_area(settings), settings.margin
    pages: list[dict[int, Cell]] = []
    # How far down each page's two columns are filled.
    filled: list[list[float]] = []
    for number, size in enumerate(sizes):
        spans: list[tuple[int, ...]] = (
            [(0, 1)] if size.width > room.width / 2 + SLACK else [(0,), (1,)]
        )
        spots = [
            (top, page, span)
            for page in range(max(len(pages) - PAGES_IN_REACH, 0), len(pages))
            for span in spans
            if (top := max(filled[page][column] for column in span)) + size.height
            <= room.height + SLACK
        ]
        # The fullest column that has room, and the earliest of those.
        top, page, span = max(spots, key=lambda spot: spot[0], default=(0, len(pages), spans[0]))
        if page == len(pages):
            pages.append({})
            filled.append([0, 0])
        pages[page][number] = Cell(Box(edge + span[0] * room.width / 2, edge + top, *size))
        for column in span:
            filled[page][column] = top + size.height
    grid = Grid(
        [list(page.values()) for page in pages], foot_of(settings.paper.size, settings.margin)
    )
    return grid, [number for page in pages for number in page]
