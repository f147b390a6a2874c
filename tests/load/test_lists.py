"""Somebody else's list is read as it is, with at most one round of pasting."""

import pytest

from tests.load.samples import MET, xlsx


def names(game):
    return [(entry.kind, entry.name) for entry in game.entries]


def pasted(problem):
    return problem.hint.partition("game.yaml:")[2].strip() + "\n"


def test_spare_rows_and_a_quantity_of_nothing(good, bad):
    game = good(
        MET + "columns: {No: code}", {"items.csv": "No,Name,Qty\nR1,Rope,2\nR2,Lamp,0\nR3,,\nR4,,1"}
    )
    assert [(entry.code, entry.copies) for entry in game.entries] == [("R1", 2), ("R2", 0)]
    assert "no name" in bad(files={"items.csv": "Name,Description\n,Ten yards"}).message


def test_unknown_columns_give_one_block_that_keeps_secrets_off_the_face(bad, good):
    files = {
        "items.csv": "Name,Typ,Ideas,Descripton,GM Notes,Real use\nRope,Gear,2,Long,Frayed,A noose"
    }
    problem = bad(files=files)
    assert "did you mean" not in problem.hint
    (rope,) = good(MET + pasted(problem), files).entries
    assert (rope.extras, rope.description) == ({"Typ": "Gear", "Ideas": "2"}, "Long")
    assert rope.st_notes == "GM Notes: Frayed\n\nReal use: A noose"


def test_a_column_with_no_heading_can_be_left_out(bad, good):
    files = {"items.csv": "Name,Description,\nRope,Ten yards,scratch"}
    assert names(good(MET + pasted(bad(files=files)), files)) == [("item", "Rope")]


def test_cards_may_share_a_name_until_something_refers_to_it(good, bad):
    files = {"powers.csv": "Name,Effect\nWard,Fire\nWard,Frost\nWard 2,Stone"}
    game = good(files=files)
    assert (
        len({entry.id for entry in game.entries})
        == len({entry.code for entry in game.entries})
        == 3
    )
    assert "more than one" in bad(files=files, characters="{name: Ann, powers: Ward}").message


@pytest.mark.parametrize(
    "text", ["Rope: {description: Long}\nLamp:", "items:\n  a: {name: Rope}\n  b: {name: Lamp}"]
)
def test_yaml_keyed_by_name(good, text):
    assert names(good(items=text)) == [("item", "Rope"), ("item", "Lamp")]


def test_a_download_from_google_sheets(good):
    assert names(good(files={"Props - Items.csv": "Name\nRope"})) == [("item", "Rope")]


def test_any_tab_or_file_can_be_given_a_kind_or_set_aside(read, good):
    book = xlsx(Items=[["Name"], ["Rope"]], Actions=[["Name"], ["Leap"]], Weapons=[["junk"]])
    files = {"data.xlsx": book, "loot.csv": "Name\nAxe", "old.yaml": "a: b"}
    game = good(
        MET + "sources: {actions: power, Weapons: ignore, loot: weapons, old.yaml: ignore}", files
    )
    assert names(game) == [("weapon", "Axe"), ("item", "Rope"), ("power", "Leap")]
    game, (problem,) = read(MET + "sources: {Weapons: ignore}", {"data.xlsx": book})
    assert game and "did you mean" not in problem.hint
