"""Puts a cell's styles into its text as the tags of prose.

The Storyteller's passages are cut from the plain text first, so no style can change what is hidden.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from cardgen.load.nodes import Text
from cardgen.load.tables.cells import MARKER, PLAIN, Run, Style, runs_of
from cardgen.text import PASSAGE

# What gives prose its shape, and would not be recognised inside a tag.
STRUCTURE = re.compile(
    rf"""
      {MARKER.pattern}
    | ^[ ]*``` (?s:.*?) (?:^[ ]*```|\Z)                  # a fenced block
    | ^[ ]*(?:[-_*=|: ]+|\\page)$                        # a rule, a line to write on, a new page
    | ^[ ]*(?:(?:[-–*+•>]|\#{{1,6}}|\d{{1,3}}[.)])[ ]+)+ # the start of a list item or a heading
    | !\[ [^\]\n]{{0,300}} \]\( [^)\n]{{0,300}} \)       # a picture
    | \n | \| | <br[ ]?/?>
    """,
    re.MULTILINE | re.VERBOSE | re.IGNORECASE,
)
# Marks that a tag may stand around, but not within.
UNBROKEN = re.compile(
    r"""
      \[\[ [^\]\n]{1,200} \]\]                           # a reference
    | \[ [^\]\n]{1,200} \]\( [^)\n]{1,500} \)            # a link
    | :[\w-]{1,60}: | &\#?\w{1,30}; | </?\w{1,3}> | \\. | \*+ | ~~
    """,
    re.VERBOSE,
)
# In sections and contacts, as in "Ann: Your sister."
HEADING_OF_LINE = re.compile(r"^.*?:(?: |$)", re.MULTILINE)
RAISED, LOWERED = (str.maketrans("0123456789", digits) for digits in ("⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"))


def with_style_tags(node: Text, runs: Sequence[Run], *, has_headings: bool = False) -> Text:
    # Most styled cells are one line in one style, which need not be gone through letter by letter.
    if len(runs) == 1 and not (node.secret or has_headings or STRUCTURE.search(node.text)):
        return Text(_in_tags(Run(node.text, runs[0].style)) if node.text else "", node.place)
    runs = [Run(unicodedata.normalize("NFC", run.text), run.style) for run in runs]
    letters = [(letter, run.style) for run in runs for letter in run.text]
    plain = "".join(run.text for run in runs)
    masked = PASSAGE.sub(lambda passage: " " * len(passage[0]), plain)
    open_letters = [(letter, style) for letter, (_, style) in zip(masked, letters, strict=True)]
    text = _tagged(node.text, iter(open_letters), has_headings)
    return Text(text, node.place, _tagged(node.whole, iter(letters), has_headings))


def with_small_digits(runs: Sequence[Run]) -> str:
    """For a field that has no styles, where 10 with a raised 2 must still not read as 102."""
    if len(runs) == 1:
        return runs[0].text
    shared = Style.intersection(*(run.style for run in runs if run.text.strip()))
    own = ((run.text, run.style - shared) for run in runs)
    return "".join(
        text.translate(RAISED if "sup" in style else LOWERED if "sub" in style else {})
        for text, style in own
    )


def _tagged(text: str, source: Iterator[tuple[str, Style]], has_headings: bool) -> str:
    """But for its spaces, `text` is `source` with some letters left out."""
    styles: list[Style | None] = [
        None
        if letter.isspace()
        else next((style for typed, style in source if typed.upper() == letter.upper()), PLAIN)
        for letter in text
    ]
    for pattern in (STRUCTURE, HEADING_OF_LINE) if has_headings else (STRUCTURE,):
        for found in pattern.finditer(text):
            styles[slice(*found.span())] = [PLAIN] * len(found[0])
    for found in UNBROKEN.finditer(text):
        # A marker that looks like a part of one of these keeps its lack of style.
        style = PLAIN if MARKER.search(found[0]) else styles[found.start()]
        styles[slice(*found.span())] = [style] * len(found[0])
    return "".join(map(_in_tags, runs_of(zip(text, _with_spaces_styled(styles), strict=True))))


def _with_spaces_styled(styles: Sequence[Style | None]) -> Iterator[Style]:
    """A space has a style only between two letters of that style, so tags touch their words."""
    last, spaces = PLAIN, 0
    for style in styles:
        if style is None:
            spaces += 1
        else:
            yield from [style if style == last else PLAIN] * spaces
            yield style
            last, spaces = style, 0
    yield from [PLAIN] * spaces


def _in_tags(run: Run) -> str:
    text = run.text
    for tag in sorted(run.style, reverse=True):
        text = f"<{tag}>{text}</{tag}>"
    return text
