from dataclasses import replace

import pytest

from cardgen.rules import MET, met
from cardgen.rules.fragment import encode
from cardgen.rules.mechanics import Damage, Gear, Sheet, Ways
from cardgen.rules.met import Throw
from tests.pdfs import IS_THOROUGH
from tests.rules.shorthand import challenge, gate
from tests.site.hosting import bare_game
from tests.site.phone import filled

DOOR = Ways(
    (challenge("Physical", "Security", 8),),
    automatic_success=True,
    success_fold=True,
    failure_fold=True,
)
WORDS = MET.wording
RESOLUTE = ("Willpower", 500)


def histories(pool, difficulty, skilled, retests_left):
    """Every run of throws that the rules allow, each with where it stands."""
    open_runs = [(throw, ()) for throw in Throw]
    while open_runs:
        first, retests = open_runs.pop()
        standing = met.play(pool, difficulty, first, retests, skilled=skilled)
        yield first, retests, standing
        if len(retests) < retests_left:
            open_runs += [
                (first, (*retests, (retest, throw)))
                for retest in standing.retests()
                for throw in Throw
            ]


@pytest.mark.parametrize(("pool", "skill"), [(7, 2), (8, 0), (9, 0), (16, 2)])
def test_the_page_agrees_with_the_rules_on_every_run_of_throws(phone, met_site, pool, skill):
    # Two retests reach every state of the exported table, by every route into it.
    runs = list(histories(pool, 8, skill > 0, retests_left=2))
    phone.scan(met_site, Sheet("A", (("Physical", pool - skill), ("Security", skill), RESOLUTE)))
    phone.scan(met_site, DOOR)
    scripts = []
    for first, retests, standing in runs:
        taps = [
            WORDS[first],
            *(
                tap
                for retest, throw in retests
                for tap in (f"{retest.title()} retest", WORDS[throw])
            ),
        ]
        ending = ["Accept"] if standing.retests() else []
        scripts += [
            (taps, ".offer b"),
            (ending, ".verdict h3, .fold"),
            (["Start again"], ".verdict"),
        ]
    seen = phone.run(scripts)
    for (first, retests, standing), offers, ending in zip(runs, seen[::3], seen[1::3], strict=True):
        fold = "Success" if standing.outcome.succeeded else "Failure"
        assert offers == [f"{retest.title()} retest" for retest in standing.retests()], (
            first,
            retests,
        )
        assert ending == [WORDS[standing.outcome], f"Open the “{fold}” note."], (
            first,
            retests,
        )


def test_a_player_taps_through_a_willpower_retest(phone, met_site):
    phone.scan(met_site, DOOR)
    assert phone.texts(".heading h2") == ["Physical + Security vs 8 Standard"]
    assert phone.texts("button.hand") == []
    phone.touch(3, within="Your Physical")
    phone.touch(5, within="Your Security")
    assert phone.texts("button.hand") == []
    phone.touch("These are my numbers")
    phone.tap("Your bonuses")
    phone.touch("Other bonuses: more")
    assert "Pool 9 vs 8" in phone.text
    for name in ("Lose", "Willpower retest", "Tie"):
        phone.touch(name)
    assert phone.verdict == "Success"
    assert "Tick off 1 Willpower" in phone.text


@pytest.mark.parametrize(
    ("pool", "allowed", "offered"), [(10, True, True), (9, True, False), (15, False, False)]
)
def test_automatic_success_is_offered_when_due(phone, met_site, pool, allowed, offered):
    phone.scan(met_site, Ways((challenge("Physical", "Security", 5),), automatic_success=allowed))
    phone.rate(Physical=pool - 5, Security=5)
    assert ("Succeed without a throw" in phone.text) is offered
    if offered:
        phone.touch("Succeed without a throw")
        assert (phone.verdict, phone.texts(".fold")) == ("Success", [])


def test_the_phone_throws_every_hand_and_scores_it_by_the_rules(phone, met_site):
    phone.scan(met_site, Sheet("A", (("Physical", 5), ("Security", 5))))
    seen = set()
    for mine in met.BEATS:
        for _ in range(50):
            phone.follow(encode(DOOR))
            seen.add(phone.run([([mine.title()], ".rows li")])[0][0])
            if sum(f"You: {mine.title()}" in line for line in seen) == 3:
                break
    assert seen == {
        f"First throw You: {mine.title()}. The phone: {other.title()}. {WORDS[met.compare_hands(mine, other)]}"
        for mine in met.BEATS
        for other in met.BEATS
    }


