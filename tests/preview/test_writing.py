"""Writing and printing a game with no text editor."""

import base64
import io
from zipfile import ZipFile

from PIL import Image
from playwright.sync_api import expect

import cardgen
from cardgen.paths import DATA
from tests.commands import run
from tests.pdfs import text_of

DROP = """(box, content) => {
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  dataTransfer.items.add(new File([bytes], "../My key.PNG"));
  box.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""
LEAVE_AS_NEWS_ARRIVES = """async () => {
  const { announce, state } = await import("./server.js");
  location.hash = "build";
  announce("outline", state.outline);
}"""
IS_BEFORE_FOCUS = "node => document.activeElement.compareDocumentPosition(node) & 2"


def add(screen, kind, name):
    screen.press(f"Add {kind}")
    screen.page.keyboard.type(f"{name}\n")
    expect(screen.page.locator("#entry-name")).to_have_text(name)


def pick(screen, label, name):
    screen.box(f"Add to {label}").fill(name)
    screen.page.keyboard.press("Enter")


def test_from_no_folder_to_print_ready_files(open_preview, tmp_path):
    screen = open_preview(tmp_path / "new")
    page = screen.page
    screen.await_status("No game yet")
    screen.expect_accessible()
    page.get_by_label("Name of the game").fill("Night: Ferry")
    page.get_by_role("combobox", name="Paper").select_option("A4")
    screen.press("Start writing")

    add(screen, "location", "Hold")
    add(screen, "item", "Key")
    screen.expect_new_image("Key", lambda: screen.box("Description").fill("Brass. [ST]Fake.[/ST]"))
    Image.new("RGB", (90, 90), "red").save(picture := io.BytesIO(), "PNG")
    content = base64.b64encode(picture.getvalue()).decode()
    screen.expect_new_image("Key", lambda: page.locator(".drop").evaluate(DROP, content))
    expect(page.locator(".drop")).to_contain_text("My-key.png")

    add(screen, "weapon", "Hook")
    screen.box("Damage").select_option("2 Normal")
    screen.box("Bonus").fill("lots")
    expect(screen.field("Bonus")).to_contain_text("must be a whole number")
    screen.expect_accessible()
    screen.box("Bonus").fill("+1")
    pick(screen, "Skills", "melee")

    add(screen, "character", "Ada")
    for attribute, dot in (("Physical", 3), ("Social", 5), ("Mental", 7)):
        page.locator(".ratings li", has_text=attribute).locator("i").nth(dot - 1).click()
    pick(screen, "Skills", "security 3, Sailing")
    screen.box("Sailing").fill("2")
    screen.expect_in_file("characters.yaml", "Sailing: 2")
    screen.press("Do that for me")
    screen.await_status("Up to date")
    for thing in ("Key", "Hook"):
        pick(screen, "Carries", thing)
    screen.box("How many of Key").fill("2")
    screen.box("Background").fill("You stole the [[Key]].")
    screen.press("+ Add a goal")
    page.keyboard.type("Open the locker.")
    screen.box("Storyteller's notes").fill("She is the heir.")
    expect(screen.field("Storyteller's notes")).to_contain_text("Storytellers only")
    screen.expect_accessible()

    add(screen, "obstacle", "Locker")
    screen.box("Attribute of Challenge 1").select_option("Mental")
    screen.box("Skill of Challenge 1").select_option("Security")
    screen.box("Difficulty of Challenge 1").select_option("30")
    expect(page.locator("#odds")).to_contain_text("Mental + Security vs 30")
    hard = page.locator("#odds ul").inner_text()
    screen.box("Difficulty of Challenge 1").select_option("8")
    expect(page.locator("#odds ul")).not_to_have_text(hard, use_inner_text=True)
    expect(page.locator("#odds")).to_contain_text("Ada")
    screen.box("Success").fill("A list of names.")
    pick(screen, "Location", "Hold")
    screen.expect_accessible()

    screen.go_to("Build")
    screen.press("Build everything")

    def built(path):
        return screen.download(page.get_by_role("button", name=f"Download {path}"))

    sheet, cards = text_of(built("print/sheets.pdf")), text_of(built("print/cards.pdf"))
    assert all(text in sheet for text in ("You stole the Key.", "Open the locker.", "Security 3"))
    assert cards.count("Brass.") == 2
    assert "Fake" not in cards and "the heir" not in sheet
    assert "She is the heir." in text_of(built("storyteller/binder.pdf"))
    assert "A list of names." in text_of(built("print/sealed.pdf"))
    assert ZipFile(built("players/")).namelist() == ["players/ada.pdf"]
    expect(page.locator("#built")).to_contain_text("A4")
    screen.expect_accessible()
    assert not cardgen.check(screen.folder).diagnostics


def test_an_example_can_be_copied_and_that_taken_back(open_preview, tmp_path):
    screen = open_preview(tmp_path)
    screen.page.get_by_role("button", name="Telling the Bees").click()
    expect(screen.page.get_by_role("heading", level=1)).to_have_text("Telling the Bees")
    screen.press("Undo")
    screen.await_status("No game yet")
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_a_save_that_lands_as_the_editor_is_left_does_not_go_back_to_it(screen):
    screen.open("Game settings")
    screen.page.evaluate(LEAVE_AS_NEWS_ARRIVES)
    expect(screen.page.get_by_role("region", name="Build")).to_be_visible(timeout=10_000)


def test_renaming_copying_and_deleting_by_keyboard(screen):
    page, keys = screen.page, screen.page.keyboard
    before = {path: path.read_bytes() for path in screen.folder.iterdir()}

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(150):
            if target.evaluate("node => node === document.activeElement"):
                return
            keys.press("Shift+Tab" if target.evaluate(IS_BEFORE_FOCUS) else "Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def press(name):
        tab_to(page.get_by_role("button", name=name, exact=True).last)
        keys.press("Enter")

    press("Edit Lamp")
    expect(page.locator("#entry-name")).to_be_focused()
    code = page.locator("#entry-about").inner_text()
    tab_to(screen.box("Name"))
    # On the way it is called Axe, like another thing that Ada carries.
    keys.type("Axe Oil", delay=40)
    screen.image("Axe Oil")
    screen.expect_in_file("characters.yaml", "carries: [Axe, Axe Oil]")
    expect(page.locator("#entry-about")).to_have_text(code)

    press("Copy")
    keys.type("Wick\n")
    screen.image("Wick")
    tab_to(page.get_by_role("link", name="Axe Oil"))
    keys.press("Enter")
    expect(page.locator("#entry-name")).to_have_text("Axe Oil")
    press("Delete")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["Ada", "Bram"])
    screen.expect_accessible()
    press("Delete")
    screen.expect_in_file("characters.yaml", "carries: [Axe]")

    for label in ("Delete Axe Oil", "Copy Axe Oil", "Rename Lamp"):
        expect(page.locator("#undo")).to_have_attribute("title", label)
        keys.press("Control+z")
    expect(screen.box("Name")).to_have_value("Lamp")
    assert {path: path.read_bytes() for path in screen.folder.iterdir()} == before


def test_a_change_in_the_file_and_one_in_the_form_are_both_kept(screen):
    page = screen.page
    screen.open("Axe")
    screen.edit("weapons.yaml", "Notched by use.", "From the file.")
    expect(screen.box("Description")).to_have_value("From the file.")

    screen.await_status("Up to date")
    held = []
    page.route("**/set", lambda route: held.append(route), times=1)
    with page.expect_request("**/set"):
        screen.box("Description").fill("From the form.")
    # The page redraws the card once the server has read the file.
    screen.expect_new_image(
        "Axe", lambda: screen.edit("weapons.yaml", "From the file.", "From the file again.")
    )
    held[0].continue_()
    expect(screen.field("Description")).to_contain_text("From the file again.")
    screen.expect_in_file("weapons.yaml", "From the file again.")

    screen.open("Bow")
    screen.open("Axe")
    expect(screen.box("Description")).to_have_value("From the form.")
    screen.press("Keep mine")
    screen.expect_in_file("weapons.yaml", "From the form.")
    screen.press("Undo")
    expect(screen.box("Description")).to_have_value("From the file again.")


def test_what_is_typed_while_the_file_is_broken_is_saved_once_it_is_mended(screen):
    screen.open("Lamp")
    screen.edit("items.yaml", "- name: Lamp", "- name: Lamp\n- name: [oops")
    screen.await_status("Has errors")
    screen.box("Description").fill("Still here.")
    screen.await_status("Not saved")
    screen.open("Axe")
    screen.edit("items.yaml", "\n- name: [oops", "")
    screen.expect_in_file("items.yaml", "Still here.")
    screen.await_status("Up to date")
    expect(screen.page.locator("#entry-name")).to_have_text("Axe")


def test_an_entry_in_a_workbook_shows_its_tab_and_cell(open_preview, tmp_path):
    run("new", tmp_path / "book", "--spreadsheet")
    screen = open_preview(tmp_path / "book")
    screen.open("Boat Hook")
    expect(screen.field("Name")).to_contain_text('game.xlsx, tab "Weapons", cell A2')
    expect(screen.box("Name")).to_be_disabled()


def test_a_note_to_the_staff_has_a_button_for_each_decision(screen):
    screen.open("Lamp")
    screen.box("Description").fill("Brass. (GM: it is cursed)")
    screen.press("Hide it from players")
    expect(screen.box("Description")).to_have_value("Brass. [ST](GM: it is cursed)[/ST]")
    screen.box("Description").fill("Head GM: Sam")
    screen.press("It is for players")
    screen.expect_in_file("game.yaml", "Head GM: Sam")
    screen.await_status("Up to date")


def test_other_names_terms_colours_and_a_pdf_have_their_forms(screen):
    page = screen.page
    screen.open("Ada")
    page.locator("#more > summary").click()
    screen.press("+ Add a name")
    screen.box("Heading of Other names 1").fill("disguise")
    screen.box("Other names 1").fill("the Nun")
    screen.expect_in_file("characters.yaml", "disguise: the Nun")

    screen.open("Game settings")
    screen.press("+ Add a term")
    screen.box("Heading of Terms 1").fill("curfew")
    screen.box("Terms 1").fill("ten o'clock")
    screen.expect_in_file("game.yaml", "curfew: ten o'clock")

    screen.press("+ Add a field")
    screen.box("Heading of Colours of cards 1").fill("damage")
    screen.press("+ Add a value and its colour")
    screen.box("Heading of Colours of cards 1 1").fill("Normal")
    screen.box("Colours of cards 1 1").fill("navy")
    screen.expect_in_file("game.yaml", "Normal: navy")

    (screen.folder / "handouts.yaml").write_text("- name: Maze\n  to: Ada\n")
    screen.open("Maze")
    pdf = (DATA / "chantry/images/tide-table.pdf").read_bytes()
    file = {"name": "maze.pdf", "mimeType": "application/pdf", "buffer": pdf}
    screen.expect_new_image("Maze", lambda: screen.box("Image").set_input_files(file))
    screen.expect_in_file("handouts.yaml", "image: images/maze.pdf")


def test_a_booklet_is_written_in_the_form(open_preview, make_game):
    table = "Name,Sealed when,Sealed text\nDiary,you wake,Monday.\n"
    screen = open_preview(make_game(files={"handouts.csv": table}))
    screen.open("Diary")
    screen.box("Booklet").check()
    screen.box("Sealed 1: Open when (shown outside)").fill("")
    screen.box("Sealed 1: Or other words for the outside, in place of “Open when …”").fill(
        "Who paid?"
    )
    screen.page.get_by_text("More: things that come with it").click()
    screen.box("Sealed 1: A short name, to refer to this page of a booklet").fill("cellar")
    screen.expect_in_file("handouts.csv", "cellar")
    screen.expect_in_file("handouts.csv", "Who paid?")
    screen.image("Diary (Page 1)")
