"""Which cell each picture of a tab lies over. All lengths are in points."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.model.entries import Embedded

COVERED = (
    "is grouped, cut to a shape or partly covered, and printing it would show the hidden parts"
)
LINKED = "is only a link to a picture that is not in the workbook"
# Drawings that overlap by less than this only touch.
LEAST_OVERLAP = 1


class CellPicture(NamedTuple):
    row: int
    column: int
    embedded: Embedded
    # Why it cannot be used, if it cannot.
    fault: str = ""


class Extent(NamedTuple):
    start: float
    length: float

    def overlaps(self, other: "Extent") -> bool:
        end = min(self.start + self.length, other.start + other.length)
        return end - max(self.start, other.start) > LEAST_OVERLAP


class Drawing(NamedTuple):
    across: Extent
    down: Extent
    # None for a shape, a text box or a chart.
    embedded: Embedded | None
    fault: str = ""


class Axis:
    """The heights of a tab's rows or the widths of its columns, in stretches of one size."""

    def __init__(self, usual: float) -> None:
        self._usual = max(usual, 1)
        self._firsts, self._starts, self._sizes = [0], [0.0], [self._usual]

    def set_size(self, first: int, count: int, size: float | None) -> None:
        """Stretches must come in their order."""
        if size is not None and first >= self._firsts[-1]:
            start = self.start_of(first)
            self._firsts += [first, first + count]
            self._starts += [start, start + count * size]
            self._sizes += [size, self._usual]

    def start_of(self, index: int) -> float:
        stretch = bisect_right(self._firsts, index) - 1
        return self._starts[stretch] + (index - self._firsts[stretch]) * self._sizes[stretch]

    def index_under(self, extent: Extent) -> int:
        """Where it starts, unless it only pokes into that row or column from the next."""
        # Programs round their lengths, so one that starts on a line may seem to start before it.
        start = max(extent.start, 0) + LEAST_OVERLAP
        stretch = bisect_right(self._starts, start) - 1
        size = self._sizes[stretch] or self._usual
        passed, offset = divmod(start - self._starts[stretch], size)
        only_pokes_in = size - offset < min(size, extent.length) / 2
        return self._firsts[stretch] + int(passed) + only_pokes_in


def pictures_among(drawings: Sequence[Drawing], rows: Axis, columns: Axis) -> Iterator[CellPicture]:
    """`drawings` go from the back to the front, and the pictures come from the front."""
    shapes_in_front: list[Drawing] = []
    for drawing in reversed(drawings):
        across, down, embedded, fault = drawing
        if embedded is None:
            shapes_in_front.append(drawing)
            continue
        if not embedded.content:
            fault = fault or LINKED
        if any(
            down.overlaps(drawing.down) and across.overlaps(drawing.across)
            for drawing in shapes_in_front
        ):
            fault = COVERED
        yield CellPicture(rows.index_under(down), columns.index_under(across), embedded, fault)
