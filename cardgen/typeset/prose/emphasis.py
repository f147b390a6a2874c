"""Which asterisks are emphasis.

A pair of them around whole words or numbers is. All others print, as in "2d6*2" and "****-1234".
"""

import re
import unicodedata
from typing import NamedTuple

from markupsafe import escape

STARS = re.compile(r"\\\*|\*+")
TAGS = {1: ("<em>", "</em>"), 2: ("<strong>", "</strong>"), 3: ("<em><strong>", "</strong></em>")}
# Emphasis surrounds whole words.
# Each pair is for the text before the stars and the text after them.
INSIDE_A_VALUE_BEFORE = re.compile(r"(?:[\w)\]%#]|[\d*_][-/.:])\Z")
STARTS_WORDS = re.compile(r"""[^\W_]|["'“‘„«(\[¿¡…]|\.\.\.|[-+−±#<>~]\d|[-+] \w""")
ENDS_WORDS = re.compile(r"[^\s\-/(\[]\Z")
INSIDE_A_VALUE_AFTER = re.compile(r"[\w(#]|[-/.:][\d_]|[-/.:]\*++(?![^\W\d])")
# This is no word or number, as in "*#06#*" and "*1*2*3*".
A_CODE = re.compile(r"\S*(?:#|\w\*\w+)")
# A pair that both stand between numbers multiply, as in "2d6 *2 or 1d6* 3".
BETWEEN_NUMBERS = re.compile(r"(?:(?<=\d)|(?<=\d ))\* ?\d")
# What makes a word a file's path: a drive, a backslash that is before no star, or "\*.txt".
PATH = re.compile(r"\b[A-Za-z]:\\|\\(?!\*)|\\\*\.(?:\w|\*$)")
MOST_OPEN = 8


class Opening(NamedTuple):
    # Its place among the pieces of output, and where its text starts.
    piece: int
    start: int
    stars: int


def emphasised(text: str) -> str:
    """HTML for one paragraph's text."""
    text = re.sub(r"\S+", _keeping_backslashes, text) if "\\*" in text else text
    pieces: list[str] = []
    openings: list[Opening] = []
    done = 0
    for run in STARS.finditer(text):
        pieces.append(escape(text[done : run.start()]))
        done, stars = run.end(), len(run[0])
        before, after = text[max(run.start() - 2, 0) : run.start()], text[done : done + 8]
        if run[0].startswith("\\"):
            pieces.append("*")
        elif (
            stars in TAGS
            and _may_close(before, after)
            and (closed := _closed(openings, stars, text, run.start()))
        ):
            for opening in closed:
                pieces[opening.piece] = TAGS[opening.stars][0]
                pieces.append(TAGS[opening.stars][1])
        elif stars in TAGS and _may_open(
            before, after, follows_emphasis="</" in "".join(pieces[-2:-1])
        ):
            for part in _as_they_close(stars, text, done):
                openings = [*openings[-MOST_OPEN:], Opening(len(pieces), done, part)]
                pieces.append("*" * part)
        else:
            pieces.append(run[0])
    return "".join([*pieces, escape(text[done:])])


def _keeping_backslashes(word: re.Match[str]) -> str:
    """In a path, a backslash before a star is doubled, so that one is left to print."""
    return word[0].replace("\\*", "\\\\*") if PATH.search(word[0]) else word[0]


def _may_open(before: str, after: str, *, follows_emphasis: bool) -> bool:
    # The stars before the slash in "**this**/**that**" are no part of a value.
    is_inside = INSIDE_A_VALUE_BEFORE.search(
        before.replace("*", " ") if follows_emphasis else before
    )
    is_symbol = after != "" and unicodedata.category(after[0]) in ("Sc", "So", "Co")
    return not is_inside and (is_symbol or bool(STARTS_WORDS.match(after)))


def _as_they_close(stars: int, text: str, start: int) -> list[int]:
    """Three stars may be closed in two steps, as in "***No*, she said**". Outermost first."""
    following = STARS.search(text, start) if stars == 3 else None
    inner = len(following[0]) if following else stars
    return [stars - inner, inner] if inner < stars else [stars]


def _may_close(before: str, after: str) -> bool:
    return bool(ENDS_WORDS.search(before)) and not INSIDE_A_VALUE_AFTER.match(after)


def _closed(openings: list[Opening], stars: int, text: str, end: int) -> list[Opening]:
    """Takes from `openings` what these stars close, innermost first.

    Openings within that stay as typed.
    """
    if stars == 3 and {opening.stars for opening in openings[-2:]} == {1, 2}:
        return [openings.pop(), openings.pop()]
    for number, opening in reversed(list(enumerate(openings))):
        if opening.stars == stars:
            del openings[number:]
            multiplies = all(BETWEEN_NUMBERS.match(text, at) for at in (opening.start - 1, end))
            return [] if multiplies or A_CODE.fullmatch(text, opening.start, end) else [opening]
    return []
