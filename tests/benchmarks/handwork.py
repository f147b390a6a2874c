"""Counts the work of making up a game's envelopes, from its PDFs alone. See docs/printing.md.

With no argument it builds the one-evening game. Otherwise it reads the output folders given.
"""

import math
import re
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from tests.benchmarks.evening import evening
from tests.pdfs import OVERHANG, built, drawn, text_of

SHEETS_IN_A_STACK = 5
# In millimetres. Anything narrower is the legend in a page's margin.
NARROWEST_PIECE = 20


def pieces_to_cut(page):
    """The edges of each piece, which are those of its frame. A page with no marks stays whole."""
    if not any(kind == "line" for kind, _ in page):
        return frozenset()
    forms = (box for kind, box in page if kind == "form")
    inward = (OVERHANG, OVERHANG, -OVERHANG, -OVERHANG)
    faces = {tuple(round(a + b, 1) for a, b in zip(box, inward, strict=True)) for box in forms}

    def is_inside(inner, outer):
        across, down = (inner[0] + inner[2]) / 2, (inner[1] + inner[3]) / 2
        is_larger = area(outer) > area(inner)
        return is_larger and outer[0] < across < outer[2] and outer[1] < down < outer[3]

    def area(box):
        return (box[2] - box[0]) * (box[3] - box[1])

    return frozenset(
        box
        for box in faces
        if min(box[2] - box[0], box[3] - box[1]) > NARROWEST_PIECE
        and not any(is_inside(box, other) for other in faces)
    )


def straight_cuts(pieces):
    """Edges that go on from each other in a straight line are one cut."""
    lines = defaultdict(list)
    for left, top, right, bottom in pieces:
        for y in (top, bottom):
            lines["across", round(y)].append((left, right))
        for x in (left, right):
            lines["down", round(x)].append((top, bottom))
    cuts = 0
    for edges in lines.values():
        reached = -math.inf
        for start, end in sorted(edges):
            cuts += start > reached + 1
            reached = max(reached, end)
    return cuts


def handwork(out):
    """For a game in English that is printed one-sided."""
    work = Counter()
    for path in sorted(out.glob("print/*.pdf")):
        pages, text = Counter(map(pieces_to_cut, drawn(path))), text_of(path)
        work["Sheets"] += pages.total()
        for pieces, count in pages.items():
            work["Sheets to cut"] += count * bool(pieces)
            work["Straight cuts"] += straight_cuts(pieces) * math.ceil(count / SHEETS_IN_A_STACK)
        work["Folds"] += text.count("Fold up along this line")
        work["Pieces of tape"] += text.count("tape it shut")
        work["Booklets to staple"] += text.count("Staple this corner")
    work["Checklist lines"] = len(re.findall("☐+", text_of(out / "storyteller/checklists.pdf")))
    return work


def main(folders):
    with tempfile.TemporaryDirectory() as scratch:
        for name, booklets in () if folders else (("booklets", True), ("loose", False)):
            game = evening(Path(scratch, name), 1, booklets=booklets)
            folders.append(built(game, Path(scratch, f"{name}-output")))
        for folder in folders:
            print(folder.name, dict(handwork(folder)))


if __name__ == "__main__":
    main([Path(folder) for folder in sys.argv[1:]])
