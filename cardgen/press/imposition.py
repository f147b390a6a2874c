"""Copies of pieces onto pages, in the order of their envelopes."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby, islice
from math import prod
from typing import NamedTuple

from cardgen.compose.formats import page_area
from cardgen.compose.leaves import leaves_of
from cardgen.compose.tile import Composed, Layer, Tile
from cardgen.geometry import Box, Size
from cardgen.model.holding import Envelope, Holder
from cardgen.model.settings import PrintSettings, Stock
from cardgen.pieces.piece import PRINTER, Piece
from cardgen.pieces.piece_type import Back, PieceType
from cardgen.press.backs import behind, unfolded, unfolded_size
from cardgen.press.grid import Cell, arrange
from cardgen.press.marks import cut_marks, is_whole_page
from cardgen.rules.words import Words
from cardgen.typeset.face import face
from cardgen.typeset.typesetter import Composing, together

# A piece that takes more of its page than this is likely to be handed over uncut.
LARGEST_SHARE_CUT_OUT = 0.75
# What a legend calls each holder, and the type sizes that it may use. Best first.
LEGEND_STYLES: tuple[tuple[Callable[[Holder], str], tuple[float, ...]], ...] = (
    (lambda holder: holder.name, (8.0,)),
    (lambda holder: holder.code, (8.0,)),
    (lambda holder: holder.code[:3], (8.0, 6.0, 4.0)),
)


class Copy(NamedTuple):
    composed: Composed
    holder: Holder | None

    @property
    def piece(self) -> Piece:
        return self.composed.piece


class Imposed(NamedTuple):
    pages: list[Tile]
    # The page on which each copy starts.
    starts: list[int]
    # For each sheet of paper, what is cut out of it.
    cut_out: list[tuple[Box, ...]]


class _Cutting(NamedTuple):
    """What is cut out in one piece."""

    number: int
    holder: Holder | None
    front: Tile
    back: Tile | None


def impose(
    copies: Sequence[Copy], settings: PrintSettings, words: Words, *, is_for_screen: bool = False
) -> Composing[Imposed]:
    """A file for the screen has one holder, so it needs no legend, and its pieces stand upright."""
    piece_type, duplex = copies[0].piece.type, settings.backs == "duplex"
    cuttings = _cuttings(copies, settings, is_for_screen)
    legend = not is_for_screen and piece_type.has_legend and any(copy.holder for copy in copies)
    leaves: list[tuple[list[Cell], list[_Cutting], Box | None]] = []
    for run in _sharing_pages(cuttings, piece_type, duplex):
        # A reader turns the pages of a file for the screen, so there every piece keeps its place.
        groups = groupby(run, lambda cutting: cutting.number if is_for_screen else cutting.holder)
        sizes = [[cutting.front.size for cutting in group] for _, group in groups]
        grid = arrange(sizes, settings, legend=legend, upright=is_for_screen)
        waiting = (run[number] for number in grid.order)
        leaves += [(cells, list(islice(waiting, len(cells))), grid.legend) for cells in grid.pages]

    def has_legend(cells: list[Cell]) -> bool:
        """A margin that may stay on its piece must not say whose that is."""
        most = LARGEST_SHARE_CUT_OUT * prod(page_area(settings))
        return legend and all(cell.box.width * cell.box.height <= most for cell in cells)

    legends = yield from together(
        _legend(_in_reading_order(cells, held), strip if has_legend(cells) else None, words)
        for cells, held, strip in leaves
    )

    marks = cache(lambda boxes, strip: Layer(cut_marks(boxes, settings, strip)))
    pages: list[Tile] = []
    starts: dict[int, int] = {}
    cut_out = [_to_cut_out(cells, piece_type, settings) for cells, _, _ in leaves]
    for (cells, held, strip), boxes, owners in zip(leaves, cut_out, legends, strict=True):
        for cutting in held:
            starts.setdefault(cutting.number, len(pages))
        placed = list(zip(cells, held, strict=True))
        fronts = [
            Layer(cutting.front, cell.box.x, cell.box.y, turns=int(cell.turned))
            for cell, cutting in placed
        ]
        pages.append(Tile(settings.paper.size, (*fronts, marks(boxes, strip), *owners)))
        if duplex:
            backs = (
                behind(cell, cutting.back, settings) for cell, cutting in placed if cutting.back
            )
            pages.append(Tile(settings.paper.size, tuple(backs)))
    return Imposed(pages, [starts[number] for number in sorted(starts)], cut_out)


def _sharing_pages(
    cuttings: list[_Cutting], piece_type: PieceType, duplex: bool
) -> Iterator[list[_Cutting]]:
    if piece_type.is_folded or piece_type.is_stapled:
        # Each size has pages of its own, so that every cut runs right across a stack of them.
        by_size = sorted(cuttings, key=lambda cutting: cutting.front.size)
        return (list(run) for _, run in groupby(by_size, lambda cutting: cutting.front.size))
    apart = duplex and piece_type.back is Back.RUNS_ON
    return (
        list(run) for _, run in groupby(cuttings, lambda cutting: cutting.holder if apart else None)
    )


def _to_cut_out(
    cells: list[Cell], piece_type: PieceType, settings: PrintSettings
) -> tuple[Box, ...]:
    """A whole page is not cut, unless its margin would make a flap too long."""
    if isinstance(settings.card, Stock):
        return ()
    is_always_cut = settings.card or piece_type.is_folded or piece_type.is_stapled
    return tuple(
        cell.box for cell in cells if is_always_cut or not is_whole_page(cell.box, settings)
    )


def _cuttings(copies: Sequence[Copy], settings: PrintSettings, upright: bool) -> list[_Cutting]:
    whole = cache(lambda size: unfolded_size(size, settings, upright=upright))
    cuttings = []
    for number, (composed, holder) in enumerate(copies):
        pairs = [(leaf.front, leaf.back) for leaf in leaves_of(composed, settings)]
        if settings.backs == "fold":
            pairs = [
                (unfolded(front, back, whole(front.size), settings.bleed), None)
                for front, back in pairs
            ]
        cuttings += [_Cutting(number, holder, *pair) for pair in pairs]
    return cuttings


def _in_reading_order(cells: list[Cell], held: list[_Cutting]) -> list[_Cutting]:
    return [
        held[number]
        for number in sorted(
            range(len(cells)), key=lambda number: (cells[number].box.y, cells[number].box.x)
        )
    ]


def _if_sealed(holder: Holder, words: Words) -> str:
    """A thing's open envelope and its sealed one have the same name and code."""
    return f" ({words('sealed')})" if isinstance(holder, Envelope) and holder.seal else ""


def _legend(held: list[_Cutting], strip: Box | None, words: Words) -> Composing[list[Layer]]:
    """Whose each piece is, counting in reading order, in the best style that fits the strip."""
    if not strip:
        return []
    area = Size(max(strip[2:]), min(strip[2:]))
    runs = [
        (holder, [place for place, _ in run])
        for holder, run in groupby(enumerate(held, 1), lambda pair: pair[1].holder)
    ]
    for name_of, sizes in LEGEND_STYLES:
        owners = [
            {
                "first": places[0],
                "last": places[-1],
                "name": name_of(holder) + _if_sealed(holder, words) if holder else words("spare"),
            }
            for holder, places in runs
        ]
        (pages,) = yield [face("legend", {"owners": owners}, area, sizes, audience=PRINTER)]
        if pages:
            return [
                Layer(
                    Tile(area, (Layer(pages[0]),)),
                    strip.x,
                    strip.y,
                    turns=3 if strip.height > strip.width else 0,
                )
            ]
    return []
