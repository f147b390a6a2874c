"""Lines to cut and fold along."""

from collections.abc import Iterator, Sequence

from cardgen.compose.formats import page_area
from cardgen.compose.tile import Lines, Segment
from cardgen.geometry import Box
from cardgen.model.settings import PrintSettings, Stock

ARM, INWARD = 3.0, 2.0


def cut_marks(boxes: Sequence[Box], settings: PrintSettings, legend: Box | None) -> Lines:
    if isinstance(settings.card, Stock):
        return Lines(())
    if settings.card and len({box[2:] for box in boxes}) == 1:
        return Lines(tuple(dict.fromkeys(_corner_marks(boxes, settings, legend))))
    # Pieces of several sizes share no cuts, so each is outlined. A whole page is not cut at all.
    cut = (
        box
        for box in boxes
        if box.width * box.height < 0.99 * page_area(settings).width * page_area(settings).height
    )
    return Lines(tuple(dict.fromkeys(edge for box in cut for edge in _edges(box))), grey=0.6)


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
