import csv
import io
from datetime import date

import pytest
import xlsxwriter
from odf.table import CoveredTableCell
from odf.text import P

from cardgen.rules.mechanics import Damage
from tests.load.samples import D6, content, ods, ods_cell, ods_row, xlsx

YAML = """
- {name: Épée, bonus: 2, abilities: [Melee, Brawl], damage: 2 Lethal, copies: 2, description: "Old; \\"Red\\"\\nA | B"}
- {name: "1984", bonus: 1}
"""
ROWS = [
    ["Name", "Bonus", "Skills", "Damage", "Qty", "Description"],
    ["Épée", "+2", "Melee, Brawl", "2 lethal", 2.0, 'Old; "Red"\nA | B'],
    [1984, 1, "", "", "", ""],
]
LAYOUTS = {
    "plain": ROWS,
    "title": [["Weapons, act one; by name"], [], ["Name"], *ROWS],
    "empty rows": [[], ROWS[0], [""] * 6, ROWS[1], [], ROWS[2], [" "]],
    "empty columns": [["", *row[:2], "", *row[2:], ""] for row in ROWS],
    "unused column": [[*ROWS[0], "Notes"], *ROWS[1:]],
    "short rows": [*ROWS[:2], ROWS[2][:2]],
    "dashes": [*ROWS[:2], [1984, 1, "-", "–", "-", "-"]],
    "headings again": [*ROWS[:2], ROWS[0], ROWS[2]],
    "loose headings": [
        [" NAME ", "bonus:", "Abilities", "damage", "Quantity", "Description"],
        *ROWS[1:],
    ],
    "name last": [row[::-1] for row in ROWS],
}


