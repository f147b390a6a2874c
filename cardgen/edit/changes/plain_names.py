"""Finds a name where it is typed as plain words, which follow no rename by themselves."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.edit.changes.mentions import Mention, fields_holding
from cardgen.edit.forms.controls import Scalar
from cardgen.edit.snapshot import GameSnapshot
from cardgen.load.prose.references import REFERENCE
from cardgen.model.entries import Entry
from cardgen.model.given_names import given_names
from cardgen.text import comparable, digest

# These hold no story.
SKIPPED_FIELDS = ("name", "id", "code", "player", "image", "icon")
LETTERS_AROUND, SHORTEST_GIVEN_NAME = 40, 3


class NameChange(NamedTuple):
    old: str
    new: str
    # A person's first and last names count by themselves.
    is_person: bool


class PlainMention(NamedTuple):
    # It changes if the text around it does.
    key: str
    mention: Mention
    before: str
    words: str
    after: str


class PlainNames:
    def __init__(
        self, snapshot: GameSnapshot, recast: NameChange, without: Entry | None = None
    ) -> None:
        """`without` is an entry that is about to be deleted."""
        self._without = without
        self._snapshot, self._recast = snapshot, recast
        self._parts = _changed_parts(recast) if recast.is_person else {}
        # "Vault Key" is no mention of "Key", and nor is the new name "Brass Key".
        words = [comparable(name) for name in (recast.old, *self._parts)]
        names = [recast.new, *(entry.name for entry in snapshot.entries if entry is not without)]
        others = [name for name in names if any(word in comparable(name) for word in words)]
        spellings = {name: f"(?i:{_as_pattern(name)})" for name in (*others, recast.old)}
        spellings |= {name: _as_pattern(name) for name in self._parts}
        longest_first = (spellings[name] for name in sorted(spellings, key=len, reverse=True))
        self._pattern = re.compile(
            rf"{REFERENCE.pattern}|(?<!\w)(?:{'|'.join(longest_first)})(?!\w)"
        )
        self._words, self._taken = words, set(map(comparable, others))

    def sightings(self) -> list[PlainMention]:
        return [
            sighting for mention in self._fields() for sighting in self._replaced(mention, ())[1]
        ]

    def replacing(self, keys: Collection[str]) -> list[Mention]:
        return [self._replaced(mention, keys)[0] for mention in self._fields()]

    def _fields(self) -> Iterator[Mention]:
        mentions = fields_holding(self._snapshot, self._words) if self._words[0] else ()
        return (
            mention
            for mention in mentions
            if mention.field.name not in SKIPPED_FIELDS and mention.by.entry is not self._without
        )

    def _replaced(
        self, mention: Mention, keys: Collection[str]
    ) -> tuple[Mention, list[PlainMention]]:
        sightings: list[PlainMention] = []

        def replaced(found: re.Match[str]) -> str:
            words, text = found[0], found.string
            is_whole = comparable(words) == comparable(self._recast.old)
            if comparable(words) in self._taken or not (is_whole or words in self._parts):
                return words
            new = self._recast.new if is_whole else self._parts[words]
            before = text[max(0, found.start() - LETTERS_AROUND) : found.start()]
            after = text[found.end() : found.end() + LETTERS_AROUND]
            key = digest(
                repr(
                    [mention.by.handle, mention.field.name, len(sightings), before, after]
                ).encode()
            )
            sightings.append(PlainMention(key, mention, before, words, after))
            return new if key in keys else words

        def change(scalar: Scalar, text: str) -> str:
            is_prose = scalar.widget in ("prose", "line") and not scalar.is_optional
            is_gate = scalar.widget == "line" and scalar.targets
            return self._pattern.sub(replaced, text) if is_prose and not is_gate else text

        shown = mention.edit.control.changed(mention.edit.shown, change)
        return mention._replace(edit=replace(mention.edit, shown=shown)), sightings


def _changed_parts(recast: NameChange) -> dict[str, str]:
    """The old first and last names, each with its new one."""
    old, new = given_names(recast.old), given_names(recast.new)
    parts = {old[-1]: new[-1], old[0]: new[0]}
    return {
        part: successor
        for part, successor in parts.items()
        if len(part) >= SHORTEST_GIVEN_NAME and part[0].isupper() and part not in (*new, recast.old)
    }


def _as_pattern(name: str) -> str:
    return re.sub("['’]", "['’]", r"\s+".join(map(re.escape, name.split())))
