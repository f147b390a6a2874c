"""Gets each back behind its own front."""

from cardgen.compose.tile import Layer, Lines, Tile
from cardgen.geometry import Box, Size
from cardgen.model.settings import PrintSettings
from cardgen.press.grid import Cell, capacity


def behind(cell: Cell, back: Tile, settings: PrintSettings) -> Layer:
    """The back's place on the other side of the leaf, with its top behind the front's top."""
    paper, (x, y, width, height) = settings.paper.size, cell.box
    if (settings.flip == "long") == (paper.height >= paper.width):
        x, turns = paper.width - x - width, 3 if cell.turned else 0
    else:
        y, turns = paper.height - y - height, 1 if cell.turned else 2
    return Layer(back, x + settings.back_offset[0], y + settings.back_offset[1], turns=turns)


def unfolded_size(size: Size, settings: PrintSettings, *, upright: bool = False) -> Size:
    """Front and back side by side, or one above the other if more fit that way.

    A back that lies above its front is upside down.
    """
    choices = Size(2 * size.width, size.height), Size(size.width, 2 * size.height)
    if upright and settings.printable.holds(choices[0]) and capacity(choices[0], settings):
        return choices[0]
    return max(choices, key=lambda choice: capacity(choice, settings))


def unfolded(front: Tile, back: Tile | None, whole: Size, bleed: float) -> Tile:
    """Both faces, joined along one edge. Neither bleeds across the fold."""
    width, height = front.size
    back = back or Tile(front.size, ())
    if whole.width > width:
        halves = [Box(x, -bleed, width + bleed, height + 2 * bleed) for x in (-bleed, width)]
        faces = Layer(front, clip=halves[0]), Layer(back, width, 0, clip=halves[1])
        return Tile(
            whole, (*faces, Layer(Lines(((width, 0, width, height),), dashed=True, grey=0.6)))
        )
    halves = [Box(-bleed, y, width + 2 * bleed, height + bleed) for y in (height, -bleed)]
    faces = Layer(front, 0, height, clip=halves[0]), Layer(back, turns=2, clip=halves[1])
    return Tile(whole, (*faces, Layer(Lines(((0, height, width, height),), dashed=True, grey=0.6))))
