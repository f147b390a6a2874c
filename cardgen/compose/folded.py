"""Folds: a strip that says when to open it, the text, and a flap that folds up over the text."""

import math
from collections.abc import Sequence
from functools import lru_cache

from cardgen.compose.formats import READABLE_TYPE, page_area, type_sizes
from cardgen.compose.tile import Composed, Layer, Tile, Unfit
from cardgen.geometry import Size
from cardgen.model.settings import PrintSettings
from cardgen.pieces.piece import OPEN, Piece
from cardgen.pieces.view import View
from cardgen.typeset.face import Face, FacePage, Pages, face
from cardgen.typeset.typesetter import Composing

PAD, NARROWEST, LEAST_PANEL = 6.0, 80.0, 28.0
# Above the strip's text, and above and below it together.
STRIP_TOP, STRIP_PADDING = 5.1, 9.0
# Where the version goes, so that the flap hides it.
ABOVE_THE_CREASE = 4.5
# Heights go up in steps, so that a fold's size says little about what is in it.
STEP = 7.0
# The flap's mesh is about as fine as the type, so that the text cannot be read against a light.
MESH_PITCH, MESH_SLANT, MESH_SIDE, MESH_TOP, MESH_BOTTOM = 1.25, 8, 4, 4.4, 3.0


def folded(twins: Sequence[Piece], settings: PrintSettings) -> Composing[list[Composed] | Unfit]:
    """Folds that must look alike from outside, all at one size.

    Two go side by side on a page, unless its whole width makes fewer of a long secret.
    """
    width = page_area(settings).width
    if width < 2 * NARROWEST:
        return (yield from _at_width(twins, width, settings))
    narrow = yield from _at_width(twins, width / 2, settings)
    if isinstance(narrow, Unfit) or len(narrow[0].tiles) > 1:
        return (yield from _at_width(twins, width, settings))
    return narrow


def _at_width(
    twins: Sequence[Piece], width: float, settings: PrintSettings
) -> Composing[list[Composed] | Unfit]:
    page, first = page_area(settings), twins[0]
    sizes = type_sizes(first.description.best_type, READABLE_TYPE, settings)

    def text(template: str, view: View | None, height: float, *, continues: bool) -> Face:
        area = Size(width - 2 * PAD, height)
        more = area if continues else None
        return face(template, vars(view), area, sizes, audience=first.audience, more=more)

    outsides = yield [
        text("fold-outside", one.view, page.height / 2, continues=False) for one in twins
    ]
    if not all(outsides):
        return Unfit.TEXT
    strip = math.ceil(max(pages[0].height for pages in outsides) + STRIP_PADDING)
    tallest_panel = (page.height - strip) // 2
    insides = yield [
        text("fold", one.inside, tallest_panel - 2 * PAD, continues=True) for one in twins
    ]
    if not all(insides):
        return Unfit.TEXT
    tallest_text = max(part.height for pages in insides for part in pages)
    panel = min(max(math.ceil((tallest_text + 2 * PAD) / STEP) * STEP, LEAST_PANEL), tallest_panel)
    count = max(map(len, insides))
    frames = yield [_frame(width, strip, panel, page, count) for page in range(1, count + 1)]
    if not all(frames):
        return Unfit("fold-frame")

    def tile(frame: FacePage, outside: FacePage, inside: Pages) -> Tile:
        hidden = (Layer(part, PAD, strip + (panel - part.height) / 2) for part in inside)
        layers = Layer(frame), Layer(outside, PAD, STRIP_TOP), *hidden
        return Tile(Size(width, strip + 2 * panel), layers)

    composed, foot = [], (PAD, strip + panel - ABOVE_THE_CREASE)
    for piece, (outside,), inside in zip(twins, outsides, insides, strict=True):
        tiles = (tile(frame, outside, inside[n : n + 1]) for n, (frame,) in enumerate(frames))
        composed.append(Composed(piece, tuple(tiles), body=(outside, *inside), foot=foot))
    return composed


@lru_cache(maxsize=256)
def _frame(width: float, strip: float, panel: float, page: int, pages: int) -> Face:
    crease, height = strip + panel, strip + 2 * panel
    variables = {
        "width": width,
        "height": height,
        "strip": strip,
        "panel": panel,
        "crease": crease,
        "mesh": _mesh(width, crease + MESH_TOP, panel - MESH_TOP - MESH_BOTTOM),
        "page": page,
        "pages": pages,
    }
    return face("fold-frame", variables, Size(width, height), audience=OPEN, is_drawing=True)


def _mesh(width: float, top: float, drop: float) -> str:
    crosses = int((width - 2 * MESH_SIDE - MESH_SLANT) / MESH_PITCH) + 1
    cross = f"l{MESH_SLANT} {drop:g}m{-MESH_SLANT} 0l{MESH_SLANT} {-drop:g}"
    return "".join(f"M{MESH_SIDE + MESH_PITCH * step} {top:g}{cross}" for step in range(crosses))
