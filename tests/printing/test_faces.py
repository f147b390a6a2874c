"""What is printed on each piece."""

from tests.pdfs import built, decode_codes, page_texts, text_of

CHARACTER = """
- name: Wren
  concept: Sexton
  attributes: {Physical: 3, Social: 5, Mental: 7}
  skills: {Security: 4}
  willpower: 4
  tracks: {Blood: 12}
  traits: {Gifts: {Shadow: 2}, Merits: [Light Sleeper]}
  goals: [Get inside.]
  background: You keep the keys.
  carries: [Picks]
"""
PICKS = "- {name: Picks, bonus: +1, skills: [Security], uses: 3}"


def test_a_sheet_has_dots_boxes_and_summed_pools(make_game):
    game = make_game("name: T\nruleset: met\npool_table: yes", characters=CHARACTER, items=PICKS)
    sheet = text_of(built(game, only=["Wren"]) / "reprint/sheets.pdf")
    bare = sheet.replace(" ", "")
    assert "●●●●●●●○○○" in bare
    assert "7911+1" in bare and "Noskill357" in bare
    # Willpower, three levels of health, Blood, and one goal.
    assert sheet.count("☐") == 4 + 9 + 12 + 1
    for words in (
        "Sexton",
        "Picks Bonus +1 Security",
        "Light Sleeper",
        "You keep the keys.",
        "Against an obstacle",
        "Against another character",
        "Willpower 4",
    ):
        assert words in sheet


def test_uses_are_boxes_to_tick(make_game):
    assert "Uses 3 ☐☐☐" in text_of(
        built(make_game(items=PICKS), only=["Picks"]) / "reprint/cards.pdf"
    )


def test_a_weapon_shows_every_stat_and_its_code_says_the_same(make_game):
    weapons = """
    - {name: Pistol, bonus: 2, abilities: [Firearms], damage: 2 Lethal, range: 2 Turns, durability: 3 Bashing,
       qualities: [Loud], copies: 2}
    - {name: Stick, bonus: 1, damage: Bashing}
    """
    cards = (
        built(make_game("name: T\nruleset: d6", weapons=weapons), only=["weapons"])
        / "reprint/cards.pdf"
    )
    text = text_of(cards)
    for stat in (
        "+2",
        "Adds to Firearms",
        "Any Lethal hit breaks it.",
        "Damage 2 Lethal",
        "Range 2 Turns",
        "Durability 3 Bashing",
        "Qualities Loud",
    ):
        assert text.count(stat) == 2
    assert text.lower().count("exceptional") == 2
    assert (
        decode_codes(cards).count(
            "Weapon, +2 Firearms\nDamage 2 Lethal\nRange 2 Turns\nDurability 3 Bashing"
        )
        == 2
    )


def test_notes_are_grouped_by_location_and_show_every_tier(make_game):
    obstacles = "".join(
        f"- {{name: Lock{number}, location: {room}, requires: [Larceny 2 to open, Larceny 3 to open silently]}}\n"
        for number, room in enumerate(["Hall", "Attic", "Hall", "Attic"])
    )
    game = make_game("name: T\nruleset: d6", obstacles=obstacles)
    (page,) = page_texts(built(game, only=["obstacles"]) / "reprint/obstacles.pdf")
    assert sorted(["Lock0", "Lock1", "Lock2", "Lock3"], key=page.index) == [
        "Lock0",
        "Lock2",
        "Lock1",
        "Lock3",
    ]
    assert page.count("1 Larceny to open Needs 2 or 2 Larceny to open silently Needs 3") == 4


def test_a_badge_names_its_wearer_only_if_asked(make_game):
    characters = "- {name: Tobias, badge: A wet coat, pronouns: he/him}"
    for setting, is_named in (("", False), ("names_on_badges: true", True)):
        game = make_game(f"name: T\nruleset: met\n{setting}", characters=characters)
        text = text_of(built(game, only=["badges"]) / "reprint/badges.pdf")
        assert "A wet coat" in text and "he/him" in text
        # The margin always says whose it is.
        assert text.count("Tobias") == 1 + is_named
