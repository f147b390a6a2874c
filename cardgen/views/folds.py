"""Sealed notes and obstacle outcomes, with the decoys that make twins alike."""

from collections.abc import Iterator

from cardgen.model.entries import OUTCOMES, Entry, Sealed
from cardgen.model.game import Game
from cardgen.model.twins import Family, notes_by_occasion
from cardgen.rules.words import Words
from cardgen.views.piece import SEALED, Piece


def fold_pieces(game: Game) -> Iterator[Piece]:
    words = game.words
    for family in game.families:
        for entry in family.members:
            for key, (when, text) in _folds_of(entry, family, words):
                lead = words("open_on" if key in OUTCOMES else "open_when")
                yield Piece(
                    part="fold",
                    kind="",
                    key=fold_key(entry, key),
                    title=f"{entry.name} ({words('sealed')}: {when})",
                    entry=entry,
                    holders=game.holders(entry),
                    view={"name": entry.name, "code": entry.code, "lead": lead, "when": when, "text": text},
                    audience=SEALED,
                    twins=family.members[0].id if len(family.members) > 1 else "",
                )


def fold_key(entry: Entry, which: str) -> str:
    return f"fold/{entry.id}/{which}"


def _folds_of(entry: Entry, family: Family, words: Words) -> Iterator[tuple[str, Sealed]]:
    """In the same order for every twin. An entry's own notes are numbered first, and then its decoys."""
    for key in family.outcomes:
        yield key, Sealed(words(key), entry.outcomes.get(key, words("decoy")))
    own = notes_by_occasion(entry)
    numbers = {occasion: number for number, occasion in enumerate(own | family.whens, 1)}
    for occasion, when in family.whens.items():
        yield str(numbers[occasion]), Sealed(when, own[occasion].text if occasion in own else words("decoy"))
