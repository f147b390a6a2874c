"""How numbers, names and lists are spelt in a QR link: see docs/qr-format.md.

Every list states its length and every text its end, so no fragment is the start of another and a
truncated one cannot be misread.
"""

import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Mapping
from string import ascii_lowercase, ascii_uppercase, digits

from cardgen.rules.vocabulary import split_field

DIGITS = digits + ascii_uppercase + ascii_lowercase
# A digit of this value or more says that the number goes on.
NUMBER_BASE = 31
FIRST_WAYS_HEAD, FIRST_SHEET_HEAD = 32, 40
WITH_FIELD, PACKED, SPELT, TEXT_END = "x", "y", "z", "."
# The largest prime that two digits can hold: any one wrong character, or two swapped, changes the
# check.
CHECK_PRIME, CHECK_FACTOR = 3833, 131

# Frozen: a name's position is its code on cards already printed. Never derive this from a ruleset.
_CODED = (
    "Physical, Social, Mental, Offense, Dexterity, Stamina, Charisma, Intelligence, Wits, "
    "Academics, Alertness, Animal Ken, Athletics, Awareness, Brawl, Computer, Crafts, Dodge, "
    "Drive, Empathy, Etiquette, Firearms, Influence, Intimidation, Investigation, Larceny, "
    "Leadership, Linguistics, Lore, Medicine, Melee, Occult, Performance, Politics, Science, "
    "Security, Stealth, Streetwise, Subterfuge, Survival, Normal, Aggravated, Bashing, Lethal, 1 "
    "Turn, 2 Turns"
)
NAME_CODES = dict(zip(_CODED.split(", "), DIGITS, strict=False))
# Those of every ruleset. By them the site knows a sheet from other rules.
CODED_ATTRIBUTES = tuple(NAME_CODES)[:9]
_CODED_SINCE_2 = ("Willpower", "Strength", "Manipulation", "Appearance", "Perception")
NAME_CODES_2 = dict(zip([*NAME_CODES, *_CODED_SINCE_2], DIGITS, strict=False))


def check(body: str) -> str:
    total = 0
    for character in body:
        total = (total * CHECK_FACTOR + ord(character)) % CHECK_PRIME
    return "".join(DIGITS[digit] for digit in divmod(total, len(DIGITS)))


def write_name(name: str, codes: Mapping[str, str] = NAME_CODES_2) -> str:
    if name in codes:
        return codes[name]
    base, field = split_field(name)
    if base in codes and name == f"{base} ({field})":
        return WITH_FIELD + codes[base] + write_text(field)
    return write_text(name)


def write_text(text: str) -> str:
    if re.fullmatch(r"[A-Za-z0-9 -]*", text):
        return SPELT + text.replace(" ", "_") + TEXT_END
    return PACKED + urlsafe_b64encode(text.encode()).decode().rstrip("=") + TEXT_END


def write_list(members: Iterable[str]) -> str:
    written = list(members)
    return write_number(len(written)) + "".join(written)


def write_signed(number: int) -> str:
    return write_number(2 * abs(number) - (number < 0))


def write_number(number: int) -> str:
    if number < 0:
        raise ValueError(f"a fragment cannot hold {number}")
    rest, digit = divmod(number, NUMBER_BASE)
    return DIGITS[NUMBER_BASE + digit] + write_number(rest) if rest else DIGITS[digit]


def write_bits(*flags: bool) -> int:
    return sum(flag << position for position, flag in enumerate(flags))
