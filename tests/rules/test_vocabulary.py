from dataclasses import replace

import pytest

from cardgen.rules import D6, MET, RULESETS
from cardgen.rules.mechanics import Damage, Gear, Ways
from cardgen.rules.payload import payload
from cardgen.rules.ratings import Ratings
from cardgen.rules.words import Words
from cardgen.text import PLACEHOLDER
from tests.rules.shorthand import challenge, gate


def guide(rules, labels=(), terms=()):
    return {
        topic.key: topic.text
        for topic in rules.guide(Words({**rules.wording, **dict(labels)}, dict(terms)))
    }


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("security", "Security"),
        (" animal   KEN ", "Animal Ken"),
        ("Driving", "Drive"),
        ("crafts(Locks)", "Crafts (Locks)"),
        ("Larceny", None),
        ("Crafts ()", None),
    ],
)
def test_typed_skills_find_their_own_spelling(typed, found):
    assert MET.abilities.find(typed) == found


def test_attributes_take_no_field():
    assert MET.attributes.find("Physical (Strength)") is None


@pytest.mark.parametrize(
    ("level", "reached"), [(1, []), (2, ["open"]), (3, ["open", "open silently"])]
)
def test_a_tiered_lock(level, reached):
    lock = {"open": gate("Larceny", 2), "open silently": gate("Larceny", 3)}
    assert [
        to for to, tier in lock.items() if Ratings([("Larceny", level)]).passes(tier)
    ] == reached


def test_a_field_counts_for_its_skill_but_not_for_another_field():
    smith = {"Crafts (Locks)": 3}
    admitted = [
        Ratings(smith.items()).of(name) == 3
        for name in ("Crafts", "Crafts (locks)", "Crafts (Lace)")
    ]
    assert admitted == [True, True, False]


def test_a_bonus_helps_only_the_abilities_on_its_card():
    carried = [
        Gear(False, 1, ("Security",)),
        Gear(False, 2, ("Security", "Medicine")),
        Gear(True, 3, ("Melee",)),
    ]
    assert [
        Ratings([], gear=carried).bonus_for([name]) for name in ("Security", "Medicine", "Occult")
    ] == [2, 2, 0]


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_the_wording_leaves_no_blank_unfilled(rules):
    words = Words(rules.wording, {})
    assert not PLACEHOLDER.search(
        " ".join([*guide(rules).values(), rules.summary(words), rules.reminder(words)])
    )


def test_house_rules_reach_the_wording():
    house = replace(MET, difficulties={"Tricky": 11}, automatic_success=False)
    assert guide(house)["difficulties"].startswith("Tricky 11.")
    assert "A few notes let you" in guide(house)["automatic"]
    assert house.difficulty_name(11) == "Tricky"
    assert house.difficulty_name(8) == ""


def test_a_removed_ability_resists_nothing():
    names = tuple(name for name in D6.abilities.names if name != "Dodge")
    house = replace(D6, abilities=replace(D6.abilities, names=names))
    assert house.resisting_ability("Brawl") == "Brawl"
    assert "Dodge resists Brawl" in guide(D6)["resisting"]
    assert "Dodge" not in guide(house)["resisting"]


def test_labels_and_terms_replace_words_and_reach_nothing_else():
    text = guide(D6, {"resists": "{defence} gegen {attack.__class__}"}, {"Dodge": "Ausweichen"})[
        "resisting"
    ]
    assert "Ausweichen gegen {attack.__class__}" in text


def test_the_printed_outcome_table():
    assert MET.outcome_table(Words(MET.wording, {})) == [
        ["Throw", "Pool above the difficulty", "Pool equal or below"],
        ["Win", "Exceptional success", "Success"],
        ["Tie", "Success", "Failure"],
        ["Lose", "Failure", "Failure"],
    ]


def test_a_code_without_a_url_holds_the_resolution_and_no_story():
    words = Words(MET.wording, {})
    ways = Ways(
        (challenge("Physical", "Security", 8),),
        (gate("Occult", 2),),
        automatic_success=True,
    )
    text = payload(ways, "", MET, words)
    assert "Physical+Security vs 8, auto at 16" in text
    assert "Needs Occult 2" in text
    assert ":" not in text
    assert "auto" not in payload(ways._replace(automatic_success=False), "", MET, words)
    gun = Gear(True, 1, ("Firearms",), Damage(2, "Normal"), "5 paces")
    assert payload(gun, "", MET, words) == "Weapon, +1 Firearms\nDamage 2 Normal\nRange 5 paces"
