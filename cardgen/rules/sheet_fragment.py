"""A sheet's QR link. The names of traits and fields are story, so it holds keys in their place."""

from collections.abc import Iterable

from cardgen.rules.mechanics import Sheet
from cardgen.rules.spelling import (
    CHECK_FACTOR,
    DIGITS,
    FIRST_SHEET_HEAD,
    NAME_CODES_2,
    write_list,
    write_signed,
    write_text,
)
from cardgen.rules.vocabulary import name_parts
from cardgen.text import comparable

WITH_FIELDS = "-"
# A hash starts with a digit that is no name code. This is the largest prime that then fits.
HASH_DIGITS, HASH_PRIME = 4, 2_621_603
# With more characters a code would crowd the sheet, so traits are left for the phone to ask.
LONGEST_WITH_TRAITS = 330
_CODES = {comparable(name): code for name, code in NAME_CODES_2.items()}


def write_sheet(sheet: Sheet) -> str:
    whole = _write(sheet, is_partial=False)
    if len(whole) <= LONGEST_WITH_TRAITS or not sheet.traits:
        return whole
    return _write(sheet._replace(traits=()), is_partial=True)


def _write(sheet: Sheet, *, is_partial: bool) -> str:
    return "".join(
        [
            DIGITS[FIRST_SHEET_HEAD + is_partial],
            write_text(sheet.code),
            _numbers(sheet.ratings + sheet.traits),
            write_list(sorted(_key(comparable(focus)) for focus in sheet.focuses)),
            _numbers(sheet.bonuses),
            _numbers(sheet.armour),
        ]
    )


def _numbers(pairs: Iterable[tuple[str, int]]) -> str:
    """Sorted, so that the order in which they were typed changes no code."""
    return write_list(sorted({_keys(name) + write_signed(number) for name, number in pairs}))


def _keys(name: str) -> str:
    base, fields = name_parts(name)
    return _key(base) + (WITH_FIELDS + write_list(sorted(map(_key, fields))) if fields else "")


def _key(word: str) -> str:
    if word in _CODES:
        return _CODES[word]
    total, base = 0, len(DIGITS)
    # Capitals, because browsers have no case folding.
    for byte in word.upper().encode():
        total = (total * CHECK_FACTOR + byte) % HASH_PRIME
    total += len(_CODES) * base ** (HASH_DIGITS - 1)
    return "".join(DIGITS[total // base**place % base] for place in reversed(range(HASH_DIGITS)))
