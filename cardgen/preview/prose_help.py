"""Help with writing prose: mentioning someone, hiding words, and changing a name throughout."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

from starlette.routing import Route

from cardgen.diagnostics import Place
from cardgen.edit.changes.hiding import with_part_hidden
from cardgen.edit.changes.plain_names import NameChange, PlainNames
from cardgen.edit.forms.entry_names import with_code
from cardgen.edit.snapshot import GameSnapshot
from cardgen.load.prose.pronouns import FORMS
from cardgen.load.report import Mistake
from cardgen.model.entries import Character, Entry
from cardgen.preview.editing import Editing
from cardgen.preview.json_routes import json_route
from cardgen.preview.listing import Json
from cardgen.preview.search import plain_words

MOST_OFFERED = 40
# What may follow the dot in a reference to a character.
PARTS = {
    "first": "First name",
    "last": "Last name",
    "they": "As in “they ran”",
    "them": "As in “follow them”",
    "their": "As in “their hat”",
}


def prose_routes(editing: Editing) -> list[Route]:
    live = editing.live

    def offers(typed: str) -> list[Json]:
        return references_for(live.current(), typed)

    def hidden(before: str, selected: str, after: str) -> str:
        return with_part_hidden(before + selected + after, len(before), len(before + selected))

    def sightings(old: str, new: str, is_person: bool) -> list[Json]:
        return [
            {
                **sighting._asdict(),
                "mention": f"{sighting.mention.by.entry.name}, in {sighting.mention.field.label}",
                "isInWorkbook": bool(sighting.mention.place.sheet),
            }
            for sighting in PlainNames(live.current(), NameChange(old, new, is_person)).sightings()
        ]

    def replace(old: str, new: str, is_person: bool, keys: list[str]) -> bool:
        if not new.strip():
            raise Mistake("type the words to put in its place", Place())
        editing.editor.replace_plain_name(NameChange(old, new.strip(), is_person), keys)
        editing.announce()
        return True

    recast = {"old": str, "new": str, "is_person": bool}
    return [
        json_route("/references", asyncio.to_thread, offers, typed=str),
        json_route("/hidden", asyncio.to_thread, hidden, before=str, selected=str, after=str),
        json_route("/plain-names", editing.in_turn, sightings, **recast),
        json_route("/replace-name", editing.in_turn, replace, **recast, keys=list),
    ]


def references_for(snapshot: GameSnapshot, typed: str) -> list[Json]:
    """The entries and terms with a word that starts so. The cast comes first."""
    start = f" {plain_words(typed)}"
    entries = [entry for entry in snapshot.entries if start in f" {plain_words(entry.name)}"]
    entries.sort(key=lambda entry: not isinstance(entry, Character))
    found: list[Json] = [
        {
            "about": getattr(entry, "pronouns", "") or entry.kind,
            "ways": list(_ways(snapshot, entry)),
        }
        for entry in entries[:MOST_OFFERED]
    ]
    found += [
        {"about": name, "ways": [{"prints": text, "text": f"[[{name}]]", "title": "Term"}]}
        for name, text in snapshot.settings.terms.items()
        if start in f" {plain_words(name)}"
    ]
    return found[:MOST_OFFERED]


def _ways(snapshot: GameSnapshot, entry: Entry) -> Iterator[Json]:
    """The ways to mention it, each with what that prints."""
    names = snapshot.names
    key = names.after_renaming(entry, entry.name, in_brackets=True)
    shown = key if key == entry.name else with_code(entry)
    yield {"prints": names.label(entry), "text": f"[[{shown}]]", "title": "Name"}
    if not isinstance(entry, Character):
        return
    names_offered = {entry.name}
    for part, title in (PARTS | dict.fromkeys(entry.names, "Other name") | PARTS).items():
        # Its pronouns may be ones that the game has not spelt out.
        with suppress(Mistake):
            prints = snapshot.references.words_for(f"{key}.{part}", Place())
            if part in FORMS or prints not in names_offered:
                names_offered.add(prints)
                # This tells one "her" from the other.
                example = "hat" if part == "their" else ""
                yield {
                    "prints": prints,
                    "text": f"[[{shown}.{part}]]",
                    "title": title,
                    "example": example,
                }
