"""Tells the line breaks that an editor made from those that a writer meant."""

import re
from itertools import pairwise

# No editor wraps a shorter line.
LONG_LINE = 55
# A wide gap, a dotted leader or a table's bar makes a line a row.
ROW = re.compile(r"\S {3,}\S|\w  \w|\.{4,}|(?:\. ){3,}|_{3,}| \| |^ *\|")
# A label, a time, an item's letter or a sign starts a line of its own.
FRESH_START = re.compile(
    r"[*_]*[A-Z0-9]\w*(?: \w+)?[*_]*:(?! [a-z])|[*_]+\w[\w ]*:|\(?\w\) |[+>#•–—*-] "
)
SPEAKER = re.compile(r" *\w+: ")
SENTENCE_END = re.compile(r"""[.!?:]["”’')*]*$""")
ENDS_IN_A_HYPHEN = re.compile(r"[^\W\d]-$")
# What follows a hyphen that ends its word, as in "pre- and post-war" or "Ein- und Ausgang": a mark,
# another such word, or a linking word of English, German, French, Spanish, Italian or Dutch.
NEW_WORD = re.compile(
    r"\W|\w+-,?(?!\S)|(?:and|or|nor|but|to|through|versus|vs|as|than|rather|not|if|then|plus"
    r"|und|oder|bis|sowie|bzw|als|wie|noch|aber|et|ou|à|ni|y|e|o|u|ed|od|en|of|tot)(?![\w-])",
    re.IGNORECASE,
)
FIRST_LETTER = re.compile(r"""["“‘'(\[*]*([^\W\d_])""")
# Wrapped prose goes on in lower case after most of its lines, and verse after few.
LEAST_SHARE_IN_LOWER_CASE = 0.4


def unwrapped(lines: list[str]) -> list[str]:
    """A paragraph's lines, with those joined that an editor wrapped."""
    breaks = {
        number: pair for number, pair in enumerate(pairwise(lines), 1) if _could_be_wrapped(*pair)
    }
    mid_sentence = [number for number, (line, _) in breaks.items() if not SENTENCE_END.search(line)]
    in_lower_case = [number for number in mid_sentence if _starts_in_lower_case(lines[number])]
    if not in_lower_case or len(in_lower_case) < LEAST_SHARE_IN_LOWER_CASE * len(mid_sentence):
        return lines
    # A sentence may end where the line does.
    # The break is the editor's if the next word had no room.
    width = max(len(lines[number - 1]) for number in mid_sentence)
    full = [
        number
        for number, (line, then) in breaks.items()
        if len(f"{line} {then.split()[0]}") >= width
    ]
    wrapped = {*mid_sentence, *full}
    joined = [lines[0]]
    for number, line in enumerate(lines[1:], 1):
        if number not in wrapped:
            joined.append(line)
        else:
            rest = line.lstrip()
            is_one_word = ENDS_IN_A_HYPHEN.search(lines[number - 1]) and not NEW_WORD.match(rest)
            joined[-1] += rest if is_one_word else f" {rest}"
    return joined


def _could_be_wrapped(line: str, following: str) -> bool:
    is_prose = len(line) >= LONG_LINE and " " in line.strip() and following.strip() != ""
    if not is_prose or ROW.search(line) or ROW.search(following):
        return False
    is_dialogue = SPEAKER.match(line) and SPEAKER.match(following)
    return not (is_dialogue or FRESH_START.match(following.lstrip()))


def _starts_in_lower_case(line: str) -> bool:
    """Or in a script that has no capitals."""
    found = FIRST_LETTER.match(line.lstrip())
    return found is not None and not found[1].isupper()
