"""An entry's id and code, and which entry a word means.

Printed cards bear the code, so neither recipe may ever change.
"""

import unicodedata
from collections.abc import Sequence
from hashlib import sha256

from cardgen.model.entries import Entry
from cardgen.text import comparable

# No two of these look alike, in print or in a dim room.
CODE_ALPHABET = "23456789ACDEFHJKMNPQRTVWXY"


def id_from(name: str) -> str:
    folded = comparable(name)
    letters = (
        letter if unicodedata.category(letter)[0] in "LMN" else " "
        for letter in folded.replace("'", "")
    )
    return "-".join("".join(letters).split()) or folded


def code_from(entry_id: str) -> str:
    number = int.from_bytes(sha256(entry_id.encode()).digest()[:8], "big")
    code = ""
    for _ in range(6):
        number, digit = divmod(number, len(CODE_ALPHABET))
        code += CODE_ALPHABET[digit]
    return f"{code[:3]}-{code[3:]}"


def meant_by(typed: str, candidates: Sequence[Entry]) -> list[Entry]:
    """Chooses among the entries that have this word for their name or their id.

    A renamed entry keeps its id, and a new one may then take its old name. So "Key" means the
    entry of that name, and "key", written exactly as ids are, means the entry with that id.
    """
    word = comparable(typed)
    named = [entry for entry in candidates if comparable(entry.name) == word]
    others = [entry for entry in candidates if comparable(entry.name) != word]
    return others if others and (not named or typed.strip() == word) else named
