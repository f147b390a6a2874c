"""A contact may be anyone. One that names an entry follows it, and a near miss gets a warning."""

from collections.abc import Iterator, Sequence
from itertools import islice

from cardgen.diagnostics import WithFormWording
from cardgen.load.fields.field_reader import FieldReader
from cardgen.load.fields.story import by_heading, headed_texts
from cardgen.load.nodes import Node, Pairs, Text
from cardgen.load.prose.references import References
from cardgen.load.report import Report, likely_slip, quoted
from cardgen.load.sources import UnlinkedGame
from cardgen.model.entries import Character
from cardgen.model.given_names import given_names
from cardgen.text import comparable

# Each stranger is compared with the whole cast. No real game comes near this bound on the work.
MOST_COMPARISONS = 200_000


def link_contacts(draft: UnlinkedGame, report: Report) -> None:
    """Turns each contact that names an entry into a reference, which is filled in later."""
    cast = [entry for entry in draft.entries if isinstance(entry, Character)]
    if not any(character.contacts for character in cast):
        return
    references = References(list(draft.entries), draft.settings)

    def linked(name: str) -> str:
        entries = references.entries_called(name)
        return f"[[{entries[0].id}.name]]" if entries else name

    strangers = [
        name
        for character in cast
        if character.contacts
        for name in _names_in(draft.entries[character], draft.settings.field_readers[Character])
        if "[[" not in name.text and not references.entries_called(name.text)
    ]
    # A character who could not be read may be the one that was meant.
    if Character not in draft.incomplete:
        _warn_of_near_misses(strangers, cast, report)
    for character in cast:
        character.contacts = by_heading(
            (linked(name), text) for name, text in character.contacts.items()
        )


def _names_in(record: Node, field_reader: FieldReader) -> Iterator[Text]:
    """The names of a character's contacts, each with its place."""
    assert isinstance(record, Pairs)
    contacts = next(value for key, value in record if field_reader.find(key.text) == "contacts")
    return (name for name, _ in headed_texts(contacts, Report()))


def _warn_of_near_misses(strangers: list[Text], cast: Sequence[Character], report: Report) -> None:
    spellings = [character.name for character in cast]
    spellings += [character.id for character in cast if "id" in character.places]
    by_part = {
        comparable(part): f"did you mean {quoted(character.name)}?"
        for character in cast
        for part in given_names(character.name)
    }
    for name in islice(strangers, MOST_COMPARISONS // len(spellings)):
        if guess := by_part.get(comparable(name.text)) or likely_slip(name.text, spellings):
            report.warn(
                f"no character is called {quoted(name.text)}, so this contact prints as typed",
                name.place,
                WithFormWording(
                    f'{guess} If it is someone else, add them as a character with "copies: 0"',
                    in_forms=f"{guess} For someone else, add a character and set Copies to 0",
                ),
            )
