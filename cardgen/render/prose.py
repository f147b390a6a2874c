"""Simple Markdown that leaves rules text as typed, and the direction in which text reads."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# Noncharacters stand in for marks that must print, while Markdown reads the rest.
MARKS, STAND_INS = "*+-_.)", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5"
HIDE, SHOW = str.maketrans(MARKS, STAND_INS), str.maketrans(STAND_INS, MARKS)
LITERAL = re.compile(
    r"""
      (?<=[\w)\]%])\*(?=[\w(])           # 2d6*2
    | (?<=\d[ ])\*(?=\d) | (?<=\d)\*(?=[ ]\d)   # 2d6 *2, 1d6* 3
    | (?<=[^\W_])\*{2,}(?=[^\W_]) | (?<=\))\*{2,}(?=[\d(])   # 2**3, s**t
    | (?<=\()\*+(?=\))                   # (*)
    | ^[ ]*\+                            # + 2 to Brawl
    | ^[-*_ ]+$                          # a row of dashes or stars
    | (?<=^[-*][ ])(?:[ ]*(?:[-*+]|\d+[.)])[ ])+   # a bullet's own leading marks
    | _{3,}                              # a blank to fill in
    """,
    re.VERBOSE | re.MULTILINE,
)
# A long line that stops mid-sentence was wrapped by its writer's editor, and then so were the other
# long lines of its paragraph. Any other break is meant.
LONG_LINE = re.compile(r"^(.{55,})\n(?![ ]*(?:[-*+][ ]|\d+[.)][ ]|[*_]*[A-Z]\w*(?:[ ]\w+)?[*_]*:|\n))", re.MULTILINE)
SENTENCE_END = tuple('.!?:;"”')
MAY_BE_MARKDOWN = re.compile(r"[*_\n]|^\s*(-|\d+[.)])\s")
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufeff]")
EMPHASIS = "(?:strong|em)>"
RIGHT_TO_LEFT_RUN = re.compile(
    rf"(?:<{EMPHASIS})*{RIGHT_TO_LEFT.pattern}(?:(?:[ ,]|</?{EMPHASIS})*{RIGHT_TO_LEFT.pattern})*(?:</{EMPHASIS})*"
)
STARRED = re.compile(r"^[ ]*\*[ ]", re.MULTILINE)


def direction(text: str) -> Markup:
    """The `dir` attribute for an element holding this text: WeasyPrint ignores `dir=auto`."""
    if not RIGHT_TO_LEFT.search(text):
        return Markup()
    classes = [unicodedata.bidirectional(letter) for letter in text]
    return Markup(' dir="rtl"' if classes.count("R") + classes.count("AL") >= classes.count("L") else "")


def prose(text: str, label: str = "") -> Markup:
    """Paragraphs and lists. A label runs in at the start, in bold."""
    if not text:
        return Markup()
    lead = Markup("<b>{}</b> ").format(label) if label else Markup()
    if not MAY_BE_MARKDOWN.search(text):
        return Markup(f"<p{direction(text)}>{lead}{escape(text)}</p>")
    source = LITERAL.sub(lambda match: match[0].translate(HIDE), "\n\n".join(map(_unwrapped, text.split("\n\n"))))
    # One line that starts with a star is a footnote, not a list.
    if len(STARRED.findall(source)) == 1:
        source = STARRED.sub(lambda match: match[0].translate(HIDE), source)
    html = _markdown().render(source).translate(SHOW)
    if not direction(text):
        html = RIGHT_TO_LEFT_RUN.sub(_kept_in_order, html)
    if not lead:
        return Markup(html)
    opening = re.match(r"<p[^>]*>", html)
    return Markup(f"{opening[0]}{lead}{html[opening.end() :]}" if opening else f"<p>{lead}</p>{html}")


def _kept_in_order(run: re.Match[str]) -> str:
    """WeasyPrint sets each element from left to right, which would reverse words around an emphasis."""
    is_whole = "<" in run[0] and run[0].count("<") == 2 * run[0].count("</")
    return f'<span class="run" dir="rtl">{run[0]}</span>' if is_whole else run[0]


def _unwrapped(paragraph: str) -> str:
    is_wrapped = any(not line.rstrip().endswith(SENTENCE_END) for line in LONG_LINE.findall(paragraph))
    return LONG_LINE.sub(lambda match: match[1].rstrip() + " ", paragraph) if is_wrapped else paragraph


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("zero", {"breaks": True, "maxNesting": 1000}).enable(["emphasis", "list", "newline"])
    markdown.add_render_rule("paragraph_open", _paragraph)
    markdown.add_render_rule("paragraph_close", lambda *_: "</p>")
    markdown.add_render_rule("list_item_open", _list_item)
    return markdown


def _paragraph(_renderer: object, tokens: Sequence["Token"], index: int, *_: Any) -> str:
    item = tokens[index - 1] if index else None
    mark = _mark(item) if item and item.type == "list_item_open" else ""
    return f"<p{direction(tokens[index + 1].content)}>{mark}"


def _list_item(_renderer: object, tokens: Sequence["Token"], index: int, *_: Any) -> str:
    following = tokens[index + 1]
    if following.type == "paragraph_open":
        return f"<li{direction(tokens[index + 2].content)}>"
    return f"<li><p>{_mark(tokens[index])}</p>"


def _mark(item: "Token") -> str:
    # A dash for a dash keeps "- 1 Health" right whichever was meant. Numbers stay as typed.
    return f"{item.info}{item.markup}\u2002" if item.info else "•\u2002" if item.markup == "*" else "–\u2002"
