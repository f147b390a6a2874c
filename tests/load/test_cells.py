"""Styles, formats and pictures in the cells of a workbook, from xlsx and from ods."""

import io
import re
import zipfile
from hashlib import sha256
from typing import NamedTuple

import pytest
import xlsxwriter
from odf.draw import Frame, TextBox
from odf.draw import Image as OdsImage
from odf.opendocument import OpenDocumentSpreadsheet
from odf.style import GraphicProperties, Style, TableCellProperties, TextProperties
from odf.table import Table, TableCell, TableRow
from odf.text import P, Span
from PIL import Image

from cardgen.model.field_values import colour_of
from tests.edit.awkward import Desk
from tests.load.samples import MET
from tests.pdfs import built
from tests.printing.samples import encoded, has_colour

IN_XLSX = {
    "b": {"bold": True},
    "i": {"italic": True},
    "s": {"font_strikeout": True},
    "sup": {"font_script": 1},
    "sub": {"font_script": 2},
    "white": {"font_color": "white"},
    "blackout": {"font_color": "black", "bg_color": "black"},
    "reversed": {"font_color": "white", "bg_color": "black"},
}
IN_ODS = {
    "b": {"fontweight": "bold"},
    "i": {"fontstyle": "italic"},
    # LibreOffice writes only this one for a part of a cell.
    "s": {"textlinethroughtype": "single"},
    "sup": {"textposition": "33% 58%"},
    "sub": {"textposition": "sub 58%"},
    "white": {"color": "#ffffff"},
    "blackout": {"color": "#000000"},
    "reversed": {"color": "#ffffff"},
}
ON_BLACK = ("blackout", "reversed")
GREEN, RED = (0, 200, 0), (200, 0, 0)


class Number(NamedTuple):
    value: float
    format: str
    shown: str


class Floating(NamedTuple):
    content: bytes
    # In pixels.
    down: int = 0
    shows_left_half: bool = False
    has_text_box: bool = False


def png(left, right=None):
    image = Image.new("RGB", (96, 96), left)
    image.paste(right or left, (48, 0, 96, 96))
    return encoded(image, "PNG")


def runs(cell):
    """A cell is written as "plain «b:bold» plain". One that is a single run styles the cell."""
    parts = re.split("«(.*?)»", cell, flags=re.DOTALL)
    return [
        part.split(":", 1) if index % 2 else ("", part) for index, part in enumerate(parts) if part
    ]


def as_xlsx(rows, hidden=()):
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for row in hidden:
            sheet.set_row(row, options={"hidden": True})
        styles = {name: book.add_format(style) for name, style in (IN_XLSX | {"": {}}).items()}
        for at, cell in (((r, c), one) for r, row in enumerate(rows) for c, one in enumerate(row)):
            if isinstance(cell, Number):
                style = book.add_format({"num_format": cell.format, "bold": True})
                sheet.write(*at, cell.value, style)
            elif isinstance(cell, Floating):
                options = {"image_data": io.BytesIO(cell.content), "y_offset": cell.down}
                sheet.insert_image(*at, "a.png", options)
                if cell.has_text_box:
                    sheet.insert_textbox(*at, "Censored")
            elif isinstance(cell, bytes):
                sheet.embed_image(*at, "a.png", {"image_data": io.BytesIO(cell)})
            elif len(parts := runs(cell)) == 1:
                sheet.write_string(*at, parts[0][1], styles[parts[0][0]])
            elif parts:
                sheet.write_rich_string(*at, *(x for s, text in parts for x in (styles[s], text)))
    is_cropped = any(getattr(cell, "shows_left_half", False) for row in rows for cell in row)
    with zipfile.ZipFile(file) as source, zipfile.ZipFile(result := io.BytesIO(), "w") as copy:
        for name in source.namelist():
            crop = b'<a:srcRect r="50000"/>' * is_cropped
            copy.writestr(name, source.read(name).replace(b"<a:stretch>", crop + b"<a:stretch>"))
    return {"items.xlsx": result.getvalue()}


