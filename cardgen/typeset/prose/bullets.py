"""Which lines are items of a list, and which start with a minus sign or a footnote's star."""

import re
from collections import Counter

# It is round, because a dash before "2 points" would be read as a minus sign.
BULLET = "•"
# A line of Morse starts with a dash too, but has no letter or digit.
ITEM = re.compile(r" *(?:(?P<mark>[-*•])|(?P<number>[0-9]{1,9}[.)])) (?=.*[^\W_])")
PLUS, MINUS = re.compile(r" *\+ ?\d"), re.compile(r" *- \d")
# A line that ends in a colon, or a heading.
INTRODUCTION = re.compile(r".*:\**$|#+ ")


def false_items(text: str) -> set[str]:
    """The lines that start as an item does, but print as typed."""
    if "\n" not in text:
        # One line is a value, such as "2. Auflage" or "- 1 Health".
        return {text}
    return _lone_marks(text) | _minus_signs(text)


def _lone_marks(text: str) -> set[str]:
    """A text's only dash or star is a sign, a signature or a footnote, unless it is introduced."""
    lines = [line for line in text.split("\n") if line]
    marks = [item["mark"] if (item := ITEM.match(line)) else "" for line in lines]
    counts = Counter(marks)
    return {
        line
        for above, line, mark in zip(["", *lines], lines, marks, strict=False)
        if mark in ("-", "*")
        and counts[mark] == 1
        and not (INTRODUCTION.match(above) or line.startswith(" "))
    }


def _minus_signs(text: str) -> set[str]:
    """In a paragraph with "+ 2 Brawl", the dash in "- 1 Health" is a sign too."""
    paragraphs = (paragraph.split("\n") for paragraph in text.split("\n\n"))
    signed = (lines for lines in paragraphs if any(map(PLUS.match, lines)))
    return {line for lines in signed for line in lines if MINUS.match(line)}
