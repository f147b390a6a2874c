"""The phone's one picture of the character. test_evenings.py plays it at length."""

from datetime import datetime, timedelta

import pytest

from cardgen.rules import RULESETS
from cardgen.rules.fragment import encode
from cardgen.rules.mechanics import Challenge, Damage, Gear, Sheet, Term, Ways
from tests.rules.shorthand import challenge, gate
from tests.site.hosting import bare_game
from tests.site.phone import filled

THIEF = Sheet(
    "THIEF",
    (("Mental", 5), ("Security", 4), ("Willpower", 6)),
    (("Auspex", 2),),
    ("Wits",),
    (("Security", 1),),
)
CLERK = Sheet("CLERK", (("Mental", 3), ("Willpower", 6)))
LOCK = Ways(gates=(gate("Security", 2),), success_fold=True)
SAFE = Ways((challenge("Mental", "Security", 9),))
PICKS = Gear(False, 2, ("Security",))
WILLPOWER = "Willpower you have left"


def verdict_at(phone, site, piece=LOCK):
    phone.scan(site, piece)
    return phone.verdict


def test_typed_numbers_serve_until_a_sheet_is_scanned(phone, met_site):
    assert verdict_at(phone, met_site) == ""
    phone.rate(Security=4)
    assert verdict_at(phone, met_site) == "You succeed"
    assert phone.character == "No sheet scanned | Security 4"
    phone.scan(met_site, CLERK)
    assert verdict_at(phone, met_site) == "You cannot do this"


def test_the_character_is_on_every_screen(phone, met_site):
    phone.scan(met_site, THIEF)
    for fragment in (*map(encode, (THIEF, LOCK, SAFE, PICKS)), "nonsense", "~"):
        phone.follow(fragment)
        assert phone.character == "Sheet THIEF | Willpower 6 of 6 | +1 Security"


def test_a_trait_can_be_corrected_at_the_note_that_asks_for_it(phone, met_site):
    phone.scan(met_site, THIEF)
    assert verdict_at(phone, met_site, Ways(gates=(gate("Auspex", 3),))) == "You cannot do this"
    phone.correct("Your Auspex", 3)
    assert phone.verdict == "You cannot do this"
    assert "still uses the old ones" in phone.text
    phone.tap("Start again")
    assert phone.verdict == "You succeed"


def test_a_skill_that_is_added_counts_for_all_its_fields(phone, met_site):
    phone.scan(met_site, CLERK)
    phone.tap("Change", filled("Add one that is not listed", "Crafts"), "Your Crafts: more", "Done")
    assert verdict_at(phone, met_site, Ways(gates=(gate("Crafts (Locks)", 2),))) == "You succeed"


def test_a_reprinted_sheet_brings_its_new_numbers_and_keeps_the_rest(phone, met_site):
    phone.scan(met_site, CLERK)
    phone.correct(WILLPOWER, 2)
    phone.correct("Your Mental", 4)
    phone.scan(met_site, PICKS)
    phone.tap("Keep it")
    phone.scan(met_site, CLERK._replace(ratings=(("Mental", 7), ("Willpower", 6))))
    assert phone.character == "Sheet CLERK | Willpower 2 of 6 | +2 Security"
    assert "Mental 7" in phone.text


def test_a_new_night_can_be_taken_back(phone, met_site):
    phone.scan(met_site, CLERK)
    phone.correct(WILLPOWER, 2)
    phone.tap("New night", "New night")
    assert phone.character == "Sheet CLERK | Willpower 6 of 6"
    phone.tap("Go back")
    assert phone.character == "Sheet CLERK | Willpower 2 of 6"


@pytest.mark.parametrize(("answer", "left"), [("Start a new night", 6), ("Carry on", 2)])
def test_after_a_long_pause_the_phone_asks_before_any_verdict(new_phone, met_site, answer, left):
    phone = new_phone(service_workers="block")
    phone.scan(met_site, THIEF)
    phone.correct(WILLPOWER, 2)
    phone.page.clock.set_fixed_time(datetime.now() + timedelta(days=1))
    phone.scan(met_site, THIEF)
    assert verdict_at(phone, met_site) == ""
    phone.tap(answer)
    assert phone.verdict == "You succeed"
    assert f"Willpower {left} of 6" in phone.character


def test_an_open_tab_follows_what_is_spent_in_another(phone, met_site):
    phone.scan(met_site, CLERK)
    phone.correct(WILLPOWER, 1)
    phone.scan(met_site, SAFE)
    phone.tap("Lose")
    with phone.context.new_page() as other:
        other.goto(f"{met_site}#{encode(SAFE)}")
        for name in ("Lose", "Willpower retest"):
            other.get_by_role("button", name=name).press("Enter")
    phone.page.get_by_text("Willpower 0 of 6").wait_for()
    assert phone.texts(".offer b") == ["Merit retest"]


