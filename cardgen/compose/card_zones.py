"""The four zones of a card: its name and bonus, its picture, its stat cells and its text."""

from typing import NamedTuple

from cardgen.compose.formats import Format
from cardgen.geometry import Box

# The picture gives way to the text in these steps. Each is a share of the card's inner height,
# or of its width if it is wider than it is high. The largest is for a card with no stat cells.
PICTURE_STEPS = (0.47, 0.33, 0.23, 0.15)
WIDE_PICTURE_STEPS = (0.3, 0.2)
GAP = 1.2
# The picture and the cells reach out from the text's margin until they are this far from the frame.
FROM_THE_FRAME = 1.6


class CardZones(NamedTuple):
    """In millimetres from the card's top left corner. A picture that has gone has no height."""

    picture: Box
    # As high as the cells might be.
    cells: Box
    # The cells take the top of this.
    text: Box


def overhang_of(format: Format) -> float:
    return max(format.pad - format.inset - FROM_THE_FRAME, 0)


def picture_sizes(format: Format, has_cells: bool) -> list[float]:
    """Largest first: heights, or widths on a card that has its picture on the left."""
    width, height = format.inner
    if width > height:
        return [round(width * share) for share in WIDE_PICTURE_STEPS]
    return [round(height * share) for share in PICTURE_STEPS[has_cells:]]


def card_zones(format: Format, heading_height: float, picture_size: float) -> CardZones:
    pad, overhang, (width, height) = format.pad, overhang_of(format), format.inner
    top, below = pad + heading_height + GAP, height - heading_height - GAP
    taken = picture_size and picture_size + GAP
    if width > height:
        picture = Box(pad - overhang, top, picture_size + overhang, below if picture_size else 0)
        text = Box(pad + taken, top, width - taken, below)
        return CardZones(picture, text, text)
    picture = Box(pad - overhang, top, width + 2 * overhang, picture_size)
    text = Box(pad, top + taken, width, below - taken)
    return CardZones(picture, text._replace(x=picture.x, width=picture.width), text)
