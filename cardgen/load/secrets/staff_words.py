"""What each word of a short phrase has to do with the staff, by data/staff-words.yaml."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from string import punctuation

import yaml

from cardgen.load.yaml.lines import Loader
from cardgen.paths import DATA

# A phrase is spelt with one of these letters for each word, so that a pattern can describe it.
# "A note for the GM" is "ANFtS". A word that is in no list is "w", and a number is "9".
LETTERS = {
    "staff": "S",
    "staff_or_character": "C",
    "note": "N",
    "only": "O",
    "secret": "X",
    "not_for_players": "H",
    "players": "P",
    "printing": "D",
    "negation": "n",
    "knowing": "K",
    "withholding": "W",
    "should": "M",
    "for": "F",
    "articles": "t",
    "joining": "j",
    "any_one": "A",
    "errands": "E",
    "addressing_players": "Y",
    "other_meanings": "w",
}
NOUNS, TELLTALES = "SCNXHP", "SCHPD"
WORD = re.compile(r"[^\W_]+")
PUNCTUATION_AS_SPACES = str.maketrans(dict.fromkeys(punctuation, " "))
ACCENT = re.compile("[\u0300-\u036f]")
# "St" is a saint or a street, and so is "ST" in an address. 50 DM is money.
SAINT_OR_STREET = re.compile(r"\bST\. (?=[A-Z]{2})|\bSt\.? (?=[A-Z](?!ote|nly))")
IN_AN_ADDRESS = re.compile(r"\b(?:[A-Z][a-z]+ St|(?!HEAD|THE|FOR|ONLY|NOTE)[A-Z0-9]{3,} ST)\b")
MONEY_OR_CHORD = re.compile(r"(?<=\d)(?:[,.]-)? ?DM\b|\b[DG]m\b(?=[ ,–-]+[A-G][#b]?m?\b)")
LONGEST_PHRASE = 6

Words = tuple[str, ...]


class StaffWords:
    def __init__(self, own: Iterable[str] = ()) -> None:
        """`own` are a game's own names for its staff."""
        self._letters = _built_in() | {_without_articles(_words_of(name)): "S" for name in own}
        # Every note holds one of these phrases, which are listed by their longest words.
        self._telltales: dict[str, list[set[str]]] = defaultdict(list)
        for phrase, letter in self._letters.items():
            if phrase and letter in TELLTALES:
                for words in ({*phrase}, {*phrase[:-1], f"{phrase[-1]}s"}):
                    self._telltales[max(sorted(words), key=len)].append(words)
        names = (phrase[0] for phrase, letter in self._letters.items() if phrase and letter in "SC")
        self._names = tuple(dict.fromkeys(names))
        self._ordinary_words: set[str] = set()
        self.spelling = lru_cache(maxsize=4096)(self._spelling)
        self.may_be_in = lru_cache(maxsize=8192)(self._may_be_in)

    def _may_be_in(self, text: str) -> bool:
        """Whether it has any word for the staff or the players. Most text fails this quickly."""
        words = set(_words_of(text))
        for word in words - self._ordinary_words:
            if any(phrase <= words for phrase in self._telltales.get(word, ())):
                return True
            if self._compound(word):
                return True
            if word not in self._telltales:
                self._ordinary_words.add(word)
        return False

    def _spelling(self, phrase: str) -> str:
        for other_meaning in (SAINT_OR_STREET, IN_AN_ADDRESS, MONEY_OR_CHORD):
            phrase = other_meaning.sub(" x ", phrase)
        words, letters = _words_of(phrase), ""
        while words:
            length, letter = self._longest_known(words)
            words, letters = words[length:], letters + letter
        return letters

    def _longest_known(self, words: Words) -> tuple[int, str]:
        """How many of the first words make a listed phrase, and its letter."""
        for length in range(min(LONGEST_PHRASE, len(words)), 0, -1):
            start = words[:length]
            within = (start[0], *_without_articles(start[1:-1]), start[-1])[:length]
            for *first, last in (start, within):
                if letter := self._letters.get((*first, last)):
                    return length, letter
                if (letter := self._letters.get((*first, last.removesuffix("s")), "w")) in NOUNS:
                    return length, letter
        return 1, "9" if words[0].isdigit() else self._compound(words[0]) or "w"

    def _compound(self, word: str) -> str:
        """The letters of a word such as "Spielleiterinfo" or "gmnotes", or ""."""
        for name in filter(word.startswith, self._names):
            rest = word[len(name) :]
            for ending in (rest, rest.removeprefix("s"), rest.removesuffix("s")):
                if (letter := self._letters.get((ending,), "")) in ("N", "O", "X"):
                    return self._letters.get((name,), "C") + letter
        return ""


def _words_of(text: str) -> Words:
    if text.isascii():
        return tuple(text.lower().translate(PUNCTUATION_AS_SPACES).split())
    return tuple(WORD.findall(ACCENT.sub("", unicodedata.normalize("NFD", text)).casefold()))


def _without_articles(words: Words) -> Words:
    return tuple(word for word in words if _built_in().get((word,)) != "t")


@cache
def _built_in() -> dict[Words, str]:
    lists = yaml.load((DATA / "staff-words.yaml").read_bytes(), Loader)
    # A word that is in two lists belongs to the first.
    return {
        _words_of(phrase): letter
        for name, letter in reversed(LETTERS.items())
        for phrases in lists[name].values()
        for phrase in phrases.split(",")
    }
