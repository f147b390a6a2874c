"""A weapon's or item's stats in words, as cards, sheets and the binder show them."""

from cardgen.pieces.view import Row
from cardgen.rules.mechanics import Gear
from cardgen.rules.words import Words

BOXES_IN_A_GROUP = 5


def signed(bonus: int | None) -> str:
    return "" if bonus is None else f"{bonus:+}"


def gear_rows(gear: Gear, words: Words) -> tuple[Row, ...]:
    """For a sheet or the binder, where the bonus has no place of its own."""
    bonus = None if gear.against else gear.bonus
    applies = f"{signed(bonus)} {words.terms_of(gear.abilities)}".strip()
    armour = f"{signed(gear.bonus)} {words('versus')} {words.terms_of(gear.against)}"
    stats = (
        Row(words("defence"), armour if gear.against else ""),
        Row(words("abilities" if bonus is None else "bonus"), applies),
        *_other_stats(gear, words),
        Row(words("uses"), str(gear.uses or "")),
    )
    return tuple(row for row in stats if row.value)


def gear_cells(gear: Gear, words: Words) -> tuple[Row, ...]:
    """For its card, which has the bonus in its corner."""
    adds = (gear.bonus or 0) > 0 and not gear.against
    stats = (
        Row(words("adds_to" if adds else "abilities"), words.terms_of(gear.abilities)),
        Row(words("adds_to_defence"), words.terms_of(gear.against)),
        *_other_stats(gear, words),
        Row(words("uses"), " ".join([str(gear.uses), *_boxes(gear.uses)]) if gear.uses else ""),
    )
    return tuple(row for row in stats if row.value)


def _other_stats(gear: Gear, words: Words) -> tuple[Row, ...]:
    return (
        Row(words("damage"), words.damage(gear.damage) if gear.damage else "", leads=True),
        Row(words("range"), words.term(gear.range)),
        Row(words("durability"), words.damage(*gear.durability)),
    )


def _boxes(count: int) -> list[str]:
    starts = range(0, count, BOXES_IN_A_GROUP)
    return ["☐" * min(BOXES_IN_A_GROUP, count - start) for start in starts]
