"""After a recast, finds where a name that is on paper still stands as plain text."""

from collections.abc import Iterator

from cardgen.diagnostics import Diagnostic, warning
from cardgen.model.fields import fields_of
from cardgen.model.game import Game
from cardgen.model.given_names import given_names
from cardgen.pipeline.reprints.record import PrintRecord
from cardgen.pipeline.reprints.record_file import FILE, read_record
from cardgen.text import strings_in, words_in

# Pieces whose title is their entry's name.
NAMED_PIECES = ("card", "note", "handout")


def surviving_names(game: Game) -> Iterator[Diagnostic]:
    record = read_record(game.folder / FILE)
    if not isinstance(record, PrintRecord) or not (old := _old_names(record, game)):
        return
    pattern = words_in(old)
    for entry in game.entries:
        texts = {
            name: getattr(entry, name)
            for name, declaration in fields_of(type(entry)).items()
            if not declaration.targets and name not in ("id", "image", "icon", "player", "names")
        }
        for field, value in {**texts, **entry.extras}.items():
            for name in dict.fromkeys(pattern.findall("\n".join(strings_in(value)))):
                now = game.by_id.get(old[name])
                hint = (
                    (f'write "[[{now.id}]]" instead, which always prints the current name')
                    if now
                    else "if this text means the one that had that name, change it"
                )
                what = (
                    f"which has since changed to {now.name}"
                    if now
                    else "which nothing in the game has any more"
                )
                yield warning(
                    (
                        f'this text still says "{name}". That is from a name that was printed '
                        f"earlier, {what}"
                    ),
                    entry.place_of(field),
                    hint,
                )


def _old_names(record: PrintRecord, game: Game) -> dict[str, str]:
    """The id that bore each. A character's first and last names count by themselves."""
    names = {}
    for (_, key), printed in record.paper.items():
        piece, _, its_id = key.partition("/")
        if piece in NAMED_PIECES:
            names[printed.title] = its_id
        elif piece in ("sheet", "sign") and its_id in record.envelopes:
            name, _ = record.envelopes[its_id]
            parts = [
                word
                for word in given_names(name)
                if piece == "sheet" and word[0].isupper() and len(word) > 2
            ]
            names |= dict.fromkeys([name, *parts], its_id)
    now = (entry.name for entry in game.entries)
    current = {word for name in now for word in (name, *name.split(), *given_names(name))}
    return {name: its_id for name, its_id in names.items() if name not in current}
