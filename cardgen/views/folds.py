"""Sealed notes and obstacle outcomes.

Things with the same name are twins. A fold of another size, or no fold at all, would tell the poisoned
glass from the plain one, so a twin with nothing to hide gets a decoy.
"""

from collections import defaultdict
from collections.abc import Iterator

from cardgen.model.entries import Entry, Equipment, Obstacle, Sealed
from cardgen.model.game import Game
from cardgen.rules.vocabulary import fold
from cardgen.views.piece import SEALED, Piece


def fold_pieces(game: Game) -> Iterator[Piece]:
    words = game.words
    families: dict[object, list[Entry]] = defaultdict(list)
    for entry in game.entries:
        families[(entry.kind, fold(entry.name)) if isinstance(entry, Equipment | Obstacle) else entry].append(entry)
    for family in families.values():
        model = next((entry.sealed for entry in family if entry.sealed), ())
        decoys = [Sealed(note.when, words("decoy")) for note in model]
        notes = {
            entry: {
                **{key: Sealed(words(key), text) for key, text in _outcomes(entry).items() if text},
                **{str(number): note for number, note in enumerate(entry.sealed or decoys, 1)},
            }
            for entry in family
        }
        texts = (note.text for folds in notes.values() for note in folds.values())
        twins = tuple(dict.fromkeys(texts)) if len(family) > 1 else ()
        for entry, folds in notes.items():
            for key, (when, text) in folds.items():
                lead = words("open_when" if key.isdigit() else "open_on")
                yield Piece(
                    part="fold",
                    kind="",
                    key=f"fold/{entry.id}/{key}",
                    title=f"{entry.name} ({words('sealed')}: {when})",
                    entry=entry,
                    holders=game.holders(entry),
                    view={"name": entry.name, "code": entry.code, "lead": lead, "when": when, "text": text},
                    audience=SEALED,
                    twins=twins,
                )


def _outcomes(entry: Entry) -> dict[str, str]:
    return {"success": entry.success, "failure": entry.failure} if isinstance(entry, Obstacle) else {}
