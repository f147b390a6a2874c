"""A face's HTML, made ready to share a document with others."""

import re
from collections import Counter

TAG = re.compile(
    r"<!--.*?-->|<(/?)([a-zA-Z][\w:-]*)(?:\"[^\"]*\"|'[^']*'|[^'\">])*?(/?)>", re.DOTALL
)
# The end of a face closes these, or they need no closing.
CLOSE_THEMSELVES = {
    "p",
    "li",
    "dd",
    "dt",
    "tr",
    "td",
    "th",
    "thead",
    "tbody",
    "tfoot",
    "col",
    "colgroup",
}
EMPTY = {"br", "hr", "img", "wbr", "input", "meta"}
FOR_WHOLE_PAGES = {"style", "link", "html", "head", "body", "base"}
# It prints nothing, but costs a box.
SPACE_AFTER_BLOCK = re.compile(r"(?<=</p>)\n+|(?<=</h\d>|</t[dhr]>)\n+|(?<=</div>)\n+")
# WeasyPrint measures all the rest of an unbroken run for each line of it, unless an element cuts it
# short. The longest field would take it minutes.
LONGEST_RUN = 2000
UNBROKEN = re.compile(rf"(?:&#?\w+;|[^\s&]){{{LONGEST_RUN}}}")
LONG_TEXT = re.compile(rf"(?<=>)[^<]{{{LONGEST_RUN},}}")
PARAGRAPH, MARKUP = (
    re.compile(r"<p[ >](?:[^<]++|<(?!/p>))*+"),
    re.compile(r"<[^>]*>|&\w+;|[^ -~À-ɏͰ-ӿ]"),
)
# In letters. Shorter paragraphs are labels and rows, and shorter texts are cheap to lay out twice.
SHORTEST_PROSE, SHORTEST_GUESSED = 100, 800
# Square millimetres for each square point of the type size, and each em of a letter's width.
# It allows for ragged lines, the gaps between paragraphs, and a heading.
LETTER_AREA, HEADING_LETTERS = 0.195, 150
FENCE = re.compile(r'<pre data-columns="(\d+)">')
# A letter is 0.6 em wide, and a little is kept in hand.
TYPEWRITER_MM_PER_POINT = 0.61 * 25.4 / 72


def find_unbalanced_tag(html: str) -> tuple[str, str] | None:
    """A tag that would reach into other faces, and what is wrong with it."""
    depths: Counter[str] = Counter()
    for closing, typed, self_closing in TAG.findall(html):
        name = typed.lower()
        if name in FOR_WHOLE_PAGES:
            return (
                name,
                f"a template is one piece of a page, so it cannot have <{name}> in it. Put any "
                "styles in style.css",
            )
        # Only within a drawing does "/>" close a tag.
        if name and name not in CLOSE_THEMSELVES | EMPTY and not (self_closing and depths["svg"]):
            depths[name] += -1 if closing else 1
    for name, depth in depths.items():
        if depth:
            return (
                name,
                f"<{name}> is never closed"
                if depth > 0
                else f"</{name}> has no <{name}> before it",
            )
    return None


def without_space_after_blocks(html: str) -> str:
    """Only for speed, and only with cardgen's own styles: a game's may set blocks in a line."""
    return SPACE_AFTER_BLOCK.sub("", html)


def with_endless_words_cut(html: str) -> str:
    """A line ends after every `LONGEST_RUN` letters that have no space among them."""
    if max(map(len, html.split()), default=0) <= LONGEST_RUN:
        return html
    return LONG_TEXT.sub(lambda text: UNBROKEN.sub(r"\g<0><wbr>", text[0]), html)


def prose_area(html: str, letter_width: float) -> float:
    """A guess at the square millimetres that a long text takes, for each square point of its size.

    Only Latin, Greek and Cyrillic letters count, as others may be much narrower.
    """
    if len(html) < SHORTEST_GUESSED:
        return 0
    lengths = (len(MARKUP.sub("", paragraph)) for paragraph in PARAGRAPH.findall(html))
    letters = sum(length for length in lengths if length >= SHORTEST_PROSE)
    return (letters + HEADING_LETTERS) * letter_width * LETTER_AREA * (letters >= SHORTEST_GUESSED)


def with_fences_sized(html: str, width: float, size: float, least: float) -> str:
    """A fenced block shrinks from `size` points until its longest line fits `width`.

    At `least` it wraps.
    """

    def sized(fence: re.Match[str]) -> str:
        fitting = width / int(fence[1]) / TYPEWRITER_MM_PER_POINT
        return f'<pre style="font-size: {max(least, min(size, fitting)):.2f}pt">'

    return FENCE.sub(sized, html)
