"""Entries of one kind and name are twins.

One fold fewer, or another line on its outside, would tell the poisoned glass from the plain one. So
every twin has every fold that any of them has, and those with nothing to hide there are decoys.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.model.entries import Card, Entry, Placed, Reference, Sealed
from cardgen.model.fields import fields_of
from cardgen.text import comparable

# What a sealed note says outside, as names are compared, and which of the notes that say so it is.
Occasion = tuple[str, int]
# The seal of what is simply inside a thing. Any other is the name of an outcome, or a note's.
UNSEALED = ""


class Family(NamedTuple):
    """Twins, or an entry that has none."""

    members: list[Entry]
    outcomes: list[str]
    # Each in the spelling that came first.
    whens: dict[Occasion, str]
    # The seals under which any of them has things: each of them gets an envelope for those.
    envelopes: list[str]
    has_backs: bool

    @property
    def folds_each(self) -> int:
        return len(self.outcomes) + len(self.whens)


def families_of(entries: Iterable[Entry]) -> Iterator[Family]:
    by_name: dict[tuple[str, str], list[Entry]] = {}
    for entry in entries:
        by_name.setdefault((entry.kind, comparable(entry.name)), []).append(entry)
    for members in by_name.values():
        whens: dict[Occasion, str] = {}
        for entry in members:
            for occasion, note in notes_by_occasion(entry).items():
                whens.setdefault(occasion, note.when)
        used = {name for entry in members for name in entry.outcomes}
        declared = [name for name in fields_of(type(members[0])) if name in used] if used else []
        numbered = sorted(used.difference(declared), key=lambda name: (len(name), name))
        envelopes = dict.fromkeys(seal for entry in members for seal in contents_of(entry))
        has_backs = any(isinstance(entry, Card) and entry.back for entry in members)
        yield Family(members, declared + numbered, whens, sorted(envelopes), has_backs)


def notes_by_occasion(entry: Entry) -> dict[Occasion, Sealed]:
    seen: Counter[str] = Counter()
    notes = {}
    for note in entry.sealed:
        seen[when := comparable(note.when)] += 1
        notes[when, seen[when]] = note
    return notes


def seal_of(occasion: Occasion) -> str:
    return "{}#{}".format(*occasion)


def contents_of(entry: Entry) -> dict[str, tuple[Reference, ...]]:
    """What it has in envelopes, by their seals. What a location contains just lies there."""
    sealed = {seal: one.contains for seal, one in entry.enclosed.items() if one.contains}
    return (
        {UNSEALED: entry.contains, **sealed}
        if isinstance(entry, Placed) and entry.contains
        else sealed
    )
