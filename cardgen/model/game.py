"""A whole game, checked and linked."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from cardgen.model.entries import Character, Entry, Equipment, Handout, Location, Placed
from cardgen.model.settings import PrintSettings, Theme
from cardgen.model.twins import Family, families_of
from cardgen.rules.ratings import Ratings
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.vocabulary import name_parts
from cardgen.rules.words import Words
from cardgen.text import comparable

E = TypeVar("E", bound=Entry)
Holder = Character | Location


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game:
    folder: Path
    name: str
    rules: Ruleset
    words: Words
    # A tag such as "en" or "de", for hyphenation and screen readers.
    language: str = "en"
    reference_url: str = ""
    names_on_badges: bool = False
    date: str = ""
    # What each quality means, by its name.
    glossary: Mapping[str, str] = field(default_factory=dict)
    theme: Theme
    # For each of PRINTED_KINDS, and under "" for whatever has no kind.
    printing: Mapping[str, PrintSettings]
    # What game.yaml says of each setting that the command line can override.
    as_written: Mapping[str, str] = field(default_factory=dict)
    # In source order within each kind.
    entries: Sequence[Entry]

    @cached_property
    def by_id(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in self.entries}

    @cached_property
    def families(self) -> list[Family]:
        return list(families_of(self.entries))

    def all(self, kind: type[E]) -> list[E]:
        return [entry for entry in self.entries if isinstance(entry, kind)]

    def called(self, typed: str) -> list[Entry]:
        """The entries with this name, or else the one with this id or code."""
        key = comparable(typed)
        by_name = [entry for entry in self.entries if key == comparable(entry.name)]
        bare = key.replace("-", "")
        return by_name or [
            one
            for one in self.entries
            if key == comparable(one.id) or bare == comparable(one.code).replace("-", "")
        ]

    def carried_by(self, character: Character) -> list[tuple[Equipment, int]]:
        counts: Counter[str] = Counter()
        for reference in character.carries:
            counts[reference.target] += reference.times
        return [
            (entry, count)
            for key, count in counts.items()
            if isinstance(entry := self.by_id[key], Equipment)
        ]

    def ratings_of(self, character: Character) -> Ratings:
        return Ratings(
            character.ratings + character.other_ratings(self.rules.health),
            focuses=(focus for focuses in character.focuses.values() for focus in focuses),
            gear=(entry.gear for entry, _ in self.carried_by(character)),
            things=(one.target for one in character.carries + character.powers),
        )

    def meaning_of(self, quality: str) -> str:
        """`Fast 2` and `Fast (twice)` mean what `Fast` does, unless they have their own text."""
        plain = name_parts(quality).base.rstrip("0123456789+- ")
        return self._meanings.get(comparable(quality)) or self._meanings.get(plain, "")

    @cached_property
    def _meanings(self) -> dict[str, str]:
        return {comparable(name): text for name, text in self.glossary.items()}

    @cached_property
    def absent(self) -> frozenset[Character]:
        return frozenset(one for one in self.all(Character) if one.absent)

    def holders(self, entry: Entry) -> dict[Holder | None, int]:
        """The owners for whom it is printed."""
        return {who: count for who, count in self.owners(entry).items() if who not in self.absent}

    def owners(self, entry: Entry) -> dict[Holder | None, int]:
        """Who or where starts with how many copies. None holds those that go to nobody."""
        holders = dict(self._wanted.get(entry.id, {}))
        copies = entry.copies if isinstance(entry, Equipment) else None
        spare = (0 if holders else 1) if copies is None else copies - sum(holders.values())
        if spare > 0:
            rest = next((holder for holder in holders if isinstance(holder, Location)), None)
            holders[rest] = holders.get(rest, 0) + spare
        return holders

    def copies_needed(self, entry: Entry) -> int:
        return sum(self._wanted.get(entry.id, {}).values())

    @cached_property
    def _wanted(self) -> dict[str, Counter[Holder | None]]:
        wanted: dict[str, Counter[Holder | None]] = defaultdict(Counter)
        for entry in self.entries:
            if isinstance(entry, Character | Location):
                wanted[entry.id][entry] = 1
            if isinstance(entry, Character):
                for reference in entry.carries + entry.powers:
                    wanted[reference.target][entry] += reference.times
        for entry in self.all(Placed):
            for mention in (*(entry.to if isinstance(entry, Handout) else ()), entry.location):
                if mention and isinstance(
                    holder := self.by_id[mention.target], Character | Location
                ):
                    wanted[entry.id][holder] = 1
        return wanted
