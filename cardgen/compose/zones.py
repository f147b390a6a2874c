"""Shares out a piece's face. The QR code has a corner to itself, which no text is ever given."""

from functools import lru_cache
from typing import NamedTuple

from cardgen.compose.formats import Format
from cardgen.compose.qr import GOOD_MODULE, LEAST_MODULE
from cardgen.geometry import Box, Size
from cardgen.pieces.piece_type import PieceType

# A QR code's white margin may reach this far into the padding.
QR_OVERHANG = 0.8
# The top of a card belongs to its name and its bonus.
HEADING = 13.5
DIVIDER, NARROWEST_BESIDE_A_CODE, NARROWEST_BODY, LOWEST_BODY = 2.0, 18.0, 30.0, 16.0
# The foot grows by no more than this to hold one more row, and takes at most this share of a
# piece that is wider than it is high.
FOOT_SLACK, WIDE_FOOT_SHARE = 7.0, 0.4


class Corner(NamedTuple):
    """The QR code's place, its modules' size, and how far it reaches into the text area."""

    box: Box | None = None
    module: float = 0
    taken: float = 0


def room_for_qr(format: Format) -> float:
    """The side of the largest code that leaves room for text, above it or beside it."""
    return max(_room_below_text(format.inner), _room_beside_text(format.inner)) + QR_OVERHANG


@lru_cache(maxsize=256)
def corner_for(modules_across: float, piece_type: PieceType, format: Format) -> Corner | None:
    """None if the code cannot be made large enough to scan."""
    best = max(GOOD_MODULE, min(format.inner) * piece_type.qr_share / modules_across)
    for module in (best, LEAST_MODULE) if format.is_last else (best,):
        if (side := module * modules_across) <= room_for_qr(format):
            taken = side - QR_OVERHANG
            left, bottom = (length - format.pad - taken for length in format.size)
            top = format.pad - QR_OVERHANG if piece_type.has_qr_on_top else bottom
            return Corner(Box(left, top, side, side), module, taken)
    return None


def kept_clear(area: Size, corner: Corner, top: float) -> Box | None:
    """The part of a text area that the code takes, with any strip too narrow to write in."""
    if not corner.taken:
        return None
    beside = area.width - corner.taken
    left = beside if beside >= NARROWEST_BESIDE_A_CODE else 0
    return Box(left, top, area.width - left, min(corner.taken, area.height))


def has_foot(inner: Size, corner: Corner) -> bool:
    """Whether the code lies below the text. If not, it lies beside it, or there is none."""
    if not corner.taken or corner.taken > _room_below_text(inner) + 1e-6:
        return False
    is_cramped = inner.width > inner.height and corner.taken > inner.height * WIDE_FOOT_SHARE
    return not (is_cramped and corner.taken <= _room_beside_text(inner) + 1e-6)


def highest_rows(inner: Size, corner: Corner) -> float:
    """How high the rows beside the code may be, together."""
    return min(corner.taken + FOOT_SLACK, inner.height - LOWEST_BODY - DIVIDER)


def _room_below_text(inner: Size) -> float:
    return min(inner.width, inner.height - LOWEST_BODY - DIVIDER)


def _room_beside_text(inner: Size) -> float:
    return min(inner.height - HEADING, inner.width - NARROWEST_BODY)
