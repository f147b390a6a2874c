"""The names a ruleset knows, and how a typed name finds its own."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from cardgen.text import comparable

WILLPOWER = "Willpower"
NAME_WITH_FIELD = re.compile(r"([^()]+)\(([^()]+)\)")


def split_field(ability: str) -> tuple[str, str]:
    """`Crafts (Locks)` gives `Crafts` and `Locks`; a plain name gives an empty field."""
    match = NAME_WITH_FIELD.fullmatch(ability.strip())
    return (match[1].strip(), match[2].strip()) if match else (ability, "")


class NameParts(NamedTuple):
    base: str
    fields: frozenset[str]


@lru_cache(maxsize=4096)
def name_parts(name: str) -> NameParts:
    """As they are compared. `Influence: Elite (Finance, Politics)` has three fields."""
    base, *fields = map(comparable, re.split("[:,()]", name))
    return NameParts(base, frozenset(filter(None, fields)))


def covers(held: str, asked: str) -> bool:
    """Whether a rating counts for what is asked. A name without a field matches all its fields."""
    own, wanted = name_parts(held), name_parts(asked)
    return own.base == wanted.base and (not own.fields or wanted.fields <= own.fields)


@dataclass(frozen=True)
class Vocabulary:
    names: tuple[str, ...]
    lowest: int = 0
    cap: int = 0
    spellings: Mapping[str, str] = field(default_factory=dict)
    takes_field: bool = False
    # The words that cardgen ships for these names in the game's language.
    translations: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def _by_folded(self) -> dict[str, str]:
        others = {
            comparable(spelling): name
            for spelling, name in self.spellings.items()
            if name in self.names
        }
        return others | {comparable(name): name for name in self.names}

    def find(self, typed: str) -> str | None:
        """The ruleset's own spelling of a typed name, or None."""
        if name := self._by_folded.get(comparable(typed)):
            return name
        base, specialty = split_field(typed)
        name = self._by_folded.get(comparable(base))
        return f"{name} ({specialty})" if name and specialty and self.takes_field else None

    def find_translated(self, typed: str) -> str | None:
        """For a word that would otherwise be a mistake, so that no older game reads differently."""
        return self._in_translation.find(typed)

    @cached_property
    def _in_translation(self) -> "Vocabulary":
        return replace(self, spellings=self.translations)
