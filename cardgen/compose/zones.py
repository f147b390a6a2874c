"""Shares out a piece's face. The QR code has a corner to itself, which no text is ever given."""

from functools import lru_cache
from typing import NamedTuple

from cardgen.compose.formats import Format
from cardgen.compose.qr import GOOD_MODULE, LEAST_MODULE
from cardgen.geometry import Box, Size
from cardgen.pieces.description import Description

# A QR code's white margin may reach this far into the padding.
QR_OVERHANG = 0.8
# The top right corner of a card belongs to its bonus.
MEDALLION = 11.5
DIVIDER, NARROWEST_ROWS, NARROWEST_BODY, LOWEST_BODY = 2.0, 26.0, 30.0, 16.0
FOOT_SHARE, WIDE_FOOT_SHARE = 0.5, 0.4


class Corner(NamedTuple):
    """The QR code's place, its modules' size, and how far it reaches into the text area."""

    box: Box | None = None
    module: float = 0
    taken: float = 0


class Zones(NamedTuple):
    body: Size
    # The height below the body, or 0 if there is no foot.
    foot: float
    # Otherwise the rows go with the text.
    foot_has_rows: bool


def room_for_qr(format: Format) -> float:
    """The side of the largest code that leaves room for text, above it or beside it."""
    return max(_room_below_text(format.inner), _room_beside_text(format.inner)) + QR_OVERHANG


@lru_cache(maxsize=256)
def corner_for(modules_across: float, description: Description, format: Format) -> Corner | None:
    """None if the code cannot be made large enough to scan."""
    best = max(GOOD_MODULE, min(format.inner) * description.qr_share / modules_across)
    for module in (best, LEAST_MODULE) if format.is_last else (best,):
        if (side := module * modules_across) <= room_for_qr(format):
            taken = side - QR_OVERHANG
            left, top = (length - format.pad - taken for length in format.size)
            return Corner(Box(left, top, side, side), module, taken)
    return None


def row_area(description: Description, inner: Size, corner: Corner) -> Size | None:
    """What is left beside the code, if rows can go there."""
    most = max(inner.width * description.rows_share, NARROWEST_ROWS)
    width = min(inner.width - corner.taken, most)
    return Size(width, inner.height) if width >= NARROWEST_ROWS else None


def zones_of(inner: Size, corner: Corner, rows_height: float) -> Zones:
    most_foot = min(
        max(corner.taken, inner.height * FOOT_SHARE), inner.height - LOWEST_BODY - DIVIDER
    )
    has_rows = 0 < rows_height <= most_foot
    filled = max(corner.taken, rows_height if has_rows else 0)
    foot = filled + DIVIDER if filled else 0
    is_cramped = inner.width > inner.height and foot > inner.height * WIDE_FOOT_SHARE
    if 0 < corner.taken <= _room_beside_text(inner) + 1e-6 and (
        is_cramped or corner.taken > _room_below_text(inner)
    ):
        return Zones(Size(inner.width - corner.taken, inner.height), 0, False)
    return Zones(Size(inner.width, inner.height - foot), foot, has_rows)


def _room_below_text(inner: Size) -> float:
    return min(inner.width, inner.height - LOWEST_BODY - DIVIDER)


def _room_beside_text(inner: Size) -> float:
    return min(inner.height - MEDALLION, inner.width - NARROWEST_BODY)
