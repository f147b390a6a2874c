"""The paper that still sends players to a character who is absent."""

from collections.abc import Collection, Iterator, Sequence

from cardgen.audit.findings import Finding
from cardgen.model.entries import Character, Entry
from cardgen.model.field_types import Printed
from cardgen.model.fields import Audience, fields_of
from cardgen.model.game import Game
from cardgen.model.given_names import given_names
from cardgen.model.holding import outermost
from cardgen.text import strings_in, words_in


def mentions_of_the_absent(
    game: Game, attending: Sequence[Character], absent: Collection[Character]
) -> Iterator[Finding]:
    """By a reference, by one of their names, or by a part of it that nobody who attends shares."""
    missing = {character.id: character for character in game.cast if character in absent}
    shared = {word for character in attending for word in character.name.split()}
    names = {
        name: character
        for character in missing.values()
        for name in (character.name, *given_names(character.name), *character.names.values())
        if name not in shared and name != name.lower()
    }
    typed = words_in(names)
    for entry in game.entries if missing else ():
        if entry.copies == 0 or all(outermost(owner) in absent for owner in game.owners(entry)):
            continue
        for label, values, text in _texts_of(entry, game):
            found = [names[name] for name in typed.findall(text)] if names else []
            found += [
                missing[key] for part, key in entry.mentions if key in missing and part in text
            ]
            for character in dict.fromkeys(found):
                yield Finding("mentions_absent", game.words(label, absent=character.name, **values))


def _texts_of(entry: Entry, game: Game) -> Iterator[tuple[str, dict[str, str], str]]:
    """For its own face and for each fold: a finding's label and values, and what is printed."""
    on_its_face = [
        getattr(entry, name)
        for name, declaration in fields_of(type(entry)).items()
        if declaration.audience in (Audience.OPEN, Audience.HOLDER)
        and declaration.handling.printed is not Printed.NEVER
        and not (
            declaration.targets
            or declaration.handling.is_a_picture
            or declaration.handling.names_others
        )
        and name not in ("player", "code")
    ]
    purposes = [way.to for way in getattr(entry, "ways", ())]
    text = "\n".join(strings_in([on_its_face, purposes, entry.extras]))
    named = {"name": entry.name, "code": entry.code}
    if isinstance(entry, Character):
        yield "mentions_absent", {"character": entry.name}, text
    else:
        yield "piece_mentions_absent", named | {"kind": game.words(entry.kind)}, text
    for outcome, inside in entry.outcomes.items():
        yield "fold_mentions_absent", named | {"fold": game.words.outcome(outcome)}, inside
    for number, note in enumerate(entry.sealed, 1):
        fold = note.when or game.words("page_number", page=number)
        yield "fold_mentions_absent", named | {"fold": fold}, f"{note.when}\n{note.text}"
