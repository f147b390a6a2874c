"""What accepting a spreadsheet writes."""

import io
from pathlib import Path
from zipfile import ZipFile

import pytest
import xlsxwriter
from PIL import Image

from cardgen.edit.editor import Editor
from cardgen.edit.importing.trial import Choices, Dropped, Trial
from cardgen.edit.snapshot import SnapshotReader
from cardgen.load.game import load
from cardgen.load.proposals.choices import NEW_FIELD, TableChoice
from cardgen.model.entries import Item
from cardgen.preview.json_routes import Refusal
from cardgen.preview.tables.review import Review
from tests.load.samples import MET, ods, xlsx
from tests.pdfs import built, images_of, text_of

BINDER = Path("storyteller/binder.pdf")
CAST = [
    [
        "Name",
        "Mental",
        "Skills",
        "Dodge",
        "Traits",
        "Auspex",
        "Goals",
        "Contacts",
        "Notes",
        "Secret",
    ],
    [
        *("Ida", 7, "Brawl 2, Sailing 1", 1, "Merits: Lucky, Brave\nFlaws: Deaf", 2),
        *("Live.\nGet home, soon.", "Bram: Your brother. [ST]Not so.[/ST]", "Late.", "A spy."),
    ],
    ["Bram", 3, "", "", "", "[ST]1[/ST]", "", "", "", "#1: null"],
]
DOORS = [
    ["Name", "Requires", "Success", "Success contains", "Location", "Sealed when", "Sealed text"],
    ["Safe", "Key to open\nSecurity 2 to force", "It opens.", "2 x Coin", "Attic", "dusk", "Dust."],
]


def reviewed(folder, name, file, tables=None, **choices):
    game = SnapshotReader(folder, {}).current()
    dropped = Dropped(game, name, file, is_in_game=False)
    return Review(Trial(dropped, Choices(tables or {}, **choices)))


def add(folder, name, file, tables=None, **choices):
    contents = reviewed(folder, name, file, tables, **choices).contents()
    Editor(SnapshotReader(folder, {})).write("Add", contents)
    game, problems = load(folder)
    assert game, problems
    return game


def styled_workbook():
    Image.new("RGB", (80, 60), "teal").save(picture := io.BytesIO(), "PNG")
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        for tab, rows in {"Cast": CAST, "Obstacles": DOORS}.items():
            sheet = book.add_worksheet(tab)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        sheet = book.add_worksheet("Props")
        bold, struck = (book.add_format({style: True}) for style in ("bold", "font_strikeout"))
        sheet.write_row(0, 0, ["Name", "Description", "Price"])
        sheet.write_column(1, 0, ["Key", "Coin", "Letter", "Letter"])
        sheet.write_rich_string(
            1, 1, "Very ", bold, "cold [ST]cursed[/ST]", struck, " old", " iron."
        )
        sheet.write_number(2, 2, 25000, book.add_format({"num_format": '"$"#,##0,"k"'}))
        sheet.write(3, 1, "To Ida\nName: unknown\n\n- burn this")
        sheet.insert_image(1, 3, "key.png", {"image_data": picture})
    return file.getvalue()


def test_rows_print_the_same_as_entries_as_from_the_workbook(make_game):
    tables = {"Cast": TableChoice("", {"auspex": "trait (Disciplines)"})}
    outputs = []
    for is_edited_here in (True, False):
        folder = make_game(MET, folder=str(is_edited_here))
        game = add(folder, "Ferry.xlsx", styled_workbook(), tables, is_edited_here=is_edited_here)
        assert game.by_id["key"].place.file == ("items.yaml" if is_edited_here else "Ferry.xlsx")
        built(folder, out := folder / "output")
        pdfs = sorted(out.glob("[a-z]*/**/*.pdf"))
        texts = {path.relative_to(out): text_of(path) for path in pdfs}
        # The second card of a name now has its id written down, and the binder lists that.
        texts[BINDER] = texts[BINDER].replace(" Id: letter-2", "")
        cards = images_of(next(path for path in pdfs if "Very cold iron" in text_of(path)), dpi=60)
        outputs.append((texts, [page.tobytes() for page in cards]))
    assert outputs[0] == outputs[1]
    assert (0, 128, 128) in {colour for _, colour in cards[0].convert("RGB").getcolors(1 << 24)}
    for secret in ("cursed", "A spy", "Not so"):
        assert {path.parts[0] for path, text in texts.items() if secret in text} == {"storyteller"}


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_newer_copy_keeps_the_choices_and_the_earlier_file(make_game, workbook):
    folder, name = make_game(MET), f"Loot.{workbook.__name__}"
    first = workbook(Sheet1=[["Name", "Text", "Text"], ["Key", "Iron.", "Cursed."]])
    hidden = {"Sheet1": TableChoice("items", {"text": "description", "text+": "st_notes"})}
    add(folder, name, first, hidden, is_edited_here=False)
    newer = workbook(Sheet1=[["Name", "Worth", "Text", "Text"], ["Key", "1", "Brass.", "Blest."]])
    (key,) = add(folder, f"New {name}", newer, is_edited_here=False).entries
    assert (key.description, key.st_notes, key.extras) == ("Brass.", "Blest.", {"Worth": "1"})
    assert (folder / "_originals" / name).read_bytes() == first


