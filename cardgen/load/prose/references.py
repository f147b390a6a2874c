"""`[[star]]`, `[[star.they]]` and `[[star.is/are]]`: words that follow another entry."""

import re
from collections import defaultdict
from collections.abc import Sequence

from cardgen.diagnostics import Place, did_you_mean
from cardgen.load.prose.pronouns import FORMS, Pronouns, pronouns_from
from cardgen.load.report import Mistake, quoted, suggestion
from cardgen.model.entries import Character, Entry
from cardgen.text import comparable, given_names

REFERENCE = re.compile(r"(\\?)\[\[([^\[\]\n]{1,200})\]\]")
PARTS = ("name", "first", "last", "code", *FORMS)
# A name may hold a reference to a name that holds one, but no further.
DEEPEST_NAME = 3
MOST_HINTS = 50


class References:
    def __init__(self, entries: Sequence[Entry], own_pronouns: Sequence[Pronouns]) -> None:
        self._own_pronouns, self._hints = own_pronouns, 0
        self._named: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            self._named[comparable(entry.name)].append(entry)
        self._named |= {
            entry.id: [entry]
            for entry in entries
            if "id" in entry.places or entry.id not in self._named
        }
        # As they were typed: the entries themselves change as references are filled in.
        self._names = {entry: entry.name for entry in entries}

    def is_meant(self, typed: str) -> bool:
        """`[[REDACTED]]` is not, unless something has that name."""
        key, part = self._split(typed)
        return comparable(key) in self._named or (part.lower() in PARTS and bool(key))

    def entries_called(self, name_or_id: str) -> list[Entry]:
        return self._named.get(comparable(name_or_id), [])

    def meaning_of(self, typed: str) -> tuple[list[Entry], str]:
        """The entries that it may name, and the name or id by which it does."""
        key = self._split(typed)[0]
        return self.entries_called(key), key

    def words_for(self, typed: str, place: Place, depth: int = 0) -> str:
        key, part = self._split(typed)
        entry = self._entry(key, part, place)
        if part.lower() in FORMS or "/" in part:
            return self._agreeing(part, self._pronouns(entry, place), place)
        if depth > DEEPEST_NAME:
            raise Mistake(f"the name of {quoted(key)} refers to itself", place)
        name = REFERENCE.sub(
            lambda inner: self.words_for(inner[2], place, depth + 1), self._names[entry]
        )
        words = given_names(name)
        parts = {"": name, "name": name, "first": words[0], "last": words[-1], "code": entry.code}
        if part.lower() not in parts:
            hint = suggestion(
                part, PARTS, ('For a word that agrees, write "is/are" or "king/queen/monarch"')
            )
            raise Mistake(f"a reference has no part called {quoted(part)}", place, hint)
        return parts[part.lower()]

    def _split(self, typed: str) -> tuple[str, str]:
        key, dot, part = typed.rpartition(".")
        return (key, part.strip()) if dot and comparable(typed) not in self._named else (typed, "")

    def _entry(self, key: str, part: str, place: Place) -> Entry:
        found = self.entries_called(key)
        if not found:
            self._hints += 1
            hint = did_you_mean(key, self._named) if self._hints < MOST_HINTS else ""
            message = f"no entry has the name or id {quoted(key)}"
            raise Mistake(message, place, hint or "to print the brackets, write \\[[")
        if len(found) > 1 and part.lower() not in ("", "name", "first", "last"):
            hint = f"write the id of one: {', '.join(one.id for one in found[:5])}"
            raise Mistake(f"{quoted(key)} names more than one entry", place, hint)
        return found[0]

    def _pronouns(self, entry: Entry, place: Place) -> Pronouns:
        if not isinstance(entry, Character):
            raise Mistake(f"the {entry.kind} {quoted(entry.name)} has no pronouns", place)
        if pronouns := pronouns_from(entry.pronouns, self._own_pronouns):
            return pronouns
        message = f"the other forms of {quoted(entry.pronouns)} are not known"
        hint = 'spell them out in game.yaml, like "pronouns: [ne/nem/nir/nirs/nemself]"'
        raise Mistake(message, entry.place_of("pronouns"), hint)

    def _agreeing(self, part: str, pronouns: Pronouns, place: Place) -> str:
        match [word.strip() for word in part.split("/")]:
            case [form]:
                word: str = getattr(pronouns, form.lower())
                return (
                    word.upper()
                    if form.isupper()
                    else word[0].upper() + word[1:]
                    if form[0].isupper()
                    else word
                )
            case [one, other] if {one.lower(), other.lower()} in (
                {"he", "she"},
                {"his", "her"},
                {"him", "her"},
            ):
                hint = 'write "they", "them" or "their", which follow any pronouns'
                raise Mistake(f"{quoted(part)} would not follow the pronouns", place, hint)
            case [singular, plural]:
                return plural if pronouns.is_plural else singular
            case [for_he, for_she, for_others]:
                return {"he": for_he, "she": for_she}.get(comparable(pronouns.they), for_others)
        hint = 'write two, as in "is/are", or three, as in "king/queen/monarch"'
        raise Mistake(f"{quoted(part)} has too many forms", place, hint)