def test_only_a_fold_that_exists_is_named(phone, met_site):
    phone.scan(met_site, DOOR._replace(failure_fold=False))
    phone.rate(Physical=1, Security=1)
    phone.tap("Lose", "Accept")
    assert (phone.verdict, phone.texts(".fold")) == ("Failure", [])


def test_one_code_carries_every_way_past(phone, met_site):
    challenges = (*DOOR.challenges, challenge("Mental", "Crafts (Locks)", 11))
    phone.scan(met_site, DOOR._replace(challenges=challenges, gates=(gate("Stealth", 4),)))
    phone.tap("3. Stealth 4")
    phone.rate(Stealth=3)
    assert (phone.verdict, phone.texts(".fold")) == ("You cannot do this", [])
    assert "choose another number" in phone.text
    phone.tap("2. Mental + Crafts (Locks) vs 11")
    phone.rate(Mental=9, **{"Crafts (Locks)": 3})
    phone.tap("Win")
    assert phone.verdict == "Exceptional success"


def test_a_weapon_explains_itself_and_fills_in_its_bonus(phone, met_site):
    phone.scan(
        met_site, Gear(True, 2, ("Firearms", "Intimidation"), Damage(2, "Aggravated"), "50 steps")
    )
    assert "your pool when you use Firearms or Intimidation." in phone.text
    assert phone.texts(".stats dt + dd") == ["2 Aggravated", "50 steps"]
    phone.tap("On your own")
    phone.page.get_by_label("Attribute", exact=True).select_option("Social")
    phone.page.get_by_label("Skill", exact=True).select_option("Intimidation")
    phone.rate(Social=4, Intimidation=3)
    phone.tap("Standard 8")
    assert "Pool 9 vs 8" in phone.text
    phone.enter("Difficulty", 9)
    phone.tap("Tie", "Accept")
    assert phone.verdict == "Failure"


@pytest.mark.parametrize(("typed", "pool"), [("", 5), ("-2", 3), ("1.9", 6), ("1e9", 1004)])
def test_typed_wild_cards_are_always_a_whole_number(phone, met_site, typed, pool):
    phone.scan(met_site, DOOR)
    phone.rate(Physical=3, Security=2)
    phone.tap("Your bonuses")
    phone.enter("Other bonuses", typed)
    assert f"Pool {pool} vs 8" in phone.text


def test_house_rules_and_labels_reach_the_page_and_old_codes_still_work(phone, host):
    house = replace(
        MET,
        abilities=replace(MET.abilities, names=("Alchemy", *reversed(MET.abilities.names)), cap=7),
        attributes=replace(MET.attributes, cap=30),
        difficulties={"Routine": 8},
    )
    game = bare_game(
        house, {"success": "Erfolg", "site_your": "Dein Wert in {name}"}, {"Security": "Sicherheit"}
    )
    phone.scan(host.publish(game, "house"), DOOR)
    assert phone.texts(".heading h2") == ["Physical + Sicherheit vs 8 Routine"]
    phone.enter("Dein Wert in Physical", 25)
    phone.tap(("Dein Wert in Sicherheit", 7), "These are")
    assert "Pool 32 vs 8" in phone.text
    phone.tap("Tie", "The rules")
    assert phone.verdict == "Erfolg"
    assert "Routine 8" in phone.text
    assert "Alchemy" in phone.text


def test_a_reload_keeps_every_step_of_a_challenge(phone, met_site):
    phone.scan(
        met_site, DOOR._replace(challenges=(challenge("Mental", "Lore", 20), *DOOR.challenges))
    )
    phone.tap("2. Physical + Security")
    phone.rate(Physical=3, Security=2)
    phone.tap("Your bonuses", filled("Other bonuses", 2))
    for tap in ("Lose", "Willpower retest", "Tie", "Accept"):
        phone.tap(tap)
        before = phone.text
        phone.page.reload()
        assert phone.text == before
    assert "Pool 7 vs 8" in phone.text
    assert "Tick off 1 Willpower" in phone.text
    phone.tap("Start again")
    phone.page.reload()
    assert (len(phone.texts("button.hand")), phone.texts(".rows li")) == (3, [])


def test_a_reload_reopens_the_calculator(phone, met_site):
    phone.open(met_site)
    phone.tap("Play a challenge")
    phone.rate(Physical=3)
    phone.tap("Easy", "Lose", "Willpower retest", "Lose")
    phone.page.reload()
    assert phone.texts(".offer b") == ["Merit retest"]


