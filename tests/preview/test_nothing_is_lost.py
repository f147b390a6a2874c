"""Whatever is typed is either in a file, or on screen and marked as not saved."""

import os
import random
import re
from itertools import product
from string import ascii_lowercase

import pytest
from playwright.sync_api import expect

SEEDS = range(int(os.environ.get("CARDGEN_TYPISTS", "1")))
STEPS = 30
BOXES = "#form :is(textarea, input[type=text]):visible"
# The text of each field that a user can see to be marked.
MARKED_TEXT = """() => [...document.querySelectorAll("#form .field")]
  .filter((field) => field.querySelector(".label").innerText.includes("Not saved"))
  .flatMap((field) => [field.innerText, ...[...field.querySelectorAll("input, textarea")].map((box) => box.value)])
  .join(" ")"""
HOLD_REQUESTS = """() => {
  const [send, { promise, resolve }] = [fetch, Promise.withResolvers()];
  window.fetch = async (path, ...rest) => (path === "set" && (await promise), send(path, ...rest));
  window.releaseRequests = () => resolve((window.fetch = send));
}"""


class Typist:
    """Types words that occur nowhere else, so that each can be looked for afterwards."""

    def __init__(self, screen, seed):
        self.screen, self.page, self.chance = screen, screen.page, random.Random(seed)
        self.words = (f"Zq{one}{two}x" for one, two in product(ascii_lowercase, repeat=2))
        self.typed = []
        self.file = screen.folder / "characters.yaml"

    def any_of(self, selector):
        found = self.page.locator(selector)
        return found.nth(self.chance.randrange(count)) if (count := found.count()) else None

    def type_somewhere(self):
        box = self.any_of(self.chance.choice([BOXES, "#form .adder input:visible"])) or self.any_of(
            BOXES
        )
        box.click()
        self.page.keyboard.press("Control+End")
        self.type_here()

    def type_here(self):
        self.typed.append(word := next(self.words))
        self.page.keyboard.type(f" {word}", delay=self.chance.choice([0, 0, 25]))
        if key := self.chance.choice(["Enter", "Tab", "", ""]):
            self.page.keyboard.press(key)

    def add_a_row(self):
        self.any_of("#form button:visible:text('+ Add')").click()
        self.type_here()

    def keep_mine(self):
        self.settle()
        if button := self.any_of("#form button:visible:text-matches('Keep mine|Save it there')"):
            button.click()

    def change_the_file(self):
        """While a save is on its way."""
        self.settle()
        self.page.evaluate(HOLD_REQUESTS)
        self.type_somewhere()
        text, mark = self.file.read_text(), f"Disk{len(self.typed)} "
        pattern = self.chance.choice([r'(- name: "?)', r'(background: (?:"|\|.*\n +)?)'])
        self.file.write_text(re.sub(pattern, rf"\1{mark}", text, count=1))
        # The typist may pause, so that the server hears of the file before or after the save.
        self.page.wait_for_timeout(self.chance.choice([0, 300]))
        self.page.evaluate("releaseRequests()")

    def type_while_the_file_is_broken(self):
        self.settle()
        text = self.file.read_text()
        self.file.write_text(f"{text}\n- name: [oops")
        self.type_somewhere()
        self.check()
        self.file.write_text(text)

    def look_elsewhere(self):
        self.screen.open("Lamp")
        self.page.locator("#kinds a").first.click()
        expect(self.page.locator("#entry-about")).to_contain_text("Character")
        self.page.locator("#more").evaluate("more => more.open = true")

    def settle(self):
        self.page.evaluate("import('./editor/saving.js').then((module) => module.whenSaved())")

    def check(self):
        self.settle()
        marked = self.page.evaluate(MARKED_TEXT)
        saved = "".join(path.read_text() for path in self.screen.folder.glob("*.yaml"))
        assert not [word for word in self.typed if word not in saved + marked]
        if [word for word in self.typed if word not in saved]:
            self.screen.await_status("Not saved")


@pytest.mark.parametrize("seed", SEEDS)
def test_random_typing_clicking_and_changes_on_disk(screen, seed):
    screen.open("Ada")
    screen.page.locator("#more > summary").click()
    typist = Typist(screen, seed)
    acts = {
        typist.type_somewhere: 10,
        typist.add_a_row: 5,
        typist.keep_mine: 2,
        typist.change_the_file: 2,
        typist.type_while_the_file_is_broken: 1,
        typist.look_elsewhere: 1,
        typist.check: 3,
    }
    for act in typist.chance.choices(list(acts), list(acts.values()), k=STEPS):
        act()
    typist.check()


