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
    sheet = text_of(
        built(make_game(characters=CHARACTER, items=PICKS), only=["Wren"]) / "reprint/sheets.pdf"
    )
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
        "Static challenge",
        "Opposed challenge",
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
        "+2 Firearms",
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


def test_a_note_is_enough_to_resolve_a_challenge(make_game):
    obstacles = """
    - {name: Door, challenge: Physical + Security vs Standard, success: In.}
    - {name: Safe, challenge: Mental + Security vs 15, automatic_success: false}
    """
    game = make_game(obstacles=obstacles)
    door = text_of(built(game, only=["Door"]) / "reprint/obstacles.pdf")
    for words in (
        "Physical + Security vs 8",
        "Automatic success: pool 16 or more",
        "Throw Pool above 8 Pool 8 or less Win Exceptional success Success Tie Success Failure Lose Failure Failure",
        "1 Willpower buys one more throw",
        "You lack the skill and lose the last throw",
        "open the fold marked Success",
    ):
        assert words in door
    safe = text_of(built(game, only=["Safe"]) / "reprint/obstacles.pdf")
    assert "No automatic success" in safe and "30" not in safe and "fold" not in safe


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
    assert page.count("1. Larceny 2 to open 2. Larceny 3 to open silently") == 4


def test_a_badge_names_its_wearer_only_if_asked(make_game):
    characters = "- {name: Tobias, badge: A wet coat, pronouns: he/him}"
    for setting, is_named in (("", False), ("names_on_badges: true", True)):
        game = make_game(f"name: T\nruleset: met\n{setting}", characters=characters)
        text = text_of(built(game, only=["badges"]) / "reprint/badges.pdf")
        assert "A wet coat" in text and "he/him" in text
        # The margin always says whose it is.
        assert text.count("Tobias") == 1 + is_named
