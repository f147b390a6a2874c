"""A weapon's or item's stats in words, as cards, sheets and the binder show them."""

from cardgen.pieces.view import Row
from cardgen.rules.mechanics import Gear
from cardgen.rules.words import Words

BOXES_IN_A_GROUP = 5


def signed(bonus: int | None) -> str:
    return "" if bonus is None else f"{bonus:+}"


def gear_rows(gear: Gear, words: Words, *, to_tick: bool = False) -> tuple[Row, ...]:
    bonus = None if gear.against else gear.bonus
    applies = f"{signed(bonus)} {words.terms_of(gear.abilities)}".strip()
    armour = f"{signed(gear.bonus)} {words('versus')} {words.terms_of(gear.against)}"
    uses = [str(gear.uses), *(_boxes(gear.uses) if to_tick else ())] if gear.uses else []
    stats = (
        Row(words("defence"), armour if gear.against else ""),
        Row(words("abilities" if bonus is None else "bonus"), applies),
        Row(words("damage"), words.damage(gear.damage) if gear.damage else "", leads=True),
        Row(words("range"), words.term(gear.range)),
        Row(words("durability"), words.damage(*gear.durability)),
        Row(words("uses"), " ".join(uses)),
    )
    return tuple(row for row in stats if row.value)


def _boxes(count: int) -> list[str]:
    starts = range(0, count, BOXES_IN_A_GROUP)
    return ["☐" * min(BOXES_IN_A_GROUP, count - start) for start in starts]
