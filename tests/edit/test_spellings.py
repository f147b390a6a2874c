"""A field as a file spells it, a value from the form, and the exact text that it becomes."""

from textwrap import indent

import pytest

from cardgen.edit.snapshot import SETTINGS
from cardgen.edit.writers.losses import LosesComment
from cardgen.edit.writers.splices import Splice
from cardgen.edit.writers.yaml.patches import Patcher
from cardgen.load.report import Mistake
from tests.edit.awkward import Desk

MET = "name: Trial\nruleset: met\n"
ONE, TWO = (
    {"when": when, "outside": "", "text": "Run.", "contains": [], "opens": [], "id": ""}
    for when in ("a", "b")
)
GOAL = "goals:\n  - Float:  # why\n      - Bail  # one\n      # or row\n      - Mend  # two"


def ada(folder, fields):
    return Desk(folder, {"game.yaml": MET, "characters.yaml": entry(fields).encode()})


def entry(fields):
    return f"- name: Ada\n{indent(fields, '  ')}\n  concept: Spy\n"


@pytest.mark.parametrize(
    ("field", "before", "value", "after"),
    [
        ("groups", "groups: [A, B, C]  # c", ["B", "C"], "groups: [B, C]  # c"),
        ("groups", "groups: [A, B, C]", ["A", "C"], "groups: [A, C]"),
        ("groups", "groups: [ A, B, C ]", ["A"], "groups: [ A ]"),
        ("groups", "groups: [A, 'B', C]", ["C", "X", "A", "B"], "groups: [C, X, A, 'B']"),
        ("groups", "groups: [A]  # c", [], "groups: []  # c"),
        ("groups", "groups: [A,  # a\n  B]  # b", ["B"], "groups: [  # a\n  B]  # b"),
        ("groups", "groups: A  # c", ["A", "B"], "groups: [A, B]  # c"),
        ("groups", "groups: A; B  # c", ["A", "X"], "groups: A; X  # c"),
        ("groups", "groups:\n  # - X\n  - A  # a", [], "groups:\n  # - X"),
        ("groups", "groups:\n  # a\n  - A", ["X", "A"], "groups:\n  - X\n  # a\n  - A"),
        ("abilities", "skills: Brawl 3, Dodge 1", [["Brawl", "4"]], "skills: Brawl 4"),
        (
            "abilities",
            "skills:\n  Security:  # locks\n  Brawl: 1",
            [["Brawl", "1"]],
            "skills:\n  Brawl: 1",
        ),
        (
            "abilities",
            "skills: {Lore (Sabbat, Noddist): 2,  # a\n  Brawl: 1}",
            [["Lore (Sabbat, Noddist)", "3"], ["Brawl", "1"]],
            "skills: {Lore (Sabbat, Noddist): 3,  # a\n  Brawl: 1}",
        ),
        (
            "traits",
            "traits:\n  Merits:\n    - Quick  # free\n    # agreed\n    - Lucky  # 3pt",
            [["Merits", [["Quick", ""], ["Lucky", "3"]]]],
            "traits:\n  Merits:\n    - Quick  # free\n    # agreed\n    - Lucky 3  # 3pt",
        ),
        (
            "traits",
            "traits:\n  Arts:  # a\n    Auspex: 2  # b\n    Dread: 1  # c\n  Merits: [Lucky]  # d",
            [["Gifts", [["Dread", "1"]]], ["Merits", [["Lucky", ""], ["Quick", ""]]]],
            "traits:\n  Gifts:  # a\n    Dread: 1  # c\n  Merits: [Lucky, Quick]  # d",
        ),
        (
            "traits",
            "traits: {Merits: {Lucky, Quick}}",
            [["Merits", [["Lucky", "2"], ["Quick", ""]]]],
            "traits: {Merits: {Lucky: 2, Quick}}",
        ),
        (
            "traits",
            "traits:\n  Age: 2  # a\n  Merits: [Lucky]  # b\n  Rank: 1  # c",
            [["", [["Age", "2"], ["Rank", "3"]]], ["Merits", [["Lucky", ""]]]],
            "traits:\n  Age: 2  # a\n  Merits: [Lucky]  # b\n  Rank: 3  # c",
        ),
        ("goals", GOAL, ["Float on\n- Bail\n- Mend"], GOAL.replace("Float", "Float on")),
        ("goals", GOAL, ["Float\n- Mend"], GOAL.replace("      - Bail  # one\n", "")),
        ("goals", GOAL, ["Float"], "goals:\n  - Float  # why\n      # or row"),
        (
            "goals",
            "goals:\n  - Find Bob  # a\n  - Escape  # b",
            ["Escape now"],
            "goals:\n  - Escape now  # b",
        ),
        (
            "goals",
            "goals:\n  - |\n    A\n  - B\n      # deep\n  - C",
            ["A", "C"],
            "goals:\n  - |\n    A\n  # deep\n  - C",
        ),
        (
            "sealed",
            "sealed:\n  when: a  # one\n  text: Run.  # two",
            [ONE, TWO],
            "sealed:\n  - when: a  # one\n    text: Run.  # two\n  - when: b\n    text: Run.",
        ),
        (
            "sealed",
            "sealed: {when: 'a', text: Run.}  # c",
            [ONE, TWO],
            "sealed: [{when: 'a', text: Run.}, {when: b, text: Run.}]  # c",
        ),
        (
            "background",
            "background: >-  # c\n  One two\n  three.\n\n  Four.",
            "One more two three.\nFour.\nFive.",
            "background: >-  # c\n  One more two\n  three.\n\n  Four.\n\n  Five.",
        ),
        ("background", "background:\n  # a\n  One  # b", "Two", "background:\n  # a\n  Two  # b"),
        ("background", "background: |  # c\n  One", "", "background:  # c"),
    ],
)
def test_the_file_keeps_its_own_spelling(tmp_path, field, before, value, after):
    desk = ada(tmp_path, before)
    desk.set("ada", field, value)
    assert desk.text("characters.yaml") == entry(after)


