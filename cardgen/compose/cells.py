"""A card's stat cells, side by side. A stat that does not fit its line moves to the next one whole.

Each cell is a face of its own, so "Damage 1 Lethal" is laid out once for a whole deck.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from cardgen.compose.shared_faces import cell_face
from cardgen.compose.tile import Layer
from cardgen.geometry import MM_PER_POINT, Size
from cardgen.pieces.view import Row
from cardgen.typeset.face import FacePage, Pages
from cardgen.typeset.typesetter import Composing

# A cell's width is a whole number of steps of about this many millimetres.
STEP = 1.5
# A first guess at a cell's width, which is on the low side: in em for each letter of its value and
# of its label, and in millimetres for its padding.
VALUE_LETTER, LABEL_LETTER, PADDING = 0.5, 0.39, 2.0
# A cell that is this much higher than the lowest possible one has a stat that broke in two.
BROKEN_FROM = 2.5
LOWEST_CELL = Row("0", "0")


class Strip(NamedTuple):
    """From its own top left corner."""

    layers: list[Layer]
    pages: Pages
    height: float


NO_CELLS = Strip([], (), 0)


def strip_of(
    rows: Sequence[Row], area: Size, size: float, audience: str
) -> Composing[Strip | None]:
    """None if a game's own styles keep a cell from fitting. A row with no label takes a line."""
    steps = int(area.width / STEP)
    step = area.width / steps
    needs = [
        min(ceil(_likely_width(row, size) / step), steps) if row.label else steps for row in rows
    ]
    while True:
        lines = _in_lines(needs, steps)
        places = [(number, width) for number, line in enumerate(lines) for width in line]
        lowest, *answers = yield [
            cell_face(LOWEST_CELL, area, size, audience, True),
            *(
                cell_face(
                    row, Size(round(width * step, 3), area.height), size, audience, not number
                )
                for row, (number, width) in zip(rows, places, strict=True)
            ),
        ]
        widths = [width for _, width in places]
        is_too_narrow = [
            width < steps
            and not (pages and lowest and pages[0].height < lowest[0].height + BROKEN_FROM)
            for pages, width in zip(answers, widths, strict=True)
        ]
        if not any(is_too_narrow):
            return _placed([pages[0] for pages in answers], lines) if all(answers) else None
        needs = [
            width + 1 if is_narrow else need
            for need, width, is_narrow in zip(needs, widths, is_too_narrow, strict=True)
        ]


def _likely_width(row: Row, size: float) -> float:
    # A box to tick is as wide as three letters, and a leading number as wide as two.
    letters = len(row.value) + 2 * row.value.count("☐") + row.leads / 2
    return (
        max(letters * VALUE_LETTER, len(row.label) * LABEL_LETTER) * size * MM_PER_POINT + PADDING
    )


def _in_lines(needs: Sequence[int], steps: int) -> list[list[int]]:
    """For each line the widths of its cells. The narrowest gain the room that is left over."""
    lines: list[list[int]] = []
    for need in needs:
        if not lines or sum(lines[-1]) + need > steps:
            lines.append([])
        lines[-1].append(need)
    for line in lines:
        for _ in range(steps - sum(line)):
            line[line.index(min(line))] += 1
    return lines


def _placed(cells: list[FacePage], lines: list[list[int]]) -> Strip:
    layers, top, waiting = [], 0.0, iter(cells)
    for line in lines:
        left, its_cells = 0.0, [next(waiting) for _ in line]
        for cell in its_cells:
            layers.append(Layer(cell, left, top))
            left += cell.width
        top += max(cell.height for cell in its_cells)
    return Strip(layers, tuple(cells), top)
