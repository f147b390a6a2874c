"""An entry's id and code. Printed cards bear the code, so neither recipe may ever change."""

import unicodedata
from hashlib import sha256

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