def test_a_field_that_is_cleared_and_typed_again_keeps_its_place(tmp_path):
    desk = ada(tmp_path, "background: Born.  # c")
    desk.set("ada", "background", "")
    desk.set("ada", "background", "Raised.")
    assert desk.text("characters.yaml") == entry("background: Raised.  # c")


def test_a_setting_that_is_cleared_keeps_its_place_and_is_no_mistake(tmp_path):
    settings = MET + "print:\n  paper: a4  # a\n  backs: fold\nrules:\n  skills:\n    add:\n"
    desk = Desk(tmp_path, {"game.yaml": settings + "      - Sailing  # b\n      - Law  # c\n"})
    desk.set(SETTINGS, "print.paper", "")
    desk.set(SETTINGS, "rules.skills.add", ["Law"])
    assert desk.text("game.yaml") == settings.replace(" a4", "") + "      - Law  # c\n"
    desk.set(SETTINGS, "rules.skills.add", [])
    assert desk.game() == {}
    desk.set(SETTINGS, "print.paper", "a4")
    assert desk.text("game.yaml") == settings


def test_deleting_from_between_brackets_keeps_the_next_entrys_comment(tmp_path):
    items = "[\n  {name: Key},  # brass\n  # Borrowed\n  {name: Lamp}\n]\n"
    desk = Desk(tmp_path, {"game.yaml": MET, "items.yaml": items})
    desk.editor.delete("key")
    assert desk.text("items.yaml") == "[\n  # Borrowed\n  {name: Lamp}\n]\n"


def test_an_own_member_is_removed_beside_merged_ones(tmp_path):
    before = "tracks: &t {Brawl: 1}\nskills:\n  <<: *t  # usual\n  Melee: 3  # own"
    desk = ada(tmp_path, before)
    desk.set("ada", "abilities", [["Brawl", "1"]])
    assert desk.text("characters.yaml") == entry(before.removesuffix("\n  Melee: 3  # own"))


def test_a_change_that_has_no_place_for_a_comment_is_refused(tmp_path):
    desk = ada(tmp_path, GOAL)
    with pytest.raises(LosesComment) as refusal:
        desk.set("ada", "goals", ["Float\n- Bail\n- Mend\n\nThen rest."])
    assert '"# one"' in refusal.value.diagnostic.message
    assert desk.text("characters.yaml") == entry(GOAL)


@pytest.mark.parametrize(
    ("old", "new"),
    [("  # a", ""), ("    # b\n", ""), ("  # c", ""), ("  # d", ""), ("Spy", "'Spy'")],
)
def test_the_read_back_refuses_a_writer_that_changes_more(tmp_path, monkeypatch, old, new):
    desk = ada(tmp_path, "pronouns: she/her  # d\ngroups:\n  - A  # a\n  # b\n  - B  # c")
    before, with_fields = desk.files(), Patcher.with_fields
    start = desk.text("characters.yaml").index(old)

    def carelessly(*arguments):
        return [*with_fields(*arguments), Splice(start, start + len(old), new)]

    monkeypatch.setattr(Patcher, "with_fields", carelessly)
    with pytest.raises(Mistake):
        desk.set("ada", "groups", ["A", "Band"])
    assert desk.files() == before


def notes_in_two_columns(folder, row):
    settings = MET + "columns: {Secret: st_notes, Plot: st_notes}"
    return Desk(folder, {"game.yaml": settings, "items.csv": f"Name,Secret,Plot\n{row}\n"})


@pytest.mark.parametrize(
    ("before", "notes", "after"),
    [
        ("Key,,two", "new", "Key,,new"),
        ("Key,,", "new", "Key,new,"),
        ("Key,one,two", "Secret: one\n\nPlot: new", "Key,one,new"),
        ("Key,one,two", "", "Key,,"),
    ],
)
def test_notes_go_back_into_the_columns_that_they_came_from(tmp_path, before, notes, after):
    desk = notes_in_two_columns(tmp_path, before)
    desk.set("key", "st_notes", notes)
    assert desk.text("items.csv") == f"Name,Secret,Plot\n{after}\n"


def test_notes_that_fit_no_column_are_refused_with_the_columns_names(tmp_path):
    with pytest.raises(Mistake) as refusal:
        notes_in_two_columns(tmp_path, "Key,one,two").set("key", "st_notes", "new")
    assert '"Secret" and "Plot"' in refusal.value.diagnostic.message


def test_a_sealed_note_stays_in_its_own_columns(tmp_path):
    table = "Name,Sealed when,Sealed text,Sealed when 2,Sealed text 2\nKey,,,a,Run.\n"
    desk = Desk(tmp_path, {"game.yaml": MET, "items.csv": table})
    desk.set("key", "sealed", [TWO])
    assert desk.text("items.csv") == table.replace(",a,", ",b,")