def as_ods(rows, hidden=()):
    book, table = OpenDocumentSpreadsheet(), Table(name="Sheet1")

    def style(name, family, properties):
        (element := Style(name=name, family=family)).addElement(properties)
        book.automaticstyles.addElement(element)
        return element

    for name, properties in IN_ODS.items():
        style(name, "text", TextProperties(**properties))
        for_cell = style(f"cell-{name}", "table-cell", TextProperties(**properties))
        if name in ON_BLACK:
            for_cell.addElement(TableCellProperties(backgroundcolor="#000000"))
    half = style("half", "graphic", GraphicProperties(clip="rect(0in, 0.5in, 0in, 0in)"))

    def element_of(cell):
        if isinstance(cell, Number):
            element = TableCell(valuetype="float", value=cell.value, stylename="cell-b")
            element.addElement(P(text=cell.shown))
        elif isinstance(cell, Floating):
            element, box = TableCell(), {"width": "1in", "height": "1in", "y": f"{cell.down}px"}
            frame = Frame(**box, **({"stylename": half} if cell.shows_left_half else {}))
            frame.addElement(OdsImage(href=book.addPictureFromString(cell.content, "image/png")))
            element.addElement(frame)
            if cell.has_text_box:
                (frame := Frame(**box)).addElement(TextBox())
                element.addElement(frame)
        else:
            parts = runs(cell)
            whole = {"stylename": f"cell-{parts[0][0]}"} if len(parts) == 1 and parts[0][0] else {}
            element = TableCell(valuetype="string", **whole)
            element.addElement(paragraph := P())
            for name, text in parts:
                for index, line in enumerate(text.split("\n")):
                    if index:
                        element.addElement(paragraph := P())
                    own = {"stylename": name} if name and not whole else {}
                    paragraph.addElement(Span(text=line, **own))
        return element

    for index, row in enumerate(rows):
        element = TableRow(visibility="collapse" if index in hidden else "visible")
        table.addElement(element)
        for cell in row:
            element.addElement(element_of(cell))
    book.spreadsheet.addElement(table)
    book.write(file := io.BytesIO())
    return {"items.ods": file.getvalue()}


@pytest.fixture(params=[as_xlsx, as_ods])
def book(request):
    return lambda *rows: request.param(rows)


PROSE = {
    "Heals «s:2»3 wounds": "Heals 3 wounds",
    "Heals «s:two» three «s:wounds».": "Heals three.",
    "One\n«s:Two»\nThree": "One\nThree",
    "«s:Gone»": "",
    "10«sup:2» paces of H«sub:2»O": "10<sup>2</sup> paces of H<sub>2</sub>O",
    "«i:All of it»": "<i>All of it</i>",
    "A«b: bold word »here": "A <b>bold word</b> here",
    "«b:- One\n- Two\n\n---\n## Three»": "- <b>One</b>\n- <b>Two</b>\n\n---\n## <b>Three</b>",
    "See [[«b:Cup 0»]]": "See Cup 0",
    "«b:Old [ST]poisoned[/ST] wine»": "<b>Old wine</b>",
    "Old «b:[S»«i:T]poi»soned«b:[/ST]» wine": "Old wine",
    "Wine «b:([ST]poisoned[/ST])».": "Wine.",
    "«i:[ST]Poisoned[/ST]»": "",
    "Old «s:[ST]»poisoned«s:[/ST]» wine": "Old wine",
    "Old «s:red [ST]bad» poisoned[/ST] wine": "Old wine",
    "Old «s:[ST]poisoned[/ST]» wine": "Old wine",
}


def test_styles_in_prose(good, book):
    rows = [[f"Cup {number}", cell] for number, cell in enumerate(PROSE)]
    entries = good(files=book(["Name", "Description"], *rows)).entries
    assert [entry.description for entry in entries] == list(PROSE.values())


@pytest.mark.parametrize("cell", ["«b:GM note:» it is poisoned", "«i:st_notes: it is poisoned»"])
def test_a_styled_note_to_the_staff_is_still_stopped(read, book, cell):
    game, problems = read(files=book(["Name", "Description"], ["Cup", cell]))
    assert game is None and problems[0].place.cell == "B2"


