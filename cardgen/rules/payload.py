"""What a QR code holds: a link when the game has a URL, otherwise the resolution in plain text."""

from cardgen.rules.fragment import encode
from cardgen.rules.mechanics import Gear, Mechanics, Ways
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.words import Words


def payload(mechanics: Mechanics, url: str, rules: Ruleset, words: Words) -> str:
    if url:
        page = url if url.endswith((".html", ".htm")) else url.rstrip("/") + "/"
        return f"{page}#{encode(mechanics)}"
    if mechanics is None:
        return rules.reminder(words)
    return (
        gear_in_short(mechanics, words)
        if isinstance(mechanics, Gear)
        else ways_in_short(mechanics, rules, words)
    )


def gear_in_short(gear: Gear, words: Words) -> str:
    # No "Word: text" at the start, which a camera would offer to open as a link.
    bonus = (
        words("no_bonus")
        if gear.bonus is None
        else f"{gear.bonus:+} {words.terms_of(gear.abilities)}".strip()
    )
    stats = {
        "damage": gear.damage and words.damage(gear.damage),
        "range": words.term(gear.carried_range),
        "durability": words.damage(*gear.durability),
        "uses": gear.uses,
    }
    heading = f"{words('weapon' if gear.is_weapon else 'item')}, {bonus}"
    return "\n".join([heading, *(f"{words(key)} {value}" for key, value in stats.items() if value)])


def ways_in_short(ways: Ways, rules: Ruleset, words: Words) -> str:
    tiers = f" {words('or')} ".join(
        f"{words.term(gate.ability)} {gate.level}" for gate in ways.gates
    )
    gates = [words("gate_in_short", tiers=tiers)] if tiers else []
    return "\n".join(rules.challenges_in_short(words, ways) + gates)
