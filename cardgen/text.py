"""Small operations on text that every layer needs."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import dropwhile

# Text for Storytellers, with its markers.
PASSAGE = re.compile(r"\[ST\].*?(?:\[/ST\]|\Z)", re.IGNORECASE | re.DOTALL)
PLACEHOLDER = re.compile(r"\{(\w+)\}")
# A fenced block, from its opening line of ``` to its closing one. Either may have words after it.
FENCED = re.compile(r"^( *```[^`\n]*\n(?:.*\n)*? *```[^`\n]*)$", re.MULTILINE)
TITLES = re.findall(
    r"\w+",
    "the mr mrs ms mx miss dr doctor prof professor sir dame lord "
    "lady king queen prince princess duke "
    "duchess count countess baron baroness father mother sister brother rev captain major colonel "
    "general sergeant inspector judge",
)
SUFFIX = re.compile(r"(?<=\S) (?:(?:[JS]n?r|Esq)\.?|[IVX]+|the \w+|\(.*\))$")
PARTICLES = ("van", "von", "de", "del", "della", "di", "du", "la", "le")


def comparable(text: str) -> str:
    """The form in which names are compared: letter case and stray spaces do not count."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").casefold().split())


def filled_in(label: str, values: Mapping[str, object]) -> str:
    """Not `str.format`: a game's own label must not reach the attributes of a value."""
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), label)


def placeholders_in(label: str) -> list[str]:
    """Each once, with its braces."""
    return list(dict.fromkeys(match[0] for match in PLACEHOLDER.finditer(label)))


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def strings_in(value: object) -> Iterator[str]:
    """Every string within nested tuples, lists and mappings, keys included."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from strings_in(list(value.items()))
    elif isinstance(value, list | tuple):
        for part in value:
            yield from strings_in(part)


def given_names(name: str) -> list[str]:
    """A person's names, without a title or a suffix. "van der Berg" is one."""
    words = SUFFIX.sub("", name.split(",")[0]).split() or [name]
    words = [*dropwhile(lambda word: comparable(word).rstrip(".") in TITLES, words[:-1]), words[-1]]
    start = next((n for n, word in enumerate(words) if n and word in PARTICLES), len(words) - 1)
    return [*words[:start], " ".join(words[start:])]


def words_in(names: Iterable[str]) -> re.Pattern[str]:
    """Finds any of these as whole words, the longest first."""
    choices = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w)")
