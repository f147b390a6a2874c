"""The names of the players' files."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from cardgen.model.entries import Character

WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
LONGEST_NAME_BYTES = 120


def file_names(characters: Sequence[Character]) -> dict[Character, str]:
    """Safe on every system, and distinct even where letter case does not count."""
    names = {character: safe_name(character.name) for character in characters}
    uses = Counter(names.values())
    for character, name in names.items():
        if not name or uses[name] > 1 or WINDOWS_DEVICE.fullmatch(name):
            # "_" is in no plain name, and a code's bytes tell it from any other.
            code = re.sub("[^a-z0-9-]", _in_hex, character.code.lower())
            names[character] = f"{name}_{code}"
    return names


def safe_name(name: str) -> str:
    letters = unicodedata.normalize("NFKC", name).casefold()
    kept = (letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters)
    cut = "-".join("".join(kept).split()).encode()[:LONGEST_NAME_BYTES]
    return unicodedata.normalize("NFC", cut.decode(errors="ignore"))


def _in_hex(letter: re.Match[str]) -> str:
    return "~" + letter[0].encode().hex()
