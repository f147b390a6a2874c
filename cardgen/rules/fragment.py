"""The part of a QR link after `#`, which the site's codes/fragment.js reads.

Printed cards outlive releases: see docs/qr-format.md.
"""

from collections.abc import Mapping

from cardgen.rules.mechanics import Challenge, Damage, Gate, Gear, Need, Sheet, Wanted, Ways
from cardgen.rules.sheet_fragment import write_sheet
from cardgen.rules.spelling import (
    DIGITS,
    FIRST_WAYS_HEAD,
    NAME_CODES,
    NAME_CODES_2,
    check,
    write_bits,
    write_list,
    write_name,
    write_number,
    write_signed,
)


def encode(mechanics: Gear | Ways | Sheet) -> str:
    """In version 1 wherever that can say it all, so that a piece keeps the code it had."""
    if isinstance(mechanics, Sheet):
        body = "2" + write_sheet(mechanics)
    elif isinstance(mechanics, Gear):
        body = "2" + _gear_2(mechanics) if mechanics.against else "1" + _gear(mechanics, NAME_CODES)
    else:
        body = "1" + _ways_1(mechanics) if _fits_version_1(mechanics) else "2" + _ways_2(mechanics)
    return body + check(body)


def _gear(gear: Gear, codes: Mapping[str, str]) -> str:
    optional = [
        "" if gear.bonus is None else write_signed(gear.bonus),
        _damage(gear.damage, codes) if gear.damage else "",
        write_name(gear.carried_range, codes) if gear.carried_range else "",
        "" if gear.uses is None else write_number(gear.uses),
    ]
    head = DIGITS[write_bits(gear.is_weapon, *map(bool, optional))]
    abilities = write_list(write_name(name, codes) for name in gear.abilities)
    durability = write_list(_damage(limit, codes) for limit in gear.durability)
    return head + "".join(optional) + abilities + durability


def _gear_2(gear: Gear) -> str:
    return _gear(gear, NAME_CODES_2) + write_list(map(write_name, gear.against))


def _fits_version_1(ways: Ways) -> bool:
    def is_plain(challenge: Challenge) -> bool:
        shape = [(len(term.names), term.is_skill) for term in challenge.pool]
        return shape == [(1, False), (1, True)] and challenge.difficulty is not None

    return (
        not (ways.exceptional_fold or ways.critical_fold)
        and all(is_plain(challenge) and not challenge.fold for challenge in ways.challenges)
        and all([need.wanted for need in gate.needs] == [Wanted.LEVEL] for gate in ways.gates)
        and not any(gate.fold for gate in ways.gates)
    )


def _ways_head(ways: Ways) -> str:
    flags = write_bits(ways.automatic_success, ways.success_fold, ways.failure_fold)
    return DIGITS[FIRST_WAYS_HEAD + flags]


def _ways_1(ways: Ways) -> str:
    challenges = (
        "".join(write_name(term.names[0], NAME_CODES) for term in pool)
        + write_number(difficulty or 0)
        for pool, difficulty, _ in ways.challenges
    )
    levels = (gate.needs[0] for gate in ways.gates)
    gates = (write_name(need.name, NAME_CODES) + write_number(need.level) for need in levels)
    return _ways_head(ways) + write_list(challenges) + write_list(gates)


def _ways_2(ways: Ways) -> str:
    head = _ways_head(ways) + write_number(write_bits(ways.exceptional_fold, ways.critical_fold))
    return head + write_list(map(_challenge, ways.challenges)) + write_list(map(_gate, ways.gates))


def _challenge(challenge: Challenge) -> str:
    terms = (
        write_number(term.is_skill) + write_list(map(write_name, term.names))
        for term in challenge.pool
    )
    return (
        write_list(terms) + write_number(challenge.difficulty or 0) + write_number(challenge.fold)
    )


def _gate(gate: Gate) -> str:
    return write_list(map(_need, gate.needs)) + write_number(gate.fold)


def _need(need: Need) -> str:
    name = "" if need.is_thing else write_name(need.name)
    return (
        write_number(need.wanted)
        + name
        + (write_number(need.level) if need.wanted is Wanted.LEVEL else "")
    )


def _damage(damage: Damage, codes: Mapping[str, str]) -> str:
    return write_number(damage.amount) + write_name(damage.type, codes)
