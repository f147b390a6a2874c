"""Entries of one kind and name are twins.

One fold fewer, or another line on its outside, would tell the poisoned glass from the plain one. So
every twin has every fold that any of them has, and those with nothing to hide there are decoys.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.model.entries import Entry, Sealed
from cardgen.model.fields import fields_of
from cardgen.text import comparable

# What a sealed note says outside, as names are compared, and which of the notes that say so it is.
Occasion = tuple[str, int]


class Family(NamedTuple):
    """Twins, or an entry that has none."""

    members: list[Entry]
    outcomes: list[str]
    # Each in the spelling that came first.
    whens: dict[Occasion, str]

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
        yield Family(members, declared + numbered, whens)


def notes_by_occasion(entry: Entry) -> dict[Occasion, Sealed]:
    seen: Counter[str] = Counter()
    notes = {}
    for note in entry.sealed:
        seen[when := comparable(note.when)] += 1
        notes[when, seen[when]] = note
    return notes
