"""The sizes of paper and of type that each piece may take."""

import math
from functools import cache
from typing import NamedTuple

from cardgen.geometry import Size
from cardgen.model.game import Game
from cardgen.model.settings import PrintSettings, Stock
from cardgen.pieces.piece import Piece
from cardgen.pieces.piece_type import Paper, PieceType
from cardgen.typeset.face import LARGE_TYPE, SMALLEST_TYPE

# The strip of a page that says whose each piece is.
LEGEND = 4.0
LABEL = Size(92, 44)
# In points.
READABLE_TYPE, ROOMY_GAIN, LARGE_FACTOR = 9.5, 2, 1.3
# Up to this size type shrinks by half points, and above it by whole ones.
FINE_STEPS_UP_TO = 12
GROWN_SIZES = (54, 48, 42, 37, 33, 30, 28, 26, 24, 22, 20, 18, 16, 14, 13, 12)
# A sign takes more paper rather than type under the first of these, which reads from two metres.
WALL_TYPE, LARGEST_ON_A_WALL = 28, 54
# Square millimetres for each letter and square point, in a text that just fills its page.
FILLING_LETTER_AREA = 0.1
# For a piece whose shorter side is under each length: from the cut to the frame, and to the text.
MARGINS = {50: (2.0, 4.5), 80: (2.5, 5.5), 140: (2.5, 6.4), math.inf: (2.5, 8.5)}


class Format(NamedTuple):
    size: Size
    # Type sizes in points, best first.
    sizes: tuple[float, ...]
    # The last format tried continues on further cards or pages; the others give way to the next.
    is_last: bool
    # From the cut to the frame: room for scissors to stray.
    inset: float
    # From the cut to the text.
    pad: float

    @property
    def inner(self) -> Size:
        return Size(self.size.width - 2 * self.pad, self.size.height - 2 * self.pad)


@cache
def as_printed(settings: PrintSettings) -> PrintSettings:
    """Bleed, gutters and folding are for cards, and stock bleeds only as far as its gaps allow."""
    if settings.card is None:
        backs = "none" if settings.backs == "fold" else settings.backs
        return settings._replace(bleed=0, gutter=0, backs=backs)
    if isinstance(stock := settings.card, Stock):
        gap = min(stock.pitch.width - stock.card.width, stock.pitch.height - stock.card.height)
        return settings._replace(bleed=min(settings.bleed, max(gap, 0) / 2))
    return settings


def settings_of(piece: Piece, game: Game) -> PrintSettings:
    settings = game.printing[piece.printed_as]
    needs_a_back = piece.has_words_behind and settings.backs == "none"
    return as_printed(settings._replace(backs="fold") if needs_a_back else settings)


def page_area(settings: PrintSettings) -> Size:
    width, height = settings.printable
    return Size(width - 2 * settings.bleed, height - 2 * settings.bleed - LEGEND)


@cache
def formats_of(piece_type: PieceType, settings: PrintSettings) -> list[Format]:
    """Smallest first."""
    sizes = _paper_sizes(piece_type, settings)
    formats = []
    for size in sizes:
        is_last = size is sizes[-1]
        is_roomy = size.width * size.height > piece_type.roomy_from
        may_be_small = is_last and (settings.trim or piece_type.prefers_small_type)
        best = piece_type.best_type + ROOMY_GAIN * is_roomy
        least = SMALLEST_TYPE if may_be_small else READABLE_TYPE
        margins = next(margins for side, margins in MARGINS.items() if min(size) < side)
        formats.append(Format(size, type_sizes(best, least, settings), is_last, *margins))
    return formats


def formats_for(piece: Piece, settings: PrintSettings) -> list[Format]:
    """Those that this piece may take, smallest first."""
    formats = formats_of(piece.type, settings)
    formats = formats[piece.least_paper :] or formats[-1:]
    return [formats[0]._replace(is_last=True)] if piece.type.is_stapled else formats


def _paper_sizes(piece_type: PieceType, settings: PrintSettings) -> list[Size]:
    page = page_area(settings)
    short, long = sorted(page)
    size_of = {
        Paper.LABEL: Size(min(LABEL.width, page.width), LABEL.height),
        Paper.QUARTER: Size(short / 2, long / 2),
        Paper.HALF: Size(long / 2, short),
        Paper.WIDE_HALF: Size(short, long / 2),
        Paper.PAGE: page,
        Paper.WHOLE_PAGE: settings.printable,
    }
    usual = [size_of[paper] for paper in piece_type.papers]
    if piece_type.is_stapled or not (card := settings.trim):
        return usual
    is_cut_by_hand = not isinstance(settings.card, Stock) and settings.backs != "fold"
    if piece_type.outgrows_card and is_cut_by_hand:
        return [card, *(size for size in usual if size.holds(card) and size != card)]
    return [card]


def type_sizes(best: float, least: float, settings: PrintSettings) -> tuple[float, ...]:
    """From `best` down to `least`, or larger for large print."""
    if settings.large_print:
        best, least = max(round(best * LARGE_FACTOR), LARGE_TYPE), LARGE_TYPE
    sizes = [best]
    while sizes[-1] > least:
        step = 1 if sizes[-1] > FINE_STEPS_UP_TO else 0.5
        sizes.append(max(least, sizes[-1] - step))
    return tuple(sizes)


def sizes_for(piece: Piece, format: Format, area: Size) -> tuple[float, ...]:
    """The format's type sizes, and larger ones if the piece's text is short enough to grow."""
    largest = LARGEST_ON_A_WALL if piece.is_read_from_afar else piece.type.largest_type
    filling = math.sqrt(area.width * area.height / max(piece.letters, 1) / FILLING_LETTER_AREA)
    larger = (size for size in GROWN_SIZES if format.sizes[0] < size <= min(largest, filling))
    sizes = (*larger, *format.sizes)
    if piece.is_read_from_afar and not format.is_last:
        return tuple(size for size in GROWN_SIZES if WALL_TYPE <= size <= max(sizes[0], WALL_TYPE))
    return sizes


def reading_type(settings: PrintSettings) -> float:
    """The size of text that does not shrink to fit."""
    return LARGE_TYPE if settings.large_print else READABLE_TYPE
