"""The binder's tables with a row for each character."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from cardgen.audit.report import Audit
from cardgen.geometry import MM_PER_PIXEL
from cardgen.model.entries import Character
from cardgen.model.game import Game
from cardgen.pieces.binder.blocks import BlockView, Section, in_blocks, plain_lines
from cardgen.pieces.view import View, view

Column = tuple[str, list[str]]

# In CSS pixels, because tab stops are whole pixels apart.
NAME_WIDTH, CELL_WIDTH, PAGE_EDGES = 136, 17, 106
# Heads stand upright, so their letters give the height, in millimetres.
LONGEST_HEAD, HEAD_LETTER, HEAD_PADDING = 28, 1.9, 3
MOST_CELLS = 25_000
NOTHING = "·"


@view
class ChartRow(View):
    name: str
    cells: Sequence[str]


@view
class Chart(BlockView):
    template = "binder-chart"
    has_fixed_type = True

    rows: Sequence[ChartRow]
    cell_width: int
    name_width: int = NAME_WIDTH
    heads: Sequence[str] = ()
    heads_height: float = 0


def ratings_chart(game: Game) -> Iterator[Section]:
    words, cast = game.words, game.cast
    ratings = [{**character.attributes, **character.abilities} for character in cast]
    abilities = sorted({name for character in cast for name in character.abilities}, key=words.term)
    columns = [
        (words.term(name), [str(own.get(name) or NOTHING) for own in ratings])
        for name in [*game.rules.attributes.names, *abilities]
    ]
    if any(character.willpower for character in cast):
        columns.append((words("willpower"), [str(character.willpower) for character in cast]))
    return _chart(game, words("ratings"), "", cast, columns)


def chance_chart(game: Game, audited: Audit) -> Iterator[Section]:
    words = game.words
    if is_too_large_to_chart(audited):
        yield Section(words("chart"), plain_lines([words("chart_too_large")]))
        return
    columns = [
        (obstacle.name, list(map(chance_cell, audited.best_chances(obstacle).values())))
        for obstacle in audited.ways
    ]
    yield from _chart(game, words("chart"), words("chart_key"), audited.attending, columns)


def is_too_large_to_chart(audited: Audit) -> bool:
    return len(audited.ways) * len(audited.attending) > MOST_CELLS


def chance_cell(chance: Fraction) -> str:
    return "✓" if chance == 1 else str(round(100 * chance) or NOTHING)


def _chart(
    game: Game, title: str, note: str, cast: Sequence[Character], columns: list[Column]
) -> Iterator[Section]:
    """A section for each page-wide run of columns. Only the first has the title and the note."""
    room = int(game.printing[""].paper.size.width / MM_PER_PIXEL) - PAGE_EDGES - NAME_WIDTH
    most = max(1, room // CELL_WIDTH)
    for start in range(0, len(columns), most):
        heads, cells = zip(*columns[start : start + most], strict=True)
        cell_width = min(max(room // len(heads), CELL_WIDTH), 2 * CELL_WIDTH)
        shown, key = _short_heads(heads)
        height = HEAD_PADDING + HEAD_LETTER * max(map(len, shown))
        lines = [
            ChartRow(character.name, own) for character, *own in zip(cast, *cells, strict=True)
        ]
        yield Section(
            title,
            in_blocks(partial(Chart, cell_width=cell_width), lines),
            note=f"{note} {key}".strip(),
            head=Chart((), cell_width, heads=shown, heads_height=height),
        )
        title = note = ""


def _short_heads(heads: Sequence[str]) -> tuple[list[str], str]:
    """A head too long to stand upright becomes a number, which a key explains."""
    long = {number: head for number, head in enumerate(heads, 1) if len(head) > LONGEST_HEAD}
    shown = [str(number) if number in long else head for number, head in enumerate(heads, 1)]
    return shown, "; ".join(f"{number}: {head}" for number, head in long.items())
