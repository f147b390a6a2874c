"""Every piece of a kind has the same parts in the same places."""

import json
import random
from collections import defaultdict

import pytest

from cardgen.load.settings.theme import NAMES as THEMES
from cardgen.rules.met_ruleset import MET
from tests.pdfs import (
    built,
    decode_codes,
    drawn,
    holds,
    letters_of,
    occurrences,
    page_texts,
    some_of,
    text_of,
    trims,
)

POKER = (63, 88)
ATTRIBUTES = {"Physical": 3, "Social": 5, "Mental": 7}


def prose(count):
    return " ".join(["The old lamp burns low over a long table"] * (count // 9 + 1)).split()[:count]


def weapon(number, words, **more):
    stats = {"bonus": 1, "damage": "2 Aggravated", "description": " ".join(prose(words))}
    return {"name": f"Axe {number}", **stats, **more}


def on_their_cards(pdf, word):
    """Where each occurrence of a word starts, measured from the corner of its card."""
    cards = [trims(page, POKER) for page in drawn(pdf)]
    return [
        (round(first.left - card[0], 1), round(first.top - card[1], 1))
        for first, *_ in occurrences(letters_of(pdf), word)
        for card in cards[first.page]
        if holds(card, first)
    ]


def test_a_decks_codes_have_one_size_and_place_and_its_pictures_a_few_sizes(make_game):
    weapons = [weapon(number, 2 * number) for number in range(24)]
    weapons[0] |= {"skills": ["Melee", "Intimidation", "Athletics"], "range": "Ten paces"}
    pdf = built(make_game(weapons=json.dumps(weapons), items="name: Pin")) / "print/cards.pdf"
    codes = {
        tuple(round(edge - corner, 1) for edge, corner in zip(box, card[:2] * 2, strict=True))
        for page in drawn(pdf)
        for kind, box in page
        for card in trims(page, POKER)
        if kind == "qr" and card[0] < box[0] < card[2] and card[1] < box[1] < card[3]
    }
    assert len(codes) == 1 and len(decode_codes(pdf)) == 25
    heights = [top for _, top in on_their_cards(pdf, "Damage")][1:]
    assert 3 <= len(set(heights)) <= 4 and heights == sorted(heights, reverse=True)


@pytest.mark.parametrize("theme", THEMES)
def test_the_bonus_prints_once_and_no_stat_breaks(make_game, theme):
    weapons = [
        weapon(1, 5, skills="Firearms", range="Across the room", uses=6),
        weapon(2, 5, bonus=0, skills="Melee", range="Touch"),
    ]
    game = make_game(f"name: T\nruleset: met\ntheme: {theme}", weapons=json.dumps(weapons))
    for large_print in (False, True):
        pdf = built(game, only=["cards"], large_print=large_print) / "reprint/cards.pdf"
        text, letters = text_of(pdf), letters_of(pdf)
        assert (text.count("+1"), text.count("+0"), text.count("☐")) == (1, 0, 6)
        for stat in ("2 Aggravated", "Across the room"):
            for first, *_, last in occurrences(letters, stat):
                assert abs(first.bottom - last.bottom) < 1.5, stat
    assert any("Uses 6" in code for code in decode_codes(pdf))


def test_a_games_own_field_called_uses_keeps_its_meaning(make_game):
    game = make_game(
        "name: T\nruleset: met\nfields: {weapons: [Uses]}", weapons="{name: Axe, uses: chopping}"
    )
    assert "Uses chopping" in text_of(built(game, only=["cards"]) / "reprint/cards.pdf")


def character(rng, number):
    skills = rng.sample(MET.abilities.names, rng.randint(1, 12))
    gifts = {f"Gift {letter}": 2 for letter in "ABCDE"[: rng.randint(1, 5)]}
    traits = [("Gifts", gifts), ("Merits", ["Lucky"] * 1), ("Status", {"Clan": 2})]
    return {
        "name": f"Guest {number}",
        "concept": "A caller" * (number % 2),
        "attributes": ATTRIBUTES,
        "skills": dict.fromkeys(skills, 2),
        "traits": dict(rng.sample(traits, rng.randint(2, 3))),
        "tracks": {"Blood": rng.randint(1, 15)},
        "carries": [f"Axe {n}" for n in range(rng.randint(1, 4))],
        "background": " ".join(prose(rng.randint(5, 120))),
        "goals": ["Survive."],
    }


@pytest.mark.parametrize("theme", some_of(THEMES, 2, "sheets"))
def test_each_block_is_in_the_same_place_on_every_sheet(make_game, theme):
    rng = random.Random(theme)
    game = make_game(
        f"name: T\nruleset: met\ntheme: {theme}",
        characters=json.dumps([character(rng, number) for number in range(5)]),
        weapons=json.dumps([weapon(number, 3) for number in range(4)]),
    )
    pdf = built(game, only=["sheets"]) / "reprint/sheets.pdf"
    letters = [letter._replace(text=letter.text.lower()) for letter in letters_of(pdf)]
    tops = {}
    for heading in ("tracks", "skills", "gifts", "merits", "status", "equipment", "to hide your"):
        places = defaultdict(set)
        for first, *_ in occurrences(letters, heading):
            places[round(first.left, 1), round(first.top, 1)].add(first.page)
        assert len(places) == 1, heading
        tops[heading] = next(iter(places))[1]
    codes = {box for page in drawn(pdf) for kind, box in page if kind == "qr"}
    assert len(codes) == 1 and codes.pop()[3] < tops["tracks"]
    goals, story = (occurrences(letters, word)[0][0].top for word in ("survive", "the old lamp"))
    assert tops["equipment"] < tops["to hide your"] < goals < story
    sizes = {mark: [one.right - one.left for one in letters if one.text == mark] for mark in "○☐"}
    assert min(sizes["○"]) > 2.2 and max(sizes["○"]) > 2.7 and max(sizes["☐"]) > 3.7
    assert "No skill" not in text_of(pdf)


def test_the_rules_give_way_before_the_story_takes_a_second_page(make_game):
    cast = [
        {
            "name": f"Guest {count}",
            "attributes": ATTRIBUTES,
            "background": "<br>".join(prose(count)),
        }
        for count in range(26, 46, 2)
    ]
    pdf = built(make_game(characters=json.dumps(cast)), only=["sheets"]) / "reprint/sheets.pdf"
    firsts = [page for page in page_texts(pdf) if "continued" not in page]
    kinds = [("1/2" in page, "Against an obstacle" not in page) for page in firsts]
    assert kinds == sorted(kinds) and set(kinds) == {(False, False), (False, True), (True, True)}


def test_a_stat_card_has_the_numbers_and_the_code_and_no_story(make_game):
    ada = {
        "name": "Ada",
        "concept": "Poisoner",
        "groups": ["Plotters"],
        "attributes": ATTRIBUTES,
        "skills": {"Lore": 4},
        "traits": {"Gifts": {"Shadow": 2}, "Flaws": ["Murderer"]},
        "background": "You did it.",
    }
    game = make_game("name: T\nruleset: met\nstat_cards: yes", characters=json.dumps([ada]))
    out = built(game, url="https://example.org/g")
    card = text_of(pdf := out / "print/stat-cards.pdf")
    assert all(words in card for words in ("7 Mental", "Lore 4", "Shadow 2", "Willpower 6"))
    assert not any(words in card for words in ("Poisoner", "Plotters", "Murderer", "did it"))
    assert decode_codes(pdf) == decode_codes(out / "print/sheets.pdf") != []
    assert len(trims(drawn(pdf)[0], POKER)) == 1
    assert text_of(out / "players/ada.pdf").count("Lore 4") == 2


def test_a_short_character_takes_one_index_card(make_game):
    ada = {"name": "Ada", "attributes": ATTRIBUTES, "skills": {"Lore": 1}, "goals": "Win."}
    game = make_game(
        "name: T\nruleset: met\nprint: {characters: {card: index}}", characters=json.dumps([ada])
    )
    assert len(trims(drawn(built(game) / "print/sheets.pdf")[0], (127, 76.2))) == 1


def test_a_sheet_that_runs_on_to_its_back_does_not_promise_that_folding_hides_it(make_game):
    cast = [{"name": "Ada", "background": " ".join(prose(count))} for count in (10, 1500)]
    cast[1]["name"] = "Bo"
    game = make_game(characters=json.dumps(cast))
    short, _, long, *_ = page_texts(built(game, backs="duplex") / "print/sheets.pdf")
    assert "fold the bottom edge" in short and "fold the bottom edge" not in long
    assert "below and on the back" in long
