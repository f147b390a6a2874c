"""The part of a QR link after `#`. Printed cards outlive releases: see docs/qr-format.md.

Every list states its length and every text its end, so no fragment is the start of another and a
truncated one cannot be misread. The site's fragment.js reads what is written here.
"""

import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from string import ascii_lowercase, ascii_uppercase, digits

from cardgen.rules.mechanics import Damage, Gear, Mechanics, Ways
from cardgen.rules.vocabulary import split_field

VERSION = "1"
DIGITS = digits + ascii_uppercase + ascii_lowercase
# A digit of this value or more says that the number goes on.
NUMBER_BASE = 31
FIRST_WAYS_HEAD = 32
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


def encode(mechanics: Mechanics) -> str:
    if mechanics is None:
        return ""
    body = VERSION + (_gear(mechanics) if isinstance(mechanics, Gear) else _ways(mechanics))
    return body + check(body)


def check(body: str) -> str:
    total = 0
    for character in body:
        total = (total * CHECK_FACTOR + ord(character)) % CHECK_PRIME
    return "".join(DIGITS[digit] for digit in divmod(total, len(DIGITS)))


def _gear(gear: Gear) -> str:
    optional = [
        "" if gear.bonus is None else _number(2 * abs(gear.bonus) - (gear.bonus < 0)),
        _damage(gear.damage) if gear.damage else "",
        _name(gear.carried_range) if gear.carried_range else "",
        "" if gear.uses is None else _number(gear.uses),
    ]
    head = DIGITS[_bits(gear.is_weapon, *map(bool, optional))]
    return (
        head
        + "".join(optional)
        + _list(map(_name, gear.abilities))
        + _list(map(_damage, gear.durability))
    )


def _ways(ways: Ways) -> str:
    head = DIGITS[
        FIRST_WAYS_HEAD + _bits(ways.automatic_success, ways.success_fold, ways.failure_fold)
    ]
    challenges = (
        _name(way.attribute) + _name(way.ability) + _number(way.difficulty)
        for way in ways.challenges
    )
    return (
        head
        + _list(challenges)
        + _list(_name(gate.ability) + _number(gate.level) for gate in ways.gates)
    )


def _damage(damage: Damage) -> str:
    return _number(damage.amount) + _name(damage.type)


def _name(name: str) -> str:
    if name in NAME_CODES:
        return NAME_CODES[name]
    base, field = split_field(name)
    if base in NAME_CODES and name == f"{base} ({field})":
        return WITH_FIELD + NAME_CODES[base] + _text(field)
    return _text(name)


def _text(text: str) -> str:
    if re.fullmatch(r"[A-Za-z0-9 -]*", text):
        return SPELT + text.replace(" ", "_") + TEXT_END
    return PACKED + urlsafe_b64encode(text.encode()).decode().rstrip("=") + TEXT_END


def _list(members: Iterable[str]) -> str:
    written = list(members)
    return _number(len(written)) + "".join(written)


def _number(number: int) -> str:
    if number < 0:
        raise ValueError(f"a fragment cannot hold {number}")
    rest, digit = divmod(number, NUMBER_BASE)
    return DIGITS[NUMBER_BASE + digit] + _number(rest) if rest else DIGITS[digit]


def _bits(*flags: bool) -> int:
    return sum(flag << position for position, flag in enumerate(flags))
