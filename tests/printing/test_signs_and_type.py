"""Text grows to be read, pages stand upright, and quotes are curly."""

import json

import pytest

from cardgen.load.settings.theme import NAMES as THEMES
from cardgen.typeset.prose.blocks import prose
from cardgen.typeset.prose.quotes import with_curly_quotes
from tests.pdfs import built, letters_of, occurrences, page_texts, text_of

THIRTY_WORDS = (
    "Oak and iron. Put both hands here for a minute to force it. " * 2 + "Then go in, Zed."
)


@pytest.mark.parametrize("theme", THEMES)
def test_a_sign_of_thirty_words_reads_from_two_metres(make_game, theme):
    game = make_game(
        f"name: T\nruleset: none\ntheme: {theme}",
        handouts=json.dumps([{"name": "A Locked Door", "location": "Loft", "text": THIRTY_WORDS}]),
        locations=json.dumps([{"name": "Loft", "description": THIRTY_WORDS}]),
    )
    for file in ("handouts", "signs"):
        ((capital, *_),) = occurrences(letters_of(built(game) / f"print/{file}.pdf"), "Zed")
        # At two metres, a person with half of normal eyesight can read capitals of 5.8 mm.
        assert capital.bottom - capital.top > 5.8, file


@pytest.mark.parametrize("ruleset", ["met", "d6"])
@pytest.mark.parametrize(
    "settings", ["theme: dossier", "print: {large_print: yes}", "language: de"]
)
def test_the_pocket_rules_fit_one_card(make_game, ruleset, settings):
    game = make_game(f"name: T\nruleset: {ruleset}\n{settings}")
    pockets, *_ = page_texts(built(game, only=["reference"]) / "reprint/reference.pdf")
    assert "1/2" not in pockets and pockets.count(pockets[:20]) == 4


def test_everything_in_a_players_file_stands_upright(make_game):
    handouts = [
        {"name": "Orders", "to": "Ada", "size": "half", "text": "Go."},
        {"name": "Map", "to": "Ada", "size": "half", "text": "North."},
        {"name": "Slip", "to": "Ada", "text": "Wait."},
    ]
    game = make_game(
        "name: T\nruleset: met\nprint: {card: tarot}",
        characters="{name: Ada, carries: [9 x Coin, Ring]}",
        items="[{name: Coin}, {name: Ring, back: Cursed.}]",
        handouts=json.dumps(handouts),
    )
    assert {letter.turns for letter in letters_of(built(game) / "players/ada.pdf")} == {0}


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", "\"It's 'late',\" she said.", "“It’s ‘late’,” she said."),
        ("en", "'Tis the boys' hut of the '80s.", "’Tis the boys’ hut of the ’80s."),
        ("en", "He is 6' 2\" tall.", "He is 6' 2\" tall."),
        ("en", '"Room 12" is "6\'2" wide".', "“Room 12” is “6'2\" wide”."),
        ("en", '"**Run**"—"now—"', "“<strong>Run</strong>”—“now—”"),
        ("de", '"Wie geht\'s?"', "„Wie geht’s?“"),
        ("fr", '"L\'épée"', "«\xa0L’épée\xa0»"),
        ("it-IT", '"Sì"', "«Sì»"),
    ],
)
def test_quotes_curl_for_the_language(language, typed, printed):
    assert with_curly_quotes(prose(typed), language) == f"<p>{printed}</p>"


def test_quotes_curl_in_names_and_prose_but_not_in_a_fenced_block(make_game):
    item = {"name": "Ada's Key", "description": 'Say "open".\n```\npw="it\'s"\n```'}
    card = text_of(built(make_game(items=json.dumps([item])), only=["cards"]) / "reprint/cards.pdf")
    assert "Ada’s Key" in card and "Say “open”." in card and 'pw="it\'s"' in card


@pytest.mark.parametrize(
    ("ruleset", "file"), [("met", "print/reference"), ("none", "storyteller/binder")]
)
def test_the_icons_are_credited_where_they_show(make_game, ruleset, file):
    cast = "[{name: Ada, carries: Sword}, {name: Bo}]"
    out = built(make_game(f"name: T\nruleset: {ruleset}", characters=cast, items="name: Sword"))
    paths = (file, "players/ada", "players/bo")
    assert [text_of(out / f"{path}.pdf").count("CC BY 3.0") for path in paths] == [1, 1, 0]


@pytest.mark.parametrize("theme", THEMES)
def test_no_word_of_a_signs_name_breaks(make_game, theme):
    names = ["WAREHOUSE", "WOMEN’S WASHROOM", "DECONTAMINATION", "Mummy Wardrobe"]
    signs = [{"name": name, "location": "Loft", "text": "Keep out."} for name in names]
    game = make_game(f"name: T\nruleset: none\ntheme: {theme}", handouts=json.dumps(signs))
    words = text_of(built(game, only=["handouts"]) / "reprint/handouts.pdf").split()
    assert set(" ".join(names).split()) <= set(words)