def test_a_table_that_needs_no_settings_gets_none(make_game):
    folder = make_game(MET)
    add(folder, "items.tsv", b"Name\tUses\nRope\t2\n", is_edited_here=False)
    add(folder, "game.xlsx", xlsx(Powers=[["Name"], ["Haste"]]), is_edited_here=False)
    assert (folder / "game.yaml").read_text() == MET


@pytest.mark.parametrize(("keeps", "description"), [(True, "Mine."), (False, "Theirs.")])
def test_names_that_the_game_has(make_game, keeps, description):
    items = "# Bought.\n- {name: Key, description: Mine.}\n- name: Raven\n"
    folder = make_game(MET, items=items, characters="- {name: Ida, carries: Key}")
    file = xlsx(Items=[["Name", "Description"], ["Key", "Theirs."]], Cast=[["Name"], ["Raven"]])
    game = add(folder, "More.xlsx", file, keeps_namesakes=keeps)
    assert game.by_id["key"].description == description
    assert (game.by_id["raven"].kind, game.by_id["raven-2"].kind) == ("item", "character")
    assert "# Bought." in (folder / "items.yaml").read_text()


def test_another_list_with_the_same_file_name_replaces_nothing(make_game):
    folder = make_game(MET)
    add(folder, "Sheet1.csv", b"Name\nKey\n")
    game = add(folder, "Sheet1.csv", b"Name\nRope\n")
    assert {entry.name for entry in game.entries} == {"Key", "Rope"}
    assert len(list(folder.glob("_originals/*.csv"))) == 2


def test_one_tab_of_a_workbook_replaces_only_its_own_rows(make_game):
    folder = make_game(MET)
    add(folder, "Ferry.xlsx", xlsx(Cast=[["Name"], ["Ida"]], Items=[["Name"], ["Key"], ["Oar"]]))
    game = add(folder, "Ferry - Items.csv", b"Name,Uses\nKey,1\nOar,2\n")
    assert [getattr(entry, "uses", entry.name) for entry in game.entries] == ["Ida", 1, 2]


def test_a_column_for_the_staff_cannot_become_a_field_for_players(make_game):
    opened = {"": TableChoice("", {"gm_only": NEW_FIELD})}
    with pytest.raises(Refusal):
        reviewed(make_game(MET), "items.csv", b"Name,GM only\nKey,Cursed\n", opened).contents()


def test_a_newer_copy_leaves_the_entries_that_were_added_here(make_game):
    folder, names = make_game(MET), [f"Coin {number}" for number in range(9)]
    add(folder, "Loot.csv", "\n".join(["Name", *names]).encode())
    Editor(SnapshotReader(folder, {})).add(Item, "Mine")
    game = add(folder, "Loot.csv", "\n".join(["Name", *names[1:]]).encode())
    assert [entry.name for entry in game.entries] == [*names[1:], "Mine"]


def test_what_is_cropped_off_a_picture_is_not_copied(make_game):
    crop = b'<a:srcRect l="50000"/><a:stretch>'
    with ZipFile(io.BytesIO(styled_workbook())) as whole, ZipFile(file := io.BytesIO(), "w") as cut:
        for name in whole.namelist():
            cut.writestr(name, whole.read(name).replace(b"<a:stretch>", crop))
    game = add(folder := make_game(MET), "Ferry.xlsx", file.getvalue())
    with Image.open(folder / game.by_id["key"].image.path) as picture:
        assert picture.size == (40, 60)


def test_a_mistake_that_no_form_would_show_is_not_accepted(make_game):
    slipped = b"Name,ST notes,Description\nKey,Cursed, it kills,\nRope,,Long.\n"
    with pytest.raises(Refusal) as refusal:
        reviewed(make_game(MET), "items.csv", slipped).contents()
    assert refusal.value.problems[0].message.startswith('"Key", row 2: this row has more cells')
