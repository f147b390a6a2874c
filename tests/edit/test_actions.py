from pathlib import Path

import pytest

from cardgen.edit.editor import Conflict, FieldEdit
from cardgen.edit.snapshot import SETTINGS
from cardgen.edit.writers.revision import SharedByAnchor
from cardgen.load.report import Mistake
from cardgen.load.starter import starter_files
from cardgen.model.entries import KINDS, Location, Weapon
from tests.edit.awkward import FILES, Desk

MET = "name: Trial\nruleset: met\n"


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def small(folder, **kinds):
    return Desk(folder, {"game.yaml": MET} | {f"{kind}.yaml": text for kind, text in kinds.items()})


@pytest.mark.parametrize(
    ("handle", "field", "value", "file", "old", "new"),
    [
        (
            "ada",
            "abilities",
            [["Security", "4"], ["Brawl", "1"]],
            "characters.yaml",
            "y: 3",
            "y: 4",
        ),
        ("ada", "carries", ["Axe", "Vault Key"], "characters.yaml", "Axe, 2 x Key,", "Axe,"),
        ("bow", "location", ["Attic"], "weapons.yaml", "Cellar", "Attic"),
        ("bow", "damage", "", "weapons.yaml", "damage: 1 Normal", "damage:"),
        ("axe", "damage", "3 Normal", "weapons.yaml", "ched.", "ched.\n    damage: 3 Normal"),
        ("key", "Value", "=1+1", "items.csv", ";3;", ';" =1+1";'),
        ("letter", "to", ["Bram"], "handouts/letter.md", "to: Ada", "to: Bram"),
        (SETTINGS, "print.paper", "letter", "game.yaml", "a4", "letter"),
        (SETTINGS, "print.backs", "fold", "game.yaml", "home", "home\n  backs: fold"),
        (SETTINGS, "name", "A: B", "game.yaml", "Trial", '"A: B"'),
    ],
)
def test_only_the_value_changes(desk, handle, field, value, file, old, new):
    desk.set(handle, field, value)
    assert desk.files() == FILES | {file: FILES[file].replace(old.encode(), new.encode())}


def test_a_passage_across_a_list_stays_secret(tmp_path):
    cast = '- {name: Ada, skills: "Brawl 1, [ST]Dodge 2, Melee 3, Occult 1[/ST]"}'
    desk = small(tmp_path, characters=cast)
    desk.set("ada", "abilities", desk.shown("ada", "abilities").replace("Brawl 1", "Brawl 2"))
    assert desk.game()["ada", "abilities"] == {"Brawl": 2}


def test_a_comment_below_never_becomes_text(tmp_path):
    desk = small(tmp_path, items="- name: Key\n  description: A.  # it is\n      # a fake\n")
    desk.set("key", "description", "One\nTwo")
    assert desk.game()["key", "description"] == "One\nTwo"
    assert "# a fake" in desk.text("items.yaml")


def test_a_value_shared_by_an_anchor_changes_for_all_or_none(tmp_path):
    desk = small(tmp_path, items="- &key {name: Key, uses: 1}\n- {<<: *key, name: Pick}\n")
    with pytest.raises(SharedByAnchor):
        desk.set("key", "uses", "2")
    with pytest.raises(Mistake):
        desk.editor.delete("key")
    desk.set("key", "uses", "2", for_all=True)
    assert desk.game()["pick", "uses"] == 2


def test_anchors_survive_a_rename_and_the_loss_of_their_last_alias(tmp_path):
    items = "- &red {name: Red, description: &d Warm.}\n- {<<: *red, name: Blue, description: *d}\n"
    desk = small(tmp_path, items=items)
    before = desk.game()
    desk.set("red", "name", "Pink")
    desk.set("blue", "description", "Cold.")
    assert desk.game() == before | {("red", "name"): "Pink", ("blue", "description"): "Cold."}


