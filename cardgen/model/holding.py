"""Who or what starts the game with how many copies of each entry."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from graphlib import TopologicalSorter

from cardgen.model.entries import Character, Entry, Handout, Location, Placed
from cardgen.model.twins import Family, contents_of


@dataclass(frozen=True)
class Envelope:
    """What a thing contains, or what comes with one of its folds, where one holder has it."""

    entry: Entry = field(compare=False)
    seal: str = field(compare=False)
    within: "Holder | None" = field(compare=False)
    # How many like it that holder has.
    count: int = field(compare=False)
    id: str

    @property
    def name(self) -> str:
        return f"{self.within.name} › {self.entry.name}" if self.within else self.entry.name

    @property
    def code(self) -> str:
        return self.entry.code


Holder = Character | Location | Envelope
# None holds the copies that go to nobody.
Counts = dict[Holder | None, int]


def outermost(holder: Holder | None) -> Character | Location | None:
    return outermost(holder.within) if isinstance(holder, Envelope) else holder


def containers_first(entries: Sequence[Entry]) -> list[str]:
    """The ids of all that contains or is contained. Raises `graphlib.CycleError` at a loop."""
    return list(TopologicalSorter(_placed_by(entries)).static_order())


def _placed_by(entries: Sequence[Entry]) -> dict[str, list[str]]:
    """By id, the entries that decide where one starts: its containers, or else what it covers."""
    placed_by: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        for inside in (reference for things in contents_of(entry).values() for reference in things):
            placed_by[inside.target].append(entry.id)
    covers = {
        handout.id: handout.covers
        for handout in entries
        if isinstance(handout, Handout) and handout.covers
    }
    held = first_hand(entries) if covers else {}
    return {key: [under.target] for key, under in covers.items() if key not in held} | placed_by


def possible_holders(entries: Sequence[Entry]) -> dict[str, set[Holder | None]]:
    """By id, who or where starts with an entry, however deep inside other things it lies."""
    held, placed_by = first_hand(entries), _placed_by(entries)
    holders: dict[str, set[Holder | None]] = {}
    for key in dict.fromkeys([*containers_first(entries), *(entry.id for entry in entries)]):
        own = set(held.get(key, ()))
        holders[key] = own.union(*(holders[outer] for outer in placed_by.get(key, ()))) or {None}
    return holders


def mentions(entries: Sequence[Entry]) -> Iterator[tuple[str, Character | Location, int]]:
    """An entry's id, who or where has it at first hand, and how many."""
    by_id = {entry.id: entry for entry in entries}
    for entry in entries:
        if isinstance(entry, Character | Location):
            held = entry.carries + entry.powers if isinstance(entry, Character) else entry.contains
            yield entry.id, entry, 1
            yield from ((reference.target, entry, reference.times) for reference in held)
    for entry in entries:
        readers = entry.to if isinstance(entry, Handout) else ()
        for mention in (*readers, *entry.location) if isinstance(entry, Placed) else ():
            if isinstance(holder := by_id[mention.target], Character | Location):
                # Naming the same pair from both ends asks for no second copy.
                yield entry.id, holder, 0


def first_hand(entries: Sequence[Entry]) -> dict[str, Counter[Holder | None]]:
    wanted: dict[str, Counter[Holder | None]] = defaultdict(Counter)
    for key, holder, count in mentions(entries):
        wanted[key][holder] = max(wanted[key][holder] + count, 1)
    return wanted


class Holdings:
    def __init__(self, entries: Sequence[Entry], families: Mapping[Entry, Family]) -> None:
        self._wanted = first_hand(entries)
        self._by_id = {entry.id: entry for entry in entries}
        self.envelopes: dict[Holder | None, list[Envelope]] = defaultdict(list)
        self.envelopes_of: dict[Entry, list[Envelope]] = defaultdict(list)
        seals = {
            entry.id: families[entry].envelopes for entry in entries if families[entry].envelopes
        }
        for key in dict.fromkeys([*containers_first(entries), *seals]):
            for seal in seals.get(key, ()):
                self._fill(self._by_id[key], seal)

    def owners(self, entry: Entry) -> Counts:
        holders: Counts = dict(self._wanted.get(entry.id, {}))
        if not holders and isinstance(entry, Handout) and entry.covers:
            holders = self.owners(self._by_id[entry.covers.target])
        spare = (entry.copies or 1) - sum(holders.values())
        if spare > 0:
            places = (
                holder for holder in holders if holder is entry or isinstance(holder, Location)
            )
            rest = next(places, None)
            holders[rest] = holders.get(rest, 0) + spare
        return holders

    def _fill(self, entry: Entry, seal: str) -> None:
        contents = contents_of(entry)
        for holder, count in self.owners(entry).items():
            key = f"{holder.id if holder else ''}>{entry.id}/{seal}"
            envelope = Envelope(entry, seal, holder, count, key)
            self.envelopes[holder].append(envelope)
            self.envelopes_of[entry].append(envelope)
            for inside in contents.get(seal, ()):
                self._wanted[inside.target][envelope] += inside.times * count
