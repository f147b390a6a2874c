"""Folds: a strip that says when to open it, the text, and a flap that folds up over the text."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.compose.formats import (
    LARGE_FACTOR,
    READABLE_TYPE,
    formats_for,
    page_area,
    type_sizes,
)
from cardgen.compose.tile import Composed, DoesNotFit, Layer, Tile
from cardgen.geometry import Size
from cardgen.model.settings import PrintSettings
from cardgen.pieces.piece import OPEN, Piece
from cardgen.pieces.view import View
from cardgen.typeset.face import Face, FacePage, Pages, face
from cardgen.typeset.typesetter import Composing

PAD, NARROWEST, LEAST_PANEL = 6.0, 80.0, 28.0
# How many folds go down a page, smallest first. With so few sizes, a fold says little about what
# is in it, and a stack of pages takes the same cuts.
ROWS = (3, 2, 1)
# It holds a name and two more lines. Folds of one size that keep to it have the same crease.
USUAL_STRIP = 23
# Above the strip's text, and above and below it together.
STRIP_TOP, STRIP_PADDING = 5.1, 9.0
# How much further in a strip's text starts, to leave room for a staple.
BESIDE_A_STAPLE = 5.0
# Above and below the hidden text.
PANEL_PADDING = 10.0
# In its smallest type, no text takes less than this share of the height that it has in its best.
MOST_SHRINKING = 0.65
# Where the version goes, so that the flap hides it.
ABOVE_THE_CREASE = 4.5
# The flap's mesh is about as fine as the type, so that the text cannot be read against a light.
MESH_PITCH, MESH_SLANT, MESH_SIDE, MESH_TOP, MESH_BOTTOM = 1.25, 8, 4, 4.4, 3.0


class Shape(NamedTuple):
    size: Size
    strip: float

    @property
    def panel(self) -> float:
        """The height of the part that is hidden, and so of the flap."""
        return (self.size.height - self.strip) / 2

    @property
    def text_area(self) -> Size:
        return Size(self.size.width - 2 * PAD, self.panel - PANEL_PADDING)


def folded(
    twins: Sequence[Piece], settings: PrintSettings
) -> Composing[list[Composed] | DoesNotFit]:
    """Folds that must look alike from outside, all at one size.

    Two go side by side on a page, unless its whole width makes fewer of a long secret.
    """
    if twins[0].type.is_stapled:
        return (yield from _in_one_of(twins, [formats_for(twins[0], settings)[0].size], settings))
    page = page_area(settings)
    heights = [page.height / rows for rows in ROWS]
    if page.width < 2 * NARROWEST:
        return (
            yield from _in_one_of(twins, [Size(page.width, height) for height in heights], settings)
        )
    narrow = yield from _in_one_of(
        twins, [Size(page.width / 2, height) for height in heights], settings
    )
    if isinstance(narrow, DoesNotFit) or len(narrow[0].tiles) > 1:
        return (yield from _in_one_of(twins, [page], settings))
    return narrow


def _in_one_of(
    twins: Sequence[Piece], sizes: Sequence[Size], settings: PrintSettings
) -> Composing[list[Composed] | DoesNotFit]:
    """The sizes have one width, and go up in height. Only in the last may a text continue."""
    piece_type, (width, height) = twins[0].type, sizes[-1]
    points = type_sizes(piece_type.best_type, READABLE_TYPE, settings)

    def text(template: str, view: View | None, area: Size, *, continues: bool = False) -> Face:
        more = area if continues else None
        return face(template, vars(view), area, points, audience=twins[0].audience, more=more)

    left = PAD + BESIDE_A_STAPLE * piece_type.is_stapled
    usual_strip = round(USUAL_STRIP * (LARGE_FACTOR if settings.large_print else 1))
    for room in (usual_strip - STRIP_PADDING, height / 2):
        area = Size(width - left - PAD, room)
        outsides = yield [text(f"{piece_type.name}-outside", piece.view, area) for piece in twins]
        if all(outsides):
            break
    else:
        return DoesNotFit.TEXT
    strip = max(usual_strip, math.ceil(max(pages[0].height for pages in outsides) + STRIP_PADDING))

    *smaller, shape = (Shape(size, strip) for size in sizes)
    insides = yield [
        text(piece_type.name, piece.inside, shape.text_area, continues=True) for piece in twins
    ]
    if not all(insides):
        return DoesNotFit.TEXT
    tallest = max(sum(part.height for part in pages) for pages in insides)
    for tried in smaller:
        area = tried.text_area
        if tried.panel < LEAST_PANEL or tallest * MOST_SHRINKING > area.height:
            continue
        fitted = insides
        if tallest > area.height:
            fitted = yield [text(piece_type.name, piece.inside, area) for piece in twins]
        if all(fitted):
            shape, insides = tried, fitted
            break

    count = max(map(len, insides))
    frames = yield [
        _frame(shape, page, count, piece_type.is_stapled) for page in range(1, count + 1)
    ]
    if not all(frames):
        return DoesNotFit("fold-frame")

    def tile(frame: FacePage, outside: FacePage, inside: Pages) -> Tile:
        hidden = (Layer(part, PAD, strip + (shape.panel - part.height) / 2) for part in inside)
        top = STRIP_TOP + (strip - STRIP_PADDING - outside.height) / 2
        return Tile(shape.size, (Layer(frame), Layer(outside, left, top), *hidden))

    composed, foot = [], (PAD, strip + shape.panel - ABOVE_THE_CREASE)
    for piece, (outside,), inside in zip(twins, outsides, insides, strict=True):
        tiles = (tile(frame, outside, inside[n : n + 1]) for n, (frame,) in enumerate(frames))
        composed.append(Composed(piece, tuple(tiles), body=(outside, *inside), foot=foot))
    return composed


@lru_cache(maxsize=256)
def _frame(shape: Shape, page: int, pages: int, is_stapled: bool) -> Face:
    (width, height), crease = shape.size, shape.strip + shape.panel
    variables = {
        "width": width,
        "height": height,
        "strip": shape.strip,
        "panel": shape.panel,
        "crease": crease,
        "mesh": _mesh(width, crease + MESH_TOP, shape.panel - MESH_TOP - MESH_BOTTOM),
        "page": page,
        "pages": pages,
        "is_stapled": is_stapled,
    }
    return face("fold-frame", variables, shape.size, audience=OPEN, is_drawing=True)


def _mesh(width: float, top: float, drop: float) -> str:
    crosses = int((width - 2 * MESH_SIDE - MESH_SLANT) / MESH_PITCH) + 1
    cross = f"l{MESH_SLANT} {drop:g}m{-MESH_SLANT} 0l{MESH_SLANT} {-drop:g}"
    return "".join(f"M{MESH_SIDE + MESH_PITCH * step} {top:g}{cross}" for step in range(crosses))
