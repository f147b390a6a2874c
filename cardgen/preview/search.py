"""Finds pieces by what they print."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from cardgen.pieces.piece import Piece
from cardgen.pieces.view import View

ACCENTS = re.compile("[\u0300-\u036f]")
# Between digits it parts two numbers, as in 6'2.
APOSTROPHES = re.compile(r"(?<!\d)['‘’ʼ`´]|['‘’ʼ`´](?!\d)")
PICTURE_ADDRESS = re.compile(r"\]\(/[^)]*\)")
# How many dots are drawn, and what is in no sense text.
UNPRINTED = ("image", "icon", "faces", "cap", "depth", "story_order", "bands")


def search(pieces: Sequence[Piece], typed: str) -> list[str]:
    """The keys of the pieces that bear this phrase. If none does, of those that bear each word."""
    phrase = plain_words(typed)
    texts = {piece.key: f" {plain_words(' '.join(_texts(_printed(piece))))} " for piece in pieces}
    # A word may be cut short, but 4 is not 40.
    words = [f" {word} " if word.isdigit() else word for word in phrase.split()]
    whole = " ".join(words).replace("  ", " ")
    by_phrase = [key for key, text in texts.items() if whole in text]
    return by_phrase or [key for key, text in texts.items() if all(word in text for word in words)]


def plain_words(text: str) -> str:
    """Without accents, capitals or punctuation."""
    plain = ACCENTS.sub("", unicodedata.normalize("NFKD", APOSTROPHES.sub("", text))).casefold()
    return " ".join(re.findall(r"[^\W_]+", plain))


def _printed(piece: Piece) -> list[object]:
    code = [piece.code, piece.code.replace("-", "")]
    return [piece.title, code, piece.view, piece.inside, piece.rows, piece.back, piece.shown]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, View):
        yield from _texts([part for name, part in vars(value).items() if name not in UNPRINTED])
    elif isinstance(value, Mapping):
        yield from _texts(list(value.items()))
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _texts(part)
    elif isinstance(value, str | int) and not isinstance(value, bool):
        yield PICTURE_ADDRESS.sub("", str(value))
