"""Where other entries refer to one, and what they should say once it is renamed or gone."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardgen.diagnostics import Place
from cardgen.edit.controls import Scalar, fitted
from cardgen.edit.forms import FormField, Forms
from cardgen.edit.reading import Reading, Written
from cardgen.edit.typed import fields_in, typed
from cardgen.edit.writers import Edit
from cardgen.load.prose.references import REFERENCE, References
from cardgen.load.report import Report
from cardgen.load.secrets.passages import MARKER
from cardgen.model.entries import Entry
from cardgen.text import comparable

# What stands around a name in a list or a gate. In "to find the Key", Key is only a word.
BEFORE = r"(?:^|[\n,;:&+\]]|\b(?:and|or|requires|needs)\b)[ *•–-]*(?:the |an? )?(?:[0-9]+ ?[x×] ?)?"
AFTER = r"(?= *(?:\(?[x×] ?[0-9]+\)?)? *(?:\.?$|[\n,;:&+\[]|(?:and|or|to)\b))"


class Mention(NamedTuple):
    """One field of another entry that refers to it."""

    by: Written
    field: FormField
    place: Place
    # What the field becomes. It stays as it is if that takes its author's judgement.
    edit: Edit


def mentions_after_renaming(reading: Reading, entry: Entry, name: str) -> list[Mention]:
    new = reading.surest_mention(entry, name)

    def renamed(mention: str) -> str:
        # It keeps its id.
        return mention if comparable(mention) != comparable(entry.name) else new

    def bare(_: Scalar, text: str, pattern: re.Pattern[str]) -> str:
        return pattern.sub(lambda one: one[1] + renamed(one[2]) if one[2] else one[0], text)

    def bracketed(inside: str, key: str) -> str:
        return f"[[{inside.replace(key, renamed(key) if key != entry.id else key, 1)}]]"

    return list(_mentions(reading, entry, bare, bracketed))


def mentions_after_deleting(reading: Reading, entry: Entry) -> list[Mention]:
    """Removes the entry from lists. In prose and contacts it becomes plain text. A gate stays."""
    references = References(reading.entries, reading.settings)

    def bare(control: Scalar, text: str, pattern: re.Pattern[str]) -> str:
        is_alone = len(reading.directory.divide(text)) == 1 and not MARKER.search(text)
        return "" if control.is_optional and is_alone else text

    def bracketed(inside: str, _: str) -> str:
        return Report().attempt(references.words_for, inside, Place()) or f"[[{inside}]]"

    found = _mentions(reading, entry, bare, bracketed)
    return [one for one in found if one.by.entry is not entry]


def _mentions(
    reading: Reading,
    entry: Entry,
    bare: Callable[[Scalar, str, re.Pattern[str]], str],
    bracketed: Callable[[str, str], str],
) -> Iterator[Mention]:
    references = References(reading.entries, reading.settings)
    spellings = {comparable(entry.name), entry.id}
    others = [one for one in reading.entries if one is not entry]
    namesakes = {one.kind for one in others if comparable(one.name) == comparable(entry.name)}
    longer = [one.name for one in others if any(key in comparable(one.name) for key in spellings)]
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
            is_shared = not namesakes.isdisjoint(control.targets)
            own = spellings - {comparable(entry.name)} if is_shared else spellings
            pattern = _pattern(own, [one for one in longer if comparable(one) not in own])
            if any(found[2] for found in pattern.finditer(text)):
                hits.append(text)
                text = bare(control, text, pattern)
        return REFERENCE.sub(in_brackets, text)

    forms = {in_table: Forms(reading, in_table=in_table) for in_table in (False, True)}
    for other in reading.written.values():
        form = reading.settings.forms[type(other.entry)]
        for name, (key, node) in fields_in(other.record, form).items():
            text = comparable(node.spelt_out())
            if name not in form.fields or not any(one in text for one in spellings):
                continue
            field = forms[bool(node.place.cell)].field(type(other.entry), name)
            control, shown = fitted(field.control, typed(node), field.targets)
            hits.clear()
            new = control.changed(shown, change)
            if hits:
                edit = Edit(key.typed, control, typed(node), new)
                yield Mention(other, field, node.place, edit)


def _pattern(own: set[str], longer: list[str]) -> re.Pattern[str]:
    """Finds what stands before a name, and in group 2 the name if it is one of `own`."""

    def any_of(names: list[str] | set[str]) -> str:
        words = (map(re.escape, name.split()) for name in sorted(names, key=len, reverse=True))
        either = "|".join(r"\s+".join(one) for one in words) or "(?!)"
        return re.sub("['’]", "['’]", either)

    return re.compile(f"({BEFORE})(?:{any_of(longer)}|({any_of(own)})){AFTER}", re.IGNORECASE)
