"""Sealed notes and obstacle outcomes.

Props with the same name are twins. A fold of another size, or one fold fewer, would tell the poisoned
glass from the plain one, so a twin with less to hide gets decoys.
"""

from collections import defaultdict
from collections.abc import Iterator

from cardgen.model.entries import Entry, Equipment, Handout, Obstacle, Sealed
from cardgen.model.game import Game
from cardgen.rules.vocabulary import fold
from cardgen.rules.words import Words
from cardgen.views.piece import SEALED, Piece

OUTCOMES = ("success", "failure")


def fold_pieces(game: Game) -> Iterator[Piece]:
    words = game.words
    families: dict[object, list[Entry]] = defaultdict(list)
    for entry in game.entries:
        # A handout with an address is private, and so is what its fold says outside.
        is_prop = isinstance(entry, Equipment | Obstacle) or (isinstance(entry, Handout) and not entry.to)
        families[(entry.kind, fold(entry.name)) if is_prop else entry].append(entry)
    for family in families.values():
        notes = dict(_padded(family, words))
        texts = (note.text for folds in notes.values() for note in folds.values())
        twins = tuple(dict.fromkeys(texts)) if len(family) > 1 else ()
        for entry, folds in notes.items():
            for key, (when, text) in folds.items():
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
                    twins=twins,
                )


def fold_key(entry: Entry, which: str) -> str:
    return f"fold/{entry.id}/{which}"


def _padded(family: list[Entry], words: Words) -> Iterator[tuple[Entry, dict[str, Sealed]]]:
    """Each twin's folds, made up to as many as any of them has."""
    most = max((entry.sealed for entry in family), key=len)
    outcomes = [key for key in OUTCOMES if any(getattr(entry, key, "") for entry in family)]
    for entry in family:
        own = {fold(note.when) for note in entry.sealed}
        lacking = sorted(most, key=lambda note: fold(note.when) in own)[: len(most) - len(entry.sealed)]
        notes = [*entry.sealed, *(Sealed(note.when, words("decoy")) for note in lacking)]
        folds = {key: Sealed(words(key), getattr(entry, key) or words("decoy")) for key in outcomes}
        yield entry, folds | {str(number): note for number, note in enumerate(notes, 1)}
