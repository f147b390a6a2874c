"""Names the entries that use a letter no font has."""

import unicodedata
from collections.abc import Iterator

from cardgen.diagnostics import Diagnostic, Place, error
from cardgen.model.game import Game

NOT_PRINTED = {"place", "places", "image", "carries", "powers", "to", "location"}
HINT = "remove it, or put a font that has it (.ttf or .otf) in the game's fonts/ folder"


def missing_letter_errors(game: Game, letters: set[str]) -> Iterator[Diagnostic]:
    unexplained = set(letters)
    for entry in game.entries if letters else ():
        fields = {name: value for name, value in vars(entry).items() if name not in NOT_PRINTED}
        fields |= fields.pop("outcomes")
        seen: set[str] = set()
        for name, value in fields.items():
            text = repr(value)
            if found := {letter for letter in letters - seen if repr(letter)[1:-1] in text}:
                seen |= found
                message = f'no font has {_named(found)}, in the {name} of "{entry.name}"'
                yield error(message, entry.place_of(name), HINT)
        unexplained -= seen
    if unexplained:
        yield error(f"no font has {_named(unexplained)}, in game.yaml or a template", Place("game.yaml"), HINT)


def _named(letters: set[str]) -> str:
    names = [f'"{letter}" (U+{ord(letter):04X} {unicodedata.name(letter, "unnamed")})' for letter in sorted(letters)]
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if names[3:] else "")
