"""Where pieces go on a page."""

import math
import sys
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardgen.compose.formats import LEGEND, page_area
from cardgen.geometry import Box, Size
from cardgen.model.settings import PrintSettings, Stock

SLACK = 1e-6


class Cell(NamedTuple):
    """A piece's trimmed edges."""

    box: Box
    turned: bool = False


class Grid(NamedTuple):
    """The cells of each page, and the strip that is left for the legend."""

    pages: list[list[Cell]]
    legend: Box | None
    # Which of the pieces the cells take in turn.
    order: Sequence[int]


def arrange(
    groups: Sequence[Sequence[Size]],
    settings: PrintSettings,
    *,
    legend: bool,
    upright: bool = False,
) -> Grid:
    """The groups keep their order, but within one a piece may move to fill a gap.

    Every size must fit the page: see `capacity`. `upright` turns none to save paper.
    """
    sizes = [size for group in groups for size in group]
    if len(set(sizes)) > 1:
        return _shelves(groups, settings, legend, upright)
    cells, strip = _even_grid(sizes[0], len(sizes), settings, legend, upright)
    pages = [cells[: len(sizes) - start] for start in range(0, len(sizes), len(cells))]
    return Grid(pages, strip, range(len(sizes)))


def capacity(size: Size, settings: PrintSettings) -> int:
    return len(_even_grid(size, sys.maxsize, settings, legend=False)[0])


def _even_grid(
    size: Size, count: int, settings: PrintSettings, legend: bool, upright: bool = False
) -> tuple[list[Cell], Box | None]:
    paper, margin, bleed = settings.paper.size, settings.margin, settings.bleed
    if isinstance(stock := settings.card, Stock):
        return _on_stock(size, stock, margin)
    gap = 2 * bleed + settings.gutter

    def counts(size: Size, room: Size) -> tuple[int, int]:
        across, down = (
            int((free - 2 * bleed + gap + SLACK) / (length + gap))
            for free, length in zip(room, size, strict=True)
        )
        return max(across, 0), max(down, 0)

    def pages(choice: tuple[Size, Size]) -> float:
        across, down = counts(*choice)
        return -(-count // (across * down)) if across * down else math.inf

    width, height = settings.printable
    # Pieces lie on their side, or the legend does, only to save paper.
    # It goes only if no piece fits beside it.
    rooms = [Size(width, height - LEGEND), Size(width - LEGEND, height), Size(width, height)]
    choices = [
        (upright_or_turned, room)
        for upright_or_turned in (size, size.turned())
        for room in (rooms if legend else rooms[-1:])
    ]
    placed, room = min(
        choices,
        key=lambda choice: (
            pages(choice) == math.inf,
            upright and choice[0] != size,
            choice[1] == rooms[-1],
            pages(choice),
        ),
    )
    across, down = counts(placed, room)
    used = Size(across * (placed.width + gap) - gap, down * (placed.height + gap) - gap)
    left = max((paper.width - used.width) / 2, margin + bleed + width - room.width)
    top = min((paper.height - used.height) / 2, margin + room.height - bleed - used.height)
    cells = [
        Cell(
            Box(left + column * (placed.width + gap), top + row * (placed.height + gap), *placed),
            placed != size,
        )
        for row in range(down)
        for column in range(across)
    ]
    strip = (
        foot_of(paper, margin)
        if room.height < height
        else _side(paper, margin)
        if room.width < width
        else None
    )
    return cells, strip


def _on_stock(size: Size, stock: Stock, margin: float) -> tuple[list[Cell], Box | None]:
    # A card with its back folded on takes two places, which must touch.
    wide, tall = (round(whole / length) for whole, length in zip(size, stock.card, strict=True))
    touch = [
        abs(pitch - length) < 0.01 for pitch, length in zip(stock.pitch, stock.card, strict=True)
    ]
    if (wide > 1 and not touch[0]) or (tall > 1 and not touch[1]):
        return [], None
    cells = [
        Cell(
            Box(
                stock.left + column * stock.pitch.width, stock.top + row * stock.pitch.height, *size
            )
        )
        for row in range(0, stock.rows - tall + 1, tall)
        for column in range(0, stock.columns - wide + 1, wide)
    ]
    foot, side = foot_of(stock.paper.size, margin), _side(stock.paper.size, margin)
    if stock.top + (stock.rows - 1) * stock.pitch.height + stock.card.height <= foot.y:
        return cells, foot
    return cells, side if side.x + side.width <= stock.left else None


def _shelves(
    groups: Sequence[Sequence[Size]], settings: PrintSettings, legend: bool, upright: bool
) -> Grid:
    """Pieces of several sizes, row by row. Next comes the largest of its group that has room."""
    edge, gap = settings.margin + settings.bleed, 2 * settings.bleed + settings.gutter
    room = page_area(settings)

    def as_placed(size: Size) -> Size:
        # Half a page stands upright, and lies on its side here.
        turned = not room.holds(size) or (
            not upright and room.holds(size.turned()) and size.height > room.height / 2 + SLACK
        )
        return size.turned() if turned else size

    pages: list[list[Cell]] = []
    order: list[int] = []
    # What is left of each row on the page, and below them.
    free: list[Box] = []
    for group in groups:
        waiting: dict[Size, deque[int]] = defaultdict(deque)
        for number, size in enumerate(group, len(order)):
            waiting[size].append(number)
        while sizes := sorted(filter(waiting.get, waiting), key=math.prod, reverse=True):
            fitting = ((size, box) for size in sizes for box in _that_hold(as_placed(size), free))
            if not (choice := next(fitting, None)):
                pages.append([])
                free = [Box(edge, edge, *room)]
            size, spot = choice or (sizes[0], free[0])
            placed = as_placed(size)
            pages[-1].append(Cell(Box(spot.x, spot.y, *placed), placed != size))
            order.append(waiting[size].popleft())
            left = [*(box for box in free if box != spot), *_left_of(spot, placed, gap)]
            free = sorted(left, key=lambda box: (box.y, box.x))
    return Grid(pages, foot_of(settings.paper.size, settings.margin) if legend else None, order)


def _that_hold(size: Size, boxes: Iterable[Box]) -> Iterator[Box]:
    return (box for box in boxes if Size(box.width, box.height).holds(size))


def _left_of(spot: Box, placed: Size, gap: float) -> tuple[Box, Box]:
    """The room beside a piece, and below its row."""
    across, down = placed.width + gap, placed.height + gap
    return (
        Box(spot.x + across, spot.y, spot.width - across, placed.height),
        Box(spot.x, spot.y + down, spot.width, spot.height - down),
    )


def foot_of(paper: Size, margin: float) -> Box:
    return Box(margin, paper.height - margin - LEGEND, paper.width - 2 * margin, LEGEND)


def _side(paper: Size, margin: float) -> Box:
    return Box(margin, margin, LEGEND, paper.height - 2 * margin)
