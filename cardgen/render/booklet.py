"""Flows a Storyteller's document, block by block, into columns and pages."""

from collections.abc import Mapping, Sequence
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


class Booklet(NamedTuple):
    pages: list[Tile]
    bookmarks: list[tuple[str, int]]


class Run(NamedTuple):
    """A section, laid out."""

    title: str
    opening: Pages
    head: Pages
    strips: list[Tile]
    columns: int


def booklet(
    title: str, sections: Sequence[Section], props: Mapping[Piece, Prop], settings: PrintSettings
) -> Composing[Booklet | None]:
    """None if a game's own template keeps a block from fitting."""
    paper = settings.paper.size
    area = Size(paper.width - 2 * SIDE, paper.height - TOP - BOTTOM)
    size = LARGE_TYPE if settings.large_print else READABLE_TYPE
    runs = yield from together(_run(section, props, area, size) for section in sections)
    if not all(runs):
        return None
    pages, bookmarks = _flow([run for run in runs if run], area)
    running = [{"title": title, "page": number + 1} for number in range(len(pages))]
    heads = yield [face("binder-page", view, Size(area.width, 60), audience=STORYTELLER) for view in running]
    if not all(heads):
        return None
    tiles = [
        Tile(
            paper,
            (Layer(head, SIDE, max(TOP - 3 - head.height, settings.margin)), Layer(Tile(area, tuple(page)), SIDE, TOP)),
        )
        for page, (head,) in zip(pages, heads, strict=True)
    ]
    return Booklet(tiles, bookmarks)


def _run(section: Section, props: Mapping[Piece, Prop], area: Size, size: float) -> Composing[Run | None]:
    cards = {block.card: props[block.card] for block in section.blocks if block.card}
    widest = max((art.width for card in cards.values() for art in card.body), default=0)
    columns = section.columns if _column_width(area, section.columns) >= max(widest, 50) else 1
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
    strips = []
    for block in section.blocks:
        own = [Tile(Size(width, art.height), (Layer(art),)) for art in (next(bodies) if block.view else ())]
        strips += _card_strips(cards[block.card], own, width, area.height * TALLEST_BLOCK) if block.card else own
    return Run(section.title, answers[0], answers[1] if section.head else (), strips, columns)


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


def _flow(runs: Sequence[Run], area: Size) -> tuple[list[list[Layer]], list[tuple[str, int]]]:
    pages: list[list[Layer]] = [[]]
    bookmarks, y = [], 0.0
    for run in runs:
        start, opening = 0, run.opening
        while start < len(run.strips):
            top = y + height_of(opening) + height_of(run.head)
            heights = [strip.size.height for strip in run.strips[start : start + 400]]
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
                pages[-1] += [Layer(run.strips[start + order], x, top + dy) for order, dy in enumerate(offsets[:-1])]
                start += len(offsets) - 1
            y = top + max(offsets[-1] for offsets in columns) + SECTION_GAP if start == len(run.strips) else area.height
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