@pytest.mark.parametrize("cell", ["Old wine «white:with poison»", "«white:Bad»", "«blackout:Bad»"])
def test_text_that_its_author_cannot_see_is_not_printed(bad, book, cell):
    problem = bad(files=book(["Name", "Description"], ["Cup", cell]))
    assert "same colour as its background" in problem.message and problem.place.cell == "B2"


def test_invisible_text_may_be_secret_and_white_on_black_is_not_invisible(good, book):
    files = book(
        ["«white:Name»", "Description", "ST notes"],
        ["«reversed:Cup»", "Old «white:[ST]poisoned[/ST]» wine", "«white:It kills.»"],
    )
    (cup,) = good(files=files).entries
    assert (cup.name, cup.description, cup.st_notes) == ("Cup", "Old wine", "It kills.")


@pytest.mark.parametrize("as_book", [as_xlsx, as_ods])
def test_a_hidden_row_is_kept_and_pointed_out(read, as_book):
    game, (problem,) = read(files=as_book([["Name"], ["Cup"], ["Jug"]], hidden=[2]))
    assert [entry.name for entry in game.entries] == ["Cup", "Jug"]
    assert problem.message == "row 3 is hidden, but will still print"


@pytest.mark.parametrize("as_book", [as_xlsx, as_ods])
def test_a_hidden_row_that_is_struck_out_is_not_said_to_print(read, as_book):
    game, (problem,) = read(files=as_book([["Name"], ["Cup"], ["«s:Jug»"]], hidden=[2]))
    assert [entry.name for entry in game.entries] == ["Cup"]
    assert "struck out" in problem.message


def test_only_prose_has_styles_and_a_number_field_gets_the_number(good, book):
    files = book(
        ["«b:Name»", "«b:Uses»", "«i:Price»", "Sealed when", "Sealed text"],
        ["«b:Cup»", Number(3, '0.0" sips"', "3.0 sips"), Number(2, "0.00", "2.00"), "«b:Now»", "«b:Ugh»"],
        ["H«sub:2»O «b:flask»", "«b:2»", "«b:7»"],
    )  # fmt: skip
    cup, flask = good(MET + "fields: {items: [Price]}", files).entries
    assert (cup.name, cup.gear.uses, cup.extras) == ("Cup", 3, {"Price": "2.00"})
    assert cup.sealed[0][:2] == ("Now", "<b>Ugh</b>")
    assert (flask.name, flask.gear.uses, flask.extras) == ("H₂O flask", 2, {"Price": "7"})


def test_a_styled_line_of_sections_keeps_its_heading(good, book):
    [(name, content)] = book(["Name", "Sections"], ["Ann", "«b:Youth: Wild.»"]).items()
    [ann] = good(files={name.replace("items", "characters"): content}).entries
    assert ann.sections == {"Youth": "<b>Wild.</b>"}


def test_text_that_its_format_hides_is_not_read(good):
    files = as_xlsx([["Name", "Description"], ["Cup", Number("Poisoned", ";;;", "")]])
    assert good(files=files).entries[0].description == ""


@pytest.mark.parametrize("zero", [Number(0, "0;-0;;@", ""), Number(0, '0;-0;"-"', "-")])
def test_no_copies_are_read_however_their_format_shows_zero(good, book, zero):
    files = book(["Name", "Uses", "Qty"], ["Cup", zero, zero], ["", "", zero])
    [cup] = good(MET, files).entries
    assert (cup.copies, cup.gear.uses) == (0, None)


def test_a_styled_cell_gives_its_card_a_colour(good, book):
    files = book(["Name", "Rarity"], ["Cup", "«b:Rare»"], ["Mug", "Common"])
    game = good(MET + "fields: {items: [Rarity]}\ncolours: {Rarity: {Rare: red}}", files)
    assert [bool(colour_of(card, game)) for card in game.entries] == [True, False]


