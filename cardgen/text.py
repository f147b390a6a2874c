"""Small operations on text that every layer needs."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

# Text for Storytellers, with its markers.
PASSAGE = re.compile(r"\[ST\].*?(?:\[/ST\]|\Z)", re.IGNORECASE | re.DOTALL)
STYLE_TAG = re.compile(r"</?(?:[bius]|su[bp])>", re.IGNORECASE)
PLACEHOLDER = re.compile(r"\{(\w+)\}")
# A fenced block, from its opening line of ``` to its closing one. Either may have words after it.
FENCED = re.compile(r"^( *```[^`\n]*\n(?:.*\n)*? *```[^`\n]*)$", re.MULTILINE)


def comparable(text: str) -> str:
    """The form in which names are compared: letter case and stray spaces do not count."""
    if text.isascii():
        return " ".join(text.lower().split())
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").casefold().split())


def filled_in(label: str, values: Mapping[str, object]) -> str:
    """Not `str.format`: a game's own label must not reach the attributes of a value."""
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), label)


def placeholders_in(label: str) -> list[str]:
    """Each once, with its braces."""
    return list(dict.fromkeys(match[0] for match in PLACEHOLDER.finditer(label)))


def listed(names: Iterable[str], most: int = 8) -> str:
    """For a message: "A, B and C", or "A, B and 7 more" if there are too many."""
    *first, last = names = list(names)
    if len(names) > most:
        first, last = names[: most - 1], f"{len(names) - most + 1:,} more"
    return f"{', '.join(first)} and {last}" if first else last


def as_argument(text: str) -> str:
    """As it is typed in a command. Every shell takes double quotes, and cmd.exe no others."""
    return text if re.fullmatch(r"[\w./:,+-]+", text) else f'"{text}"'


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


def words_in(names: Iterable[str]) -> re.Pattern[str]:
    """Finds any of these as whole words, the longest first."""
    choices = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w)")


def without_style_tags(text: str) -> str:
    return STYLE_TAG.sub("", text)
