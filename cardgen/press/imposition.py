"""Copies of props onto pages, in the order given."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby, islice, zip_longest
from typing import NamedTuple

from cardgen.model.game import Holder
from cardgen.model.settings import PrintSettings, Size
from cardgen.press.backs import behind, unfolded, unfolded_size
from cardgen.press.grid import Cell, arrange
from cardgen.press.marks import cut_marks
from cardgen.render.face import Box, face
from cardgen.render.tile import Layer, Prop, Tile
from cardgen.render.typesetter import Composing, together
from cardgen.rules.words import Words
from cardgen.views.piece import PRINTER

# These are read like a letter: in duplex they run on to their own backs, and never share a leaf.
PRIVATE_READING = ("sheet", "handout")
# These say on their face whose they are, or are nobody's.
WITHOUT_LEGEND = ("sheet", "label", "pocket", "poster", "sign")


class Copy(NamedTuple):
    prop: Prop
    holder: Holder | None


class Imposed(NamedTuple):
    pages: list[Tile]
    # The page on which each copy starts.
    starts: list[int]


class _Cutting(NamedTuple):
    """What is cut out in one piece."""

    number: int
    holder: Holder | None
    front: Tile
    back: Tile | None


def impose(copies: Sequence[Copy], settings: PrintSettings, words: Words, *, legend: bool = True) -> Composing[Imposed]:
    part, duplex = copies[0].prop.piece.part, settings.backs == "duplex"
    cuttings = _cuttings(copies, settings)
    legend = legend and part not in WITHOUT_LEGEND and any(copy.holder for copy in copies)
    apart = duplex and part in PRIVATE_READING
    leaves: list[tuple[list[Cell], list[_Cutting], Box | None]] = []
    for _, group in groupby(cuttings, lambda cutting: cutting.holder if apart else None):
        run = list(group)
        grid = arrange([cutting.front.size for cutting in run], settings, legend=legend)
        waiting = iter(run)
        leaves += [(cells, list(islice(waiting, len(cells))), grid.legend) for cells in grid.pages]
    legends = yield from together(
        _legend(_in_reading_order(cells, held), strip if legend else None, words) for cells, held, strip in leaves
    )

    marks = cache(lambda boxes, strip: Layer(cut_marks(boxes, settings, strip)))
    pages: list[Tile] = []
    starts: dict[int, int] = {}
    for (cells, held, strip), owners in zip(leaves, legends, strict=True):
        for cutting in held:
            starts.setdefault(cutting.number, len(pages))
        placed = list(zip(cells, held, strict=True))
        fronts = [Layer(cutting.front, cell.box.x, cell.box.y, turns=int(cell.turned)) for cell, cutting in placed]
        pages.append(Tile(settings.paper.size, (*fronts, marks(tuple(cell.box for cell in cells), strip), *owners)))
        if duplex:
            backs = (behind(cell, cutting.back, settings) for cell, cutting in placed if cutting.back)
            pages.append(Tile(settings.paper.size, tuple(backs)))
    return Imposed(pages, list(starts.values()))


def _cuttings(copies: Sequence[Copy], settings: PrintSettings) -> list[_Cutting]:
    whole = cache(lambda size: unfolded_size(size, settings))
    cuttings = []
    for number, (prop, holder) in enumerate(copies):
        pairs = [(tile, prop.back) for tile in prop.tiles]
        if settings.backs != "none" and prop.piece.part in PRIVATE_READING:
            pairs = list(zip_longest(prop.tiles[::2], prop.tiles[1::2]))
        if settings.backs == "fold":
            pairs = [(unfolded(front, back, whole(front.size), settings.bleed), None) for front, back in pairs]
        cuttings += [_Cutting(number, holder, *pair) for pair in pairs]
    return cuttings


def _in_reading_order(cells: list[Cell], held: list[_Cutting]) -> list[_Cutting]:
    return [
        held[number]
        for number in sorted(range(len(cells)), key=lambda number: (cells[number].box.y, cells[number].box.x))
    ]


def _legend(held: list[_Cutting], strip: Box | None, words: Words) -> Composing[list[Layer]]:
    """Whose each piece is, counting in reading order: by name if there is room, else by code or its first half."""
    if not strip:
        return []
    area = Size(max(strip[2:]), min(strip[2:]))
    runs = [
        (holder, [place for place, _ in run])
        for holder, run in groupby(enumerate(held, 1), lambda pair: pair[1].holder)
    ]
    for naming, letters, sizes in (("name", None, (8.0,)), ("code", None, (8.0,)), ("code", 3, (8.0, 6.0, 4.0))):
        owners = [
            {
                "first": places[0],
                "last": places[-1],
                "name": getattr(holder, naming)[:letters] if holder else words("spare"),
            }
            for holder, places in runs
        ]
        (pages,) = yield [face("legend", {"owners": owners}, area, sizes, audience=PRINTER)]
        if pages:
            return [
                Layer(Tile(area, (Layer(pages[0]),)), strip.x, strip.y, turns=3 if strip.height > strip.width else 0)
            ]
    return []
