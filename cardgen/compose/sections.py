"""A Storyteller's document: its sections laid out block by block, then flowed onto pages."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.compose.columns import Flow, column_width, flowed
from cardgen.compose.formats import READABLE_TYPE, reading_type
from cardgen.compose.tile import Composed, Layer, Lines, Tile, height_of, stacked
from cardgen.geometry import Size
from cardgen.model.settings import PrintSettings
from cardgen.pieces.binder.blocks import BlockView, Opening, Section
from cardgen.pieces.piece import STORYTELLER, Piece
from cardgen.typeset.face import Face, Pages, face
from cardgen.typeset.typesetter import Composing, together

# With room for a hole punch.
SIDE, TOP, BOTTOM = 14.0, 20.0, 12.0
RUNNING_HEAD_GAP, TALLEST_RUNNING_HEAD = 3.0, 60.0
# No block is taller than this share of a page, so that a title and a table's head fit above it.
TALLEST_BLOCK = 0.7
NARROWEST_COLUMN = 50.0
ABOVE_A_PART = 1.2


class Paginated(NamedTuple):
    pages: list[Tile]
    bookmarks: list[tuple[str, int]]


class SetBlock(NamedTuple):
    strips: list[Tile]
    # The piece whose text goes before them.
    piece: Piece | None


class SetSection(NamedTuple):
    """A section whose own text is laid out. The pieces that it shows may not be yet."""

    title: str
    opening: Pages
    head: Pages
    blocks: list[SetBlock]
    columns: int
    ends_its_leaf: bool


def narrow_pieces(ready: Sequence[Composed], settings: PrintSettings) -> set[Piece]:
    """Those whose text, as it was laid out for print, can be shown in one of two columns."""
    area = _text_area(settings)
    room = Size(column_width(area, 2), area.height * TALLEST_BLOCK)
    return {
        composed.piece
        for composed in ready
        if all(room.holds(Size(page.width, page.height)) for page in composed.body)
    }


def set_sections(
    sections: Sequence[Section], settings: PrintSettings
) -> Composing[list[SetSection] | None]:
    """None if a game's own template keeps any from fitting."""
    area, size = _text_area(settings), reading_type(settings)
    results = yield from together(_set_section(section, area, size) for section in sections)
    return [result for result in results if result] if all(results) else None


def paginated(
    title: str,
    sections: Sequence[SetSection],
    ready: Mapping[Piece, Composed],
    settings: PrintSettings,
) -> Composing[Paginated | None]:
    """The pages, each with its running head. None if that does not fit."""
    area = _text_area(settings)
    flows = [
        Flow(
            set_section.title,
            set_section.opening,
            set_section.head,
            list(_strips(set_section, ready, area)),
            set_section.columns,
            set_section.ends_its_leaf,
        )
        for set_section in sections
    ]
    sides = 2 if settings.backs == "duplex" else 1
    pages, bookmarks = flowed(flows, area, area.height * TALLEST_BLOCK, sides)
    head_area = Size(area.width, TALLEST_RUNNING_HEAD)
    heads = yield [
        face("binder-page", {"title": title, "page": number}, head_area, audience=STORYTELLER)
        for number in range(1, len(pages) + 1)
    ]
    if not all(heads):
        return None
    tiles = []
    for page, (head,) in zip(pages, heads, strict=True):
        head_top = max(TOP - RUNNING_HEAD_GAP - head.height, settings.margin)
        layers = Layer(head, SIDE, head_top), Layer(Tile(area, tuple(page)), SIDE, TOP)
        tiles.append(Tile(settings.paper.size, layers))
    return Paginated(tiles, bookmarks)


def _text_area(settings: PrintSettings) -> Size:
    width, height = settings.paper.size
    return Size(width - 2 * SIDE, height - TOP - BOTTOM)


def _set_section(section: Section, area: Size, size: float) -> Composing[SetSection | None]:
    columns = _columns_that_fit(section, area)
    width = column_width(area, columns)

    def block_face(view: BlockView, width: float) -> Face:
        room = Size(width, area.height * TALLEST_BLOCK)
        sizes = (READABLE_TYPE if view.has_fixed_type else size,)
        return face(
            view.template,
            vars(view),
            room,
            sizes,
            audience=STORYTELLER,
            more=room,
            obeys_page_breaks=False,
        )

    tops = [view for view in (Opening(section.title, section.note), section.head) if view]
    answers = yield [
        *(block_face(view, area.width) for view in tops),
        *(block_face(block.view, width) for block in section.blocks if block.view),
    ]
    if not all(answers):
        return None
    bodies = iter(answers[len(tops) :])
    blocks = []
    for view, piece in section.blocks:
        pages = next(bodies) if view else ()
        strips = [Tile(Size(width, page.height), (Layer(page),)) for page in pages]
        blocks.append(SetBlock(strips, piece))
    head = answers[1] if section.head else ()
    return SetSection(section.title, answers[0], head, blocks, columns, section.ends_its_leaf)


def _columns_that_fit(section: Section, area: Size) -> int:
    return section.columns if column_width(area, section.columns) >= NARROWEST_COLUMN else 1


def _strips(section: SetSection, ready: Mapping[Piece, Composed], area: Size) -> Iterator[Tile]:
    """What goes into the columns. A strip is never divided."""
    width, tallest = column_width(area, section.columns), area.height * TALLEST_BLOCK
    for strips, piece in section.blocks:
        if piece:
            strips = _joined(_piece_strips(ready[piece], width, tallest), strips, tallest)
        yield from strips


def _piece_strips(composed: Composed, width: float, tallest: float) -> list[Tile]:
    """A piece's text under a rule, with its stat cells beside it or else below it."""
    first, *rest = _one_below_another(composed.body, width, tallest)
    layers = [Layer(Lines(((0, 0, width, 0),), grey=0.5)), *first.layers]
    height = first.size.height
    if cells := composed.cells:
        left = max(page.width for page in composed.body) + ABOVE_A_PART
        beside = [cell for cell in cells if left + cell.width <= width]
        below = [cell for cell in cells if cell not in beside]
        layers += stacked(tuple(beside), left, ABOVE_A_PART)
        height = max(height, ABOVE_A_PART + height_of(tuple(beside)))
        layers += stacked(tuple(below), 0, height)
        height += height_of(tuple(below))
    return [Tile(Size(width, height + ABOVE_A_PART), tuple(layers)), *rest]


def _one_below_another(pages: Pages, width: float, tallest: float) -> list[Tile]:
    strips: list[Tile] = []
    for page in pages:
        part = Tile(Size(width, page.height + ABOVE_A_PART), (Layer(page, 0, ABOVE_A_PART),))
        strips = _joined(strips, [part], tallest) if strips else [part]
    return strips


def _joined(above: list[Tile], below: list[Tile], tallest: float) -> list[Tile]:
    """Makes one strip of the two that meet, so that a piece's secrets stay with it."""
    if not below or (height := above[-1].size.height + below[0].size.height) > tallest:
        return above + below
    last = above[-1]
    both = Tile(Size(last.size.width, height), (*last.layers, Layer(below[0], 0, last.size.height)))
    return [*above[:-1], both, *below[1:]]
