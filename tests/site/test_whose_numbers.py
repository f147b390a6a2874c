"""A phone answers for the last sheet scanned, and asks before it uses any other numbers."""

from datetime import datetime, timedelta

from cardgen.rules import RULESETS
from cardgen.rules.fragment import encode
from cardgen.rules.mechanics import Challenge, Damage, Gate, Gear, Need, Sheet, Term, Wanted, Ways
from tests.rules.shorthand import challenge, gate, level
from tests.site.hosting import bare_game

THIEF = Sheet(
    "THIEF",
    (("Mental", 5), ("Security", 4), ("Willpower", 6)),
    (("Auspex", 2),),
    ("Wits",),
    (("Security", 1),),
)
CLERK = Sheet("CLERK", (("Mental", 3), ("Willpower", 6)))
LOCK = Ways(gates=(gate("Security", 2),), success_fold=True)


def verdict_at(phone, site, piece=LOCK):
    phone.scan(site, piece)
    return phone.verdict, phone.texts(".owner b")


def test_a_sheet_replaces_typed_numbers_and_the_last_sheet(phone, met_site):
    phone.scan(met_site, LOCK)
    phone.rate(Security=4)
    assert (phone.verdict, phone.texts(".owner b")) == ("You pass", ["Typed in"])
    for sheet, verdict in (
        (CLERK, "You cannot pass"),
        (THIEF, "You pass"),
        (CLERK, "You cannot pass"),
    ):
        phone.scan(met_site, sheet)
        assert verdict_at(phone, met_site) == (verdict, [f"Sheet {sheet.code}"])


def test_a_changed_number_is_confirmed_at_every_note(phone, met_site):
    phone.scan(met_site, CLERK)
    phone.scan(met_site, LOCK)
    phone.rate(Security=2)
    assert verdict_at(phone, met_site)[0] == ""
    phone.touch("These are my numbers")
    assert (phone.verdict, phone.texts(".owner b")) == ("You pass", ["Sheet CLERK, with changes"])


def test_an_old_sheet_clears_the_phone_and_the_poster_does_not(phone, met_site):
    phone.scan(met_site, THIEF)
    phone.open(met_site)
    phone.page.reload()
    assert verdict_at(phone, met_site)[0] == "You pass"
    phone.follow("")
    assert verdict_at(phone, met_site) == ("", [])


def test_next_month_the_sheet_is_confirmed_once(new_phone, met_site):
    phone = new_phone()
    phone.scan(met_site, THIEF)
    phone.page.clock.set_fixed_time(datetime.now() + timedelta(days=1))
    assert verdict_at(phone, met_site) == ("", ["Sheet THIEF, scanned on another day"])
    phone.touch("These are my numbers")
    assert verdict_at(phone, met_site)[0] == "You pass"


def test_going_back_to_a_sheet_is_no_scan(phone, met_site):
    phone.scan(met_site, THIEF)
    phone.follow(encode(CLERK))
    phone.page.go_back()
    phone.page.reload()
    assert "not answering for this sheet" in phone.text
    assert verdict_at(phone, met_site)[0] == "You cannot pass"


def test_a_sheet_too_long_for_its_code_leaves_its_traits_to_be_asked(phone, met_site):
    phone.scan(met_site, THIEF._replace(traits=tuple((f"Gift {n}", 3) for n in range(200))))
    assert verdict_at(phone, met_site)[0] == "You pass"
    assert verdict_at(phone, met_site, Ways(gates=(gate("Gift 7", 1),)))[0] == ""


def test_every_tier_reached_opens_its_fold_and_an_item_is_asked_for(phone, met_site):
    both = Gate((level("Auspex", 2), Need(Wanted.FOCUS, "Wits")), fold=2)
    key = Gate((Need(Wanted.ITEM, ""),))
    phone.scan(met_site, THIEF)
    phone.scan(
        met_site,
        Ways(gates=(gate("Auspex", 1), both, gate("Auspex", 3, fold=3)), success_fold=True),
    )
    assert phone.texts(".fold") == [
        "Open the fold marked “Success”.",
        "Open the fold marked “Success 2”.",
    ]
    assert verdict_at(phone, met_site, Ways(gates=(key, gate("Auspex", 3))))[0] == ""
    phone.touch("Yes", within="Do you have the item that the note names?")
    assert phone.verdict == "You pass"


def test_folds_for_exceptional_and_critical_outcomes(phone, met_site):
    note = Ways((challenge("Mental", "Security", 9, fold=1),), (), False, True, True, True, True)
    for sheet, taps, folds in (
        (THIEF, ["Win"], ["Success 1", "Exceptional success"]),
        (CLERK, ["Lose", "Accept"], ["Failure", "Critical failure"]),
    ):
        phone.scan(met_site, sheet)
        phone.scan(met_site, note)
        phone.tap(*taps)
        assert phone.texts(".fold") == [f"Open the fold marked “{fold}”." for fold in folds]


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
    phone.tap("Security", "Standard", "Tie")
    assert "Pool 10 vs 8" in phone.text and phone.verdict == "Success"
    phone.tap("All pools", "Mental defence")
    phone.enter("Their pool", 11)
    phone.tap("Tie", "Accept")
    assert phone.verdict == "You win"


def test_a_game_with_its_own_mechanics_has_gates_and_no_calculator(phone, host):
    site = host.publish(bare_game(RULESETS["none"]), "own")
    for piece in (Gear(True, 1, ("Climbing",), Damage(1, "Cuts")), THIEF):
        phone.scan(site, piece)
        assert "Run a challenge" not in phone.text and phone.texts(".kind")
    assert verdict_at(phone, site)[0] == "You pass"
