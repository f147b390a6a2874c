"""The icon that an English name calls for, by the words in data/icons.yaml."""

import re
from functools import cache, lru_cache

import yaml

from cardgen.paths import DATA
from cardgen.text import comparable

# What follows one of these only says more about the thing: "Vial of Blood", "Key to the Crypt".
AFTERTHOUGHT = re.compile(
    r" (?:of|to|for|from|with|in|on|at|by|under|behind|marked|no\.|#)(?= |\d).*| ?[(,:–—].*| - .*"
)
# In "Bundle of Letters" the thing comes second.
AMOUNT = re.compile(
    r"^(?:.* )?(?:pair|bundle|set|stack|roll|box|case|pack|packet|stick|handful|wad|sheaf|string"
    r"|copy|piece|lock|wreath|sprig|bunch|tin|slice|coil|length|brace|pile|jug|half) of "
)
POSSESSIVE = re.compile(r"'s\b|(?<=s)'|[\"“”]")


@lru_cache(maxsize=4096)
def icon_for_name(name: str, kind: str) -> str:
    """Empty if no icon is sure to fit."""
    whole = POSSESSIVE.sub("", comparable(name))
    head = AFTERTHOUGHT.sub("", AMOUNT.sub("", whole, count=1))
    # "Deck of Cards" is one thing, and "Bow Tie" another than "Tie".
    endings = [one for one in _endings(whole) if " of " in one] + _endings(head)
    return next(filter(None, (icon_for_word(one, kind) for one in endings)), "")


def icon_for_word(word: str, kind: str = "") -> str:
    word, table = comparable(word), _table()
    forms = (word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word))
    found = (table.get((section, form)) for form in forms for section in (kind, "any"))
    return next(filter(None, found), "")


def _endings(text: str) -> list[str]:
    """Longest first."""
    words = text.split()[-4:]
    return [" ".join(words[start:]) for start in range(len(words))]


@cache
def _table() -> dict[tuple[str, str], str]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    sections = yaml.load((DATA / "icons.yaml").read_bytes(), loader)
    return {
        (section, word): icon
        for section, icons in sections.items()
        for icon, words in icons.items()
        for word in words.split(", ")
    }
