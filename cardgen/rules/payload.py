"""What a QR code holds: a link when the game has a URL, otherwise the resolution in plain text."""

import re

from cardgen.rules.fragment import encode
from cardgen.rules.mechanics import Gate, Gear, Mechanics, Wanted, Ways
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.vocabulary import WILLPOWER
from cardgen.rules.words import Words

COLON = re.compile(" ?:")


def payload(mechanics: Mechanics, url: str, rules: Ruleset, words: Words) -> str:
    if not url:
        # An iPhone's camera is reported to ignore a text that holds "Word:".
        return COLON.sub(" -", in_short(mechanics, rules, words))
    return page_at(url) + ("" if mechanics is None else f"#{encode(mechanics)}")


def page_at(url: str) -> str:
    return url if url.endswith((".html", ".htm")) else url.rstrip("/") + "/"


def in_short(mechanics: Mechanics, rules: Ruleset, words: Words) -> str:
    if isinstance(mechanics, Gear):
        return gear_in_short(mechanics, words)
    if isinstance(mechanics, Ways):
        return ways_in_short(mechanics, rules, words)
    return rules.reminder(words)


def gear_in_short(gear: Gear, words: Words) -> str:
    applies = words.defence_against(gear.against) if gear.against else words.terms_of(gear.helps)
    bonus = words("no_bonus") if gear.bonus is None else f"{gear.bonus:+} {applies}".strip()
    stats = {
        "damage": gear.damage and words.damage(gear.damage),
        "range": words.term(gear.carried_range),
        "durability": words.damage(*gear.durability),
        "uses": gear.uses,
    }
    heading = f"{words('weapon' if gear.is_weapon else 'item')}, {bonus}"
    return "\n".join([heading, *(f"{words(key)} {value}" for key, value in stats.items() if value)])


def ways_in_short(ways: Ways, rules: Ruleset, words: Words) -> str:
    needs = [need for gate in ways.gates for need in gate.needs]
    is_plain = all(need.wanted is Wanted.LEVEL and need.name != WILLPOWER for need in needs)
    # A number says which line of the note to read, where that could be in doubt.
    is_numbered = sum(any(need.is_thing for need in gate.needs) for gate in ways.gates) > 1
    tiers = words.either(
        _gate_in_short(gate, number if is_numbered else None, words)
        for number, gate in enumerate(ways.gates, len(ways.challenges) + 1)
    )
    gates = [words("gate_in_short" if is_plain else "needs_in_short", tiers=tiers)] if tiers else []
    return "\n".join(rules.challenges_in_short(words, ways) + gates)


def _gate_in_short(gate: Gate, number: int | None, words: Words) -> str:
    """The name of an item or a power is story, so they are only counted."""
    parts = [words.gate(Gate((need,))) for need in gate.needs if not need.is_thing]
    for wanted, label in ((Wanted.ITEM, "named_item"), (Wanted.POWER, "named_power")):
        if count := sum(need.wanted is wanted for need in gate.needs):
            things = words(f"{label}s", count=count) if count > 1 else words(label)
            parts.append(words("at_number", what=things, number=number) if number else things)
    return f" {words('and')} ".join(parts)
