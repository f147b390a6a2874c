from itertools import product

import pytest

from cardgen.rules import d6
from cardgen.rules.d6 import Side, Speed
from cardgen.rules.fragment import encode
from cardgen.rules.mechanics import Damage, Gear, Sheet, Ways
from cardgen.rules.ratings import Ratings
from tests.rules.shorthand import gate

KNUCKLES = Gear(True, 1, ("Brawl",), Damage(1, "Bashing"), "Melee", (Damage(3, "Bashing"),))
THEIR_TRAITS = "Attribute + ability + item"


@pytest.mark.parametrize("role", Side)
@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.FASTER])
def test_the_page_agrees_with_the_rules_at_every_margin(phone, d6_site, speed, role):
    phone.scan(d6_site, KNUCKLES)
    phone.tap(speed.title(), role.title())
    phone.rate(
        **{"Offense": 3, "Brawl": 3} if role is Side.ATTACKER else {"Dexterity": 4, "Dodge": 3}
    )
    rolls = list(product(d6.DIE, (3,))) if speed.rolls_die else [(0, 0)]
    for theirs, (my_will, their_will) in product((6, 7, 8), product((False, True), repeat=2)):
        phone.enter(THEIR_TRAITS, theirs)
        spending = [
            tap for tap, spends in (("You spend", my_will), ("They spend", their_will)) if spends
        ]
        scripts = [
            step
            for mine, other in rolls
            for step in (
                (
                    [("Your die", mine), ("Their die", other)] if mine else ["Compare"],
                    ".verdict h3",
                ),
                (["Undo"], "h1"),
            )
        ]
        seen = phone.run([(spending, "h1"), *scripts, (spending, "h1")])[1:-1:2]
        totals = d6.trait_total(7, willpower=my_will), d6.trait_total(theirs, willpower=their_will)
        order = 1 if role is Side.ATTACKER else -1
        winners = [d6.resolve(speed, *totals[::order], dice[::order]) for dice in rolls]
        assert seen == [["You win" if winner is role else "You lose"] for winner in winners]


def test_a_tie_goes_to_the_defender(phone, d6_site):
    phone.open(d6_site)
    phone.tap("Run a challenge")
    phone.page.get_by_label("Ability", exact=True).select_option("Brawl")
    phone.rate(Offense=4, Brawl=3)
    assert "Dodge resists Brawl." in phone.text
    phone.enter(THEIR_TRAITS, 5)
    phone.tap("They spend")
    phone.touch(4, within="Your die")
    phone.touch(4, within="Their die")
    assert phone.texts(".verdict *") == [
        "You lose",
        "Your 11 against their 11.",
        "Your die: 4. Their die: 4.",
        "It is a tie.",
        "The defender wins.",
        "They tick off 1 Willpower.",
    ]


def test_a_defender_gets_nothing_from_the_attackers_weapon(phone, d6_site):
    phone.scan(
        d6_site, Sheet("A", (("Dexterity", 3), ("Dodge", 2), ("Brawl", 1)), armour=(("Melee", 2),))
    )
    phone.follow(encode(KNUCKLES))
    phone.tap("Defender")
    assert "Before the die: 5" in phone.text
    phone.page.get_by_label("Ability", exact=True).select_option("Brawl")
    assert "Before the die: 4" in phone.text
    phone.follow(encode(KNUCKLES._replace(abilities=("Melee",))))
    phone.tap("Defender")
    assert "Before the die: 7" in phone.text


def test_a_hit_names_its_costs_and_the_next_attack_is_a_fresh_roll(phone, d6_site):
    phone.scan(d6_site, KNUCKLES)
    phone.rate(Offense=5, Brawl=5)
    phone.enter(THEIR_TRAITS, 1)
    phone.tap("You spend")
    phone.double_tap("Roll both dice")
    assert phone.texts(".verdict p")[-2:] == [
        "They take 1 Bashing.",
        "Tick off 1 Willpower on your sheet.",
    ]
    phone.tap("Start again")
    assert (phone.verdict, phone.page.locator(".stage :checked").count()) == ("", 0)


def test_nobody_wins_until_both_sides_are_entered_and_rolled(phone, d6_site):
    phone.scan(d6_site, KNUCKLES)
    phone.rate(Offense=5, Brawl=5)
    phone.tap("Faster")
    assert phone.verdict == ""
    phone.tap("Normal")
    phone.enter(THEIR_TRAITS, 1)
    assert phone.verdict == ""
    phone.touch("Roll both dice")
    assert phone.verdict == "You win"


@pytest.mark.parametrize(("agreed", "verdict"), [("Attacker", "You win"), ("Defender", "You lose")])
def test_at_the_fastest_speed_the_players_agree(phone, d6_site, agreed, verdict):
    phone.scan(d6_site, KNUCKLES)
    phone.tap("Fastest", ("Who won?", agreed))
    assert phone.verdict == verdict
    assert "Your die" not in phone.text


def test_stats_are_explained(phone, d6_site):
    phone.scan(d6_site, KNUCKLES)
    assert phone.texts(".kind, .heading h2") == ["Weapon", "+1 Brawl"]
    assert "within reach" in phone.text
    assert "first Lethal hit" in phone.text
    durability = (Damage(2, "Lethal"), Damage(4, "Bashing"))
    phone.scan(d6_site, Gear(True, 2, ("Firearms",), Damage(2, "Lethal"), "2 Turns", durability))
    assert phone.texts(".kind, .stats dt + dd") == [
        "Weapon · Exceptional",
        "2 Lethal",
        "2 Turns",
        "2 Lethal or 4 Bashing",
    ]
    assert "first Lethal hit" not in phone.text
    phone.scan(d6_site, Gear(False, uses=3))
    assert phone.texts(".kind, .heading h2, .stats dt + dd") == ["Item", "No bonus", "3"]


def test_a_gate_shows_the_tiers_that_the_rules_admit(phone, d6_site):
    tiers = (gate("Larceny", 2), gate("Larceny", 3), gate("Brawl", 4))
    phone.scan(d6_site, Ways(gates=tiers, success_fold=True, failure_fold=True))
    phone.tap(("Your Larceny", 0))
    assert phone.verdict == ""
    for larceny, brawl in product(range(6), (3, 4)):
        phone.rate(Larceny=larceny, Brawl=brawl)
        admitted = list(map(Ratings([("Larceny", larceny), ("Brawl", brawl)]).passes, tiers))
        verdict, fold = ("You pass", "Success") if any(admitted) else ("You cannot pass", "Failure")
        assert phone.texts(".rows span") == [
            "Reached" if reached else "Not reached" for reached in admitted
        ]
        assert phone.texts(".verdict h3, .fold") == [verdict, f"Open the fold marked “{fold}”."]
    assert phone.texts(".verdict .totals") == ["Larceny 3, Brawl 4"]
