"""Finds text that a game's own template or stylesheet has put where it would be lost.

The built-in templates keep all text in the flow, which layout measures. A game's own may fix a height,
forbid wrapping or position things freely, so there the drawn text itself is measured.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

import pypdfium2
import pypdfium2.raw

from cardgen.render.face import MM_PER_PIXEL, Batch, Box, Face

# Italic overhang and descenders may reach this far past a face's area.
SLACK = 1.2


def proofed(batch: Batch, faces: Sequence[Face]) -> Batch:
    """The batch, with every face that loses text marked as not fitting."""
    if not batch.pdf:
        return batch
    with pypdfium2.PdfDocument(batch.pdf) as pdf:
        texts = [list(_text_boxes(page, form)) for page in pdf for form in _forms(page)]
    pages = [
        parts if all(_is_sound(texts[number], face, order > 0) for order, (number, _) in enumerate(parts)) else []
        for face, parts in zip(faces, batch.pages, strict=True)
    ]
    return batch._replace(pages=pages)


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
                corners = (value / MM_PER_PIXEL for value in (box.x, box.y, box.x + box.width, box.y + box.height))
                left, top, right, bottom = (value * MM_PER_PIXEL for value in child.get_matrix().on_rect(*corners))
                yield Box(left, top, right - left, bottom - top)


def _is_sound(texts: list[Box], face: Face, is_continuation: bool) -> bool:
    width, height = face.more if is_continuation and face.more else face.area
    area = Box(-SLACK, -SLACK, width + 2 * SLACK, height + 2 * SLACK)
    return (
        all(_overlap(text, area) > 0.999 for text in texts)
        and not (face.keep_clear and any(_overlap(text, face.keep_clear) > 0 for text in texts))
        and not any(min(_overlap(one, other), _overlap(other, one)) > 0.35 for one, other in combinations(texts, 2))
    )


def _overlap(box: Box, other: Box) -> float:
    """The share of `box` that `other` covers."""
    across = min(box.x + box.width, other.x + other.width) - max(box.x, other.x)
    down = min(box.y + box.height, other.y + other.height) - max(box.y, other.y)
    return max(across, 0) * max(down, 0) / (box.width * box.height)
