"""A spreadsheet is dropped on the page, corrected and accepted."""

from playwright.sync_api import expect

from cardgen.load.game import load
from tests.load.samples import xlsx
from tests.preview.steps import drop

CAST = [
    ["Character Name", "Email", "Physical", "Background", "Carries", "Secret", "Clan"],
    [
        "Ida Marsh",
        "pat@example.org",
        7,
        "She kept the light.",
        "Lantern",
        "She lit it late.",
        "Ash",
    ],
    ["Oswin", "sam@example.org", 3, "He rows.", "Oar", "He cannot swim.", "Elm"],
]
PROPS = [
    ["Item", "Rules text", "Uses", "Rarity"],
    ["Lantern", "It burns green.", 3, "Rare"],
    ["Oar", "Worn smooth.", "plenty", "Common"],
    ["Rope", "Forty feet.", 1, "Common"],
]
BUDGET = [["What", "Cost"], ["Hall", 200]]


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def accept(screen):
    screen.press("Accept")
    expect(screen.page.locator("#spreadsheet")).to_be_hidden()


def test_from_no_game_to_entries_that_the_forms_edit(open_preview, tmp_path):
    screen = open_preview(tmp_path / "new")
    page, workbook = screen.page, xlsx(Cast=CAST, Props=PROPS, Budget=BUDGET)
    dialog, summary = page.locator("#spreadsheet"), page.locator("#spreadsheet-summary")
    screen.await_status("No game yet")
    drop(screen, "Ferry.xlsx", workbook)
    expect(page.get_by_text("“Ferry.xlsx” will open next")).to_be_visible()
    screen.box("Name of the game").fill("The Ferry")
    screen.press("Start writing")

    expect(summary).to_contain_text("This adds 2 characters and 3 items.")
    before = files_of(screen.folder)
    rows = {"Email": "Nobody", "Secret": "Storytellers only", "Background": "Whoever holds it"}
    for heading, audience in (rows | {"Rarity": "Anyone may see"}).items():
        expect(dialog.get_by_role("row", name=heading)).to_contain_text(audience)
    expect(dialog).to_contain_text('"Oar", row 3, under "Uses": uses must be a whole number')
    screen.expect_accessible()

    props = dialog.locator(".tab").nth(1)
    card = props.locator("img").first
    for change in (
        lambda: screen.box("Rarity becomes").select_option(label="Leave it out"),
        lambda: props.get_by_role("button", name="Next").click(),
    ):
        props.locator(".face").first.scroll_into_view_if_needed()
        source = card.get_attribute("src")
        pixels = screen.pixels(card)
        change()
        props.locator(".face").first.scroll_into_view_if_needed()
        expect(card).not_to_have_attribute("src", source)
        assert screen.pixels(card) != pixels

    screen.box("Email becomes").select_option(label="Player")
    expect(summary).to_contain_text("Players will be able to read “Email”")
    screen.box("Email becomes").select_option(label="Leave it out")
    screen.box("Uses becomes").select_option(label="New field: Listed uses")
    expect(summary).to_have_text("This adds 2 characters and 3 items.")
    assert files_of(screen.folder) == before
    accept(screen)
    screen.press("Undo")
    expect(page.get_by_role("link", name="Oswin")).to_be_hidden()
    assert files_of(screen.folder) == before
    screen.press("Redo")

    screen.open("Oswin")
    page.get_by_text("More fields").click()
    screen.box("Absent").check()
    screen.expect_in_file("characters.yaml", "absent")
    assert (screen.folder / "_originals/Ferry.xlsx").read_bytes() == workbook
    assert "example.org" not in (screen.folder / "characters.yaml").read_text()

    # In the newer copy the columns have moved, and a row has gone.
    newer = xlsx(Cast=CAST, Props=[row[::-1] for row in PROPS[:3]], Budget=BUDGET)
    with page.expect_file_chooser() as chooser:
        screen.press("Add a spreadsheet")
    chooser.value.set_files({"name": "Ferry (1).xlsx", "mimeType": "", "buffer": newer})
    expect(dialog).to_contain_text('This takes "Rope" out of the game.')
    expect(dialog).to_contain_text('The changes that you made here to "Oswin" will be lost.')
    expect(dialog.get_by_role("row", name="Rarity")).to_contain_text("Nobody")
    accept(screen)
    game, problems = load(screen.folder)
    assert not problems
    assert [(entry.name, entry.extras) for entry in game.entries] == [
        ("Ida Marsh", {"Clan": "Ash"}),
        ("Oswin", {"Clan": "Elm"}),
        ("Lantern", {"Listed uses": "3"}),
        ("Oar", {"Listed uses": "plenty"}),
    ]


def test_bad_files_cancelling_and_a_table_in_the_folder(screen):
    page, before = screen.page, files_of(screen.folder)
    dialog = page.locator("#spreadsheet")
    for name, content, message in (
        ("notes.docx", b"PK", "cannot be read as a spreadsheet"),
        ("cast.xlsx", xlsx(Cast=CAST)[:900], "damaged, locked or in another format"),
        ("empty.csv", b"", "No list was found"),
        ("items.csv", b"Name\n<b>Rope</b>\n", "This adds 1 item."),
    ):
        drop(screen, name, content)
        expect(dialog).to_contain_text(message)
        page.keyboard.press("Escape")
        expect(dialog).to_be_hidden()
    page.evaluate("""() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(50e6)], "huge.xlsx"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }""")
    expect(dialog).to_contain_text("over the limit of 20 MB")
    screen.press("Cancel")
    assert files_of(screen.folder) == before

    screen.open("Axe")
    drop(screen, "axe.svg", b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>', ".drop")
    screen.expect_in_file("weapons.yaml", "images/axe.svg")
    expect(dialog).to_be_hidden()

    (screen.folder / "Loot.csv").write_text("Title,Worth\nLamp,3 gp\nCoin,1 gp\n")
    page.locator("#problems > summary").click()
    screen.press("Choose what its columns become")
    expect(dialog).to_contain_text('The game already has "Lamp".')
    page.get_by_label("In my spreadsheet program").check()
    expect(dialog).to_contain_text("drop it on this page again")
    (screen.folder / "powers.yaml").write_text("- name: Haste\n")
    expect(page.locator("#outline")).to_contain_text("Haste")
    screen.press("Accept")
    expect(dialog).to_contain_text("The game changed meanwhile")
    accept(screen)
    game, problems = load(screen.folder)
    assert not problems
    assert game.by_id["lamp"].extras == {"Worth": "3 gp"}
    assert game.by_id["lamp"].place.file == "Loot.csv"
