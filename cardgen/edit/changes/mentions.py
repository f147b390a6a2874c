"""Where other entries refer to one, and what they should say once it is renamed or gone."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.diagnostics import Place
from cardgen.edit.forms.controls import Scalar, fitted
from cardgen.edit.forms.fields import FormField, Forms
from cardgen.edit.raw_values import fields_in, typed
from cardgen.edit.snapshot import GameSnapshot, SourceEntry
from cardgen.edit.writers.writer import Edit
from cardgen.load.prose.references import REFERENCE
from cardgen.load.report import Report
from cardgen.load.secrets.passages import MARKER
from cardgen.model.entries import Entry
from cardgen.text import comparable

# What stands around a name in a list or a gate. In "to find the Key", Key is only a word.
BEFORE = r"(?:^|[\n,;:&+\]]|\b(?:and|or|requires|needs)\b)[ *•–-]*(?:the |an? )?(?:[0-9]+ ?[x×] ?)?"
AFTER = r"(?= *(?:\(?[x×] ?[0-9]+\)?)? *(?:\.?$|[\n,;:&+\[]|(?:and|or|to)\b))"


Span = tuple[int, int]


class Mention(NamedTuple):
    """One field of another entry that refers to it."""

    by: SourceEntry
    field: FormField
    place: Place
    # What the field becomes. It stays as it is if that takes its author's judgement.
    edit: Edit


def mentions_after_renaming(snapshot: GameSnapshot, entry: Entry, name: str) -> list[Mention]:
    def renamed(mention: str, *, in_brackets: bool) -> str:
        # It keeps its id and its code.
        if comparable(mention) != comparable(entry.name):
            return mention
        return snapshot.names.after_renaming(entry, name, in_brackets=in_brackets)

    def bare(_: Scalar, text: str, spans: list[Span]) -> str:
        for start, end in reversed(spans):
            text = text[:start] + renamed(text[start:end], in_brackets=False) + text[end:]
        return text

    def bracketed(inside: str, key: str) -> str:
        new = key if key == entry.id else renamed(key, in_brackets=True)
        return f"[[{inside.replace(key, new, 1)}]]"

    return list(_mentions(snapshot, entry, bare, bracketed))


def mentions_after_deleting(snapshot: GameSnapshot, entry: Entry) -> list[Mention]:
    """Removes the entry from lists. In prose and contacts it becomes plain text. A gate stays."""

    def bare(control: Scalar, text: str, _: list[Span]) -> str:
        is_alone = len(snapshot.directory.divide(text)) == 1 and not MARKER.search(text)
        return "" if control.is_optional and is_alone else text

    def bracketed(inside: str, _: str) -> str:
        return Report().attempt(snapshot.references.words_for, inside, Place()) or f"[[{inside}]]"

    found = _mentions(snapshot, entry, bare, bracketed)
    return [mention for mention in found if mention.by.entry is not entry]


def _mentions(
    snapshot: GameSnapshot,
    entry: Entry,
    bare: Callable[[Scalar, str, list[Span]], str],
    bracketed: Callable[[str, str], str],
) -> Iterator[Mention]:
    references = snapshot.references
    spellings = {comparable(entry.name), entry.id, comparable(entry.code)}
    names = (comparable(other.name) for other in snapshot.entries)
    longer = [
        name for name in names if name not in spellings and any(key in name for key in spellings)
    ]
    pattern = _pattern(spellings, longer)
    hits: list[str] = []

    def in_brackets(found: re.Match[str]) -> str:
        meanings, key = references.meaning_of(found[2])
        if found[1] or meanings != [entry]:
            return found[0]
        hits.append(key)
        return bracketed(found[2], key)

    def change(control: Scalar, text: str) -> str:
        if control.is_any_name and references.entries_called(text) == [entry]:
            hits.append(text)
            return bracketed(text, text).removeprefix("[[").removesuffix("]]")
        if entry.kind in control.targets:
            # A name that a twin shares goes on meaning the twin.
            spans = [
                found.span(2)
                for found in pattern.finditer(text)
                if found[2] and snapshot.names.meanings(found[2], control.targets) == [entry]
            ]
            if spans:
                hits.append(text)
                text = bare(control, text, spans)
        return REFERENCE.sub(in_brackets, text)

    for other, field, place, edit in fields_holding(snapshot, spellings):
        hits.clear()
        new = edit.control.changed(edit.shown, change)
        if hits:
            yield Mention(other, field, place, replace(edit, shown=new))


def fields_holding(snapshot: GameSnapshot, words: Collection[str]) -> Iterator[Mention]:
    """Every field whose text may hold one of these, with an edit that changes nothing yet."""
    forms = {in_table: Forms(snapshot, in_table=in_table) for in_table in (False, True)}
    for source_entry in snapshot.source_entries.values():
        field_reader = snapshot.settings.field_readers[type(source_entry.entry)]
        for name, (key, node) in fields_in(source_entry.record, field_reader).items():
            text = comparable(node.spelt_out())
            if name in field_reader.fields and any(word in text for word in words):
                field = forms[bool(node.place.cell)].field(type(source_entry.entry), name)
                control, shown = fitted(field.control, typed(node), field.targets)
                yield Mention(
                    source_entry, field, node.place, Edit(key.typed, control, typed(node), shown)
                )


def _pattern(own: set[str], longer: list[str]) -> re.Pattern[str]:
    """Finds what stands before a name, and in group 2 the name if it is one of `own`."""

    def any_of(names: list[str] | set[str]) -> str:
        words = (map(re.escape, name.split()) for name in sorted(names, key=len, reverse=True))
        either = "|".join(r"\s+".join(spelling) for spelling in words) or "(?!)"
        return re.sub("['’]", "['’]", either)

    return re.compile(f"({BEFORE})(?:{any_of(longer)}|({any_of(own)})){AFTER}", re.IGNORECASE)
