"""A whole game, checked and linked."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from cardgen.diagnostics import Place
from cardgen.model.entries import Card, Character, Entry, Equipment, Location, Reference
from cardgen.model.holding import Counts, Holder, Holdings, outermost, possible_holders
from cardgen.model.readers import Readers
from cardgen.model.settings import PrintSettings, Theme
from cardgen.model.twins import Family, families_of
from cardgen.rules.ratings import Ratings
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.vocabulary import name_parts
from cardgen.rules.words import Words
from cardgen.text import comparable

E = TypeVar("E", bound=Entry)


class HandoutType(NamedTuple):
    name: str
    label: str
    # Of its paper, or "" for the usual.
    colour: str


class CardColour(NamedTuple):
    """Of the cards that have this value in this field."""

    field: str
    value: str
    colour: str
    # Its place among the game's colours, which chooses its pattern.
    number: int
    place: Place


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
    name_on_cards: bool = False
    players_on_badges: bool = False
    large_codes_on_badges: bool = False
    stat_cards: bool = False
    pool_table: bool = False
    portraits: bool = False
    colours: Sequence[CardColour] = ()
    # By name, as names are compared.
    types: Mapping[str, HandoutType] = field(default_factory=dict)
    date: str = ""
    # What each quality means, by its name.
    glossary: Mapping[str, str] = field(default_factory=dict)
    theme: Theme
    # For each of PRINTED_KINDS, and under "" for whatever has no kind.
    printing: Mapping[str, PrintSettings]
    # What game.yaml says of each setting that the command line can override.
    as_written: Mapping[str, str] = field(default_factory=dict)
    # What game.yaml holds, as plain data.
    settings: Mapping[str, object] = field(default_factory=dict)
    # In source order within each kind.
    entries: Sequence[Entry]

    @cached_property
    def by_id(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in self.entries}

    @cached_property
    def family(self) -> dict[Entry, Family]:
        holders = cache(lambda: possible_holders(self.entries))

        def could_have_held(own: Entry, other: Entry) -> bool:
            theirs = holders()[other.id] if other.copies != 0 else set()
            is_there_to_find = any(isinstance(holder, Location) for holder in theirs)
            return own is other or is_there_to_find or holders()[own.id] <= theirs

        return families_of(self.entries, could_have_held)

    def all(self, kind: type[E]) -> list[E]:
        return [entry for entry in self.entries if isinstance(entry, kind)]

    def called(self, typed: str) -> list[Entry]:
        """The entries with this name, or else the one with this id or code."""
        key = comparable(typed)
        by_name = [entry for entry in self.entries if key == comparable(entry.name)]
        bare = key.replace("-", "")
        return by_name or [
            entry
            for entry in self.entries
            if key == comparable(entry.id) or bare == comparable(entry.code).replace("-", "")
        ]

    def carried_by(self, character: Character) -> list[tuple[Card, int]]:
        counts: Counter[str] = Counter()
        for reference in character.carries:
            counts[reference.target] += reference.times
        return [
            (entry, count)
            for key, count in counts.items()
            if isinstance(entry := self.by_id[key], Card)
        ]

    def ratings_of(self, character: Character) -> Ratings:
        carried = (card for card, _ in self.carried_by(character))
        return Ratings(
            character.ratings + character.other_ratings(self.rules.health),
            focuses=(focus for focuses in character.focuses.values() for focus in focuses),
            gear=(card.gear for card in carried if isinstance(card, Equipment)),
            things=(reference.target for reference in character.carries + character.powers),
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
        return frozenset(character for character in self.all(Character) if character.absent)

    @cached_property
    def cast(self) -> list[Character]:
        """Without those who are only talked about."""
        return [character for character in self.all(Character) if character.copies != 0]

    @cached_property
    def holdings(self) -> Holdings:
        return Holdings(self.entries, self.family)

    @cached_property
    def readers(self) -> Readers:
        return Readers(self.entries, self.holdings)

    def owners(self, entry: Entry) -> Counts:
        """Who or what starts with how many copies."""
        return self.holdings.owners(entry)

    def holders(self, entry: Entry) -> Counts:
        """The owners for whom paper is printed."""
        return {who: count for who, count in self.owners(entry).items() if self.gets_paper(who)}

    def gets_paper(self, holder: Holder | None) -> bool:
        owner = outermost(holder)
        return not isinstance(owner, Character) or not (owner.absent or owner.copies == 0)

    def all_holders(self) -> Iterator[Holder | None]:
        """Characters, then locations, then nobody, each followed by the envelopes inside theirs."""
        waiting: list[Holder | None] = [None, *self.all(Location)[::-1], *self.all(Character)[::-1]]
        while waiting:
            yield (holder := waiting.pop())
            waiting += self.holdings.envelopes.get(holder, [])[::-1]

    def counted(self, references: Iterable[Reference]) -> Counter[Entry]:
        return Counter(
            self.by_id[reference.target] for reference in references for _ in range(reference.times)
        )

    def names_of(self, references: Iterable[Reference]) -> str:
        return ", ".join(self.by_id[reference.target].name for reference in references)
