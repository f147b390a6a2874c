"""Fills in what the entries' texts mention: references, pictures and icons."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from os.path import isfile
from typing import Any
from urllib.parse import unquote

from cardgen.diagnostics import Place
from cardgen.load.checks.icons import Icons
from cardgen.load.checks.pictures import checked_picture
from cardgen.load.fields.story import by_heading
from cardgen.load.files import read_text
from cardgen.load.prose.references import BAR, REFERENCE, References
from cardgen.load.prose.vault import (
    EMBEDDED_PICTURE,
    embedded_file,
    links_to_other_notes,
    note_name,
)
from cardgen.load.report import Mistake, Report
from cardgen.load.settings.game_file import Settings
from cardgen.model.entries import STORYTELLER, Enclosed, Entry, Picture, Reference, Sealed
from cardgen.model.fields import fields_of
from cardgen.model.pictures import picture_url, pixels_across
from cardgen.text import FENCED

PICTURE = re.compile(r"!\[([^\[\]\n]*)\]\(([^()\n]+)\)")
ICON = re.compile(r":(?<![\w:]:)([^\W\d][\w-]*):(?!\w)")
# These name an entry, or say how to read a reference to it.
AS_TYPED = ("id", "code", "pronouns", "icon")
FULL_STOP = re.compile(r"\.(?!\.)")
# These hold text that was typed within another field, as "Success 2" has become part of a way.
DERIVED = ("challenge", "requires", "focuses", "track_notes", "extras", "annotated")
# A picture's description does not print, and these would be taken for markup within it.
NOT_IN_A_DESCRIPTION = re.compile("[*<>|]")
Change = Callable[[str], str]


def fill_in_marks(
    icons: Icons, entries: Sequence[Entry], settings: Settings, is_complete: bool, report: Report
) -> None:
    """Changes the entries in place. A game with no reference keeps its `[[REDACTED]]`."""
    marked = [(entry, name) for entry in entries for name in _marked_fields(entry)]
    if not marked:
        return
    references = References(entries, settings)

    def typed() -> Iterator[str]:
        texts = (_texts_of(entry, name) for entry, name in marked)
        return (found[2] for text in texts for found in REFERENCE.finditer(text))

    has_references = is_complete and (
        settings.prints_other_links
        or any(map(references.is_meant, typed()))
        # A game's only reference may be mistyped.
        or any(map(references.guess_at, dict.fromkeys(typed())))
    )
    other_links: list[tuple[str, Place, str]] = []
    lines_of = cache(
        lambda file: (Report().attempt(read_text, icons.folder, file, Report()) or "").splitlines()
    )

    file_of = cache(partial(embedded_file, folder=icons.folder))

    def as_a_picture(found: re.Match[str]) -> str:
        # In Markdown, a bracket would end the address.
        return f"![]({file_of(found[1].strip()).replace('(', '%28').replace(')', '%29')})"

    def filled(text: str, entry: Entry, place: Place, pixels: int) -> str:
        mentioned: list[Entry] = []
        is_in_a_note = place.file.lower().endswith(".md")

        def words(found: re.Match[str]) -> str:
            if found[1]:
                return found[0][1:]
            if is_in_a_note and references.is_to_another_note(found[2]):
                name = note_name(BAR.split(found[2])[0])
                if not settings.prints_other_links:
                    where = _place_of(found[0], place, lines_of(place.file))
                    other_links.append((name or found[2], where, references.guess_at(name)))
                return references.words_of_link(found[2])
            try:
                given = references.words_for(found[2], place)
            except Mistake as mistake:
                if mistake.diagnostic.place == place and not place.cell:
                    exact = _place_of(found[0], place, lines_of(place.file))
                    mistake.diagnostic = mistake.diagnostic._replace(place=exact)
                report.add(mistake)
                return found[0]
            mentioned.extend(references.mentioned_by(found[2]))
            # "Jr." at the end of a sentence has one stop.
            has_two_stops = given.endswith(".") and FULL_STOP.match(text, found.end())
            return given[:-1] if has_two_stops else given

        text = EMBEDDED_PICTURE.sub(as_a_picture, text) if pixels else text
        # A note that is embedded in another prints as a link to it would.
        text = text.replace("![[", "[[") if has_references and is_in_a_note else text
        text = REFERENCE.sub(words, text) if has_references else text
        text = _with_pictures(text, place, pixels, icons) if pixels else text
        entry.mentions += tuple((text, other.id) for other in dict.fromkeys(mentioned))
        return text

    for entry, name in marked:
        declared = fields_of(type(entry)).get(name)
        is_prose = (
            declared.is_prose or declared.handling.holds_prose
            if declared
            else name in ("extras", "annotated")
        )
        # Only what players read counts as a mention.
        is_for_staff = name == "annotated" or (declared and declared.audience is STORYTELLER)
        mentions = entry.mentions
        pixels = pixels_across(settings.game["printing"][entry.kind]) * is_prose
        in_text = partial(filled, entry=entry, place=entry.place_of(name), pixels=pixels)
        in_heading = partial(in_text, pixels=0)
        setattr(entry, name, _with_each_text(getattr(entry, name), in_text, in_heading))
        entry.mentions = mentions if is_for_staff else entry.mentions
    if other_links:
        report.add(links_to_other_notes(other_links))


def _marked_fields(entry: Entry) -> Iterator[str]:
    declared = fields_of(type(entry))
    given = {name for name in entry.places if name in declared and name not in AS_TYPED}
    # A place that is only mentioned has a name, but no fields.
    for name in sorted({"name", *given, *DERIVED}):
        text = _texts_of(entry, name) if getattr(entry, name, None) else ""
        if "[[" in text or "![" in text or ICON.search(text):
            yield name


def _texts_of(entry: Entry, name: str) -> str:
    texts: list[str] = []

    def noted(text: str) -> str:
        texts.append(text)
        return text

    if isinstance(value := getattr(entry, name), str):
        return value
    _with_each_text(value, noted, noted)
    return "\n".join(texts)


def _with_each_text(value: Any, in_text: Change, in_heading: Change) -> Any:
    """A heading, or the outside of a sealed note, is a plain line that cannot show a picture."""
    changed = partial(_with_each_text, in_text=in_text, in_heading=in_heading)
    match value:
        case str():
            return in_text(value)
        case Mapping():
            return _merged([(in_heading(key), changed(part)) for key, part in value.items()])
        case Sealed():
            return value._replace(when=in_heading(value.when), text=in_text(value.text))
        case tuple() if not isinstance(value, Reference | Picture | Enclosed):
            parts = list(map(changed, value))
            return tuple(parts) if type(value) is tuple else type(value)(*parts)
    return value


def _merged(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Two headings may be the same once they are filled in. What is under them is put together."""
    if all(isinstance(value, str) for _, value in pairs):
        return by_heading(pairs)
    merged: dict[str, Any] = {}
    for key, value in pairs:
        merged[key] = merged[key] + value if key in merged else value
    return merged


