"""Finds each face's type size: the largest that needs no more pages than the smallest would."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from cardgen.render.face import Face

TOLERANCE = 0.05
# WeasyPrint lets the padding under a last line hang off the page. Pages shorter by one of these have room for it.
RESERVES = (0, 4, 12)
# Past this many letters to the square millimetre, a face is not worth measuring in one piece.
DENSEST, LONG_TEXT = 4, 5000


class Part(NamedTuple):
    """What one of WeasyPrint's pages holds of a face."""

    page: Any
    # Among the faces on that page.
    position: int
    height: float
    page_height: float


def fit(
    faces: Sequence[Face],
    on_galley: Callable[[Mapping[Face, float]], list[list[Part]]],
    on_pages: Callable[[Face, float, float], list[Part]],
) -> dict[Face, list[Part]]:
    """Leaves out the faces that fit at no size."""
    fitted: dict[Face, list[Part]] = {}
    to_try = {face: face.sizes[0] for face in faces if not _surely_overflows(face)}
    # The size at which each should continue, and the pages that should take.
    to_continue = {face: (face.sizes[-1], 1) for face in faces if face not in to_try and face.more}
    # A face that is alone gains nothing from the galley, and on pages its first try may be its last.
    is_alone, on_pages = len(faces) == 1 and bool(faces[0].more), cache(on_pages)
    while to_try:
        tried, to_try = to_try, {}
        attempts = [on_pages(*pair, 0) for pair in tried.items()] if is_alone else on_galley(tried)
        for (face, size), parts in zip(tried.items(), attempts, strict=True):
            height = sum(part.height for part in parts)
            if len(parts) == 1 and height <= face.area.height + TOLERANCE:
                fitted[face] = parts
                continue
            # Height falls about with the square of the size, so a size passed over here is not worth trying.
            pages = {other: _pages_needed(face, height * (other / size) ** 2) for other in face.sizes if other <= size}
            hopeful = [other for other in pages if other < size and pages[other] == 1]
            if hopeful and (is_alone or len(parts) == 1):
                to_try[face] = hopeful[0]
            elif face.more:
                fewest = min(pages.values())
                to_continue[face] = (next(other for other in pages if pages[other] == fewest), fewest)
    for face, (size, fewest) in to_continue.items():
        for reserve in RESERVES:
            parts = on_pages(face, size, reserve)
            if len(parts) > fewest and size > face.sizes[-1]:
                parts = min(parts, on_pages(face, face.sizes[-1], reserve), key=len)
            if all(part.height <= part.page_height + reserve + TOLERANCE for part in parts):
                fitted[face] = parts
                break
    return fitted


def _surely_overflows(face: Face) -> bool:
    return len(face.data) > max(LONG_TEXT, DENSEST * face.area.width * face.area.height)


def _pages_needed(face: Face, height: float) -> int:
    more = face.more or face.area
    return 1 + math.ceil(max(0, height - face.area.height) * face.area.width / more.width / more.height)