def test_struck_rows_are_left_out_with_one_warning(read, book):
    rows = [["Name", "Description"], ["«s:A»", "«s:Old»"], ["B", "«s:Old»"], ["«s:C»", "Old"]]
    game, [warning] = read(files=book(*rows))
    assert [entry.name for entry in game.entries] == ["B"]
    assert warning.message == "rows 2 and 4 are struck out, and are not read"


def test_a_picture_is_the_image_of_its_row(good, book):
    green, red = png(GREEN), png(RED)
    # The second starts just above row 4.
    rows = [["Name"], ["A", Floating(green)], ["B", Floating(red, down=15)], ["C"]]
    digests = [entry.image and entry.image.digest for entry in good(files=book(*rows)).entries]
    assert digests == [sha256(green).hexdigest(), None, sha256(red).hexdigest()]


def test_a_picture_placed_in_a_cell(good):
    pictures = [png(GREEN), png(RED), png(GREEN)]
    rows = [["Name", "Art"], *zip("ABC", pictures, strict=True)]
    digests = [entry.image.digest for entry in good(files=as_xlsx(rows)).entries]
    assert digests == [sha256(picture).hexdigest() for picture in pictures]


@pytest.mark.parametrize(
    ("heading", "rows", "said"),
    [
        ("ST notes", [["A", Floating(png(RED))]], "not every player"),
        ("Secret map", [["A", Floating(png(RED))]], "not every player"),
        ("Image", [["A", Floating(png(RED), has_text_box=True)]], "partly covered"),
        ("Image", [["A"], ["", Floating(png(RED))]], "row is empty"),
    ],
)
def test_a_picture_that_is_not_printed(read, book, heading, rows, said):
    game, [warning] = read(files=book(["Name", heading], *rows))
    assert game.entries[0].image is None and said in warning.message


@pytest.mark.parametrize("target", ["st_notes", "ignore"])
def test_a_picture_stays_out_of_a_column_that_is_hidden_by_its_letter(read, book, target):
    files = book(["Name", "Image"], ["A", Floating(png(RED))])
    game, _ = read(MET + f"columns: {{column B: {target}}}", files)
    assert game.entries[0].image is None


def test_a_struck_name_is_found_in_a_column_that_goes_by_its_letter(read, book):
    files = book(["Name", "Name", "Description"], ["A", "«s:Cup»", "Old."], ["B", "Mug", "New."])
    game, [warning] = read(MET + "columns: {column A: ignore, column B: name}", files)
    assert [entry.name for entry in game.entries] == ["Mug"] and "struck out" in warning.message


def test_a_struck_cell_in_an_ignored_column_leaves_its_row(good, book):
    files = book(["Name", "Name"], ["«s:A»", "Cup"])
    [cup] = good(MET + "columns: {column A: ignore}", files).entries
    assert cup.name == "Cup"


def test_a_copy_keeps_the_styles_but_not_the_picture(tmp_path):
    files = as_xlsx([["Name", "Description"], ["A", "«b:Old» wine", Floating(png(RED))]])
    desk = Desk(tmp_path, files | {"game.yaml": MET})
    desk.editor.copy("a", "B")
    assert (desk.game()["b", "description"], desk.game()["b", "image"]) == ("<b>Old</b> wine", None)


def test_a_picture_in_another_format(bad, book):
    gif = encoded(Image.new("RGB", (96, 96)), "GIF")
    error = bad(files=book(["Name"], ["A", Floating(gif)]))
    assert error.place.cell == "B2" and "PNG" in error.hint


def test_only_what_shows_of_a_cropped_picture_prints(make_game, good, book):
    whole, cropped = (
        book(["Name"], ["A", Floating(png(GREEN, RED), shows_left_half=is_cropped)])
        for is_cropped in (False, True)
    )
    assert len({good(files=files).entries[0].image.digest for files in (whole, cropped)}) == 2
    cards = built(make_game(files=cropped), only=["cards"]) / "reprint/cards.pdf"
    assert has_colour(cards, GREEN) and not has_colour(cards, RED)