def test_a_refused_name_leaves_no_half_typed_one(desk):
    desk.set("key", "name", "Rop", burst="typing")
    with pytest.raises(Mistake):
        desk.set("key", "name", "Rope", burst="typing")
    assert desk.files() == FILES


def test_a_save_by_another_program_just_after_an_edit_is_told_from_it(desk, monkeypatch):
    replace = Path.replace

    def and_another_program_saves(path, target):
        replace(path, target)
        target.write_text(target.read_text().replace("Mine", "Theirs"))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", and_another_program_saves)
        assert not desk.set("axe", "description", "Mine", burst="typing").is_latest
    with pytest.raises(Conflict):
        desk.editor.set(FieldEdit("axe", "description", "Mine", "Mine.", "typing"))


def test_a_rename_mends_references_and_not_mere_words(desk):
    desk.set("key", "name", "Pick")
    assert desk.shown("safe", "requires")[0]["test"] == "Vault Key or Pick to find the Key"
    assert desk.shown("ada", "carries") == ["Axe", "2 x Pick", "Vault Key"]
    with pytest.raises(Mistake):
        desk.set("key", "name", "rope")


def test_the_letters_of_a_word_are_one_step_and_leave_no_trace(desk):
    for name in ("Ke", "Brawl", "Key"):
        desk.set("key", "name", name, burst="typing")
    assert desk.files() == FILES
    assert not desk.editor.history.done


def test_namesakes_keep_their_codes(tmp_path):
    desk = small(tmp_path, items="- name: Cup\n- name: Cup\n- name: Cup\n")
    codes = {key: code for key, code in desk.game().items() if key[1] == "code"}
    desk.set("cup", "name", "Mug")
    desk.editor.delete("cup-2")
    assert {key: desk.game()[key] for key in codes if key[0] != "cup-2"}.items() < codes.items()


def test_contacts_follow_a_rename_and_outlast_a_delete(tmp_path):
    cast = """
- {name: Ferryman}
- {name: Ann Lee, id: traitor}
- {name: Bo, contacts: {Ferryman: Wet., The Ferryman’s wife: Dry., traitor: Kind.}}
"""
    desk = small(tmp_path, characters=cast)
    desk.set("bo", "contacts", [*desk.shown("bo", "contacts"), ["Ferryman and Sons", "Dear."]])
    desk.set("ferryman", "name", "Charon")
    desk.editor.delete("traitor")
    names = [name for name, _ in desk.shown("bo", "contacts")]
    assert names == ["Charon", "The Ferryman’s wife", "Ann Lee", "Ferryman and Sons"]


def test_a_delete_leaves_lists_and_prose_sound(desk):
    desk.editor.delete("letter")
    desk.editor.delete("rope")
    desk.editor.delete("bram")
    game = desk.game()
    assert game["ada", "background"] == "She forged the will for Bram."
    assert game["ada", "goals"][1] == "Find his letter."
    assert game["safe", "enclosed"] == {}
    assert "handouts/letter.md" not in desk.files()


@pytest.mark.parametrize("ruleset", ["met", "d6", "none"])
def test_a_new_entry_of_any_kind_is_no_mistake(tmp_path, ruleset):
    desk = Desk(tmp_path, {"game.yaml": f"name: T\nruleset: {ruleset}"})
    handles = [desk.editor.add(kind, "No") for kind in KINDS]
    assert [desk.game()[handle, "name"] for handle in handles] == ["No"] * len(KINDS)


def test_the_first_described_location_leaves_the_others_as_they_were(desk):
    desk.editor.add(Location, "Attic")
    assert desk.game()["cellar", "copies"] == 0


def test_a_workbook_is_never_rewritten(tmp_path):
    files = starter_files("met", spreadsheet=True)
    desk = Desk(tmp_path, files)
    with pytest.raises(Mistake) as refusal:
        desk.set("boat-hook", "damage", "1 Normal")
    assert refusal.value.diagnostic.place.sheet == "Weapons"
    desk.editor.copy("hester-quill", "Twin")
    assert desk.game()["twin", "traits"] == desk.game()["hester-quill", "traits"]
    assert desk.files()["game.xlsx"] == files["game.xlsx"]