def test_lists_take_what_people_type(screen):
    page, keys = screen.page, screen.page.keyboard
    screen.open("Bram")
    screen.box("Add to Skills").click()
    keys.type("brawl\nDodge 2\nMelee: 3\nStealth")
    screen.box("Background").click()
    keys.press("Control+End")
    keys.type(" He told nobody.")
    screen.box("Add to Traits").fill("Auspex 2, Lucky")
    page.locator("#more > summary").click()
    screen.box("Add to Tracks").fill("Blood 10 (1 a turn)")
    keys.press("Enter")
    expect(screen.box("Note of Blood")).to_have_value("1 a turn")
    screen.press("+ Add a goal")
    screen.paste("\uf0b7\tFind the will.\r\no\tAsk Ada.\r\n\uf0b7\tStay alive, somehow.\r\n")
    expect(screen.field("Goals").get_by_role("textbox")).to_have_count(2)
    screen.await_status("Up to date")

    bram = screen.game().by_id["bram"]
    assert bram.abilities == {"Brawl": 1, "Dodge": 2, "Melee": 3, "Stealth": 1}
    assert bram.background == "Bram saw her do it. He told nobody."
    assert bram.traits == {"": (("Auspex", 2), ("Lucky", None))}
    assert (bram.tracks, bram.track_notes) == ({"Blood": 10}, {"Blood": "1 a turn"})
    assert bram.goals == ("Find the will.\n  • Ask Ada.", "Stay alive, somehow.")


def test_half_a_row_stays_and_says_what_it_needs(screen):
    screen.open("Bram")
    screen.press("+ Add a heading")
    screen.page.keyboard.type("Merits")
    screen.box("Physical").fill("")
    screen.box("Focus of Physical").fill("Strength")
    expect(screen.field("Traits")).to_contain_text('"Merits" will be saved once it has something')
    expect(screen.field("Attributes")).to_contain_text(
        '"Strength" will be saved once it has a number'
    )
    screen.expect_accessible()
    screen.open("Axe")
    screen.await_status("Not saved")
    screen.page.get_by_role("link", name="Show", exact=True).click()
    screen.box("Physical").fill("7")
    screen.box("Add to Traits 1").fill("Lucky")
    screen.page.keyboard.press("Enter")
    screen.await_status("Up to date")
    bram = screen.game().by_id["bram"]
    assert (bram.focuses, list(bram.traits)) == ({"Physical": ("Strength",)}, ["Merits"])


def test_other_tabs_and_renames_on_disk(screen):
    page = screen.page
    screen.open("Axe")
    screen.box("Description").fill("Mine.")
    other = screen._replace(page=page.context.new_page())
    other.page.goto(page.url)
    other.box("Storyteller's notes").fill("From the other tab.")
    other.box("Description").fill("Theirs.")
    expect(screen.box("Description")).to_have_value("Theirs.")
    expect(screen.box("Storyteller's notes")).to_have_value("From the other tab.")
    other.page.close()

    screen.edit("characters.yaml", "- name: Ada", "- name: [Ada")
    screen.box("Name").fill("Hatchet")
    expect(screen.field("Name")).to_contain_text("nothing can be renamed yet")
    screen.edit("characters.yaml", "[Ada", "Ada")
    screen.expect_in_file("characters.yaml", "carries: [Hatchet, Lamp]")

    screen.open("Bow")
    screen.edit("weapons.yaml", "- name: Bow", "- name: [Bow")
    screen.box("Description").fill("Unstrung.")
    screen.await_status("Not saved")
    # Some editors empty a file before they write it, and the server may look in between.
    weapons = screen.folder / "weapons.yaml"
    renamed = weapons.read_text().replace("[Bow", "Longbow")
    weapons.write_text("")
    expect(page.locator("#kinds")).not_to_contain_text("Hatchet")
    weapons.write_text(renamed)
    expect(screen.field("Description")).to_contain_text("now called “Longbow”")
    screen.press("Save it there")
    screen.await_status("Up to date")
    assert screen.game().by_id["longbow"].description == "Unstrung."
