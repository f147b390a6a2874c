"""Choosing icons and themes, and changing the game's settings, in the browser."""

import io

from PIL import Image
from playwright.sync_api import expect

from cardgen.load.game import load


def test_an_icon_is_searched_for_chosen_and_given_back(screen):
    page, weapons = screen.page, screen.folder / "weapons.yaml"
    before, dialog = weapons.read_text(), page.get_by_role("dialog")
    screen.open("Axe")
    expect(screen.field("Icon")).to_contain_text("cardgen chose this icon")
    screen.press("Choose an icon…")
    expect(dialog.get_by_role("button", name="Battle axe", exact=True)).to_be_visible()
    screen.expect_accessible()
    page.keyboard.type("qqq")
    expect(dialog).to_contain_text("No icon matches “qqq”")
    screen.press("Cancel")
    assert weapons.read_text() == before

    screen.press("Choose an icon…")
    page.keyboard.type("anchors")
    expect(dialog).to_contain_text("match “anchors”")
    page.keyboard.press("Enter")
    screen.expect_new_image("Axe", lambda: page.keyboard.press("Enter"))
    expect(screen.field("Icon")).to_contain_text("AnchorYou chose this icon.")
    screen.expect_in_file("weapons.yaml", "icon: anchor")

    for button, words in (
        ("No icon", "No icon is printed"),
        ("Let cardgen choose", "cardgen chose"),
    ):
        screen.press("Choose an icon…")
        screen.press(button)
        expect(screen.field("Icon")).to_contain_text(words)
    screen.expect_in_file("weapons.yaml", "icon:\n")


def test_a_game_gets_its_own_look_rules_words_and_fields(screen):
    page = screen.page
    screen.open("Game settings")
    screen.field("Theme").scroll_into_view_if_needed()
    firsts = page.locator(".themes .face:first-child img")
    for theme in page.locator(".themes label").all():
        theme.scroll_into_view_if_needed()
        expect(theme.locator("img")).to_have_count(2)
    assert len({screen.pixels(image).tobytes() for image in firsts.all()}) == 5
    page.get_by_role("radio", name="Science fiction").check()
    Image.new("RGB", (300, 300), "navy").save(logo := io.BytesIO(), "PNG")
    file = {"name": "crest.png", "mimeType": "image/png", "buffer": logo.getvalue()}
    screen.box("Logo").set_input_files(file)
    screen.expect_in_file("game.yaml", "crest.png")

    screen.box("Backs").select_option(label="Two-sided printer")
    screen.box("Move the backs: Millimetres down").fill("-1")
    screen.box("Highest rating in skills").fill("six")
    expect(screen.field("Highest rating in skills")).to_contain_text("must be a whole number")
    screen.box("Highest rating in skills").fill("6")
    page.get_by_role("checkbox", name="Drive").uncheck()
    screen.press("+ Add a type of handout")
    page.keyboard.type("memo")
    page.get_by_label("Colour of its paper").fill("blue")

    page.get_by_label("Search the printed wording").fill("booklet")
    expect(screen.field("Labels")).to_contain_text("Keep {count}. cardgen puts a number there.")
    own = page.get_by_label("Your words for “{count}-page booklet”")
    own.fill("{size} leaves")
    expect(screen.field("Labels")).to_contain_text("has no {size} to fill in")
    own.fill("{count} leaves")
    screen.expect_accessible()

    screen.press("+ Add a field for items")
    page.keyboard.type("Value\n")
    expect(screen.field("Fields for items")).to_contain_text("Value")
    screen.open("Lamp")
    screen.box("Value").fill("3 gp")
    screen.open("Game settings")
    screen.press("Rename Value")
    expect(page.get_by_role("dialog")).to_contain_text("1 item has text in this field: Lamp.")
    page.keyboard.type("Price\n")
    screen.expect_in_file("items.yaml", "Price: 3 gp")
    screen.press("Remove Price")
    expect(page.get_by_role("dialog")).to_contain_text("moves to Storyteller’s notes")
    screen.press("Remove")
    expect(screen.field("Fields for items")).not_to_contain_text("Price")
    expect(page.get_by_role("button", name="+ Add a field for items")).to_be_focused()

    game, problems = load(screen.folder)
    assert not problems
    assert (game.theme.name, game.theme.logo.path) == ("scifi", "images/crest.png")
    assert (game.printing[""].backs, game.printing[""].back_offset) == ("duplex", (0, -1))
    assert (game.rules.abilities.cap, game.rules.abilities.find("Drive")) == (6, None)
    assert game.types["memo"].colour == "blue"
    assert game.words.labels["booklet_pages"] == "{count} leaves"
    assert (game.by_id["lamp"].extras, game.by_id["lamp"].st_notes) == ({}, "Price: 3 gp")


def test_a_game_with_errors_can_still_change_its_theme(open_preview, make_game):
    screen = open_preview(make_game(items="- {name: Lamp, copies: many}"))
    screen.open("Game settings")
    expect(screen.page.get_by_text("once the game has some, and has no errors")).to_be_visible()
    screen.page.get_by_role("radio", name="Plain").check()
    screen.expect_in_file("game.yaml", "plain")