def test_an_old_sheet_clears_the_phone_and_the_poster_does_not(phone, met_site):
    phone.scan(met_site, THIEF)
    phone.open(met_site)
    phone.page.reload()
    assert verdict_at(phone, met_site) == "You succeed"
    phone.follow("")
    assert (verdict_at(phone, met_site), phone.character) == ("", "No sheet scanned")


def test_going_back_to_a_sheet_is_no_scan(phone, met_site):
    phone.scan(met_site, THIEF)
    phone.scan(met_site, CLERK)
    phone.go_back()
    phone.page.reload()
    assert "not using this sheet" in phone.text
    assert verdict_at(phone, met_site) == "You cannot do this"


def test_a_sheet_from_other_rules_says_so_and_changes_nothing(phone, met_site, d6_site):
    mage = Sheet("MAGE", (("Offense", 3), ("Wits", 2), ("Willpower", 5)))
    for site, own, other in ((met_site, CLERK, mage), (d6_site, mage, CLERK)):
        phone.scan(site, own)
        phone.scan(site, other)
        assert phone.texts(".notice h2") == ["This page cannot read that code"]
        assert phone.character.startswith(f"Sheet {own.code}")


def test_a_player_may_leave_out_a_card_that_they_hold(phone, met_site):
    phone.scan(met_site, THIEF)
    phone.scan(met_site, SAFE)
    assert phone.texts(".pool b") == ["Pool 10 vs 9"]
    phone.tap("Your bonuses", filled("Card you use", "None"))
    assert phone.texts(".pool b") == ["Pool 9 vs 9"]


def test_a_sheet_too_long_for_its_code_leaves_its_traits_to_be_asked(phone, met_site):
    phone.scan(met_site, THIEF._replace(traits=tuple((f"Gift {n}", 3) for n in range(200))))
    assert verdict_at(phone, met_site) == "You succeed"
    assert verdict_at(phone, met_site, Ways(gates=(gate("Gift 7", 1),))) == ""


def test_folds_for_exceptional_and_critical_outcomes(phone, met_site):
    note = Ways((challenge("Mental", "Security", 9, fold=1),), (), False, True, True, True, True)
    for sheet, taps, folds in (
        (THIEF, ["Win"], ["Success 1", "Exceptional success"]),
        (CLERK, ["Lose", "Accept"], ["Failure", "Critical failure"]),
    ):
        phone.scan(met_site, sheet)
        phone.scan(met_site, note)
        phone.tap(*taps)
        assert phone.texts(".fold") == [f"Open the “{fold}” note." for fold in folds]


def test_a_hidden_difficulty_is_asked_for_and_a_pool_with_no_skill_never_fails_critically(
    phone, met_site
):
    phone.scan(met_site, CLERK)
    phone.scan(met_site, Ways((Challenge((Term(("Mental",)), Term(("Willpower",))), None),)))
    assert "Ask a Storyteller" in phone.text and phone.texts("button.hand") == []
    phone.enter("Difficulty", 10)
    phone.tap("Lose", "Accept")
    assert "Pool 9 vs 10" in phone.text and phone.verdict == "Failure"


def test_a_sheets_page_lists_its_pools_and_starts_a_challenge(phone, met_site):
    phone.scan(met_site, THIEF)
    phone.tap("Mental 5")
    assert phone.texts("button.line")[2:] == ["Mental defence 11", "Security 9 +1", "No skill 5"]
    phone.tap("Security", "On your own", "Standard", "Tie")
    assert "Pool 10 vs 8" in phone.text and phone.verdict == "Success"
    phone.tap("Back to my sheet", "Mental defence")
    phone.enter("Their pool", 11)
    phone.tap("Tie", "Accept")
    assert phone.verdict == "You win"


def test_a_game_with_its_own_mechanics_has_gates_and_no_calculator(phone, host):
    site = host.publish(bare_game(RULESETS["none"]), "own")
    for piece in (Gear(True, 1, ("Climbing",), Damage(1, "Cuts")), THIEF):
        phone.scan(site, piece)
        assert "Play a challenge" not in phone.text and phone.texts(".kind")
    assert verdict_at(phone, site) == "You succeed"


def test_an_item_does_not_guess_its_attribute(phone, met_site):
    phone.scan(met_site, THIEF)
    phone.scan(met_site, PICKS)
    assert "the attribute that you use" in phone.text and "Difficult" not in phone.text
    phone.page.get_by_label("Attribute").select_option(label="Mental")
    phone.tap("Standard 8")
    assert "Pool 11 vs 8" in phone.text
