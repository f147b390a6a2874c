"""Lines to cut and fold along."""

from collections.abc import Iterator, Sequence
from math import prod

from cardgen.compose.formats import page_area
from cardgen.compose.tile import Lines, Segment
from cardgen.geometry import Box
from cardgen.model.settings import PrintSettings

ARM, INWARD = 3.0, 2.0


def is_whole_page(box: Box, settings: PrintSettings) -> bool:
    return box.width * box.height >= 0.99 * prod(page_area(settings))


def cut_marks(boxes: Sequence[Box], settings: PrintSettings, legend: Box | None) -> Lines:
    """For the pieces that are to be cut out."""
    if settings.card and len({box[2:] for box in boxes}) == 1:
        return Lines(tuple(dict.fromkeys(_corner_marks(boxes, settings, legend))))
    return Lines(tuple(dict.fromkeys(edge for box in boxes for edge in _edges(box))), grey=0.6)


def _edges(box: Box) -> list[Segment]:
    left, top, right, bottom = _sides(box)
    return [
        (left, top, right, top),
        (left, bottom, right, bottom),
        (left, top, left, bottom),
        (right, top, right, bottom),
    ]


def _corner_marks(
    boxes: Sequence[Box], settings: PrintSettings, legend: Box | None
) -> Iterator[Segment]:
    """Marks stop where the printer does: any beyond would make a viewer shrink the page."""
    least_x = least_y = settings.margin
    most_x, most_y = (side - settings.margin for side in settings.paper.size)
    if legend and legend.width > legend.height:
        most_y = legend.y
    elif legend:
        least_x = legend.x + legend.width
    near, far = settings.bleed or -INWARD, settings.bleed + ARM
    for box in boxes:
        left, top, right, bottom = _sides(box)
        for x, across in ((left, -1), (right, 1)):
            for y, down in ((top, -1), (bottom, 1)):
                x1, x2 = (min(max(x + across * reach, least_x), most_x) for reach in (near, far))
                y1, y2 = (min(max(y + down * reach, least_y), most_y) for reach in (near, far))
                yield from (
                    mark for mark in ((x1, y, x2, y), (x, y1, x, y2)) if mark[:2] != mark[2:]
                )


def _sides(box: Box) -> tuple[float, float, float, float]:
    return (
        round(box.x, 3),
        round(box.y, 3),
        round(box.x + box.width, 3),
        round(box.y + box.height, 3),
    )
