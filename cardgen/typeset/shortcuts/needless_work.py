"""Work that WeasyPrint does and no face needs. Only speed depends on any of this."""

import re
from collections.abc import Callable
from copy import copy
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any

import pyphen
import tinyhtml5.inputstream
import weasyprint.css
import weasyprint.document
import weasyprint.draw
import weasyprint.layout
import weasyprint.pdf.fonts
from weasyprint.formatting_structure import boxes
from weasyprint.html import UA_STYLESHEET
from weasyprint.layout import absolute, background, block, inline, percent, preferred
from weasyprint.text import line_break

from cardgen.typeset.shortcuts import plain_lines
from cardgen.typeset.shortcuts.known_styles import KnownStyles

PAIRS_REMEMBERED = 4096
PLAIN_BOXES = {boxes.BlockBox, boxes.LineBox, boxes.InlineBox, boxes.TextBox}
ARRAY_LENGTH = re.compile(r"(?<=hb_codepoint_t\[)\d+")


def take_shortcuts() -> None:
    weasyprint.css.StyleFor = KnownStyles
    inline.split_first_line = preferred.split_first_line = plain_lines.split_first_line
    weasyprint.draw.draw_text = plain_lines.draw_text
    _remember_answers()
    _leave_out_what_faces_lack()
    _mend_caches()


def _remember_answers() -> None:
    """These are asked again for every line."""
    pyphen.language_fallback = cache(pyphen.language_fallback)
    inline.strut = _once_for_each_style(inline.strut)
    inline.can_break_text = lru_cache(PAIRS_REMEMBERED)(inline.can_break_text)
    line_break.get_font_description = _once_for_each_style(line_break.get_font_description)
    for module in (absolute, block, inline):
        module.resolve_percentages = _resolve_percentages
    boxes.Box.is_in_normal_flow = _is_in_normal_flow


def _leave_out_what_faces_lack() -> None:
    weasyprint.document.get_html_metadata = lambda _: {}
    # A face may not bring a stylesheet, so only the head is searched for them.
    find = weasyprint.css.find_stylesheets
    weasyprint.css.find_stylesheets = lambda html, *given: find(next(html.iter_children()), *given)
    # Every page gets sixteen boxes in its margins, which have no width.
    weasyprint.layout.make_margin_boxes = lambda *_: ()
    # Every element gets five styles for footnotes, for which a face has no place.
    matcher = UA_STYLESHEET.matcher
    matcher.other_selectors = [
        selector for selector in matcher.other_selectors if "note-" not in str(selector[3])
    ]
    # Half of all boxes are bare text, which cannot have a background.
    lay_out_background = background.layout_box_backgrounds

    def unless_text(page: Any, box: Any, *given: Any, **named: Any) -> None:
        if not isinstance(box, boxes.TextBox):
            lay_out_background(page, box, *given, **named)

    boxes.TextBox.background = None
    background.layout_box_backgrounds = unless_text


def _mend_caches() -> None:
    tinyhtml5.inputstream.characters_until_regex = Patterns()
    # cffi parses the C type of an array anew for each length. It can count the glyphs itself.
    fonts = weasyprint.pdf.fonts
    new, fonts.ffi = fonts.ffi.new, copy(fonts.ffi)
    fonts.ffi.new = lambda kind, *values: new(ARRAY_LENGTH.sub("", kind), *values)


class Patterns(dict[tuple[Any, bool], re.Pattern[str]]):
    """The HTML parser stores its patterns under the wrong key, and so never finds one again."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        letters, are_wanted = key
        self[key] = re.compile(f"[{'' if are_wanted else '^'}{re.escape(''.join(letters))}]+")
        return self[key]


def _once_for_each_style(work_out: Callable[[Any], Any]) -> Callable[[Any], Any]:
    name = f"cardgen_{work_out.__name__}"

    def remembered(style: Any) -> Any:
        if (known := getattr(style, name, None)) is None:
            setattr(style, name, known := work_out(style))
        return known

    return remembered


def _resolve_percentages(box: Any, container: Any) -> None:
    """A box's margins and sizes follow from its style and the size of what holds it."""
    style = box.style
    # Flex layout changes styles as it goes, and a collapsed border depends on its neighbours.
    if type(box) not in PLAIN_BOXES or box.is_flex_item or style["border_collapse"] == "collapse":
        percent.resolve_percentages(box, container)
        return
    room = (container.width, container.height) if isinstance(container, boxes.Box) else container
    known = vars(style).setdefault("cardgen_sizes", {})
    if room not in known:
        percent.resolve_percentages(blank := SimpleNamespace(style=style), room)
        known[room] = vars(blank)
    vars(box).update(known[room])


def _is_in_normal_flow(box: Any) -> bool:
    style = box.style
    return style["float"] == "none" and style["position"] in ("static", "relative", "sticky")
