"""Whether a heading has one of the words in data/column-words.yaml."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

import yaml

from cardgen.load.yaml.lines import Loader
from cardgen.paths import DATA

# As in "realName" and "GMNotes", but not "NPCs".
BETWEEN_JOINED_WORDS = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
ACCENT_OR_APOSTROPHE = re.compile("[\u0300-\u036f'’]")


@lru_cache(maxsize=1024)
def words_of(heading: str) -> str:
    """Its words in lower case, with no accents, digits or punctuation."""
    plain = ACCENT_OR_APOSTROPHE.sub("", unicodedata.normalize("NFKD", heading[:500]))
    return " ".join(re.findall(r"[^\W\d_]+", BETWEEN_JOINED_WORDS.sub(" ", plain).casefold()))


def listed(*keys: str) -> list[str]:
    """The words under these keys, or none if there is no such list."""
    found = _lists()
    for key in keys:
        found = found.get(key, "")
    return found.split(", ") if found else []


def has_word(heading: str, *keys: str) -> bool:
    return bool(_pattern(keys).search(words_of(heading)))


def is_word(heading: str, *keys: str) -> bool:
    return bool(_pattern(keys).fullmatch(words_of(heading)))


@cache
def _pattern(keys: tuple[str, ...]) -> re.Pattern[str]:
    choices = "|".join(word.replace("*", r"\w*") for word in listed(*keys))
    return re.compile(rf"\b(?:{choices or '(?!)'})\b")


@cache
def _lists() -> Any:
    return yaml.load((DATA / "column-words.yaml").read_bytes(), Loader)