def test_a_change_on_disk_is_kept_by_edits_and_by_undo(desk):
    path = desk.folder / "weapons.yaml"
    path.write_text(desk.text("weapons.yaml").replace("Notched.", "Bent."))
    with pytest.raises(Conflict):
        desk.editor.set(FieldEdit("axe", "description", "Notched.", "Mine."))
    desk.editor.set(FieldEdit("bow", "damage", "1 Normal", "4 Normal"))
    path.write_text(desk.text("weapons.yaml").replace("Bent.", "Broken."))
    desk.editor.undo()
    assert desk.files()["weapons.yaml"] == FILES["weapons.yaml"].replace(b"Notched.", b"Broken.")
    desk.editor.redo()
    path.write_text(desk.text("weapons.yaml").replace("4 Normal", "5 Normal"))
    with pytest.raises(Mistake):
        desk.editor.undo()
    assert "5 Normal" in desk.text("weapons.yaml")


def test_a_write_that_fails_part_way_changes_nothing(desk, monkeypatch):
    replace = Path.replace

    def locked(path, target):
        if target.name == "obstacles.yaml":
            raise PermissionError(13, "it is open elsewhere")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    monkeypatch.setattr("cardgen.saving.PAUSES", ())
    with pytest.raises(Mistake):
        desk.set("key", "name", "Pick")
    with pytest.raises(Mistake):
        desk.set("key", "description", "An arrow, →, which Windows-1252 lacks")
    assert desk.files() == FILES


def test_nothing_is_written_outside_the_folder(tmp_path):
    desk = small(tmp_path / "game", items="name: Key")
    (outside := tmp_path / "outside").mkdir()
    (desk.folder / "images").symlink_to(outside)
    (desk.folder / "weapons.yaml").symlink_to(outside / "weapons.yaml")
    with pytest.raises(Mistake):
        desk.editor.set_picture("key", "image", "key.svg", b"<svg/>")
    with pytest.raises(Mistake):
        desk.editor.add(Weapon, "Axe")
    assert not list(outside.iterdir())


def test_a_rename_follows_other_names_and_a_delete_keeps_their_words(tmp_path):
    cast = """
- {name: Ann Lee, names: {disguise: the Nun}}
- {name: Bo, names: {old: "Mr [[Ann Lee.last]]"}, background: "[[Ann Lee|She]] is [[Ann Lee.disguise]]."}
"""
    desk = small(tmp_path, characters=cast)
    desk.set("ann-lee", "name", "Eve Roy")
    assert desk.game()["bo", "background"] == "She is the Nun."
    assert desk.game()["bo", "names"] == {"old": "Mr Roy"}
    desk.set("bo", "names", [*desk.shown("bo", "names"), ["first", "Robert"]])
    assert desk.game()["bo", "names"]["first"] == "Robert"
    (eve,) = (key for key, field in desk.game() if field == "name" and key != "bo")
    desk.editor.delete(eve)
    assert desk.shown("bo", "background") == "She is the Nun."


@pytest.mark.parametrize("top", ["", "---\ntags: [old]\n---\n"])
def test_a_note_that_is_named_by_its_file_can_be_edited(tmp_path, top):
    desk = small(tmp_path)
    note = desk.editor.folder / "items/Lamp.md"
    note.parent.mkdir()
    note.write_text(f"{top}It burns.\n")
    desk.set("lamp", "description", "It glows.")
    desk.set("lamp", "uses", "3")
    desk.set("lamp", "name", "Torch")
    game = desk.game()
    (key,) = (key for (key, field), value in game.items() if (field, value) == ("name", "Torch"))
    assert (game[key, "description"], game[key, "uses"]) == ("It glows.", 3)
    assert top[4:16] in note.read_text()