def delimited(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


FORMATS = {
    "comma.csv": delimited,
    "semicolon.csv": lambda rows: delimited(rows, "cp1252", delimiter=";"),
    "pipe.csv": lambda rows: delimited(rows, "utf-8-sig", delimiter="|", quoting=csv.QUOTE_ALL),
    "tab.tsv": lambda rows: delimited(rows, "utf-16", delimiter="\t"),
    "book.xlsx": lambda rows: xlsx(Sheet1=rows),
    "book.ods": lambda rows: ods(Sheet1=rows),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", FORMATS)
def test_a_table_reads_as_its_yaml(good, name, layout):
    game = good(
        D6,
        files={f"weapons/{name}": FORMATS[name](LAYOUTS[layout])},
        guessed=name == "semicolon.csv",
    )
    assert content(game) == content(good(D6, weapons=YAML))


@pytest.mark.parametrize(
    "text",
    ["Name\nAxe\nBow", '"Name"\n"Axe"\n"Bow"', "sep=;\nName;ID\nAxe;\nBow;", "Name\nAxe,\nBow,"],
)
def test_narrow_tables(good, text):
    assert [entry.name for entry in good(files={"items.csv": text}).entries] == ["Axe", "Bow"]


@pytest.mark.parametrize(("suffix", "write"), [("xlsx", xlsx), ("ods", ods)])
def test_a_workbook_with_a_tab_for_each_kind(good, suffix, write):
    characters = [
        ["Name", "Physical", "Brawl", "Crafts (Locks)", "Skills", "Tracks", "Carries", "NPC"],
        ["Ann", 3, 2, 1, "Dodge 1, Lore 2", "Blood 10", "2 x Wine", "x"],
    ]
    items = [
        ["Name", "Sealed when", "Sealed text", "Sealed when 2", "Sealed text 2"],
        ["Wine", "a", "b", "c", "d"],
    ]
    game = good(
        files={
            f"My Game.{suffix}": write(
                Item=items, CHARACTERS=characters, _Scratch=[["x"]], Sheet3=[]
            )
        }
    )
    expected = good(
        characters="""
            name: Ann
            attributes: {Physical: 3}
            skills: {Brawl: 2, Crafts (Locks): 1, Dodge: 1, Lore: 2}
            tracks: {Blood: 10}
            carries: [2 x Wine]
            npc: true
        """,
        items="name: Wine\nsealed: [{when: a, text: b}, {when: c, text: d}]",
    )
    assert content(game) == content(expected)


def test_a_german_list_is_read_unedited(good):
    settings = """
columns:
  Preis, EUR: ignore
  weapons: {Waffe: name, Schaden: damage, Reichweite: range, Gewicht: Weight}
fields: {weapons: Weight}
labels: {Lethal: Tödlich, Melee: Nahkampf}
"""
    rows = [[f"Säbel {number}", "2 tödlich", "Nahkampf", "1,5", "9,99"] for number in range(250)]
    table = delimited(
        [["Waffe", "Schaden", "Reichweite", "Gewicht", "Preis, EUR"], *rows],
        "cp1252",
        delimiter=";",
    )
    entries = good(D6 + settings, files={"weapons.csv": table}, guessed=True).entries
    assert [entry.name for entry in entries] == [row[0] for row in rows]
    stats = {(entry.gear.damage, entry.gear.range, entry.extras["Weight"]) for entry in entries}
    assert stats == {(Damage(2, "Lethal"), "Melee", "1,5")}


@pytest.mark.parametrize(("suffix", "write"), [("xlsx", xlsx), ("ods", ods)])
def test_an_error_names_sheet_and_cell(bad, suffix, write):
    error = bad(
        D6, files={f"game.{suffix}": write(Weapons=[[], ["", "Name", "Bonus"], ["", "Axe", 9]])}
    )
    assert str(error).startswith(
        f'game.{suffix}:3:3 (sheet "Weapons", cell C3): error: a bonus must be'
    )


@pytest.mark.parametrize(
    ("text", "line", "cell", "said"),
    [
        ('Name,Description,Uses\nA,"x\ny",1\nB,,many', 4, "C3", "whole number"),
        ("Description,Name\nSharp,Axe\nBlunt,", 3, "A3", "no name"),
        ("Name,Colour\nA,red\nB,blue", 1, "B1", "[Colour]"),
        ("Name,Notes\nA,secret", 1, "B1", "st_notes"),
        ("Name,Qty,Copies\nA,1,2", 1, "C1", "B1 and C1"),
        ("Name,Description\nA,big, red", 2, "C2", "no heading"),
        ("Name,ST notes,Description\nA,x,\nB,poison, kills,", 3, "D3", "more cells"),
        ("Thing,Uses\nA,1", 1, "A1", "columns:"),
        ("Name,Description\nA,#N/A", 2, "B2", "formula"),
        ("Name,Description\nA,x\n\nName,ST notes\nB,secret", 4, "A4", "second table"),
        ("Name,Sealed text\nA,x", 2, "B2", 'needs "when"'),
        ("Name,Description\nA,[ST]x", 2, "B2", "never closed"),
        ('Name,Description\nA,"open\nB,x', 2, "", "quotation marks"),
    ],
)
def test_mistakes_in_a_table(bad, text, line, cell, said):
    error = bad(files={"items.csv": text})
    assert (error.place.line, error.place.cell) == (line, cell)
    assert said in str(error)


def test_a_cell_merged_downwards_belongs_to_each_row(good):
    rows = [["Name", "Location"], ["A"], ["B"], ["C"]]
    in_xlsx = xlsx(lambda sheet: sheet.merge_range("B2:B3", "Hall"), Items=rows)
    in_ods = ods(
        Items=[
            rows[0],
            ["A", ods_cell("Hall", numberrowsspanned=2)],
            ["B", CoveredTableCell()],
            ["C"],
        ]
    )
    for name, book in (("game.xlsx", in_xlsx), ("game.ods", in_ods)):
        entries = good(files={name: book}).entries
        assert [entry.location[0].target if entry.location else None for entry in entries[:3]] == [
            "hall",
            "hall",
            None,
        ]


def test_the_empty_rows_that_pad_an_ods_file_cost_nothing(good):
    padding = ods_row([ods_cell("", numbercolumnsrepeated=16384)], numberrowsrepeated=1_048_570)
    assert len(good(files={"items.ods": ods(Sheet1=[["Name"], ["A"], padding])}).entries) == 1


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.5, "0%", "50%"),
        (0.125, "0.00%", "12.50%"),
        (0.125, "0%", "13%"),
        (-0.07, "0%", "-7%"),
        (7, "000", "007"),
        (1200.5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', "$1,200.50"),
        (3, "#,##0.00\\ [$€-407]", "3.00 €"),
        (30, '0" m & <more>"', "30 m & <more>"),
        (2, "0.00", "2.00"),
        (2, "General", "2"),
        (10 / 3, "0.00", "3.33"),
        (1.5, '# ?/?" lb"', "1 1/2 lb"),
        (1, '[=1]0" turn";0" turns"', "1 turn"),
        (25000, '"$"#,##0,"k"', "$25k"),
        (-2, '0" gp";"owes "0" gp";"free"', "owes 2 gp"),
        (5, 44, "$5.00"),
        (4711, ";;;", ""),
    ],
)
def test_a_number_prints_as_its_cell_shows_it(good, value, number_format, shown):
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        sheet, style = book.add_worksheet(), book.add_format({"num_format": number_format})
        sheet.write_column("A1", ["Name", "Typed", "Worked out"])
        sheet.write("B1", "Description")
        sheet.write("B2", value, style)
        sheet.write_formula("B3", "=B2", style, value)
    (cell := ods_cell(value)).addElement(P(text=shown))
    in_ods = ods(Items=[["Name", "Description"], ["A", cell]])
    for files in ({"items.xlsx": file.getvalue()}, {"items.ods": in_ods}):
        assert {entry.description for entry in good(files=files).entries} == {shown}


