"""How a file refers to each entry, and how the page shows that. The page never shows an id."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from cardgen.load.identity import meant_by
from cardgen.model.entries import Entry
from cardgen.text import comparable, words_in

# A list or a gate could take any other name for something else.
SAFE_ALONE = re.compile(r"(?!.*\b(?:and|or|to|focus)\b)[^\W\d_](?:[^\W\d]|[ '’-])*", re.IGNORECASE)
SAFE_IN_BRACKETS = re.compile(r"[^\[\]|\\#]{1,150}")


class EntryNames:
    def __init__(self, entries: Sequence[Entry], other_words: Iterable[str]) -> None:
        """`other_words` have a meaning of their own, as the names of groups and skills do."""
        self._other_words = set(map(comparable, other_words))
        self._by_word: dict[str, list[Entry]] = defaultdict(list)
        self._by_code = {entry.code: entry for entry in entries}
        for entry in entries:
            for word in {comparable(entry.name), entry.id}:
                self._by_word[word].append(entry)
        self._entries = entries

    def meanings(self, typed: str, kinds: Collection[str] = ()) -> list[Entry]:
        """The entries that a name, id or code may mean. With no `kinds`, any kind counts."""
        found = self._by_word.get(comparable(typed)) or filter(None, [self._by_code.get(typed)])
        return meant_by(typed, [entry for entry in found if not kinds or entry.kind in kinds])

    def namesakes(self, name: str, besides: Entry | None = None) -> list[Entry]:
        found = self._by_word.get(word := comparable(name), [])
        return [entry for entry in found if comparable(entry.name) == word and entry is not besides]

    def unmistakable(self, entry: Entry) -> str:
        """Its id, or its code if the id could be taken for some entry's name."""
        return entry.code if self.namesakes(entry.id) or entry.id in self._other_words else entry.id

    def after_renaming(self, entry: Entry, name: str, *, in_brackets: bool) -> str:
        """What will mean this entry, once it has this name."""
        is_safe = (SAFE_IN_BRACKETS if in_brackets else SAFE_ALONE).fullmatch(name)
        is_taken = self.namesakes(name, entry) or comparable(name) in self._other_words
        is_taken = is_taken or (
            name == comparable(name) and self.meanings(name) not in ([], [entry])
        )
        if is_safe and not is_taken:
            return name
        is_id_taken = self.namesakes(entry.id, entry) or comparable(name) == entry.id
        return entry.code if is_id_taken else entry.id

    def label(self, entry: Entry, kinds: Collection[str] = ()) -> str:
        """Its name, with its printed code if the name alone could mean another of these kinds."""
        return entry.name if self.meanings(entry.name, kinds) == [entry] else with_code(entry)

    def labels(self, kinds: Collection[str]) -> list[str]:
        return [self.label(entry, kinds) for entry in self._entries if entry.kind in kinds]

    def without_ids(self, text: str, before: str) -> str:
        """Labels each id that the editor had to write. The pattern `before` precedes them."""

        def labelled(found: re.Match[str]) -> str:
            entries = self.meanings(found[2])
            if len(entries) != 1 or found[2] != self.unmistakable(entries[0]):
                return found[0]
            needs_it = self.after_renaming(entries[0], entries[0].name, in_brackets=bool(found[1]))
            return found[0] if needs_it == entries[0].name else found[1] + with_code(entries[0])

        return re.sub(rf"({before})([\w-]+)(?![\w-]| \()", labelled, text)

    def with_ids(self, text: str) -> str:
        """The reverse of `without_ids`, and of `label`."""
        codes = re.findall(r" \(([^()]+)\)", text)
        entries = {
            with_code(self._by_code[code]): self._by_code[code]
            for code in codes
            if code in self._by_code
        }
        if not entries:
            return text
        return words_in(entries).sub(lambda found: self.unmistakable(entries[found[0]]), text)


def with_code(entry: Entry) -> str:
    return f"{entry.name} ({entry.code})"
