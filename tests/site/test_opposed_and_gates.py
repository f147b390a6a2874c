from itertools import product

import pytest

from cardgen.rules import D6, MET
from cardgen.rules.mechanics import Damage, Gate, Gear, Need, Sheet, Wanted, Ways
from cardgen.rules.ratings import Ratings
from tests.rules.shorthand import challenge, gate, level
from tests.site.phone import filled

KNUCKLES = Gear(True, 1, ("Brawl",), Damage(1, "Bashing"), "Melee", (Damage(3, "Bashing"),))
THEIR_TRAITS = "Their total"


@pytest.mark.parametrize("rules", [MET, D6], ids=["met", "d6"])
def test_both_phones_name_the_same_defence(phone, met_site, d6_site, rules):
    site, attributes = met_site if rules is MET else d6_site, rules.attributes.names
    phone.scan(site, Sheet("A", tuple((name, 2) for name in attributes)))
    phone.scan(site, KNUCKLES)
    for attack in product(attributes[:3], ("Brawl", "Melee", "Stealth")):
        names = "Attribute", rules.wording["ability"]
        choices = list(map(filled, names, attack))
        hints, (defenders_sum,) = phone.run(
            [(["Attacker", *choices], ".stage .hint"), (["Defender", *choices], ".tell small")]
        )
        attribute, ability = rules.resisting(*attack)
        assert f"They defend with {attribute} + {ability}." in hints
        assert defenders_sum == f"{attribute} 2 + {ability} 0"


def test_a_defence_from_the_sheet_asks_for_the_attack_and_counts_armour(phone, met_site):
    phone.scan(met_site, Sheet("A", (("Physical", 3), ("Dodge", 2)), armour=(("Melee", 2),)))
    phone.tap("Physical defence")
    assert phone.texts(".tell") == []
    for skill, pool in (("Melee", 7), ("Firearms", 5)):
        phone.tap(filled("Skill", skill, "They attack with"))
        assert phone.texts(".tell b") == [f"Tell them your pool: {pool}"]


def test_armour_that_is_scanned_counts_and_the_defence_may_be_another(phone, d6_site):
    phone.scan(d6_site, Sheet("A", (("Dexterity", 3), ("Dodge", 2), ("Athletics", 4))))
    phone.scan(d6_site, Gear(False, 1, against=("Brawl",)))
    assert phone.texts(".tell small") == ["Dexterity 3 + Dodge 2 + bonus 1"]
    phone.tap(filled("Ability", "Athletics", "You defend with"))
    assert phone.texts(".tell b") == ["Tell them your total: 8"]


def test_a_tie_goes_to_the_defender(phone, d6_site):
    phone.open(d6_site)
    phone.tap("Play a challenge")
    phone.page.get_by_label("Ability", exact=True).select_option("Brawl")
    phone.rate(Offense=4, Brawl=3)
    phone.enter(THEIR_TRAITS, 7)
    phone.touch(4, within="Your die")
    phone.touch(4, within="Their die")
    assert phone.texts(".verdict *") == [
        "You lose",
        "Your total is 11, and theirs is 11.",
        "Your die: 4. Their die: 4.",
        "It is a tie.",
        "The defender wins.",
    ]


def test_a_hit_names_its_costs_and_the_next_attack_is_a_fresh_roll(phone, d6_site):
    phone.scan(d6_site, KNUCKLES)
    phone.rate(Offense=5, Brawl=5)
    phone.enter(THEIR_TRAITS, 1)
    phone.tap("You spend")
    phone.tap("Roll both dice")
    assert phone.texts(".verdict p")[-2:] == [
        "Tell them that they take 1 Bashing damage.",
        "Tick off 1 Willpower on your sheet.",
    ]
    phone.tap("Start again")
    assert phone.texts(".verdict, .tell b") == ["Tell them your total: 11"]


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
    assert "Any Lethal hit" in phone.text
    durability = (Damage(2, "Lethal"), Damage(4, "Bashing"))
    phone.scan(d6_site, Gear(True, 2, ("Firearms",), Damage(2, "Lethal"), "2 Turns", durability))
    assert phone.texts(".kind, .stats dt + dd") == [
        "Weapon · Exceptional",
        "2 Lethal",
        "2 Turns",
        "2 Lethal or 4 Bashing",
    ]
    assert "Any Lethal hit" not in phone.text
    phone.scan(d6_site, Gear(False, uses=3))
    assert phone.texts(".kind, .heading h2, .stats dt + dd") == ["Item", "No bonus", "3"]


def test_a_gate_shows_the_tiers_that_the_rules_admit(phone, d6_site):
    tiers = (gate("Larceny", 2), gate("Larceny", 3), gate("Brawl", 4))
    phone.scan(d6_site, Ways(gates=tiers, success_fold=True, failure_fold=True))
    phone.tap(("Your Larceny", 0))
    assert phone.verdict == ""
    phone.rate(Brawl=0)
    for larceny, brawl in product(range(6), (3, 4)):
        ratings = filled("Your Larceny", larceny), filled("Your Brawl", brawl)
        phone.tap("Change", *ratings, "Done", "Start again")
        admitted = list(map(Ratings([("Larceny", larceny), ("Brawl", brawl)]).passes, tiers))
        verdict, fold = (
            ("You succeed", "Success") if any(admitted) else ("You cannot do this", "Failure")
        )
        assert phone.texts(".rows li > span") == [
            "You have it" if reached else "You lack it" for reached in admitted
        ]
        assert phone.texts(".verdict h3, .fold") == [verdict, f"Open the “{fold}” note."]
    assert "You have Larceny 5, Brawl 4." in phone.text


def test_every_tier_reached_opens_its_fold(phone, met_site):
    phone.scan(met_site, Sheet("A", (), (("Auspex", 2),), ("Wits",)))
    both = Gate((level("Auspex", 2), Need(Wanted.FOCUS, "Wits")), fold=2)
    tiers = gate("Auspex", 1), both, gate("Auspex", 3, fold=3)
    phone.scan(met_site, Ways(gates=tiers, success_fold=True))
    assert phone.texts(".fold") == [
        "Open the “Success” note.",
        "Open the “Success 2” note.",
    ]


def test_items_are_counted_and_asked_for_by_their_number_on_the_note(phone, met_site):
    item = Need(Wanted.ITEM, "")
    gates = Gate((item, item)), Gate((item, Need(Wanted.POWER, "")), fold=3)
    phone.scan(met_site, Ways((challenge("Mental", "Lore", 8),), gates, success_fold=True))
    phone.tap("2, 3. Without a throw")
    first, second = phone.texts(".stage legend")
    assert first == "Do you have the 2 items that the note names at number 2?"
    assert second == (
        "Do you have the item that the note names and the power that the note names at number 3?"
    )
    phone.tap((first, "No"))
    assert phone.verdict == ""
    phone.tap((second, "Yes"))
    assert phone.texts(".fold") == ["Open the “Success 3” note."]
