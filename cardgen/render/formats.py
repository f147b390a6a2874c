"""The sizes of paper and of type that each piece may take."""

import math
from functools import cache
from typing import NamedTuple

from cardgen.model.game import Game
from cardgen.model.settings import PrintSettings, Size, Stock
from cardgen.render.face import SMALLEST_TYPE
from cardgen.views.piece import Piece

# The strip of a page that says whose each piece is.
LEGEND = 4.0
LABEL = Size(92, 44)
READABLE_TYPE, LARGE_TYPE, LARGE_FACTOR = 9.5, 12.0, 1.3
BEST_TYPE = {
    "card": 10,
    "note": 10.5,
    "sheet": 10.5,
    "sign": 16,
    "badge": 14,
    "label": 12,
    "pocket": 10.5,
    "poster": 17,
}
USUAL_TYPE = 11
# With more square millimetres than this, a piece starts with larger type.
ROOMY = {"card": 7500, "note": 20_000}


class Format(NamedTuple):
    size: Size
    # Type sizes in points, best first.
    sizes: tuple[float, ...]
    # The last format tried continues on further cards or pages; the others give way to the next.
    is_last: bool

    @property
    def inset(self) -> float:
        """From the cut to the frame: room for scissors to stray."""
        return 2.0 if min(self.size) < 50 else 2.5

    @property
    def pad(self) -> float:
        """From the cut to the text."""
        shorter = min(self.size)
        return 4.5 if shorter < 50 else 5.5 if shorter < 80 else 7.0 if shorter < 140 else 8.5

    @property
    def inner(self) -> Size:
        return Size(self.size.width - 2 * self.pad, self.size.height - 2 * self.pad)


@cache
def as_printed(settings: PrintSettings) -> PrintSettings:
    """Bleed, gutters and folding are for cards, and stock bleeds only as far as its gaps allow."""
    if settings.card is None:
        return settings._replace(bleed=0, gutter=0, backs="none" if settings.backs == "fold" else settings.backs)
    if isinstance(stock := settings.card, Stock):
        gap = min(stock.pitch.width - stock.card.width, stock.pitch.height - stock.card.height)
        return settings._replace(bleed=min(settings.bleed, max(gap, 0) / 2))
    return settings


def settings_of(piece: Piece, game: Game) -> PrintSettings:
    return as_printed(game.printing[piece.kind])


def page_area(settings: PrintSettings) -> Size:
    width, height = settings.printable
    return Size(width - 2 * settings.bleed, height - 2 * settings.bleed - LEGEND)


@cache
def formats_of(part: str, settings: PrintSettings) -> list[Format]:
    """Smallest first."""
    page = page_area(settings)
    short, long = sorted(page)
    half, quarter = Size(long / 2, short), Size(short / 2, long / 2)
    if not (trim := settings.trim):
        usual = {
            "sheet": [settings.printable],
            "poster": [settings.printable],
            "sign": [half.turned(), page],
            "label": [Size(min(LABEL.width, page.width), LABEL.height), quarter],
        }
        sizes = usual.get(part, [quarter, half, page])
    elif part == "note" and not isinstance(settings.card, Stock) and settings.backs != "fold":
        sizes = [trim, *(size for size in (quarter, half, page) if size.holds(trim) and size != trim)]
    else:
        sizes = [trim]

    def format_of(size: Size) -> Format:
        is_last, is_roomy = size is sizes[-1], size.width * size.height > ROOMY.get(part, math.inf)
        # Small type is better than a second card or note, but not than a second page of a sheet.
        least = SMALLEST_TYPE if is_last and (trim or part in ("note", "sign")) else READABLE_TYPE
        return Format(size, type_sizes(BEST_TYPE.get(part, USUAL_TYPE) + 2 * is_roomy, least, settings), is_last)

    return list(map(format_of, sizes))


def type_sizes(best: float, least: float, settings: PrintSettings) -> tuple[float, ...]:
    if settings.large_print:
        best, least = max(round(best * LARGE_FACTOR), LARGE_TYPE), LARGE_TYPE
    sizes = [best]
    while sizes[-1] > least:
        sizes.append(max(least, sizes[-1] - (1 if sizes[-1] > 12 else 0.5)))
    return tuple(sizes)
