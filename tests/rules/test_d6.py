from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.rules import D6, d6
from cardgen.rules.d6 import Side, Speed
from cardgen.rules.mechanics import Damage, Gear

totals, dice = st.integers(0, 20), st.integers(1, 6)


def attacker_chance(attacker, defender, speed=Speed.NORMAL):
    winners = [d6.resolve(speed, attacker, defender, roll) for roll in product(d6.DIE, d6.DIE)]
    return Fraction(winners.count(Side.ATTACKER), len(winners))


def test_defaults():
    assert set(D6.attributes.names) == {
        "Offense",
        "Dexterity",
        "Stamina",
        "Charisma",
        "Intelligence",
        "Wits",
    }
    assert (D6.attributes.lowest, D6.attributes.cap, D6.abilities.lowest, D6.abilities.cap) == (
        1,
        5,
        0,
        5,
    )
    assert len(D6.abilities.names) == 19
    assert (D6.damage_types.names, D6.ranges.names) == (
        ("Bashing", "Lethal"),
        ("Melee", "1 Turn", "2 Turns"),
    )
    assert (D6.lowest_bonus, D6.bonus_cap, D6.has_challenges) == (0, 3, False)


@pytest.mark.parametrize(
    ("die", "total", "winner"), [(3, 10, Side.ATTACKER), (4, 11, Side.DEFENDER)]
)
def test_a_brawl_against_a_dodge_with_willpower(die, total, winner):
    attack, defence = d6.trait_total(4, 3, die=4), d6.trait_total(2, 3, willpower=True, die=die)
    assert (attack, defence, d6.winner(attack, defence)) == (11, total, winner)
    assert (
        d6.resolve(
            Speed.NORMAL, d6.trait_total(4, 3), d6.trait_total(2, 3, willpower=True), (4, die)
        )
        is winner
    )


def test_only_one_item_counts():
    assert d6.trait_total(2, 1, [1, 3, 2]) == 6


def test_equal_totals_favour_the_defender():
    assert attacker_chance(7, 7) == Fraction(15, 36)
    assert attacker_chance(7, 7, Speed.FASTER) == 0


@given(totals, totals, dice, dice)
def test_the_three_speeds(attacker, defender, one, other):
    assert (d6.resolve(Speed.NORMAL, attacker, defender, (one, other)) is Side.ATTACKER) == (
        attacker + one > defender + other
    )
    assert (d6.resolve(Speed.FASTER, attacker, defender, (one, other)) is Side.ATTACKER) == (
        attacker > defender
    )
    assert [d6.resolve(Speed.FASTEST, attacker, defender, agreed=side) for side in Side] == list(
        Side
    )


@pytest.mark.parametrize(
    ("speed", "rolled"),
    [(Speed.NORMAL, None), (Speed.NORMAL, (0, 3)), (Speed.NORMAL, (3, 7)), (Speed.FASTEST, (1, 2))],
)
def test_a_speed_needs_its_dice_or_its_agreement(speed, rolled):
    with pytest.raises(ValueError, match="speed"):
        d6.resolve(speed, 5, 5, rolled)


@given(totals, totals)
def test_the_odds_leave_exactly_the_ties_to_the_defender(one, other):
    ties = Fraction(max(0, 6 - abs(one - other)), 36)
    assert attacker_chance(one, other) + attacker_chance(other, one) + ties == 1
    assert attacker_chance(one + 1, other) >= attacker_chance(one, other)


@pytest.mark.parametrize(
    ("attack", "defence"),
    [
        (("Wits", "Stealth"), ("Wits", "Alertness")),
        (("Offense", "Brawl"), ("Dexterity", "Dodge")),
        (("Offense", "Melee"), ("Dexterity", "Melee")),
        (("Charisma", "Politics"), ("Charisma", "Politics")),
    ],
)
def test_resisting(attack, defence):
    assert D6.resisting(*attack) == defence


def test_weapons_of_plus_two_or_three_are_exceptional():
    assert [D6.is_exceptional(Gear(True, bonus)) for bonus in (None, 1, 2, 3)] == [
        False,
        False,
        True,
        True,
    ]
    assert not D6.is_exceptional(Gear(False, 2))


def test_only_what_takes_bashing_alone_breaks_at_the_first_lethal_hit():
    bashing, lethal = Damage(3, "Bashing"), Damage(2, "Lethal")
    limits = [[bashing], [lethal], [bashing, lethal]]
    assert list(map(d6.breaks_at_first_lethal, limits)) == [True, False, False]
