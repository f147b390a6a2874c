"""A person's own names, without the titles in data/titles.yaml."""

import re
from functools import cache

import yaml

from cardgen.paths import DATA
from cardgen.text import comparable

SUFFIX = re.compile(r"(?<=\S) (?:(?:[JS]n?r|Esq)\.?|[IVX]+|the \w+|\(.*\))$")
PARTICLES = ("van", "von", "de", "del", "della", "di", "du", "la", "le", "St", "St.")


def given_names(name: str) -> list[str]:
    """Without a title or a suffix. "van der Berg" is one name."""
    words = SUFFIX.sub("", name.split(",")[0]).split() or [name]
    while words[1:] and _is_title(words[0], names_after=len(words) - 1):
        # "Duke of York" has no name in it.
        if words[1] == "of":
            return [" ".join(words)]
        words = words[1:]
    start = next((n for n, word in enumerate(words) if n and word in PARTICLES), len(words) - 1)
    return [*words[:start], " ".join(words[start:])]


def _is_title(word: str, names_after: int) -> bool:
    titles = _titles()["always"] | (_titles()["before_two_names"] if names_after > 1 else set())
    return titles.issuperset(part.rstrip(".") for part in comparable(word).split("-"))


@cache
def _titles() -> dict[str, set[str]]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    lists = yaml.load((DATA / "titles.yaml").read_bytes(), loader)
    return {name: set(" ".join(groups.values()).split()) for name, groups in lists.items()}