def test_a_fresh_scan_starts_anew(phone, met_site):
    phone.scan(met_site, Sheet("A", (("Physical", 3), ("Security", 2))))
    phone.scan(met_site, DOOR)
    other = encode(DOOR._replace(failure_fold=False))
    for scan in (
        lambda: phone.follow(encode(DOOR)),
        lambda: phone.follow(other),
        lambda: phone.open(f"{met_site}#{encode(DOOR)}"),
    ):
        phone.tap("Lose", "Accept")
        assert phone.verdict == "Failure"
        scan()
        assert phone.texts(".rows li") == []


def test_each_step_can_be_undone_and_gives_its_willpower_back(phone, met_site):
    phone.scan(met_site, Sheet("A", (("Physical", 3), ("Security", 2), RESOLUTE)))
    phone.scan(met_site, DOOR)
    screens = []
    for name in ("Lose", "Willpower retest", "Lose", "Accept"):
        screens.append(phone.text)
        phone.tap(name)
    assert phone.texts(".rows li") == ["First throw  Lose", "Willpower retest  Lose"]
    for screen in reversed(screens):
        phone.tap("Undo")
        assert phone.text == screen


def test_a_look_at_the_other_way_loses_nothing(phone, met_site):
    phone.scan(met_site, DOOR._replace(gates=(gate("Stealth", 4),)))
    phone.rate(Physical=3, Security=2)
    phone.tap("Your bonuses", filled("Other bonuses", 2))
    phone.tap("Lose", "Willpower retest", "Lose", "2. Stealth 4", "1. Physical + Security")
    assert "Pool 7 vs 8" in phone.text
    assert phone.texts(".offer b") == ["Merit retest"]


@pytest.mark.parametrize(
    ("key", "change"),
    [("abilities", {"lowest": 1}), ("abilities", {"cap": 20}), ("attributes", {"lowest": 0})],
)
def test_under_any_house_rule_no_skill_can_be_chosen_and_nothing_is_decided_unasked(
    phone, host, key, change
):
    site = host.publish(
        bare_game(replace(MET, **{key: replace(getattr(MET, key), **change)})), "house"
    )
    phone.scan(site, Ways(gates=(gate("Security", 2), gate("Physical", 2)), failure_fold=True))
    assert phone.verdict == ""
    phone.scan(site, DOOR)
    phone.tap(filled("Your Security", 0) if "cap" in change else ("Your Security", 0))
    phone.rate(Physical=3)
    phone.tap("Lose", "Accept")
    assert phone.verdict == "Critical failure"


OPPONENTS = [("attacker", 3), ("defender", 6), ("attacker", 11), ("defender", 4), ("defender", 3)]


@pytest.mark.parametrize(("role", "theirs"), OPPONENTS if IS_THOROUGH else OPPONENTS[:3])
def test_the_page_agrees_with_the_rules_on_opposed_challenges(phone, met_site, role, theirs):
    phone.scan(met_site, Sheet("A", (("Physical", 3), ("Melee", 2), ("Dodge", 3), RESOLUTE)))
    phone.follow(encode(Gear(True, 1, ("Melee",), Damage(2, "Normal"))))
    phone.tap(role.title())
    pools = (6, theirs) if role == "attacker" else (theirs, 6)
    mine = dict(zip(Throw, Throw if role == "attacker" else reversed(Throw), strict=True))
    phone.enter("Their pool", theirs)
    scripts, expected, runs = [], [], [(throw, ()) for throw in Throw]
    for first, retests in runs:
        standing = met.contest(*pools, first, retests)
        if len(retests) < 2:
            runs += [
                (first, (*retests, (retest, throw)))
                for retest in standing.retests()
                for throw in ([Throw.TIE] if retests else Throw)
            ]
        taps = [
            WORDS[mine[first]],
            *(
                tap
                for retest, throw in retests
                for tap in (f"{retest.title()} retest", WORDS[mine[throw]])
            ),
        ]
        scripts += [
            (taps, ".offer b"),
            (["Accept"], ".verdict h3"),
            (["Undo"] * (len(taps) + 1), ".verdict"),
        ]
        offers = [f"{retest.title()} retest" for retest in standing.retests()]
        expected += [offers, ["You lose" if standing.loser == role else "You win"], []]
    assert phone.run(scripts) == expected
    phone.tap("The defender gives in")
    assert ("they take 2 Normal" if role == "attacker" else "You take 2 Normal") in phone.text
