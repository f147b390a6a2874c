"""The hint for a table that cannot be read is one proposal, and pasting it is enough."""

import csv
import io
import os
import random

import pytest

import cardgen
from cardgen.edit.editor import Editor
from cardgen.edit.snapshot import SnapshotReader, key_of_problem
from cardgen.load.game import load, load_with_draft
from cardgen.load.sources import records_in
from tests.load.samples import D6, MET, xlsx

NONE = "name: Trial\nruleset: none\n"
ROUNDS = int(os.environ.get("CARDGEN_TABLES", "60"))
PRIVATE = "zqprivate"
NAME_HEADINGS = ["Name", "Name", "Title", "Card Name", "Character Name", "Bezeichnung", "Thingy"]
# Any of these may stand above any of the values.
HEADINGS = [
    *("Bonus", "Bonus1", "Bonus2", "Damage", "Range", "Uses", "Qty", "Copies", "Skills", "ID"),
    *("Code", "Image", "Icon", "Durability", "Carries", "Contains", "To", "Size", "Type", "NPC"),
    *("Physical", "Attributes [Physical]", "Skills [Sailing]", "Brawl", "Willpower", "Tracks"),
    *("Description", "Descripton", "Rules text", "Cost:", "Price, in gold", "Weight (kg", "#"),
    *("null", "Größe", "Two\nlines", "Sealed", "Sealed text", "Covers", "Ignore"),
]
VALUES = [
    *(["1", "2", "3"], ["7", "12", "40"], ["-4", "0", "2500"], ["1.5", "$3", "10%"]),
    *(["1d6", "2d8 fire"], ["Oats", "Hay, dried"], ["yes", "no"], ["2 Lethal", "Melee", "+1"]),
    ["http://example.org/a.png", "A long tale of woe, told twice."],
]
STATS = ["crit_chance", "Crit Multiplier", "Poison resistance", "Armor penalty", "Success rate"]
PRIVATE_HEADINGS = [
    *("E-mail", "Email Address", "Phone number", "Any medical conditions?", "Allergies", "Note"),
    *("Emergency contact", "Notes", "GMNotes", "Secret?", "realName", "Notes (private)"),
]
SETTINGS = [
    "fields:\n  items:\n    - Rarity\n  Character: Clan, Sire\n",
    "columns:\n  Preis: ignore\n  items: {Typ: description}\n",
    "sources: {old.csv: ignore}\n",
    "rules:\n  skills: {add: [Juggling]}\n",
]
FILES = ["items/a", "items/b", "weapons", "characters", "powers", "handouts", "Loot", "My cast"]


def paste(folder, problems):
    """Adds the lines of the first proposal to the end of game.yaml, and does nothing else."""
    hints = [one.hint for one in problems if "add to game.yaml:" in one.hint]
    hint = next((one for one in hints if "If that is right" in one), None)
    with (folder / "game.yaml").open("a", encoding="utf-8") as file:
        for one in [hint] if hint else hints:
            file.write(f"\n{one.partition('add to game.yaml:')[2].strip()}\n")


@pytest.fixture
def pasted(make_game):
    def pasted(settings, files):
        folder = make_game(settings, files)
        paste(folder, load(folder)[1])
        game, problems = load(folder)
        assert game, "\n".join([(folder / "game.yaml").read_text("utf-8"), *map(str, problems)])
        return game

    return pasted


def random_table(rng, number):
    count = rng.randint(1, 4)
    columns = [[rng.choice(NAME_HEADINGS), *(f"Entry {number}{n}" for n in "abcd"[:count])]]
    for heading in rng.choices(HEADINGS, k=rng.randint(0, 5)):
        columns.append([heading, *rng.choices([*rng.choice(VALUES), ""], k=count)])
    columns.append([rng.choice(STATS), *["77%"] * count])
    for heading in rng.sample(PRIVATE_HEADINGS, rng.randint(0, 2)):
        columns.insert(rng.randint(0, len(columns)), [heading, *[PRIVATE] * count])
    if rng.random() < 0.3:
        columns.append(["Reach me at", *[f"{PRIVATE}@example.org"] * count])
    rows = [list(row) for row in zip(*columns, strict=True)]
    spare = [["" if cell.startswith("Entry") else cell for cell in rows[-1]]]
    return [["Our list"]] * (rng.random() < 0.3) + rows + spare * (rng.random() < 0.3), count


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_one_paste_is_enough(pasted, tmp_path, seed):
    rng, files, count = random.Random(seed), {}, 0
    for number, name in enumerate(rng.sample(FILES, rng.randint(1, 3))):
        rows, more = random_table(rng, number)
        count += more
        is_workbook = rng.random() < 0.15
        files |= {f"{name}.xlsx": xlsx(A=rows)} if is_workbook else {f"{name}.csv": as_csv(rows)}
    settings = rng.choice([MET, D6, NONE]) + "".join(rng.sample(SETTINGS, rng.randint(0, 4)))
    entries = [one for one in pasted(settings, files).entries if one.kind != "location"]
    assert [one.name[:5] for one in entries] == ["Entry"] * count
    for entry in entries:
        assert PRIVATE not in repr({**vars(entry), "st_notes": "", "places": ""})
        assert "77%" in entry.extras.values()
    if seed == 0:
        assert cardgen.build(tmp_path / "game", tmp_path / "out").ok


