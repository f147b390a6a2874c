import pypdfium2
from PIL import ImageChops
from playwright.sync_api import expect

from cardgen.paths import DATA
from cardgen.pipeline.inspection import inspect
from cardgen.preview.search import search
from tests.pdfs import built, page_texts, text_of
from tests.preview.screen import GAME


def test_finding_pieces_and_printing_those_selected(screen):
    page = screen.page
    page.get_by_label("Search").fill("GUT strung")
    screen.expect_titles(["Bow"])
    page.get_by_role("button", name="Show all").click()
    page.get_by_label("Kind").select_option("Weapons")
    screen.expect_titles(["Axe", "Bow"])
    page.get_by_label("Location", exact=True).select_option("Cellar")
    screen.expect_titles(["Bow"])
    page.get_by_role("button", name="Select these").click()
    page.get_by_role("button", name="Show all").click()
    page.get_by_label("Character", exact=True).select_option("Bram")
    screen.expect_titles(["Character sheet: Bram", "Lamp", "Envelope label: Bram"])
    page.get_by_role("checkbox", name="Lamp").check()

    button = page.get_by_role("button", name="Download print-ready PDF")
    text = text_of(screen.download(button))
    # Ada has a lamp too.
    assert [text.count(name) for name in ("Bow", "Lamp", "Axe")] == [1, 1, 0]
    expect(button).to_be_hidden()
    page.get_by_role("button", name="Show all").click()
    lamp = page.get_by_role("checkbox", name="Lamp")
    for choice, copies in (("print-ready PDF", 2), ("just one copy", 1)):
        lamp.check()
        chosen = page.get_by_role("button", name=f"Download {choice}")
        assert text_of(screen.download(chosen)).count("Lamp") == copies
        expect(lamp).not_to_be_checked()

    screen.go_to("Build")
    blanks = text_of(screen.download(page.get_by_role("button", name="Download blanks"))).lower()
    assert all(word in blanks for word in ("pronouns", "damage", "location"))
    assert {path.suffix for path in screen.folder.iterdir()} == {".yaml"}
    page.get_by_role("link", name="find it in Pieces").click()

    screen.figure("Lamp").get_by_role("button").click()
    screen.press("Enlarge Lamp")
    expect(page.get_by_role("dialog")).to_contain_text("63 × 88 mm · 2 copies")
    assert screen.pixels(page.get_by_role("dialog").locator("img")).width > 500
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    screen.open("Axe")
    screen.press("Enlarge Axe")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("dialog")).to_contain_text("you clean it")
    screen.edit("items.yaml", "name", "nam")
    expect(page.get_by_role("dialog").locator("#problems")).to_be_visible()


def test_the_size_slider_keeps_the_place(open_preview, make_game):
    screen = open_preview(make_game(items="".join(f"- name: Coin {n}\n" for n in range(60))))
    coin = screen.figure("Coin 25")
    coin.evaluate("figure => figure.scrollIntoView()")
    # A browser keeps the place by itself only at the very top of a row.
    screen.page.locator("#pieces-view .scroll").evaluate("list => list.scrollBy(0, 100)")
    screen.page.get_by_label("Size").focus()
    for key in ("End", "ArrowLeft", "Home", "End"):
        screen.page.keyboard.press(key)
        expect(coin).to_be_in_viewport()


def test_the_audit_draws_the_chain_of_locks_and_keys(open_preview, make_game):
    obstacles = "{name: Door, requires: Key, success: {text: In., contains: Will}}"
    cast = "[{name: Ann, carries: Key}, {name: Bob}]"
    screen = open_preview(
        make_game(characters=cast, items="[{name: Key}, {name: Will}]", obstacles=obstacles)
    )
    screen.go_to("Audit")
    expect(screen.page.locator("#chain li")).to_have_text("Key (Ann)→Dooreveryone→Will")
    screen.page.get_by_role("checkbox", name="Ann").check()
    expect(screen.page.locator("#chain .out-of-reach")).to_contain_text("nobody")


