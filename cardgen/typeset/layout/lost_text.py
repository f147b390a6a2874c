"""Finds text that a game's own template or stylesheet has put where it would be lost.

The built-in templates keep all text in the flow, which layout measures. A game's own may fix a
height, forbid wrapping or position things freely, so there the drawn text itself is measured.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

import pypdfium2
import pypdfium2.raw

from cardgen.geometry import MM_PER_PIXEL, Box, Size
from cardgen.typeset.face import Batch, Face

# Italic overhang and descenders may reach this far past a face's area.
SLACK = 1.2
# For the same reason, this share of a line may be in the white margin of a QR code.
LEANING_SHARE = 0.05


def proofed(batch: Batch, faces: Sequence[Face]) -> Batch:
    """The batch, with every face that loses text marked as not fitting."""
    if not batch.pdf:
        return batch
    with pypdfium2.PdfDocument(batch.pdf) as pdf:
        texts = [list(_text_boxes(page, form)) for page in pdf for form in _forms(page)]
    pages: list[list[tuple[int, float]]] = []
    for face, parts in zip(faces, batch.pages, strict=True):
        areas = [face.area, *[face.more or face.area] * len(parts)]
        drawn = [
            (number, height, texts[number], area)
            for (number, height), area in zip(parts, areas, strict=False)
        ]
        is_sound = all(_is_sound(boxes, area) for _, _, boxes, area in drawn) and not any(
            _reaches_into(boxes, face.keep_clear) for _, _, boxes, _ in drawn[:1]
        )
        # A face is cut off at its height, so that must reach down to text which has left its box.
        pages.append(
            [(number, _reach(boxes, height)) for number, height, boxes, _ in drawn]
            if is_sound
            else []
        )
    return batch._replace(pages=pages)


def _reach(texts: list[Box], height: float) -> float:
    lowest = max((text.y + text.height for text in texts), default=0)
    return round(lowest, 3) if lowest > height + SLACK else height


def _forms(page: pypdfium2.PdfPage) -> Iterator[pypdfium2.PdfObject]:
    yield from page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM], max_depth=1)


def _text_boxes(page: pypdfium2.PdfPage, form: pypdfium2.PdfObject) -> Iterator[Box]:
    for child in page.get_objects(form=form, max_depth=1):
        if child.type == pypdfium2.raw.FPDF_PAGEOBJ_TEXT:
            left, top, right, bottom = (value * MM_PER_PIXEL for value in child.get_bounds())
            if right > left and bottom > top:
                yield Box(left, top, right - left, bottom - top)
        elif child.type == pypdfium2.raw.FPDF_PAGEOBJ_FORM:
            for box in _text_boxes(page, child):
                corners = (
                    value / MM_PER_PIXEL
                    for value in (box.x, box.y, box.x + box.width, box.y + box.height)
                )
                left, top, right, bottom = (
                    value * MM_PER_PIXEL for value in child.get_matrix().on_rect(*corners)
                )
                yield Box(left, top, right - left, bottom - top)


def _reaches_into(texts: list[Box], box: Box | None) -> bool:
    return box is not None and any(_overlap(text, box) > LEANING_SHARE for text in texts)


def _is_sound(texts: list[Box], size: Size) -> bool:
    area = Box(-SLACK, -SLACK, size.width + 2 * SLACK, size.height + 2 * SLACK)
    pairs = combinations(texts, 2)
    return all(_overlap(text, area) > 0.999 for text in texts) and not any(
        min(_overlap(box, other), _overlap(other, box)) > 0.35 for box, other in pairs
    )


def _overlap(box: Box, other: Box) -> float:
    """The share of `box` that `other` covers."""
    across = min(box.x + box.width, other.x + other.width) - max(box.x, other.x)
    down = min(box.y + box.height, other.y + other.height) - max(box.y, other.y)
    return max(across, 0) * max(down, 0) / (box.width * box.height)
