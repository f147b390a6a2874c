"""Sheets, notes and folds for obstacles that read the whole sheet, and a month with someone away."""

import json
import re
import shutil

import pytest

from cardgen.load.settings.theme import NAMES as THEMES
from cardgen.rules import MET
from tests.commands import run
from tests.load.test_ratings import VAMPIRES
from tests.pdfs import build, built, decode_codes, page_texts, problems_of, some_of, text_of
from tests.printing.samples import edit

HOUSE = """
name: Trial
ruleset: met
date: 9 January
fields: {characters: [Clan, Sect, Generation, Archetype, Title], powers: [Discipline, Level, Exceptional, Focus]}
rules: {attributes: {cap: 13}, skills: {cap: 6}, pools: {Frenzy: Mental + Willpower}}
glossary: {Ballistic: Halves damage vs. bullets. Ruined by fire.}
"""
URL = "https://example.org/rules"


@pytest.fixture(scope="module")
def vampires(tmp_path_factory):
    game = shutil.copytree(VAMPIRES, tmp_path_factory.mktemp("vampires") / "game")
    (game / "game.yaml").write_text(HOUSE)
    return built(game, url=URL) / "print"


def test_each_vampire_has_one_page_with_their_pools_summed(vampires):
    pages = [" ".join(page.split()) for page in page_texts(vampires / "sheets.pdf")]
    prince, vincent, rosa, _, _ = pages
    assert "9 January" in prince and prince.index("Clan Ventrue") < prince.index("Leadership")
    assert "Your pool 14" in prince and "Earned: 214 · Unspent: 6" in prince
    assert "Dark Secret" not in vincent and "○○○○○ ○○○○○" not in vincent
    assert "Ballistic (Halves damage vs. bullets)" in rosa and "Ruined" not in rosa
    assert "Ruined by fire" in text_of(vampires / "cards.pdf")
    assert "in armour, vs Firearms" in rosa and " 18 " in rosa


def test_overbids_are_left_to_the_poster_which_explains_them(vampires):
    *before, _ = text_of(vampires / "reference.pdf").split("overbid")
    assert before and all("twice" in text[-70:] for text in before)
    assert "overbid" not in text_of(vampires / "sheets.pdf") + text_of(vampires / "obstacles.pdf")


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("theme", some_of(THEMES, 2, "ratings"))
def test_twelve_skills_twenty_traits_and_six_powers_fit_one_page(make_game, theme, paper):
    headings = ["Disciplines", "Backgrounds", "Merits", "Flaws", "Rituals"]
    powers = [
        {
            "name": f"Dread Gaze {n}",
            "cost": "1 Blood",
            "pool": "Social + Leadership vs Social + Willpower",
        }
        for n in range(6)
    ]
    elder = {
        "name": "Adelheid Voss",
        "clan": "Ventrue",
        "attributes": {"Physical": "5 (Stamina)", "Social": "9 (Charisma)", "Mental": "7 (Wits)"},
        "skills": dict.fromkeys(MET.abilities.names[:12], 3),
        "traits": {
            heading: {f"Gift of {heading} {letter}": 3 for letter in "ABCD"} for heading in headings
        },
        "tracks": {"Blood": 15},
        "powers": [power["name"] for power in powers],
    }
    game = make_game(
        f"{HOUSE}theme: {theme}", characters=json.dumps(elder), powers=json.dumps(powers)
    )
    assert (
        len(page_texts(built(game, only=["sheets"], url=URL, paper=paper) / "reprint/sheets.pdf"))
        == 1
    )


COMPUTER = """
name: Computer
challenge:
  - Mental + Computer vs 8 to read the calendar
  - {test: "Mental + Willpower vs [ST]47[/ST]", to: read the mail, success: She meets the bishop.}
success: Tuesday is free.
"""


@pytest.mark.parametrize("url", ["", URL])
def test_a_note_names_each_fold_and_keeps_its_hidden_difficulty(make_game, url):
    out = built(make_game(obstacles=COMPUTER), url=url)
    note, folds = text_of(out / "print/obstacles.pdf"), text_of(out / "print/sealed.pdf")
    assert "to read the mail. Opens “Success 2” Difficulty ?" in note
    assert "Ask a Storyteller for the difficulty." in note
    assert "Success 2" in folds and "bishop" in folds and "bishop" not in note
    assert (
        "47" not in note and "94" not in note and "vs 47" in text_of(out / "storyteller/binder.pdf")
    )
    other = built(make_game(obstacles=COMPUTER.replace("47", "12"), folder="other/game"), url=url)
    (code,) = decode_codes(out / "print/obstacles.pdf")
    assert [code] == decode_codes(other / "print/obstacles.pdf")


def test_a_pool_with_no_skill_has_no_critical_failure(make_game):
    game = make_game(obstacles="name: Fire\nchallenge: Mental + Willpower vs 10")
    note = built(game, only=["Fire"]) / "reprint/obstacles.pdf"
    assert "critical" not in (text_of(note) + decode_codes(note)[0]).lower()


def test_twins_name_the_same_folds(make_game):
    twins = """
    - {name: Box, id: a, requires: [Lore 1, {test: Lore 3, success: Cursed.}], success: Wood.}
    - {name: Box, id: b, requires: [Lore 1, Lore 3], success: Tin.}
    """
    out = built(make_game(obstacles=twins)) / "print"
    assert text_of(out / "obstacles.pdf").count("Success 2") == 2
    assert text_of(out / "sealed.pdf").count("Tin.") == 2


CAST = "- {name: Ann, carries: [Cup, Pot]}\n- {name: Bob, player: Sam, carries: [Cup]}\n"
CUPS = "- {name: Cup, description: Tin}\n- {name: Pot, description: Clay}\n"


def test_the_absent_get_no_paper_and_their_things_are_not_spares(make_game):
    game = make_game(characters=CAST.replace("Ann,", "Ann, absent: yes,"), items=CUPS)
    out = built(game)
    paper = " ".join(map(text_of, out.glob("print/*.pdf")))
    assert "Ann" not in paper and "Clay" not in paper and paper.count("Tin") == 1
    assert len(list(out.glob("players/*"))) == 1
    assert "Ann Absent ☐ Bob Sam" in text_of(out / "storyteller/checklists.pdf")
    assert "Spare" not in text_of(out / "storyteller/binder.pdf")
    assert "absent" in problems_of(build(game, only=["Ann"]))


@pytest.mark.parametrize("is_all_reprinted", [False, True])
def test_an_envelope_stays_shut_until_its_character_returns(make_game, is_all_reprinted):
    built(game := make_game(characters=CAST, items=CUPS))
    run("printed", game)
    edit(game, "characters.yaml", "Ann,", "Ann, absent: yes,")
    assert list(built(game, changed=True).glob("reprint/*")) == []
    edit(game, "items.yaml", "Tin", "Gold")
    assert "Ann" not in text_of(built(game, changed=True) / "reprint/slip.pdf")
    if is_all_reprinted:
        built(game)
    assert "still need reprinting" not in run("printed", game).output
    edit(game, "characters.yaml", " absent: yes,", "")
    slip = text_of(built(game, changed=True) / "reprint/slip.pdf")
    assert re.findall(r"(Ann|Bob) \S+ ☐ (\w+) \S+ · (\w+)", slip) == [("Ann", "Replace", "Cup")]
    assert slip.count("☐") == 1
