"""Finds each face's type size: the largest that needs no more pages than the smallest would.

A text of many pages takes the smallest size, as half a point more would add a page to most.
"""

import math
from collections.abc import Callable, Collection, Mapping
from functools import cache
from typing import Any, NamedTuple

from cardgen.typeset.face import Face

TOLERANCE = 0.05
# WeasyPrint lets the padding under a last line hang off the page. Pages that are shorter by one
# of these have room for it.
RESERVES = (0, 4, 12)
MANY_PAGES = 3
MOST_ON_THE_GALLEY = 2000


class Part(NamedTuple):
    """What one of WeasyPrint's pages holds of a face."""

    page: Any
    # Among the faces on that page.
    position: int
    height: float
    page_height: float


class Plan(NamedTuple):
    """A type size, and the pages that a face should take at it."""

    size: float
    pages: int


# Lays out faces, each at its size, on one page that is as long as they need.
OnGalley = Callable[[Mapping[Face, float]], list[list[Part]]]
# Lays out one face at a size, on pages of its own that are shorter by a reserve.
OnPages = Callable[[Face, float, float], list[Part]]


def fit(
    faces: Mapping[Face, float], paged: Collection[Face], on_galley: OnGalley, on_pages: OnPages
) -> dict[Face, list[Part]]:
    """The parts of each face. It leaves out the faces that fit at no size.

    Each comes with its `prose_area`. Those that are `paged` have page breaks in their text.
    """
    on_pages = cache(on_pages)
    broken = {face: _with_page_breaks(face, on_pages) for face in faces if face in paged}
    faces = {face: area for face, area in faces.items() if face not in paged}

    def measure(sizes: Mapping[Face, float]) -> list[list[Part]]:
        short = {face: size for face, size in sizes.items() if not _is_measured_on_pages(face)}
        parts = dict(zip(short, on_galley(short), strict=True)) if short else {}
        return [parts[face] if face in short else on_pages(face, sizes[face], 0) for face in sizes]

    # Trying these at the smallest size first saves a layout. A wrong guess costs only time.
    likely_long = (face for face, area in faces.items() if _seems_long(face, area))
    tries = {
        face: _continued(face, Plan(face.sizes[-1], MANY_PAGES), on_pages) for face in likely_long
    }
    long = {face: parts for face, parts in tries.items() if len(parts) >= MANY_PAGES}
    fitted, too_long = _shrink_to_one_page([face for face in faces if face not in long], measure)
    for face, plan in too_long.items():
        if face.more and (parts := _continued(face, plan, on_pages)):
            fitted[face] = parts
    return fitted | long | {face: parts for face, parts in broken.items() if parts}


def _shrink_to_one_page(
    faces: list[Face], measure: OnGalley
) -> tuple[dict[Face, list[Part]], dict[Face, Plan]]:
    """The faces that fit their area at some size, and a plan for each of the others."""
    fitted, too_long = {}, {}
    to_try = {face: face.sizes[0] for face in faces}
    while to_try:
        tried, to_try = to_try, {}
        for (face, size), parts in zip(tried.items(), measure(tried), strict=True):
            height = sum(part.height for part in parts)
            if len(parts) == 1 and height <= face.area.height + TOLERANCE:
                fitted[face] = parts
            elif (plan := _best_plan(face, size, height)).pages == 1 and plan.size < size:
                to_try[face] = plan.size
            else:
                too_long[face] = plan
    return fitted, too_long


def _best_plan(face: Face, measured_at: float, height: float) -> Plan:
    """The largest size, from the one measured down, that should take the fewest pages."""
    # Height falls about with the square of the size.
    plans = [
        Plan(size, _pages_needed(face, height * (size / measured_at) ** 2))
        for size in face.sizes
        if size <= measured_at
    ]
    # What was measured has just failed, however narrowly.
    hopeful = [plan for plan in plans[1:] if plan.pages == 1]
    return hopeful[0] if hopeful else min(plans, key=lambda plan: plan.pages)


def _continued(face: Face, plan: Plan, on_pages: OnPages) -> list[Part]:
    """The face on pages: at the planned size, or its smallest if that saves one or takes many."""
    smallest = face.sizes[-1]
    size = plan.size if plan.pages < MANY_PAGES else smallest
    for reserve in RESERVES:
        parts = on_pages(face, size, reserve)
        if len(parts) > plan.pages:
            in_small_type = on_pages(face, smallest, reserve)
            if len(in_small_type) < len(parts) or len(in_small_type) >= MANY_PAGES:
                parts = in_small_type
        if _are_within_their_pages(parts, reserve):
            return parts
    return []


def _with_page_breaks(face: Face, on_pages: OnPages) -> list[Part]:
    """At its best or its middle size, if that takes no more pages than its smallest."""
    fewest = _continued(face, Plan(face.sizes[-1], MANY_PAGES), on_pages)
    if not face.more and fewest[1:]:
        return []
    for size in (face.sizes[0], face.sizes[len(face.sizes) // 2]):
        parts = on_pages(face, size, 0)
        if len(parts) == len(fewest) and _are_within_their_pages(parts, 0):
            return parts
    return fewest


def _are_within_their_pages(parts: list[Part], reserve: float) -> bool:
    return all(part.height <= part.page_height + reserve + TOLERANCE for part in parts)


def _is_measured_on_pages(face: Face) -> bool:
    """A long face gains little from the galley, and on pages its first try may be its last.

    The two can measure a little differently, so this depends on the face alone and not its batch.
    """
    return face.more is not None and len(face.data) > MOST_ON_THE_GALLEY


def _seems_long(face: Face, prose_area: float) -> bool:
    height = prose_area * face.sizes[-1] ** 2 / face.area.width
    return face.more is not None and _pages_needed(face, height) >= MANY_PAGES


def _pages_needed(face: Face, height: float) -> int:
    further = face.more or face.area
    left_over = max(0, height - face.area.height) * face.area.width
    return 1 + math.ceil(left_over / (further.width * further.height))
