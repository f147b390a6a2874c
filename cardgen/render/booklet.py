"""Flows a Storyteller's document, block by block, into columns and pages."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.model.settings import PrintSettings, Size
from cardgen.render.face import Face, Pages, face
from cardgen.render.formats import LARGE_TYPE, READABLE_TYPE
from cardgen.render.tile import Layer, Lines, Prop, Tile, height_of, stacked
from cardgen.render.typesetter import Composing, together
from cardgen.views.piece import STORYTELLER, Piece
from cardgen.views.section import Block, Section

# Room for a hole punch.
SIDE, TOP, BOTTOM = 14.0, 20.0, 12.0
COLUMN_GAP, SECTION_GAP, CARD_GAP = 6.0, 6.0, 1.5
# No block is taller than this share of a page, so that a title and a table's head fit above any of them.
TALLEST_BLOCK = 0.7
NARROWEST_COLUMN, WIDEST_CARD_TEXT = 50.0, 70.0


class Booklet(NamedTuple):
    pages: list[Tile]
    bookmarks: list[tuple[str, int]]


class Run(NamedTuple):
    """A section, laid out."""

    title: str
    opening: Pages
    head: Pages
    # Each block's strips, and the card whose text goes before them.
    blocks: list[tuple[list[Tile], Piece | None]]
    columns: int


def runs_of(sections: Sequence[Section], settings: PrintSettings) -> Composing[list[Run | None]]:
    """None for a section that a game's own template keeps from fitting."""
    size = LARGE_TYPE if settings.large_print else READABLE_TYPE
    return together(_run(section, _area(settings), size) for section in sections)


def booklet(
    title: str, runs: Sequence[Run], props: Mapping[Piece, Prop], settings: PrintSettings
) -> Composing[Booklet | None]:
    area = _area(settings)
    pages, bookmarks = _flow(runs, props, area)
    running = [{"title": title, "page": number + 1} for number in range(len(pages))]
    heads = yield [face("binder-page", view, Size(area.width, 60), audience=STORYTELLER) for view in running]
    if not all(heads):
        return None
    tiles = []
    for page, (head,) in zip(pages, heads, strict=True):
        running_head = Layer(head, SIDE, max(TOP - 3 - head.height, settings.margin))
        tiles.append(Tile(settings.paper.size, (running_head, Layer(Tile(area, tuple(page)), SIDE, TOP))))
    return Booklet(tiles, bookmarks)


def _area(settings: PrintSettings) -> Size:
    width, height = settings.paper.size
    return Size(width - 2 * SIDE, height - TOP - BOTTOM)


def _run(section: Section, area: Size, size: float) -> Composing[Run | None]:
    narrowest = WIDEST_CARD_TEXT if any(block.card for block in section.blocks) else NARROWEST_COLUMN
    columns = section.columns if _column_width(area, section.columns) >= narrowest else 1
    width = _column_width(area, columns)

    def laid_out(block: Block, width: float) -> Face:
        room = Size(width, area.height * TALLEST_BLOCK)
        # A chart's columns are fixed, so its type is too.
        sizes = (min(size, READABLE_TYPE) if block.name == "chart" else size,)
        return face(f"binder-{block.name}", block.view, room, sizes, audience=STORYTELLER, more=room)

    opening = Block("section", {"title": section.title, "note": section.note})
    tops = [laid_out(block, area.width) for block in (opening, section.head) if block]
    answers = yield [*tops, *(laid_out(block, width) for block in section.blocks if block.view)]
    if not all(answers):
        return None
    bodies = iter(answers[len(tops) :])
    blocks = [
        ([Tile(Size(width, art.height), (Layer(art),)) for art in (next(bodies) if block.view else ())], block.card)
        for block in section.blocks
    ]
    return Run(section.title, answers[0], answers[1] if section.head else (), blocks, columns)


def _strips(run: Run, props: Mapping[Piece, Prop], area: Size) -> Iterator[Tile]:
    width, tallest = _column_width(area, run.columns), area.height * TALLEST_BLOCK
    for own, card in run.blocks:
        yield from _card_strips(props[card], own, width, tallest) if card else own


def _card_strips(card: Prop, secrets: list[Tile], width: float, tallest: float) -> list[Tile]:
    """A card's text with its rows beside it, and its secrets kept with it."""
    strips = []
    for number, art in enumerate(card.body):
        layers, height = [Layer(art, 0, CARD_GAP)], CARD_GAP + art.height
        if number == 0:
            layers.append(Layer(Lines(((0, 0, width, 0),), grey=0.5)))
        if card.rows and number == 0:
            left = width - card.rows[0].width
            x, y = (left, CARD_GAP) if left >= art.width + 1 else (0, height)
            layers, height = layers + stacked(card.rows, x, y), max(height, y + height_of(card.rows))
        strips.append(Tile(Size(width, height + CARD_GAP), tuple(layers)))
    if secrets and (height := strips[-1].size.height + secrets[0].size.height) <= tallest:
        last = strips.pop()
        secrets = [Tile(Size(width, height), (*last.layers, Layer(secrets[0], 0, last.size.height))), *secrets[1:]]
    return strips + secrets


def _column_width(area: Size, columns: int) -> float:
    return (area.width - COLUMN_GAP * (columns - 1)) / columns


def _flow(
    runs: Sequence[Run], props: Mapping[Piece, Prop], area: Size
) -> tuple[list[list[Layer]], list[tuple[str, int]]]:
    pages: list[list[Layer]] = [[]]
    bookmarks, y = [], 0.0
    for run in runs:
        start, opening, strips = 0, run.opening, list(_strips(run, props, area))
        while start < len(strips):
            top = y + height_of(opening) + height_of(run.head)
            heights = [strip.size.height for strip in strips[start : start + 400]]
            if y and top + min(sum(heights[:2]), area.height * TALLEST_BLOCK) > area.height:
                pages.append([])
                y = 0
                continue
            if run.title and not start:
                bookmarks.append((run.title, len(pages) - 1))
            pages[-1] += stacked((*opening, *run.head), 0, y)
            columns = _balanced(heights, run.columns, area.height - top)
            for number, offsets in enumerate(columns):
                x = number * (_column_width(area, run.columns) + COLUMN_GAP)
                pages[-1] += [Layer(strips[start + order], x, top + dy) for order, dy in enumerate(offsets[:-1])]
                start += len(offsets) - 1
            y = top + max(offsets[-1] for offsets in columns) + SECTION_GAP if start == len(strips) else area.height
            opening = ()
    return pages, bookmarks


def _balanced(heights: Sequence[float], count: int, room: float) -> list[list[float]]:
    """For each column, where its strips start and the last one ends. Where all fit, the columns end level."""
    limit = min(sum(heights) / count, room)
    while True:
        columns = [[0.0]]
        for height in heights:
            if columns[-1][-1] + height > limit + 1e-6 and len(columns[0]) > 1:
                if len(columns) == count or height > room:
                    break
                columns.append([0.0])
            columns[-1].append(columns[-1][-1] + height)
        if limit >= room or sum(len(column) - 1 for column in columns) == len(heights):
            return columns
        limit = min(limit + 3, room)
