"""The direction in which text reads, which WeasyPrint does not work out for itself."""

import re
import unicodedata

from markupsafe import Markup

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufeff]")
EMPHASIS = "(?:strong|em)>"
LETTER = RIGHT_TO_LEFT.pattern
RIGHT_TO_LEFT_RUN = re.compile(
    rf"(?:<{EMPHASIS})*{LETTER}(?:(?:[ ,]|</?{EMPHASIS})*{LETTER})*(?:</{EMPHASIS})*"
)


def direction(text: str) -> Markup:
    """The `dir` attribute for an element holding this text."""
    if not RIGHT_TO_LEFT.search(text):
        return Markup()
    classes = [unicodedata.bidirectional(letter) for letter in text]
    return Markup(
        ' dir="rtl"' if classes.count("R") + classes.count("AL") >= classes.count("L") else ""
    )


def kept_in_order(html: str) -> str:
    """Elements are set from the left, which would reverse words around an emphasis."""

    def as_one_run(run: re.Match[str]) -> str:
        is_whole = "<" in run[0] and run[0].count("<") == 2 * run[0].count("</")
        return f'<span class="run" dir="rtl">{run[0]}</span>' if is_whole else run[0]

    return RIGHT_TO_LEFT_RUN.sub(as_one_run, html) if RIGHT_TO_LEFT.search(html) else html
