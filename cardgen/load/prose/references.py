"""`[[star]]`, `[[star.they]]`, `[[curfew]]` and the like: words that are written only once."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import PurePath

from cardgen.diagnostics import Place, WithFormWording, did_you_mean
from cardgen.load.identity import meant_by
from cardgen.load.prose.pronouns import FORMS, THEY, Pronouns, pronouns_from
from cardgen.load.prose.vault import note_name
from cardgen.load.report import Mistake, likely_slip, quoted, suggestion
from cardgen.load.settings.game_file import Settings
from cardgen.model.entries import Character, Entry, Handout
from cardgen.model.given_names import given_names
from cardgen.text import comparable

# The first group is a backslash before it, if there is one. A pattern that simply began with that
# optional group would be tried at every letter, which is ten times as slow.
REFERENCE = re.compile(r"(?:\\\[|\[)(?:(?<=(\\)\[))?\[([^\[\]\n]{1,200})\]\]")
PARTS = ("name", "first", "last", "code", "pronouns", *FORMS)
MEMBERS = "members"
# Within a table, the bar has a backslash before it.
BAR = re.compile(r"\\?\|")
# A name may hold a reference to a name that holds one, but no further.
DEEPEST_NAME = 3
MOST_HINTS = 50


class References:
    def __init__(self, entries: Sequence[Entry], settings: Settings) -> None:
        self._own_pronouns, self._words, self._hints = settings.pronouns, settings.game["words"], 0
        self._terms = {comparable(name): (name, text) for name, text in settings.terms.items()}
        self._named: dict[str, list[Entry]] = defaultdict(list)
        self._groups: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            self._named[comparable(entry.name)].append(entry)
            for group in getattr(entry, "groups", ()):
                self._groups[comparable(group)].append(entry)
        self._by_name = dict(self._named)
        self._named |= {
            entry.id: [entry]
            for entry in entries
            if "id" in entry.places or entry.id not in self._named
        }
        # Obsidian links to a note by the name of its file.
        notes = (entry for entry in entries if entry.place.file.lower().endswith(".md"))
        by_file = {comparable(PurePath(entry.place.file).stem): [entry] for entry in notes}
        by_code = {comparable(entry.code): [entry] for entry in entries}
        self._named = by_file | self._named
        self._keys = by_code | self._named
        # As they were typed: the entries themselves change as references are filled in.
        self._names = {entry: entry.name for entry in entries}
        # A long game has the same few references thousands of times.
        self._known_words: dict[tuple[str, int], str] = {}
        self.mentioned_by = cache(self._mentioned_by)
        self._other_names = {entry: getattr(entry, "names", {}) for entry in entries}

    def is_meant(self, typed: str) -> bool:
        """`[[REDACTED]]` is not, unless something has that name."""
        key, part, _ = self._split(typed)
        is_known = comparable(key) in self._keys or comparable(key) in self._terms
        return is_known or (part.lower() in (*PARTS, MEMBERS) and bool(key))

    def is_to_another_note(self, typed: str) -> bool:
        """Whether it could only be a link of Obsidian's, to something that is not an entry."""
        return not self.is_meant(typed) and "/" not in typed.partition(".")[2]

    def words_of_link(self, typed: str) -> str:
        target, own_words, *_ = [*BAR.split(typed, maxsplit=1), ""]
        return own_words.strip() or note_name(target) or target.lstrip("#")

    def guess_at(self, typed: str) -> str:
        self._hints += 1
        return likely_slip(typed, self._named) if self._hints < MOST_HINTS else ""

    def entries_called(self, name_or_id: str) -> list[Entry]:
        key = comparable(name_or_id)
        found = self._keys.get(key, [])
        namesakes = self._by_name.get(key, [])
        is_contested = namesakes and found[0] not in namesakes
        return meant_by(name_or_id, found + namesakes) if is_contested else found

    def meaning_of(self, typed: str) -> tuple[list[Entry], str]:
        """The entries that it may name, and the name or id by which it does."""
        key, part, _ = self._split(typed)
        return [] if part.lower() == MEMBERS else self.entries_called(key), key

    def _mentioned_by(self, typed: str) -> list[Entry]:
        key, part, _ = self._split(typed)
        if part.lower() == MEMBERS:
            return self._groups.get(comparable(key), [])
        return self.entries_called(key)[:1]

    def words_for(self, typed: str, place: Place, depth: int = 0) -> str:
        if (typed, depth) not in self._known_words:
            self._known_words[typed, depth] = self._words_for(typed, place, depth)
        return self._known_words[typed, depth]

    def _words_for(self, typed: str, place: Place, depth: int) -> str:
        key, part, own_words = self._split(typed)
        if depth > DEEPEST_NAME:
            raise Mistake(
                f"the name of {quoted(key)} refers to itself, so write that name in plain words",
                place,
            )
        if part.lower() == MEMBERS:
            text = self._members(key, place)
        elif comparable(key) in self._terms and not part:
            text = self._term(key, place)
        else:
            text = self._part_of(self._entry(key, part, place), part, place, depth)
        return own_words or self._filled(text, place, depth)

    def _filled(self, text: str, place: Place, depth: int) -> str:
        return REFERENCE.sub(lambda inner: self.words_for(inner[2], place, depth + 1), text)

    def _split(self, typed: str) -> tuple[str, str, str]:
        """What it names, the part after a dot, and the words after a bar."""
        if comparable(typed) in self._keys:
            return typed, "", ""
        target, own_words, *_ = [*BAR.split(typed, maxsplit=1), ""]
        key, dot, part = target.rpartition(".")
        is_a_link = comparable(key) not in self._keys or part == "md"
        if comparable(target) in self._keys:
            key, part = target, ""
        elif is_a_link and comparable(note_name(target)) in self._keys:
            key, part = note_name(target), ""
        elif not dot:
            key, part = target, ""
        return key, part.strip(), own_words.strip()

    def _part_of(self, entry: Entry, part: str, place: Place, depth: int) -> str:
        if part.lower() in FORMS or "/" in part:
            return self._agreeing(part, self._pronouns(entry, place), place)
        own = self._other_names[entry] | _page_numbers(entry)
        for spelling, text in own.items():
            if comparable(spelling) == comparable(part):
                return _with_capital_of(part, spelling, text)
        name = self._filled(self._names[entry], place, depth)
        words = given_names(name)
        parts = {"": name, "name": name, "first": words[0], "last": words[-1], "code": entry.code}
        if isinstance(entry, Character):
            parts["pronouns"] = entry.pronouns or f"{THEY.they}/{THEY.them}"
        if part.lower() not in parts:
            message = (
                f"cardgen does not know what to print for {quoted(part)} after the name "
                f"{quoted(name)}"
            )
            raise Mistake(message, place, _hint_for(entry, part, [*own, *PARTS]))
        return parts[part.lower()]

    def _term(self, key: str, place: Place) -> str:
        if entries := self.entries_called(key):
            message = f"{quoted(key)} is both a term and the name or id of a {entries[0].kind}"
            raise Mistake(
                WithFormWording(message, in_forms=message.replace(" name or id ", " name ")),
                place,
                "give the term another name in the game's settings",
            )
        return _with_capital_of(key.strip(), *self._terms[comparable(key)])

    def _members(self, group: str, place: Place) -> str:
        if not (members := self._groups.get(comparable(group))):
            hint = did_you_mean(group, self._groups) or WithFormWording(
                'check the spelling, or add this group to the "groups" of each character who is '
                "in it",
                in_forms='check the spelling, or add this group under "Groups" for each character '
                "who is in it",
            )
            raise Mistake(f"no character is in a group called {quoted(group)}", place, hint)
        *others, last = (self._names[member] for member in members)
        return f"{', '.join(others)} {self._words('and')} {last}" if others else last

    def _entry(self, key: str, part: str, place: Place) -> Entry:
        found = self.entries_called(key)
        if not found:
            self._hints += 1
            hint = self._close_to(key) if self._hints < MOST_HINTS else ""
            message = WithFormWording(
                f"no entry has the name or id {quoted(key)}",
                in_forms=f"nothing in the game is called {quoted(key)}",
            )
            if comparable(key) in self._groups:
                hint = f'for the names of its members, write "[[{key}.{MEMBERS}]]"'
            raise Mistake(
                message,
                place,
                hint
                or "check the spelling. If you want the double brackets printed as they are, put "
                "a backslash before them: \\[[",
            )
        # Twins share their name, and nothing else.
        is_shared = part.lower() in ("", "name") or (
            part.lower() in ("first", "last") and not any(map(self._other_names.get, found))
        )
        if len(found) > 1 and not is_shared:
            hint = WithFormWording(
                "write the id of the one you mean instead: "
                f"{', '.join(entry.id for entry in found[:5])}",
                in_forms="remove it, type @ and choose the one you mean",
            )
            raise Mistake(f"{quoted(key)} names more than one entry", place, hint)
        return found[0]

    def _close_to(self, key: str) -> str:
        names = [*self._names.values(), *(name for name, _ in self._terms.values())]
        return WithFormWording(
            did_you_mean(key, [*self._named, *self._terms]), in_forms=did_you_mean(key, names)
        )

    def _pronouns(self, entry: Entry, place: Place) -> Pronouns:
        if not isinstance(entry, Character):
            hint = 'only characters have pronouns, so write the word itself, such as "it"'
            raise Mistake(f"the {entry.kind} {quoted(entry.name)} has no pronouns", place, hint)
        if pronouns := pronouns_from(entry.pronouns, self._own_pronouns):
            return pronouns
        message = f"cardgen does not know the other forms of the pronouns {quoted(entry.pronouns)}"
        hint = WithFormWording(
            'spell them out in game.yaml, like "pronouns: [ne/nem/nir/nirs/nemself]"',
            in_forms='add all five forms under "Your own pronouns" in the game\'s settings, like '
            "ne/nem/nir/nirs/nemself",
        )
        raise Mistake(message, entry.place_of("pronouns"), hint)

    def _agreeing(self, part: str, pronouns: Pronouns, place: Place) -> str:
        match [word.strip() for word in part.split("/")]:
            case [field_reader]:
                word: str = getattr(pronouns, field_reader.lower())
                return (
                    word.upper()
                    if field_reader.isupper()
                    else word[0].upper() + word[1:]
                    if field_reader[0].isupper()
                    else word
                )
            case [one, other] if {one.lower(), other.lower()} in (
                {"he", "she"},
                {"his", "her"},
                {"him", "her"},
            ):
                hint = (
                    'write "they", "them" or "their" instead, and cardgen will print the right '
                    "word for the character"
                )
                raise Mistake(
                    f"{quoted(part)} would not change to match the character's pronouns",
                    place,
                    hint,
                )
            case [singular, plural]:
                return plural if pronouns.is_plural else singular
            case [for_he, for_she, for_others]:
                return {"he": for_he, "she": for_she}.get(comparable(pronouns.they), for_others)
        hint = (
            'write two words, as in "is/are", or three for he, she and anyone else, as in '
            '"king/queen/monarch"'
        )
        raise Mistake(f"{quoted(part)} has too many words to choose from", place, hint)


def _page_numbers(entry: Entry) -> dict[str, str]:
    """By the ids of its sealed notes."""
    notes = entry.sealed if isinstance(entry, Handout) and entry.booklet else ()
    return {note.id: str(number) for number, note in enumerate(notes, 1) if note.id}


def _with_capital_of(typed: str, spelling: str, text: str) -> str:
    """`[[Curfew]]` starts a sentence, if the term is called "curfew"."""
    return text[:1].upper() + text[1:] if typed[0].isupper() and spelling[0].islower() else text


def _hint_for(entry: Entry, part: str, known: list[str]) -> str:
    if any(note.id == comparable(part) for note in entry.sealed):
        return WithFormWording(
            'only the pages of a handout with "booklet: yes" have numbers',
            in_forms="only the pages of a booklet have numbers, so tick Booklet on that handout",
        )
    advice = (
        'For a word that changes with a character\'s pronouns, write "is/are" or '
        '"king/queen/monarch"'
    )
    hint = suggestion(part, known, advice)
    if not isinstance(entry, Character):
        return hint
    return WithFormWording(
        f'{hint}. For another name, add "names: {{{part}: ...}}" to the character',
        in_forms=f"{hint}. For another name, add it to the character's Other names",
    )
