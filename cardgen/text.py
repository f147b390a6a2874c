"""Small operations on text that every layer needs."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator, Mapping

PLACEHOLDER = re.compile(r"\{(\w+)\}")


def comparable(text: str) -> str:
    """The form in which names are compared: letter case and stray spaces do not count."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").casefold().split())


def filled_in(label: str, values: Mapping[str, object]) -> str:
    """Not `str.format`: a game's own label must not reach the attributes of a value."""
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), label)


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
