"""Turns the names by which entries mention each other into ids."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from cardgen.diagnostics import WithFormWording, did_you_mean
from cardgen.load import limits
from cardgen.load.checks.places import mentioned_locations
from cardgen.load.fields.values import split_members
from cardgen.load.identity import meant_by
from cardgen.load.nodes import narrowed
from cardgen.load.prose.vault import note_name
from cardgen.load.report import Mistake, Report, quoted
from cardgen.model.entries import (
    CONTENTS,
    Character,
    Enclosed,
    Entry,
    Location,
    Reference,
)
from cardgen.model.field_types import Type
from cardgen.model.fields import fields_of
from cardgen.text import comparable

TIMES_FIRST = re.compile(r"(?P<times>[0-9]{1,9}) ?(?:x |× ?)(?P<name>.+)", re.IGNORECASE)
TIMES_LAST = re.compile(r"(?P<name>.+) \(?[x×] ?(?P<times>[0-9]{1,9})\)?", re.IGNORECASE)
WIKI_LINK = re.compile(r"\[\[([^|\]]+)(?:\|[^\]]*)?\]\]")
# A hint compares one name with all the others. Past this many comparisons mistakes go without.
MOST_COMPARISONS = 20_000
MOST_COMMAS_IN_A_NAME = 3
EVERYONE = "everyone"


class Directory:
    """The entries that one field may mention, by name and by id."""

    def __init__(
        self, what: str, entries: Iterable[Entry], complete: bool, everything: dict[str, Entry]
    ) -> None:
        self.what, self.complete, self.everything = what, complete, everything
        self.meanings: dict[str, list[tuple[Entry, ...]]] = defaultdict(list)
        self.names: list[str] = []
        self._by_code: dict[str, Entry] = {}
        self.comparisons = 0
        self.advice = f"remove it here, or add the {what} to the game"
        for entry in entries:
            self.add(entry.name, (entry,))
            if entry.id != comparable(entry.name):
                self.meanings[entry.id].append((entry,))
            self._by_code.setdefault(entry.code, entry)

    def add(self, name: str, meaning: tuple[Entry, ...]) -> None:
        self.names.append(name)
        self.meanings[comparable(name)].append(meaning)

    def meanings_of(self, typed: str) -> list[tuple[Entry, ...]]:
        """Each is one entry, or the members of a group."""
        meanings = self.meanings.get(comparable(typed), [])
        if not meanings and typed and typed in self._by_code:
            return [(self._by_code[typed],)]
        if len(meanings) > 1 and all(len(meaning) == 1 for meaning in meanings):
            entries = [entry for (entry,) in meanings]
            # A group of one is listed under a word that is neither its member's name nor id.
            if all(comparable(typed) in (comparable(entry.name), entry.id) for entry in entries):
                return [(entry,) for entry in meant_by(typed, entries)]
        return meanings

    def resolve(self, mention: Reference) -> list[Reference]:
        # Obsidian writes a link in a note's fields too.
        link = WIKI_LINK.fullmatch(mention.target)
        mention = mention._replace(target=note_name(link[1])) if link else mention
        meanings = self.meanings_of(mention.target)
        if not meanings and self.complete:
            message = f"there is no {self.what} named {quoted(mention.target)}"
            raise Mistake(message, mention.place, self._hint(mention.target) or self.advice)
        if len(meanings) > 1 and [entry.id for entry in meanings[0]] != [
            entry.id for entry in meanings[-1]
        ]:
            hint = "; ".join(
                _how_to_mention(meaning, comparable(mention.target)) for meaning in meanings[:5]
            )
            raise Mistake(
                f"{quoted(mention.target)} names more than one {self.what}, so cardgen cannot "
                "tell which you mean",
                mention.place,
                WithFormWording(
                    hint, in_forms="remove it here, and choose the one you mean from the list"
                ),
            )
        return [mention._replace(target=entry.id) for meaning in meanings[:1] for entry in meaning]

    def _hint(self, typed: str) -> str:
        if other := self.everything.get(comparable(typed)):
            return (
                f"that is one of the game's {other.kind}s, and they cannot go here. You can "
                f"{self.advice}"
            )
        if self.comparisons > MOST_COMPARISONS:
            return ""
        self.comparisons += len(self.names)
        return did_you_mean(typed, self.names)

    def resolve_all(
        self, lists: Iterable[Reference], report: Report, *, counted: bool = False
    ) -> tuple[Reference, ...]:
        found: list[Reference] = []
        for typed in lists:
            for piece in self.divide(typed.target):
                name, times = self.name_and_times(piece) if counted else (piece, 1)
                mention = Reference(name, narrowed(typed.place, name), times)
                if 1 <= times <= limits.COPIES:
                    found += report.attempt(self.resolve, mention) or []
                else:
                    report.error(
                        f"a number of copies must be from 1 to {limits.COPIES:,}", typed.place
                    )
        return tuple(found)

    def name_and_times(self, text: str) -> tuple[str, int]:
        match = comparable(text) not in self.meanings and (
            TIMES_FIRST.fullmatch(text) or TIMES_LAST.fullmatch(text)
        )
        return (match["name"], int(match["times"])) if match else (text, 1)

    def _knows(self, text: str) -> bool:
        return comparable(self.name_and_times(text)[0]) in self.meanings

    def divide(self, text: str) -> list[str]:
        """A list typed as text. A known name stays whole though it holds commas."""
        if self._knows(text):
            return [text]
        pieces = [piece.strip() for piece in split_members(text) if piece.strip()]
        names, start = [], 0
        while start < len(pieces):
            longer = range(min(start + MOST_COMMAS_IN_A_NAME + 1, len(pieces)), start + 1, -1)
            end = next(
                (end for end in longer if self._knows(", ".join(pieces[start:end]))), start + 1
            )
            names.append(", ".join(pieces[start:end]))
            start = end
        return names


def _how_to_mention(meaning: tuple[Entry, ...], shared_name: str) -> str:
    entry = meaning[0]
    if len(meaning) > 1 or shared_name not in (comparable(entry.name), entry.id):
        return "if you mean the group, give the group another name"
    which = f"for the {entry.kind} at {entry.place}"
    return f"{which}, write {quoted(entry.code if entry.id == shared_name else entry.id)} here"


def link(entries: Sequence[Entry], incomplete: set[type[Entry]], report: Report) -> list[Entry]:
    """Links the entries in place, and returns them with any locations that are only mentioned."""
    if not any(isinstance(entry, Location) for entry in entries):
        entries = [*entries, *mentioned_locations(entries, report)]
    everything = {comparable(entry.name): entry for entry in entries}
    groups = _groups(entries)

    @cache
    def directory(kinds: tuple[str, ...], other_kinds: tuple[str, ...] = ()) -> Directory:
        members = [entry for entry in entries if entry.kind in kinds]
        taken = (
            {key for entry in members for key in (entry.id, comparable(entry.name))}
            if other_kinds
            else set()
        )
        members += [
            entry
            for entry in entries
            if entry.kind in other_kinds and comparable(entry.name) not in taken
        ]
        is_complete = not any(kind.kind in kinds + other_kinds for kind in incomplete)
        if kinds != (Character.kind,):
            return Directory(" or ".join(kinds), members, is_complete, everything)
        readers = Directory("character or group", members, is_complete, everything)
        for name, group in groups:
            readers.add(name, group)
        if EVERYONE not in readers.meanings:
            readers.add(EVERYONE, tuple(entry for entry in members if entry.copies != 0))
        readers.advice = (
            f'remove it here, or write the name of a character or a group, or "{EVERYONE}"'
        )
        return readers

    def linked_to(typed: Enclosed) -> Enclosed:
        return Enclosed(
            directory(CONTENTS).resolve_all(typed.contains, report, counted=True),
            directory((Location.kind,)).resolve_all(typed.opens, report),
        )

    mentions = 0
    for entry in entries:
        entry.enclosed = {seal: linked_to(typed) for seal, typed in entry.enclosed.items()}
        entry.sealed = tuple(
            note._replace(enclosed=linked_to(note.enclosed)) for note in entry.sealed
        )
        for name, declaration in fields_of(type(entry)).items():
            if not declaration.targets or not (typed := getattr(entry, name)):
                continue
            among = directory(declaration.targets, declaration.other_targets)
            if declaration.type is Type.REFERENCE:
                setattr(entry, name, next(iter(report.attempt(among.resolve, typed) or []), None))
            elif mentions > limits.PIECES:
                # Past the limit, which is reported later, linking would only take time.
                setattr(entry, name, ())
            elif declaration.type is Type.COUNTED_REFERENCES:
                setattr(entry, name, among.resolve_all(typed, report, counted=True))
            else:
                setattr(entry, name, linked := _once_each(among.resolve_all(typed, report)))
                mentions += len(linked)
    return list(entries)


def _once_each(references: Iterable[Reference]) -> tuple[Reference, ...]:
    return tuple({reference.target: reference for reference in references}.values())


def _groups(entries: Sequence[Entry]) -> list[tuple[str, tuple[Entry, ...]]]:
    """Each group and its members. Every member gets the spelling that came first."""
    names: dict[str, str] = {}
    members: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if isinstance(entry, Character):
            entry.groups = tuple(
                dict.fromkeys(names.setdefault(comparable(group), group) for group in entry.groups)
            )
            for group in entry.groups:
                members[group].append(entry)
    return [(name, tuple(group)) for name, group in members.items()]
