"""Work that WeasyPrint does and no face needs. Only speed depends on any of this."""

from collections.abc import Callable
from functools import cache
from typing import Any

import pyphen
import weasyprint.draw
import weasyprint.layout
import weasyprint.layout.inline
import weasyprint.layout.preferred
import weasyprint.text.line_break
from weasyprint.html import UA_STYLESHEET

from cardgen.typeset.shortcuts import plain_lines


def take_shortcuts() -> None:
    # These are asked again for every line.
    inline, line_break = weasyprint.layout.inline, weasyprint.text.line_break
    pyphen.language_fallback = cache(pyphen.language_fallback)
    inline.strut = _once_for_each_style(inline.strut)
    line_break.get_font_description = _once_for_each_style(line_break.get_font_description)
    inline.split_first_line = plain_lines.split_first_line
    weasyprint.layout.preferred.split_first_line = plain_lines.split_first_line
    weasyprint.draw.draw_text = plain_lines.draw_text
    # Every page gets sixteen boxes in its margins, which have no width.
    weasyprint.layout.make_margin_boxes = lambda *_: ()
    # Every element gets five styles for footnotes, for which a face has no place.
    matcher = UA_STYLESHEET.matcher
    matcher.other_selectors = [
        selector for selector in matcher.other_selectors if "note-" not in str(selector[3])
    ]


def _once_for_each_style(work_out: Callable[[Any], Any]) -> Callable[[Any], Any]:
    name = f"cardgen_{work_out.__name__}"

    def remembered(style: Any) -> Any:
        if (known := getattr(style, name, None)) is None:
            setattr(style, name, known := work_out(style))
        return known

    return remembered