def test_pages_are_those_that_a_build_prints(open_preview, make_game):
    screen = open_preview(make_game(**GAME), "--paper", "a4", "--backs", "duplex")
    page, out = screen.page, built(screen.folder, paper="a4", backs="duplex")
    screen.await_status("Up to date")
    screen.expect_new_image("Axe", page.get_by_label("Back", exact=True).check)

    def expect_as_built(path, button=None):
        group = page.locator(".group:visible", has_text=path)
        expect(group.locator("figure")).to_have_count(len(page_texts(out / path)))
        group.locator("figure").first.scroll_into_view_if_needed()
        shown = screen.pixels(group.locator("img").first)
        with pypdfium2.PdfDocument(out / path) as pdf:
            printed = pdf[0].render(shown.width / pdf[0].get_width()).to_pil().convert("RGB")
        assert ImageChops.difference(shown, printed).getbbox() is None
        button = button or group.get_by_role("button", name="Download")
        assert page_texts(screen.download(button)) == page_texts(out / path)

    screen.go_to("Print pages")
    page.get_by_label("File").select_option("print/cards.pdf")
    expect_as_built("print/cards.pdf")
    screen.go_to("Binder")
    expect_as_built("storyteller/binder.pdf")
    screen.go_to("Players")
    download = page.get_by_role("button", name="Download this player’s file")
    expect(download).to_be_in_viewport()
    expect_as_built("players/ada.pdf", download)
    expect(page.locator("#envelope")).to_contain_text("you clean it")
    page.get_by_label("Next player").click()
    expect_as_built("players/bram.pdf", download)
    expect(page.locator("#envelope")).not_to_contain_text("Axe")
    screen.expect_new_image(
        "Page 1", lambda: screen.edit("characters.yaml", "saw her", "helped her")
    )
    screen.edit("characters.yaml", "name: Bram", "name: Bram\n  absent: yes")
    expect(page.locator("#player-view")).to_contain_text("Bram is absent, so nothing is printed")
    expect(download).to_be_hidden()


def test_the_audit_follows_absences_and_edits(screen):
    page = screen.page
    screen.expect_accessible()
    screen.go_to("Audit")
    expect(page.get_by_role("cell")).to_have_text(["✓", "·"])
    page.get_by_role("checkbox", name="Ada").check()
    expect(page.locator("#costs")).to_contain_text("Safe: nobody has Security 2")
    assert page.locator("#costs").bounding_box()["y"] < page.locator("#chart").bounding_box()["y"]
    screen.edit("characters.yaml", "background: Bram", "skills: {Security: 2}\n  background: Bram")
    expect(page.get_by_role("cell")).to_have_text(["✓"])
    screen.expect_accessible()


def test_game_text_stays_text(open_preview, make_game):
    markup = "<b id=x>&amp;"
    game = {
        kind: text.replace("Ada\n", f"A{markup}\n").replace("Safe", f"S{markup}")
        for kind, text in GAME.items()
    }
    screen = open_preview(make_game(f"name: G{markup}\nruleset: met", **game))
    for view, letter in (("Write", "A"), ("Pieces", "S"), ("Players", "A"), ("Audit", "S")):
        screen.go_to(view)
        expect(screen.page.get_by_role("region", name=view)).to_contain_text(letter + markup)
    screen.edit("weapons.yaml", "2 Normal", markup)
    expect(screen.page.locator("#problems pre")).to_contain_text(markup)
    expect(screen.page.get_by_role("heading", level=1)).to_have_text(f"G{markup}")
    assert not screen.page.locator("#x").count()


def test_a_search_finds_what_is_printed():
    pieces = inspect(DATA / "elysium", {})[0].pieces

    def titles(typed):
        found = search(pieces, typed)
        return {piece.title for piece in pieces if piece.key in found}

    assert "Character sheet: Dorotéia Sá" in titles("doroteia")
    assert titles("va6qc9") == titles("VA6-QC9") == {"Bailiff's Sabre"}
    assert titles("bailiffs sabre") == titles("Bailiff’s Sabre") >= {"Bailiff's Sabre"}
    assert titles("Medicine 3") == {"The Silver Urn"}
    assert titles("Leadership 5") == {"Character sheet: Ottoline Vasse"}
    assert titles("Mental + Security") == titles("mental security") >= {"The Number Six Safe"}


def test_each_paper_gets_a_file_and_a_long_sheet_its_back(open_preview, make_game):
    settings = "name: T\nruleset: met\nprint: {characters: {backs: duplex}, items: {paper: a4}}"
    story = "You remember the long road to the sea. " * 150
    game = make_game(
        settings, characters=f"- {{name: Ada, background: {story}}}", items="name: Lamp"
    )
    screen = open_preview(game)
    page = screen.page
    screen.await_status("Up to date")
    screen.expect_new_image("Character sheet: Ada", page.get_by_label("Back", exact=True).check)
    for title in ("Character sheet: Ada", "Lamp"):
        page.get_by_role("checkbox", name=title).check()
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    with page.expect_download(lambda _: len(downloads) == 2):
        screen.press("Download print-ready PDF")
    assert {one.suggested_filename: len(page_texts(one.path())) for one in downloads} == {
        "selection-letter-two-sided-long-edge.pdf": 2,
        "selection-a4.pdf": 1,
    }
