"""Sorting paper into envelopes."""

import json

import pytest

from tests.pdfs import bookmarks_of, built, letters_of, page_texts, text_of
from tests.printing.samples import GAME


@pytest.fixture
def out(make_game):
    return built(make_game(**GAME))


def test_everything_comes_off_the_printer_in_one_order(out):
    for name, expected in {
        "sheets": ["Zoe", "Abe"],
        "badges": ["Zoe", "Abe"],
        "handouts": ["Zoe", "Abe", "Hall"],
        "labels": ["Zoe", "Abe", "Hall"],
        "cards": ["Zoe", "Abe", "Hall", "Coin"],
    }.items():
        assert bookmarks_of(out / f"print/{name}.pdf") == expected
    (cards,) = page_texts(out / "print/cards.pdf")
    assert cards.count("COIN") == 5
    assert cards.endswith("1–4 Zoe 5 Abe 6 Hall 7–8 Spare")
    assert "Player: Player One" in text_of(out / "print/labels.pdf")


def test_a_player_gets_their_sheet_handouts_and_cards(out):
    assert bookmarks_of(out / "players/zoe.pdf") == [
        "Character sheet: Zoe",
        "Oath",
        "Axe",
        "Coin",
        "Charm",
    ]
    assert bookmarks_of(out / "players/abe.pdf") == ["Character sheet: Abe", "Oath", "Coin"]


def test_the_binder_has_every_list(out):
    binder = out / "storyteller/binder.pdf"
    for section in (
        "Cast",
        "Ratings",
        "Filling the envelopes",
        "Setting up and clearing away",
        "Index by code",
    ):
        assert section in bookmarks_of(binder)
    text = text_of(binder)
    for words in (
        "☐ COIN · 2 × Coin",
        "☐☐ LAMP · Lamp",
        "Coin COIN · 2 × Zoe, Abe, 2 × Spare",
        "Mental + Lore vs 8: 67% (89% with a retest): Zoe; 33% (56% with a retest): Abe",
        "Lore 3: Zoe",
        "Success: Solved.",
        "Riddle: only Zoe has Lore 3.",
        "AXE Axe",
    ):
        assert words in text


def test_long_names_give_way_to_codes_in_the_margin(make_game):
    cast = [
        {"name": f"{'Very ' * 15}Long {number}", "code": f"C{number}", "carries": "Coin"}
        for number in range(9)
    ]
    out = built(make_game(characters=json.dumps(cast), items="- name: Coin"), only=["cards"])
    assert text_of(out / "reprint/cards.pdf").endswith("8 C7 9 C8")


def test_any_name_gives_a_safe_file_name_of_its_own(make_game):
    names = [
        "../../up",
        "A/B",
        "A B",
        "a:b",
        "CON",
        "Жанна",
        "Ἑλένη",
        "???",
        "!!!",
        "x" * 300,
        "x" * 301,
        "Twin",
        "TWIN",
    ]
    cast = [{"name": name, "id": f"secret{number}"} for number, name in enumerate(names)]
    files = [
        path.name
        for path in (
            built(make_game(characters=json.dumps(cast, ensure_ascii=False))) / "players"
        ).iterdir()
    ]
    assert len({name.casefold() for name in files}) == len(names)
    assert {"up.pdf", "жанна.pdf"} <= set(files) and "con.pdf" not in files
    assert not any(
        "secret" in name or len(name.encode()) > 200 or set(name) & set('/\\:?*"<>|')
        for name in files
    )


def test_the_margin_names_owners_at_8_pt_even_on_a_crowded_page(make_game):
    cast = [
        {"name": f"Somebody Else {number}", "code": f"C{number:02}-XYZ", "carries": "Coin"}
        for number in range(18)
    ]
    pdf = (
        built(
            make_game(characters=json.dumps(cast), items="- name: Coin"),
            only=["cards"],
            card="mini",
        )
        / "reprint/cards.pdf"
    )
    assert all(
        f"C{number:02}" in text_of(pdf) or f"Else {number}" in text_of(pdf) for number in range(18)
    )
    assert min(letter.points for letter in letters_of(pdf)) > 7.95


def test_a_stock_as_large_as_its_paper_reaches_the_players_file(make_game):
    stock = "stocks: {full: {paper: letter, card: 8.5 x 11 in, columns: 1, rows: 1}}\nprint: {handouts: {card: full}}"
    game = make_game(
        f"name: T\nruleset: met\n{stock}",
        characters="- name: Ann",
        handouts="- {name: Map, to: Ann, text: Here}",
    )
    assert "Here" in text_of(built(game) / "players/ann.pdf")


def test_the_binder_shows_a_large_deck_with_its_secrets(make_game):
    items = [
        {"name": f"Thing{n}", "uses": 2, "description": f"Open{n}.", "st_notes": f"Secret{n}."}
        for n in range(151)
    ]
    text = text_of(built(make_game(items=json.dumps(items))) / "storyteller/binder.pdf")
    assert (
        all(f"Open{n}." in text and f"Secret{n}." in text for n in range(151))
        and text.count("Uses 2") == 151
    )


def test_a_game_with_no_entries_yet_still_builds(make_game):
    assert sorted(path.name for path in built(make_game()).glob("*/*.pdf")) == [
        "binder.pdf",
        "reference.pdf",
    ]
