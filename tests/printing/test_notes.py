"""An obstacle's note is all that a new player needs."""

import itertools
import json
import re

import pytest

import cardgen
from cardgen.load.settings.theme import NAMES as THEMES
from cardgen.rules import met
from cardgen.rules.met import Retest, Throw
from tests.pdfs import built, drawn, letters_of, page_texts, problems_of, some_of, text_of, trims

QUARTER, HALF = (101.45, 131.2), (202.9, 131.2)
ALL_FOLDS = dict.fromkeys(("success", "failure", "exceptional_success", "critical_failure"), "So.")
THIRTY_WORDS = (
    "A heavy door of dark oak, with a brass lock that is much newer than the wood around it. "
    "Somebody has scratched the plate while trying several keys in haste."
)


def notes(make_game, obstacles, settings="name: T\nruleset: met"):
    return built(make_game(settings, obstacles=json.dumps(obstacles))) / "print"


def texts_by_name(make_game, obstacles):
    page = " ".join(page_texts(notes(make_game, obstacles) / "obstacles.pdf"))
    names = "|".join(one["name"] for one in obstacles)
    return dict(re.findall(rf"({names}) (.*?)(?= (?:{names}) |$)", page))


def folds_opened(note, pool, has_skill, throws):
    """What a player does who knows only the words on a note with one box."""

    def number(pattern):
        found = re.search(pattern, note)
        return int(found[1]) if found else float("inf")

    def named(pattern):
        return {re.search(pattern + "[^“]*“(.*?)”", note)[1]}

    if pool >= number(r"Pool (\d+)\+\? You succeed"):
        return named(r"Succeeded\?")
    assert re.search(r"Win Tie Lose Succeed Succeed only with pool \d+\+ Fail", note)
    for throw in throws[: 2 if "1 Willpower to retry, once" in note else 1]:
        if throw == "win" or (throw == "tie" and pool >= number(r"only with pool (\d+)\+")):
            is_rare = throws[0] == "win" and pool >= number(r"first throw with pool (\d+)\+")
            return named(r"Succeeded\?") | (named("Won the first") if is_rare else set())
    is_rare = throw == "loss" and not has_skill
    return named(r"Failed for good\?") | (named("No Lore, and lost the last") if is_rare else set())


def folds_by_the_rules(difficulty, automatic, pool, has_skill, throws):
    if automatic and met.is_automatic(pool, difficulty):
        return {"Success"}
    standing = met.play(pool, difficulty, throws[0], skilled=has_skill)
    if throws[1:] and standing.retests():
        retests = [(Retest.WILLPOWER, throws[1])]
        standing = met.play(pool, difficulty, throws[0], retests, skilled=has_skill)
    name = standing.outcome.replace("_", " ").capitalize()
    return {name, "Success" if standing.outcome.succeeded else "Failure"}


def test_following_a_notes_words_opens_the_right_folds(make_game):
    cases = {"Alpha": (5, True), "Bravo": (8, False)}
    obstacles = [
        {"name": name, "challenge": f"Mental + Lore vs {level}", "automatic_success": automatic}
        | ALL_FOLDS
        for name, (level, automatic) in cases.items()
    ]
    evenings = [*itertools.product(Throw), *itertools.product(Throw, Throw)]
    for name, note in texts_by_name(make_game, obstacles).items():
        assert "Add your Mental, Lore and bonuses" in note
        for case in itertools.product(range(1, 20), (True, False), evenings):
            assert folds_opened(note, *case) == folds_by_the_rules(*cases[name], *case), case


def test_a_note_with_one_way_has_at_most_75_words_of_ours(make_game):
    obstacles = [
        {"name": f"Note{n}", "challenge": f"Mental + Lore vs {level}"} | dict.fromkeys(folds, "So.")
        for n, (level, folds) in enumerate(
            itertools.product((15, "[ST]15[/ST]"), ([], ["success", "failure"], list(ALL_FOLDS)))
        )
    ]
    found = texts_by_name(make_game, obstacles)
    assert len(found) == 6
    for note in found.values():
        # All but its code, its ratings and its numbers.
        ours = [word for word in note.split()[1:] if re.search("[a-z]", word)]
        ours = [word for word in ours if word.strip(",") not in ("Mental", "Lore")]
        assert 50 < len(ours) <= 75, note
        assert "exceptional success" in note.lower() and "critical failure" in note.lower()
        assert not re.search(r"\b(?:gate|way|merit|overbid|wild|tier)", note)


@pytest.mark.parametrize("theme", some_of(THEMES, 2, "notes"))
def test_two_ways_fit_a_quarter_page_and_three_a_half(make_game, theme):
    pick, force, guess = (
        "Physical + Security vs 8 to pick the lock",
        "Physical + Athletics vs 15 to break it down",
        "Mental + Investigation vs 20 to find the key",
    )
    ways = [
        {"challenge": [pick, force]},
        {"challenge": guess, "requires": "Security 4 to open it silently"},
        {"challenge": [pick, force, guess]},
        {"challenge": [pick, force], "requires": "Brawl 4 to rip off the door"},
    ]
    obstacles = [
        {"name": f"The Manager's Door {n}", "description": THIRTY_WORDS} | one | ALL_FOLDS
        for n, one in enumerate(ways)
    ]
    pdf = notes(make_game, obstacles, f"name: T\nruleset: met\ntheme: {theme}") / "obstacles.pdf"
    sizes = [sum(len(trims(page, size)) for page in drawn(pdf)) for size in (QUARTER, HALF)]
    assert sizes == [2, 2]
    assert min(letter.points for letter in letters_of(pdf) if letter.text == "?") > 9.45


def test_each_way_has_its_box_and_a_need_does_not_deny_the_others(make_game):
    safe = {
        "name": "Safe",
        "challenge": ["Physical + Security vs 15 to crack it", "Physical + Athletics vs 20"],
        "requires": "Brawl 4 to rip it open",
        "success": "A ledger.",
        "sealed": {"when": "it rains", "text": "Wet."},
    }
    out = notes(make_game, [safe])
    note = text_of(out / "obstacles.pdf")
    assert re.search(
        r"1 Physical .* Difficulty 15 or 2 .* Difficulty 20 or 3 Brawl .* Needs 4", note
    )
    assert "Have Brawl 4 or more? You succeed, with no throw. If not, use box 1 or 2." in note
    assert "Pool 30+ in box 1 or 40+ in box 2?" in note and "16+ in box 1 or 21+ in box 2" in note
    assert "someone who does" not in note
    # The outcome is there for the next player. The sealed note is not.
    assert text_of(out / "sealed.pdf").count("put it back for the next player") == 1


def test_a_note_says_which_ratings_are_choices_and_which_box_can_fail_critically(make_game):
    ways = ["Mental + Lore or Occult vs 8", "Mental + Willpower vs 8"]
    note = text_of(notes(make_game, [{"name": "Ward", "challenge": ways}]) / "obstacles.pdf")
    assert "Mental + Lore (or Occult)" in note and "No Lore or Occult in box 1, and lost" in note


def test_a_level_cannot_be_hidden(make_game):
    game = make_game(obstacles="{name: Ward, requires: 'Lore [ST]4[/ST] to see it'}")
    assert "a level cannot be hidden" in problems_of(cardgen.check(game))
