"""The pools that a sheet adds up for its player."""

from collections.abc import Iterator

from cardgen.pieces.sheet.views import SumView
from cardgen.pieces.stats import signed
from cardgen.rules.mechanics import Pool
from cardgen.rules.ratings import Ratings
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.words import Words


def summed_pools(ratings: Ratings, rules: Ruleset, words: Words) -> Iterator[SumView]:
    """The defences and the game's own pools, and then what armour makes of a defence."""
    pools = rules.named_pools(words)
    for name, pool in pools.items():
        parts = f"{words.pool(pool)} {with_gear(pool, ratings, words)}".strip()
        yield SumView(name, parts, str(ratings.total(pool)))
    armour: dict[tuple[str, int], list[str]] = {}
    for attack, bonus in ratings.armour().items():
        armour.setdefault((rules.defence_against(attack, words), bonus), []).append(attack)
    for (defence, bonus), attacks in armour.items():
        if defence:
            against = words("in_armour", against=f"{words('versus')} {words.terms_of(attacks)}")
            yield SumView(defence, against, str(ratings.total(pools[defence]) + bonus))
        else:
            yield SumView(words.defence_against(attacks), "", signed(bonus))


def with_gear(pool: Pool, ratings: Ratings, words: Words) -> str:
    total = ratings.total_with_gear(pool)
    return f"({words('with_gear', total=total)})" if total > ratings.total(pool) else ""
