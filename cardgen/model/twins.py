"""Entries of one kind and name are twins. Handouts must be of one type too.

One fold fewer, or another line on its outside, would tell the poisoned glass from the plain one. So
every twin has every fold that any of them has, and those with nothing to hide there are decoys.

The outside of a private handout's fold is private too. A twin whose readers could never have held
that handout gets a decoy with a neutral outside in its place.

A booklet's pages are matched by their numbers, so its decoys come after its own pages.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from cardgen.model.entries import Card, Entry, Handout, Placed, Reference, Sealed
from cardgen.model.fields import fields_of
from cardgen.text import comparable

# What a sealed note says outside, as names are compared, and which of the notes that say so it is.
# For a page of a booklet it is `PAGE` and the page's number.
SealedNoteKey = tuple[str, int]
PAGE = "page"
# The seal of what is simply inside a thing. Any other is the name of an outcome, or a note's.
UNSEALED = ""
# The `when` of a decoy that may not repeat its twin's.
NEUTRAL = ""
# Whether everyone who reads the first entry could have held the second.
CouldHaveHeld = Callable[[Entry, Entry], bool]


class Outside(NamedTuple):
    """What the author wrote for the outside of a sealed note."""

    when: str = NEUTRAL
    is_as_typed: bool = False
    # Its number in a booklet, or 0.
    page: int = 0


class Family(NamedTuple):
    """An entry's twins, and the folds and envelopes that it needs in order to look like them."""

    # The entry itself is among them.
    members: list[Entry]
    outcomes: list[str]
    # Each in the spelling that came first.
    outsides: dict[SealedNoteKey, Outside]
    # The seals under which it gets an envelope, whether or not it has anything to put in it.
    envelopes: list[str]
    has_backs: bool

    @property
    def name(self) -> str:
        """The same for all twins, and "" for an entry that has none."""
        return self.members[0].id if self.members[1:] else ""

    def written_on(self, seal: str) -> tuple[object, ...]:
        """For a piece's `made_from`. It is the `when` alone, unless there is more to say."""
        notes = (outside for key, outside in self.outsides.items() if seal_of(key) == seal)
        outside = next(notes, Outside())
        return outside if outside.is_as_typed or outside.page else (outside.when,)

    @property
    def folds_each(self) -> int:
        return len(self.outcomes) + len(self.outsides)


def is_booklet(entry: Entry) -> bool:
    return isinstance(entry, Handout) and entry.booklet


def twins_among(entries: Iterable[Entry]) -> list[list[Entry]]:
    """Every entry is in one list, by itself if it has no twin."""
    by_name: dict[tuple[str, str, str], list[Entry]] = {}
    for entry in entries:
        its_type = comparable(entry.type) if isinstance(entry, Handout) else ""
        by_name.setdefault((entry.kind, comparable(entry.name), its_type), []).append(entry)
    return list(by_name.values())


def families_of(entries: Iterable[Entry], could_have_held: CouldHaveHeld) -> dict[Entry, Family]:
    families: dict[Entry, Family] = {}
    for members in twins_among(entries):
        family = _shared_by(members)
        if is_booklet(members[0]):
            families.update(_with_own_pages_first(family, could_have_held))
        elif isinstance(members[0], Handout) and members[1:] and family.outsides:
            families.update(_without_private_whens(family, could_have_held))
        else:
            families.update(dict.fromkeys(members, family))
    return families


def _shared_by(members: list[Entry]) -> Family:
    used = {name for entry in members for name in entry.outcomes}
    declared = [name for name in fields_of(type(members[0])) if name in used] if used else []
    numbered = sorted(used.difference(declared), key=lambda name: (len(name), name))
    envelopes = {seal for entry in members for seal in contents_of(entry)}
    has_backs = any(isinstance(entry, Card) and entry.back for entry in members)
    return Family(members, declared + numbered, _outsides_of(members), sorted(envelopes), has_backs)


def _outsides_of(entries: Sequence[Entry]) -> dict[SealedNoteKey, Outside]:
    outsides: dict[SealedNoteKey, Outside] = {}
    for entry in entries:
        for note_key, note in notes_by_key(entry).items():
            page = note_key[1] if is_booklet(entry) else 0
            outsides.setdefault(note_key, Outside(note.when, note.is_as_typed, page))
    return outsides


def _with_own_pages_first(
    family: Family, could_have_held: CouldHaveHeld
) -> Iterator[tuple[Entry, Family]]:
    """A decoy page that may not repeat its twin's outside shows only its number."""
    numbered = {
        note_key: Outside(page=outside.page) for note_key, outside in family.outsides.items()
    }
    for entry in family.members:
        known = [twin for twin in family.members if twin.sealed and could_have_held(entry, twin)]
        yield entry, family._replace(outsides=numbered | _outsides_of([entry, *known]))


def _without_private_whens(
    family: Family, could_have_held: CouldHaveHeld
) -> Iterator[tuple[Entry, Family]]:
    """Each twin still gets as many folds, and as many envelopes, as the others."""
    with_notes = [entry for entry in family.members if entry.sealed]
    whens = {
        entry: _outsides_of([twin for twin in with_notes if could_have_held(entry, twin)])
        for entry in family.members
    }
    filled = set(family.envelopes)
    most_folds = max(map(len, whens.values()))
    most_envelopes = max(len(filled.intersection(map(seal_of, own))) for own in whens.values())
    for entry, own in whens.items():
        own |= {(NEUTRAL, number): Outside() for number in range(1, most_folds - len(own) + 1)}
        seals = sorted(map(seal_of, own), key=lambda seal: seal not in filled)[:most_envelopes]
        envelopes = sorted([*seals, *filled.intersection([UNSEALED])])
        yield entry, family._replace(outsides=own, envelopes=envelopes)


def notes_by_key(entry: Entry) -> dict[SealedNoteKey, Sealed]:
    if is_booklet(entry):
        return {(PAGE, number): note for number, note in enumerate(entry.sealed, 1)}
    seen: Counter[str] = Counter()
    notes = {}
    for note in entry.sealed:
        seen[when := comparable(note.when)] += 1
        notes[when, seen[when]] = note
    return notes


def seal_of(note_key: SealedNoteKey) -> str:
    return "{}#{}".format(*note_key)


def contents_of(entry: Entry) -> dict[str, tuple[Reference, ...]]:
    """What it has in envelopes, by their seals. What a location contains just lies there."""
    sealed = {
        seal: enclosed.contains for seal, enclosed in entry.enclosed.items() if enclosed.contains
    }
    return (
        {UNSEALED: entry.contains, **sealed}
        if isinstance(entry, Placed) and entry.contains
        else sealed
    )
