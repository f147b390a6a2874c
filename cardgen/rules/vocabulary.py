"""The names a ruleset knows, and how a typed name finds its own."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from cardgen.text import comparable

NAME_WITH_FIELD = re.compile(r"([^()]+)\(([^()]+)\)")


def split_field(ability: str) -> tuple[str, str]:
    """`Crafts (Locks)` gives `Crafts` and `Locks`; a plain name gives an empty field."""
    match = NAME_WITH_FIELD.fullmatch(ability.strip())
    return (match[1].strip(), match[2].strip()) if match else (ability, "")


def covers(one: str, other: str) -> bool:
    """Whether two abilities are the same one. A name without a field matches all its fields."""
    (name, specialty), (other_name, other_specialty) = split_field(one), split_field(other)
    return name == other_name and (
        not specialty or not other_specialty or comparable(specialty) == comparable(other_specialty)
    )


def rating_in(ability: str, ratings: Mapping[str, int]) -> int:
    return max((rating for name, rating in ratings.items() if covers(name, ability)), default=0)


@dataclass(frozen=True)
class Vocabulary:
    names: tuple[str, ...]
    lowest: int = 0
    cap: int = 0
    spellings: Mapping[str, str] = field(default_factory=dict)
    takes_field: bool = False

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