def test_formulas(good, bad):
    def book(value):
        rows = [["Name", "Uses"], ["A"]]
        return {
            "items.xlsx": xlsx(
                lambda sheet: sheet.write_formula("B2", "=1+1", None, value), Sheet1=rows
            )
        }

    assert good(files=book(2)).entries[0].gear.uses == 2
    assert "#REF!" in bad(files=book("#REF!")).message
    assert "never been calculated" in bad(files=book("")).message


@pytest.mark.parametrize(
    ("book", "said"),
    [
        (xlsx(A=[["Name", "Description"], ["A", date(2024, 1, 2)]]), "prints as 2024-01-02"),
        (xlsx(A=[["Name"], ["A"]], Ideas=[["buy candles"]]), "tab is not read"),
        (xlsx(lambda sheet: sheet.hide(), A=[["Name"], ["A"]], Old=[["Name"], ["B"]]), "hidden"),
        (xlsx(A=[["B", 1, "x"], ["Name", "Uses", "Description"], ["A"]]), "above the headings"),
    ],
    ids=["date", "notes", "hidden", "sorted"],
)
def test_doubtful_parts_of_a_workbook_are_warnings(read, book, said):
    game, [warning] = read(files={"items.xlsx": book})
    assert [entry.name for entry in game.entries] == ["A"]
    assert said in warning.message


def test_a_row_of_sums_is_pointed_out(read):
    _, [warning] = read(files={"items.csv": "Name,Qty\nA,2\nTotal,2"})
    assert warning.place.cell == "A3"


def test_a_misnamed_tab(bad):
    assert (
        '"weapons"'
        in bad(files={"game.xlsx": xlsx(Items=[["Name"], ["A"]], Wepons=[["Name"], ["B"]])}).hint
    )


@pytest.mark.parametrize(
    "book", [b"", b"Name\nAxe", xlsx(A=ROWS)[:-40]], ids=["empty", "text", "cut short"]
)
def test_a_damaged_workbook(bad, book):
    assert "damaged" in bad(files={"weapons.xlsx": book}).message
