"""A pipe table: a row of heads, a row of dashes, and its rows."""

import re
from collections.abc import Callable
from itertools import zip_longest

TABLE = r"(?=.*\|).+\n(?=.*\|) *\|? *:?-+:? *(?:\| *:?-+:? *)*\|? *(?:\n(?=.*\|).+)*$"
BAR = re.compile(r"(?<!\\)\|")
# In letters. A column's share follows its longest word, and its longest cell up to this.
PADDING, LONGEST_COUNTED, LONGEST_WORD = 3, 40, 16
# By whether the dashes start, and end, with a colon.
ALIGNMENTS = {(True, True): ' class="centre"', (False, True): ' class="end"'}


def table(text: str, inline: Callable[[str], str]) -> str:
    """Its widths are fixed, so that long words wrap and every page's part has the same."""
    heads, dashes, *rows = map(_cells, text.split("\n"))
    columns = list(zip_longest(heads, *rows, fillvalue=""))
    widths = list(map(_width, columns))
    aligned = [ALIGNMENTS.get((cell[:1] == ":", cell[-1:] == ":"), "") for cell in dashes]

    def row(cells: tuple[str, ...], tag: str) -> str:
        pairs = zip_longest(cells, aligned[: len(cells)], fillvalue="")
        return f"<tr>{''.join(f'<{tag}{kind}>{inline(cell)}</{tag}>' for cell, kind in pairs)}</tr>"

    head, *body = zip(*columns, strict=True)
    shares = "".join(f'<col style="width: {100 * width / sum(widths):.1f}%">' for width in widths)
    top = f"<thead>{row(head, 'th')}</thead>" if any(head) else ""
    return (
        f'<table class="typed">{shares}{top}{"".join(row(cells, "td") for cells in body)}</table>'
    )


def _cells(line: str) -> list[str]:
    cells = [cell.strip().replace("\\|", "|") for cell in BAR.split(line.strip())]
    return cells[not cells[0] : len(cells) - (not cells[-1])]


def _width(column: tuple[str, ...]) -> float:
    word = max((len(word) for cell in column for word in cell.split()), default=0)
    return PADDING + max(min(word, LONGEST_WORD), min(max(map(len, column)), LONGEST_COUNTED) / 2)
