"""The forms speak of names, and a name can be changed everywhere."""

import re

from playwright.sync_api import expect

CAST = """
- name: Ada Lovelace
  pronouns: she/her
  carries: [Stake]
  background: You hid the stake. The Stake Knife is not yours.
- name: Bram
  background: Ada’s hand shook. You owe Ada Lovelace, says [[Ada Lovelace.first]].
"""
ITEMS = "- name: Stake\n- name: Stake Knife\n- name: Key\n- name: Key\n  description: Fake.\n"
# All that a user can read in the form, its lists of choices included.
ALL_TEXT = """() => [
  document.body.innerText,
  ...[...document.querySelectorAll("#form :is(input, textarea, option)")].map((box) => box.value),
].join(" ")"""


def test_no_id_is_shown_and_an_old_name_is_free_again(open_preview, make_game):
    screen = open_preview(make_game(characters=CAST, items=ITEMS))
    page, keys = screen.page, screen.page.keyboard
    screen.open("Stake")
    screen.box("Name").fill("Oak Stake, No. 2")
    screen.press("See them and change them")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(1)
    screen.expect_accessible()
    screen.press("Change the ticked ones")
    screen.expect_in_file("characters.yaml", "hid the Oak Stake, No. 2. The Stake Knife is")

    screen.press("Add item")
    keys.type("oak stake, no. 2\n")
    expect(page.get_by_role("dialog")).to_contain_text('already an item called "Oak Stake, No. 2"')
    page.get_by_role("dialog").get_by_label("Name").fill("Stake")
    keys.press("Enter")
    expect(page.locator("#entry-name")).to_have_text("Stake")
    page.get_by_role("link", name="Key (").first.click()
    expect(screen.field("Name")).to_contain_text("Another item has this name too")

    screen.open("Ada Lovelace")
    screen.box("Add to Carries").click()
    offered = (
        screen.field("Carries").locator("option").evaluate_all("all => all.map((one) => one.value)")
    )
    real_key, fake_key = (name for name in offered if name.startswith("Key"))
    keys.type(f"2 x Stake, {real_key}\n{fake_key}\n")
    screen.box("Background").fill("[[Stake]]")
    screen.await_status("Up to date")
    page.reload()
    expect(screen.field("Carries").get_by_role("listitem")).to_contain_text(
        ["Oak Stake, No. 2", "Stake", real_key, fake_key]
    )
    screen.box("Add to Carries").focus()
    assert not re.search(r"(key|stake)-\w|\.yaml", page.evaluate(ALL_TEXT))
    game = screen.game()
    ada = game.by_id["ada-lovelace"]
    carried = [(game.by_id[one.target], one.times) for one in ada.carries]
    assert [(thing.name, thing.description, times) for thing, times in carried] == [
        ("Oak Stake, No. 2", "", 1),
        ("Stake", "", 2),
        ("Key", "", 1),
        ("Key", "Fake.", 1),
    ]
    assert ada.background == "Stake"


def test_mentioning_hiding_recasting_and_deleting(open_preview, make_game):
    screen = open_preview(make_game(characters=CAST, items=ITEMS))
    page, keys = screen.page, screen.page.keyboard
    screen.open("Stake Knife")
    screen.box("Description").click()
    keys.type("A gift from @lov")
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_text(
        ["Ada Lovelace", "Ada", "Lovelace", "she", "her", "her hat"]
    )
    screen.expect_accessible()
    keys.press("Enter")
    keys.type(". It was [[ada")
    page.get_by_role("option", name="her hat").click()
    keys.type(" last. Cursed.")
    for _ in "Cursed.":
        keys.press("Shift+ArrowLeft")
    screen.field("Description").get_by_role("button", name="Hide from players").click()
    screen.expect_in_file("items.yaml", "[[Ada Lovelace.their]] last. [ST]Cursed.[/ST]")

    screen.open("Ada Lovelace")
    screen.box("Name").fill("Dr. Grace Hopper")
    screen.press("See them and change them")
    screen.press("Change the ticked ones")
    screen.expect_in_file("characters.yaml", "Grace’s hand")
    game = screen.game()
    assert (
        game.by_id["bram"].background == "Grace’s hand shook. You owe Dr. Grace Hopper, says Grace."
    )
    assert game.by_id["stake-knife"].description == "A gift from Dr. Grace Hopper. It was her last."

    screen.press("Delete")
    expect(page.get_by_role("dialog")).to_contain_text("as plain words in 2 places")
    screen.press("Delete")
    page.get_by_label("Change it to").fill("Bram")
    page.get_by_role("checkbox", name=re.compile("Stake Knife")).uncheck()
    screen.press("Change the ticked ones")
    screen.expect_in_file("characters.yaml", "Bram’s hand shook. You owe Bram, says Bram.")
    assert "Dr. Grace Hopper" in screen.game().by_id["stake-knife"].description

    screen.open("Stake")
    screen.box("Description").fill("Stolen by @Bram in the night.")
    expect(screen.field("Description")).to_contain_text("“@Bram” will print as it is")
