import gzip
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import Locator

from cardgen.colours import contrast, readable_on
from cardgen.rules import D6, MET, RULESETS
from cardgen.rules.fragment import encode
from cardgen.rules.mechanics import Damage, Gear, Sheet, Ways
from cardgen.site.files import DARK_PANEL, LIGHT_PANEL, site_files
from tests.rules.shorthand import challenge, gate
from tests.site.accessibility import axe_results
from tests.site.hosting import bare_game

DOOR = Ways(
    (challenge("Physical", "Security", 5), challenge("Social", "Intimidation", 20)),
    (),
    True,
    True,
    True,
)
LOCK = Ways(gates=(gate("Stealth", 2), gate("Stealth", 3)), success_fold=True)
GUN = Gear(True, 2, ("Firearms", "Melee"), Damage(2, "Lethal"), "2 Turns", (Damage(2, "Lethal"),))
WCAG_AA = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
}
TOO_SMALL_TO_TAP = """() =>
  [...document.querySelectorAll("button, select, summary, .chips label, .toggle, .stepper input")]
  .filter((found) => found.checkVisibility() && Math.min(found.offsetWidth, found.offsetHeight) < 44)
  .map((found) => found.outerHTML)"""

# Between them these show every kind of control and result: (ruleset, fragment, taps).
SHEET = Sheet(
    "K7F-3QD",
    (("Physical", 10), ("Offense", 2), ("Willpower", 6), ("Security", 1), ("Stealth", 2)),
    bonuses=(("Stealth", 1),),
)
VIEWS = {
    "sheet": (MET, encode(SHEET), []),
    "character": (MET, encode(DOOR), ["Change"]),
    "new night": (MET, encode(GUN), ["Keep it", "Defender", "New night"]),
    "throw": (MET, encode(DOOR), []),
    "retests": (MET, encode(DOOR), ["Lose"]),
    "outcome": (MET, encode(DOOR), ["Lose", "Accept"]),
    "static weapon": (MET, encode(GUN), ["On your own"]),
    "damaged": (MET, "nonsense", []),
    "gate": (D6, encode(LOCK), []),
    "opposed weapon": (D6, encode(GUN), ["Their total: more"]),
}
GERMAN = {
    "exceptional_success": "Außergewöhnlicher Erfolg",
    "tie": "Unentschieden",
    "win": "Gewonnen",
    "loss": "Verloren",
    "failure": "Fehlschlag",
    "above_difficulty": "Pool über dem Schwierigkeitsgrad",
    "site_difficulty": "Schwierigkeitsgrad",
    "site_wild_cards": "Situationsmodifikatoren",
    "site_static": "Widerstandslos",
    "site_defender": "Verteidigerin",
    "site_forget": "Charakterwerte vergessen",
}
OVERFLOWING = """() => [...document.querySelectorAll("html, body *:not(select, .character small)")]
  .filter((found) => found.checkVisibility() && found.clientWidth)
  .filter((found) => found.scrollWidth > found.clientWidth + 1 || found.clientWidth > 360)
  .filter((found) => !found.matches("main, #character"))
  .map((found) => found.outerHTML.slice(0, 80))"""
