"""Undo, after another program has changed the same file."""

import pytest

from cardgen.edit.snapshot import SETTINGS
from cardgen.load.report import Mistake
from cardgen.model.entries import Item
from tests.edit.awkward import Desk

GAME = "name: Trial\nruleset: met\nprint:\n  paper: a4  # home\n  backs: fold\n"
POTION = "- name: Potion  # red\n  location: Hall\n  uses: 1\n  copies: 2\n"
TORCH = "- name: Torch\n  location: Hall\n  uses: 3\n  copies: 2\n"
SPELLINGS = {
    "lines": ("items.yaml", POTION + TORCH),
    "windows": ("items.yaml", (POTION + "\n" + TORCH).replace("\n", "\r\n")),
    "brackets": ("items.yaml", "[{name: Potion, uses: 1, copies: 2}, {name: Torch, uses: 3}]"),
    "names": ("items.yaml", "Potion:\n  uses: 1\n  copies: 2\nTorch:\n  uses: 3\n"),
    "table": ("items.csv", "Name,Uses,Copies\nPotion,1,2\nTorch,3,2\n"),
    "markdown": ("items/potion.md", "---\nname: Potion\nuses: 1\n---\nBy a Torch.\n"),
}
ACTIONS = {
    "change": lambda desk: desk.set("potion", "uses", "3"),
    "clear": lambda desk: desk.set("potion", "uses", ""),
    "fill in": lambda desk: desk.set("potion", "st_notes", "Poison."),
    "rename": lambda desk: desk.set("potion", "name", "Draught"),
}


def desk_with(folder, file, text):
    return Desk(folder, {"game.yaml": GAME, file: text.encode()})


def elsewhere(desk, file, old, new):
    assert old in desk.text(file)
    (desk.folder / file).write_bytes(desk.text(file).replace(old, new, 1).encode())


def assert_refused(desk):
    before = desk.files()
    with pytest.raises(Mistake) as refusal:
        desk.editor.undo()
    assert "cannot be taken back" in refusal.value.diagnostic.message
    assert desk.files() == before


@pytest.mark.parametrize("action", ACTIONS)
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_change_to_another_field_is_kept(tmp_path, spelling, action):
    file, text = SPELLINGS[spelling]
    desk = desk_with(tmp_path, file, text)
    ACTIONS[action](desk)
    elsewhere(desk, file, "Torch", "Lamp")
    changed = desk.text(file)
    desk.editor.undo()
    assert desk.text(file) == text.replace("Torch", "Lamp")
    desk.editor.redo()
    assert desk.text(file) == changed


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_change_to_the_same_field_is_never_lost_or_put_on_another_entry(tmp_path, spelling):
    file, text = SPELLINGS[spelling]
    desk = desk_with(tmp_path, file, text)
    desk.set("potion", "uses", "3")
    elsewhere(desk, file, "3", "4")
    assert_refused(desk)


def test_an_entry_is_found_after_it_has_moved(tmp_path):
    desk = desk_with(tmp_path, "items.yaml", POTION + TORCH)
    desk.set("potion", "uses", "3")
    (tmp_path / "items.yaml").write_text(TORCH + POTION.replace("1", "3"))
    desk.editor.undo()
    assert desk.text("items.yaml") == TORCH + POTION


def test_one_twin_is_not_taken_for_the_other(tmp_path):
    desk = desk_with(tmp_path, "items.yaml", "- {name: Cup, uses: 1}\n- {name: Cup, uses: 3}\n")
    desk.set("cup", "uses", "3")
    elsewhere(desk, "items.yaml", "- {name: Cup, uses: 3}\n", "")
    assert_refused(desk)


@pytest.mark.parametrize("spelling", ["lines", "windows", "brackets", "names", "table"])
def test_deleting_and_adding_are_taken_back_around_another_change(tmp_path, spelling):
    file, text = SPELLINGS[spelling]
    desk = desk_with(tmp_path, file, text)
    desk.editor.add(Item, "Rope")
    desk.editor.delete("potion")
    elsewhere(desk, file, "3", "4")
    desk.editor.undo()
    desk.editor.undo()
    assert desk.text(file) == text.replace("3", "4")


def test_an_added_entry_that_was_written_on_since_stays(tmp_path):
    desk = desk_with(tmp_path, "items.yaml", POTION)
    desk.editor.add(Item, "Rope")
    elsewhere(desk, "items.yaml", "Rope", "Rope\n  description: Long.")
    assert_refused(desk)


def test_a_change_to_a_neighbouring_setting_is_kept(tmp_path):
    desk = Desk(tmp_path, {"game.yaml": GAME})
    desk.set(SETTINGS, "print.paper", "letter")
    elsewhere(desk, "game.yaml", "fold", "duplex")
    desk.editor.undo()
    assert desk.text("game.yaml") == GAME.replace("fold", "duplex")
