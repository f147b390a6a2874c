"""Turns the names by which entries mention each other into ids."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from cardgen.checks.places import mentioned_locations
from cardgen.diagnostics import did_you_mean
from cardgen.model.entries import Character, Entry, Handout, Item, Location, Placed, Power, Reference, Weapon
from cardgen.rules.vocabulary import fold
from cardgen.sources import limits
from cardgen.sources.nodes import narrowed
from cardgen.sources.report import Mistake, Report, quoted
from cardgen.sources.shapes import split_members

TIMES_FIRST = re.compile(r"(?P<times>[0-9]{1,9}) ?(?:x |× ?)(?P<name>.+)", re.IGNORECASE)
TIMES_LAST = re.compile(r"(?P<name>.+) \(?[x×] ?(?P<times>[0-9]{1,9})\)?", re.IGNORECASE)
# A hint compares one name with all the others. Past this many comparisons mistakes go without.
MOST_COMPARISONS = 20_000
MOST_COMMAS_IN_A_NAME = 3
EVERYONE = "everyone"


class Directory:
    """The entries that one field may mention, by name and by id."""

    def __init__(self, what: str, entries: Iterable[Entry], complete: bool, everything: dict[str, Entry]) -> None:
        self.what, self.complete, self.everything = what, complete, everything
        self.meanings: dict[str, list[tuple[Entry, ...]]] = defaultdict(list)
        self.names: list[str] = []
        self.comparisons = 0
        self.advice = f"remove it here, or add the {what} to the game"
        for entry in entries:
            self.add(entry.name, (entry,))
            if entry.id != fold(entry.name):
                self.meanings[entry.id].append((entry,))

    def add(self, name: str, meaning: tuple[Entry, ...]) -> None:
        self.names.append(name)
        self.meanings[fold(name)].append(meaning)

    def resolve(self, mention: Reference) -> list[Reference]:
        meanings = self.meanings.get(fold(mention.target), [])
        if not meanings and self.complete:
            message = f"there is no {self.what} named {quoted(mention.target)}"
            raise Mistake(message, mention.place, self._hint(mention.target) or self.advice)
        if len(meanings) > 1 and [entry.id for entry in meanings[0]] != [entry.id for entry in meanings[-1]]:
            hint = "; ".join(_how_to_mention(meaning, fold(mention.target)) for meaning in meanings[:5])
            raise Mistake(f"{quoted(mention.target)} names more than one {self.what}", mention.place, hint)
        return [mention._replace(target=entry.id) for meaning in meanings[:1] for entry in meaning]

    def _hint(self, typed: str) -> str:
        if other := self.everything.get(fold(typed)):
            return f"that is among the {other.kind}s, which cannot go here"
        if self.comparisons > MOST_COMPARISONS:
            return ""
        self.comparisons += len(self.names)
        return did_you_mean(typed, self.names)

    def resolve_all(
        self, lists: Iterable[Reference], report: Report, *, counted: bool = False
    ) -> tuple[Reference, ...]:
        found: list[Reference] = []
        for typed in lists:
            for piece in self._divide(typed.target):
                name, times = self._name_and_times(piece) if counted else (piece, 1)
                mention = Reference(name, narrowed(typed.place, name), times)
                if 1 <= times <= limits.COPIES:
                    found += report.attempt(self.resolve, mention) or []
                else:
                    report.error(f"a number of copies must be from 1 to {limits.COPIES:,}", typed.place)
        return tuple(found)

    def _name_and_times(self, text: str) -> tuple[str, int]:
        match = fold(text) not in self.meanings and (TIMES_FIRST.fullmatch(text) or TIMES_LAST.fullmatch(text))
        return (match["name"], int(match["times"])) if match else (text, 1)

    def _knows(self, text: str) -> bool:
        return fold(self._name_and_times(text)[0]) in self.meanings

    def _divide(self, text: str) -> list[str]:
        """A list typed as text. A known name stays whole though it holds commas."""
        if self._knows(text):
            return [text]
        pieces = [piece.strip() for piece in split_members(text) if piece.strip()]
        names, start = [], 0
        while start < len(pieces):
            longer = range(min(start + MOST_COMMAS_IN_A_NAME + 1, len(pieces)), start + 1, -1)
            end = next((end for end in longer if self._knows(", ".join(pieces[start:end]))), start + 1)
            names.append(", ".join(pieces[start:end]))
            start = end
        return names


def _how_to_mention(meaning: tuple[Entry, ...], shared_name: str) -> str:
    entry = meaning[0]
    if len(meaning) > 1 or shared_name not in (fold(entry.name), entry.id):
        return "for the group, rename the group"
    which = f"for the {entry.kind} at {entry.place}"
    if entry.id == shared_name:
        return f'{which}, give it an id that is not the name, such as "id: {entry.id}-1", and write that here'
    return f"{which}, write {quoted(entry.id)} here"


def link(entries: Sequence[Entry], incomplete: set[type[Entry]], report: Report) -> list[Entry]:
    """Links the entries in place, and returns them with any locations that are only mentioned."""
    if not any(isinstance(entry, Location) for entry in entries):
        entries = [*entries, *mentioned_locations(entries, report)]
    everything = {fold(entry.name): entry for entry in entries}

    def directory(what: str, *kinds: type[Entry]) -> Directory:
        members = (entry for entry in entries if isinstance(entry, kinds))
        return Directory(what, members, incomplete.isdisjoint(kinds), everything)

    equipment, powers = directory("weapon or item", Weapon, Item), directory("power", Power)
    places, readers = directory("location", Location), directory("character or group", Character)
    for name, group in _groups(entries):
        readers.add(name, group)
    if EVERYONE not in readers.meanings:
        readers.add(EVERYONE, tuple(entry for entry in entries if isinstance(entry, Character)))
    readers.advice = f'remove it here, or name a character, one of their "groups", or "{EVERYONE}"'
    handed_out = 0
    for entry in entries:
        if isinstance(entry, Character):
            entry.carries = equipment.resolve_all(entry.carries, report, counted=True)
            entry.powers = _once_each(powers.resolve_all(entry.powers, report))
        if isinstance(entry, Handout):
            # Past the limit, which is reported later, spreading groups out would only take time.
            entry.to = _once_each(readers.resolve_all(entry.to, report)) if handed_out <= limits.PIECES else ()
            handed_out += len(entry.to)
        if isinstance(entry, Placed) and entry.location:
            entry.location = next(iter(report.attempt(places.resolve, entry.location) or []), None)
    return list(entries)


def _once_each(references: Iterable[Reference]) -> tuple[Reference, ...]:
    return tuple({reference.target: reference for reference in references}.values())


def _groups(entries: Sequence[Entry]) -> list[tuple[str, tuple[Entry, ...]]]:
    """Each group and its members. Every member gets the spelling that came first."""
    names: dict[str, str] = {}
    members: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if isinstance(entry, Character):
            entry.groups = tuple(dict.fromkeys(names.setdefault(fold(group), group) for group in entry.groups))
            for group in entry.groups:
                members[group].append(entry)
    return [(name, tuple(group)) for name, group in members.items()]