IN_THE_LARGEST_TYPE = """() => {
  const all = [...document.querySelectorAll("body *")];
  const size = (found) => parseFloat(getComputedStyle(found).fontSize);
  const largest = Math.max(...all.map(size));
  return all.filter((found) => size(found) === largest).map((found) => found.className);
}"""
BROKEN_WORDS = """() => {
  const [walker, broken] = [document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) {
    for (const word of walker.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


def test_a_word_wider_than_the_screen_wraps(phone, host):
    word = "Donaudampfschifffahrtsgesellschaftskapitänswitwe"
    keys = "success site_wild_cards site_attacker site_keep site_new_night site_met site_you_use"
    terms = dict.fromkeys(("Security", "Stealth", "Physical", "Lethal", "Easy"), word)
    site = host.publish(bare_game(MET, dict.fromkeys(keys.split(), word), terms), "long")
    screens = [(SHEET, []), (DOOR, ["Your bonuses"]), (DOOR, ["Tie"]), (DOOR, ["Change"])]
    for piece, taps in (*screens, (LOCK, []), (GUN, []), (GUN, ["On your own", "The rules"])):
        phone.scan(site, piece)
        phone.tap(*taps)
        assert phone.page.evaluate(OVERFLOWING) == []


def test_the_fold_is_the_largest_thing_and_on_the_first_screen(phone, met_site):
    phone.scan(met_site, SHEET)
    for note, taps in (
        (DOOR._replace(gates=(gate("Stealth", 5),), exceptional_fold=True), ["Win"]),
        (DOOR._replace(gates=LOCK.gates * 3), []),
    ):
        phone.scan(met_site, note)
        phone.tap(*taps)
        phone.page.reload()
        folds = phone.page.locator(".fold").all()
        assert all(0 < box["y"] < 640 - box["height"] for box in map(Locator.bounding_box, folds))
        assert phone.page.evaluate(IN_THE_LARGEST_TYPE) == ["fold"] * len(folds)


def test_a_double_tap_is_one_tap_on_every_kind_of_control(new_phone, met_site):
    phone = new_phone(service_workers="block")
    page = phone.page
    # With the clock stopped, a busy machine cannot turn a double tap into two.
    page.clock.install(time=0)
    page.clock.pause_at(1)

    def double_tap(control):
        control.evaluate("(control) => control.scrollIntoView({ block: 'center' })")
        box = control.bounding_box()
        for pause in (150, 400):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.clock.run_for(pause)

    def press(name):
        double_tap(page.get_by_role("button", name=name).first)

    phone.scan(met_site, SHEET)
    phone.scan(met_site, GUN)
    press("Keep it")
    press("Light screen")
    press("Change")
    double_tap(page.get_by_text("+1 Stealth On your sheet"))
    press("Willpower you have left: less")
    assert phone.character == "Sheet K7F-3QD | Willpower 5 of 6 | +2 Firearms, Melee"
    assert page.locator("html.light").count() == 1

    phone.scan(met_site, DOOR)
    double_tap(page.get_by_text("Your bonuses"))
    double_tap(page.get_by_role("spinbutton"))
    page.keyboard.type("-12")
    assert phone.texts(".pool b") == ["Pool -1 vs 5"]
    for name in ("Lose", "Willpower retest", "Lose", "Accept", "Undo"):
        press(name)
    assert phone.texts(".rows li b, .offer b") == ["Merit retest", "Lose", "Lose"]


def test_long_words_stay_whole_and_on_the_screen(phone, host):
    site = host.publish(bare_game(MET, GERMAN), "german")
    phone.scan(site, SHEET)
    for piece, taps in ((DOOR, []), (DOOR, ["Gewonnen"]), (GUN, ["Widerstandslos"]), (SHEET, [])):
        phone.follow(encode(piece))
        phone.tap(*taps, "The rules")
        assert phone.page.evaluate(BROKEN_WORDS) == []
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("ways", [1, 2, 3, 6])
def test_the_throw_is_on_the_first_screen(phone, met_site, ways):
    phone.scan(met_site, SHEET)
    phone.follow(encode(DOOR._replace(challenges=DOOR.challenges[:1] * ways)))
    for name in ("Succeed without", "Rock", "Lose"):
        box = phone.page.get_by_role("button", name=name).bounding_box()
        assert box["y"] + box["height"] <= 640


@pytest.mark.parametrize("view", VIEWS)
def test_every_view_is_accessible_in_dark_and_light_and_fits_a_small_phone(
    phone, met_site, d6_site, view
):
    rules, fragment, taps = VIEWS[view]
    phone.scan(met_site if rules is MET else d6_site, SHEET)
    phone.follow(fragment)
    phone.tap(*taps)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
    assert phone.page.evaluate(TOO_SMALL_TO_TAP) == []
    for background in ("rgb(19, 18, 21)", "rgb(250, 248, 243)"):
        assert (
            phone.page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
            == background
        )
        results = axe_results(phone.page, options=WCAG_AA)
        assert results.violations_count == 0, results.generate_report()
        phone.tap("Light screen")


@given(st.binary(min_size=3, max_size=3), st.sampled_from([DARK_PANEL, LIGHT_PANEL]))
def test_any_accent_is_made_readable(colour, panel):
    assert contrast(readable_on(panel, f"#{colour.hex()}"), panel) >= 4.5


def test_contrast_is_measured_as_wcag_does():
    assert (round(contrast("#000000", "#ffffff")), round(contrast("#767676", "#ffffff"), 2)) == (
        21,
        4.54,
    )


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_the_whole_reference_reads_without_javascript(new_phone, host, rules):
    game, phone = bare_game(rules), new_phone(java_script_enabled=False)
    phone.scan(host.publish(game, "rules"), LOCK)
    text = phone.text
    assert "JavaScript is off" in text
    assert [topic.key for topic in rules.guide(game.words) if topic.text not in text] == []


@pytest.mark.parametrize("ending", ["", "#", "index.html#", "?from=poster"])
def test_a_code_with_no_mechanics_opens_the_reference(phone, met_site, ending):
    phone.open(met_site + ending)
    assert "Critical failure" in phone.text
    assert phone.texts(".notice") == []


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_the_site_is_small(rules):
    assert (
        sum(len(gzip.compress(content)) for content in site_files(bare_game(rules)).values())
        < 100_000
    )


def test_the_page_asks_for_nothing_but_its_own_files(new_phone, met_site):
    phone = new_phone()
    phone.scan(met_site, DOOR)
    phone.wait_until_kept()
    assert met_site in phone.requests
    assert set(phone.requests) <= {met_site, f"{met_site}offline.js"}


def test_a_games_own_words_stay_text(phone, host):
    markup = "</script><!-- <img src=x> & {{ 1 }}"
    rules = replace(MET, abilities=replace(MET.abilities, names=(markup,)))
    phone.scan(
        host.publish(bare_game(rules, {"site_title": markup, "site_gate": markup}), "words"), LOCK
    )
    phone.rate(Stealth=1)
    phone.tap("The rules")
    assert (phone.page.title(), phone.text.count(markup), phone.page.locator("img").count()) == (
        markup,
        2,
        0,
    )


def test_ratings_are_remembered_for_one_game_until_forgotten(phone, met_site, d6_site):
    phone.scan(d6_site, LOCK)
    phone.rate(Stealth=3)
    phone.scan(met_site, LOCK)
    assert phone.verdict == ""
    phone.scan(f"{d6_site}index.html", LOCK)
    assert phone.verdict == "You succeed"
    phone.touch("Forget my numbers")
    phone.scan(d6_site, LOCK)
    assert "tap your answers" in phone.text


def test_the_page_works_on_a_phone_that_refuses_storage(new_phone, d6_site):
    phone = new_phone()
    phone.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
    )
    phone.scan(d6_site, LOCK)
    phone.rate(Stealth=3)
    assert phone.verdict == "You succeed"


def test_the_page_works_opened_straight_from_its_folder(new_phone, host):
    host.publish(bare_game(D6), "local")
    phone = new_phone()
    phone.scan((host.folder / "local" / "index.html").as_uri(), LOCK)
    phone.rate(Stealth=1)
    assert phone.verdict == "You cannot do this"
