"""Work that WeasyPrint does and no face needs. Only speed depends on any of this."""

from collections.abc import Callable
from functools import cache
from typing import Any

import pyphen
import weasyprint.layout
import weasyprint.layout.inline
import weasyprint.text.line_break
from weasyprint.html import UA_STYLESHEET

# Text has little more than two letters to an em. To find a line, WeasyPrint shapes four.
LETTERS_TO_AN_EM = 2.9


def take_shortcuts() -> None:
    # These are asked again for every line.
    inline, line_break = weasyprint.layout.inline, weasyprint.text.line_break
    pyphen.language_fallback = cache(pyphen.language_fallback)
    inline.strut = _once_for_each_style(inline.strut)
    line_break.get_font_description = _once_for_each_style(line_break.get_font_description)
    inline.split_first_line = _from_less_text(inline.split_first_line)
    # Every page gets sixteen boxes in its margins, which have no width.
    weasyprint.layout.make_margin_boxes = lambda *_: ()
    # Every element gets five styles for footnotes, for which a face has no place.
    matcher = UA_STYLESHEET.matcher
    matcher.other_selectors = [one for one in matcher.other_selectors if "note-" not in str(one[3])]


def _once_for_each_style(work_out: Callable[[Any], Any]) -> Callable[[Any], Any]:
    name = f"cardgen_{work_out.__name__}"

    def remembered(style: Any) -> Any:
        if (known := getattr(style, name, None)) is None:
            setattr(style, name, known := work_out(style))
        return known

    return remembered


def _from_less_text(split_first_line: Callable[..., Any]) -> Callable[..., Any]:
    def split(text: str, style: Any, context: Any, width: Any, *others: Any, **named: Any) -> Any:
        ems = (width or 0) / (style["font_size"] or 1)
        if 0 < (letters := ems * LETTERS_TO_AN_EM) < len(text):
            start = text[: int(letters)]
            line = split_first_line(start, style, context, width, *others, **named)
            # Where the line ends is certain once the whole next word was there to try.
            if (end := line[2]) and b" " in start.encode()[end:-1].lstrip():
                return line
        return split_first_line(text, style, context, width, *others, **named)

    return split