def _place_of(mark: str, field: Place, lines: list[str]) -> Place:
    """In a long text, the first line from the field's own that holds the mark."""
    for number in range(max(field.line - 1, 0), len(lines)):
        if (column := lines[number].find(mark)) >= 0:
            return Place(field.file, number + 1, column + 1, len(mark), lines[number])
    return field


def _with_pictures(text: str, place: Place, pixels: int, icons: Icons) -> str:
    """Each gets the address by which the typesetter finds it. A fenced block stays as typed."""

    def picture(found: re.Match[str]) -> str:
        typed = Picture(_as_on_disk(found[2].strip(), icons), place)
        checked = icons.report.attempt(checked_picture, typed, icons.folder, True)
        return f"![{NOT_IN_A_DESCRIPTION.sub('', found[1])}]({picture_url(checked, pixels)})"

    def icon(found: re.Match[str]) -> str:
        url = icons.url_of(found[1], place)
        return f"![{found[0]}]({url})" if url else found[0]

    if "![" not in text and not ICON.search(text):
        return text
    parts = FENCED.split(text)
    parts[::2] = [ICON.sub(icon, PICTURE.sub(picture, part)) for part in parts[::2]]
    return "".join(parts)


def _as_on_disk(address: str, icons: Icons) -> str:
    """An editor may have written a space as %20."""
    places = (icons.folder / address, icons.folder / "images" / address)
    return address if any(map(isfile, places)) else unquote(address)
