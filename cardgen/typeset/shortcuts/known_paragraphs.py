"""A paragraph that was broken into lines a moment ago is only moved to its new place.

So a keystroke in a long sheet lays out the paragraph that changed, and those that cross the end
of a page. Only speed depends on this.
"""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes
from weasyprint.layout import block, inline

# A sheet of four pages has about 70.
MOST_KEPT = 400
CORNERS = [f"border_{y}_{x}_radius" for y in ("top", "bottom") for x in ("left", "right")]


class Line(NamedTuple):
    box: Any
    # Where the next line starts in the paragraph.
    resume_at: Any
    # A table or a float may move the box sideways later, and then it is of no more use.
    x: float


class Paragraph(NamedTuple):
    lines: list[Line]
    # This keeps its styles alive, so that no others can take their ids.
    source: Any


class NotPlain(Exception):
    """It holds more than text, such as a picture."""


KNOWN: OrderedDict[object, Paragraph] = OrderedDict()


@contextmanager
def remembering() -> Iterator[None]:
    """This would only slow a build, in which hardly any paragraph comes twice."""
    block.iter_line_boxes = _iter_line_boxes
    try:
        yield
    finally:
        block.iter_line_boxes = inline.iter_line_boxes


def _iter_line_boxes(
    context: Any, box: Any, y: float, space: float, start: Any, container: Any, *rest: Any
) -> Iterator[tuple[Any, Any]]:
    """As WeasyPrint's function of this name."""
    anew: Iterator[Any] = inline.iter_line_boxes(context, box, y, space, start, container, *rest)
    *_, first_letter_style, first_line_style = rest
    floats = context.excluded_shapes
    is_beside_a_float = any(shape.position_y + shape.margin_height() >= y for shape in floats)
    if is_beside_a_float or first_letter_style or first_line_style:
        return anew
    try:
        key = _content_of(box), repr(start), container.content_box_x(), container.width
    except NotPlain:
        return anew
    known = KNOWN.get(key)
    if known and all(line.box.position_x == line.x for line in known.lines):
        KNOWN.move_to_end(key)
        return _moved(known.lines, y)
    return _remembered(anew, key, box)


def _content_of(box: Any) -> object:
    style = box.style
    if style["position"] != "static" or style["float"] != "none" or box.is_leader:
        raise NotPlain
    if type(box) is boxes.TextBox:
        return id(style), box.trailing_collapsible_space, box.text
    if type(box) not in (boxes.LineBox, boxes.InlineBox):
        raise NotPlain
    # WeasyPrint squares a corner if any earlier try broke the box there.
    if any(style[corner][0] != (0, "px") for corner in CORNERS):
        raise NotPlain
    return id(style), box.trailing_collapsible_space, *map(_content_of, box.children)


def _remembered(anew: Iterator[Any], key: object, source: Any) -> Iterator[tuple[Any, Any]]:
    lines = []
    for box, resume_at in anew:
        lines.append(Line(box, resume_at, box.position_x))
        yield box, resume_at
    # An empty line is placed by another rule.
    if all(line.box.height for line in lines):
        KNOWN[key] = Paragraph(lines, source)
    if len(KNOWN) > MOST_KEPT:
        KNOWN.popitem(last=False)


def _moved(lines: list[Line], y: float) -> Iterator[tuple[Any, Any]]:
    for old, resume_at, _ in lines:
        # Just to shift the words would round their places differently from a fresh layout.
        box = old.deepcopy()
        inline._adjust_line_height(box)
        _, top = inline.line_box_verticality(box)
        box.translate(0, y - top)
        box.position_y, box.height, box.baseline = y, old.height, old.baseline
        box.margin_top = box.margin_bottom = 0
        y += box.height
        yield box, resume_at