def test_the_answers_to_a_form(make_game, pasted):
    files = {
        "Sign-up (Responses) - Form Responses 1.csv": (
            "Timestamp,Email Address,Name,Character Name,Attributes [Physical],Any allergies?\n"
            "1/2/2026 18:01:11,pat@example.org,Pat Lee,Ida Marsh,7,Nuts"
        )
    }
    (proposal,) = load_with_draft(make_game(MET, files), {}, records_in).proposals
    assert (proposal.kind, proposal.name_column.heading) == ("characters", "Character Name")
    (ida,) = pasted(MET, files).entries
    assert (ida.name, ida.player, ida.st_notes) == ("Ida Marsh", "Pat Lee", "Nuts")
    assert (ida.attributes, ida.extras) == ({"Physical": 7}, {})


def test_numbers_do_not_make_a_secret_a_stat(pasted):
    files = {"items.csv": "Name,Door code,Cursed,Poison,True damage,Ice damage\nKey,4711,1,3,4,5"}
    assert list(pasted(MET, files).entries[0].extras) == ["Poison", "True damage", "Ice damage"]


@pytest.mark.parametrize("cells", ["Oats,Hay", "1,2"])
def test_two_columns_never_share_a_field(pasted, cells):
    (plough,) = pasted(NONE, {"items.csv": f"Name,Bonus1,Bonus2\nPlough,{cells}"}).entries
    assert list(plough.extras) == ["Bonus1", "Bonus2"]


def test_a_column_that_does_not_suit_its_field_is_text_in_that_table_alone(pasted):
    files = {
        "weapons/ours.csv": "Name,Damage\nAxe,2",
        "weapons/theirs.csv": "Name,Damage\nBow,1d6\nSling,1d4",
    }
    axe, bow, _ = pasted(MET, files).entries
    assert (axe.damage, bow.damage, bow.extras) == ((2, "Normal"), None, {"Listed damage": "1d6"})


def test_a_tab_that_is_not_for_print_is_set_aside(pasted):
    rows = [["Name", "Cost"], ["Hall", "200"]]
    book = xlsx(Spells=[["Spell", "Cost"], ["Ward", "1"]], Budget=rows, **{"GM plot": rows})
    assert [(one.kind, one.name) for one in pasted(MET, {"a.xlsx": book}).entries] == [
        ("power", "Ward")
    ]


def test_rows_with_no_name_are_one_error_and_then_one_warning(bad, read):
    files = {"items.csv": "Name,Description\nSling,Throws\n,B\n,C"}
    assert bad(files=files).hint.endswith("nameless_rows: skip")
    game, (warning,) = read(MET + "nameless_rows: skip", files)
    assert len(game.entries) == 1 and "2 rows" in warning.message


def test_a_repeated_id_has_a_way_forward(pasted, bad, good):
    assert len(pasted(MET, {"items.csv": "ID,Name\n1,Rope\n1,Lamp"}).entries) == 2
    assert '"ann-2"' in bad(files={"characters.csv": "Name\nAnn\nAnn"}).hint
    assert good(files={"characters.csv": "Name,Id\nAnn\nAnn,ann-2"})


def test_a_key_that_is_written_again_adds_to_the_first(read, good, bad):
    twice = MET + "fields: {items: [Weight]}\nfields: {item: [Price, Weight]}"
    (rope,) = good(twice, items="{name: Rope, weight: 1, price: 2}").entries
    assert list(rope.extras) == ["Weight", "Price"]
    _, (warning,) = read(MET + "columns: {A: st_notes}\ncolumns: {A: description}")
    assert (warning.place.line, "line 4" in warning.message) == (3, True)
    assert "twice" in bad(MET + "name: Again").message


@pytest.mark.parametrize("typed", ["2", "1d6 + 2", "a nasty cut"])
@pytest.mark.parametrize("rules", ["", "rules: {damage_types: {add: [Fire]}}"])
def test_with_no_ruleset_damage_prints_as_typed(read, typed, rules):
    game, problems = read(NONE + rules, {"weapons.csv": f"Name,Damage\nCudgel,{typed}"})
    if rules and typed == "a nasty cut":
        assert "damage_types" in problems[0].hint
    else:
        assert game.words.damage(game.entries[0].damage) == typed


@pytest.mark.parametrize("more", ["", "fields: {items: [Size]}\ncolumns: {Old: ignore}\n"])
def test_the_preview_applies_the_same_proposal(make_game, more):
    files = {
        "items.csv": "Title,Weight,Email\nRope,2,a@example.org\n,3,",
        "Loot.csv": "Name,Title,Title\nLamp,Bright,Dim",
    }
    folder = make_game(MET + "".join(SETTINGS) + more, files)
    editor = Editor(reader := SnapshotReader(folder, {}))
    editor.apply_fixes(key_of_problem(reader.current().problems[0]))
    assert [entry.name for entry in load(folder)[0].entries] == ["Rope", "Lamp"]
