import pypdfium2
from axe_playwright_python.sync_playwright import Axe
from PIL import ImageChops
from playwright.sync_api import expect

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
    assert [text.count(name) for name in ("Bow", "Lamp", "Axe")] == [1, 2, 0]
    page.get_by_label("Copies").select_option("One of each")
    assert text_of(screen.download(button)).count("Lamp") == 1

    screen.figure("Lamp").get_by_role("button").click()
    expect(page.get_by_role("dialog")).to_contain_text("63 × 88 mm · 2 copies · items.yaml:1")
    assert screen.pixels(page.get_by_role("dialog").locator("img")).width > 500
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("dialog")).to_contain_text("Envelope label: Bram")
    screen.edit("items.yaml", "name", "nam")
    expect(page.get_by_role("dialog").locator("#problems")).to_be_visible()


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

    def expect_as_built(path):
        group = page.locator(".group:visible", has_text=path)
        expect(group.locator("figure")).to_have_count(len(page_texts(out / path)))
        group.locator("figure").first.scroll_into_view_if_needed()
        shown = screen.pixels(group.locator("img").first)
        with pypdfium2.PdfDocument(out / path) as pdf:
            printed = pdf[0].render(shown.width / pdf[0].get_width()).to_pil().convert("RGB")
        assert ImageChops.difference(shown, printed).getbbox() is None
        assert page_texts(
            screen.download(group.get_by_role("button", name="Download"))
        ) == page_texts(out / path)

    screen.go_to("Print pages")
    page.get_by_label("File").select_option("print/cards.pdf")
    expect_as_built("print/cards.pdf")
    screen.go_to("Binder")
    expect_as_built("storyteller/binder.pdf")
    screen.go_to("Players")
    expect_as_built("players/ada.pdf")
    expect(page.locator("#envelope")).to_contain_text("you clean it")
    page.get_by_label("Next player").click()
    expect_as_built("players/bram.pdf")
    expect(page.locator("#envelope")).not_to_contain_text("Axe")
    screen.expect_new_image(
        "Page 1", lambda: screen.edit("characters.yaml", "saw her", "helped her")
    )


def test_the_audit_follows_absences_and_edits(screen):
    page = screen.page
    assert not Axe().run(page).violations_count, Axe().run(page).generate_report()
    screen.go_to("Audit")
    expect(page.get_by_role("cell")).to_have_text(["✓", "·"])
    page.get_by_role("checkbox", name="Ada").check()
    expect(page.locator("#findings")).to_contain_text("Safe: nobody passes Security 2")
    screen.edit("characters.yaml", "background: Bram", "skills: {Security: 2}\n  background: Bram")
    expect(page.get_by_role("cell")).to_have_text(["✓"])
    assert not Axe().run(page).violations_count, Axe().run(page).generate_report()


def test_game_text_stays_text(open_preview, make_game):
    markup = "<b id=x>&amp;"
    game = {
        kind: text.replace("Ada\n", f"A{markup}\n").replace("Safe", f"S{markup}")
        for kind, text in GAME.items()
    }
    screen = open_preview(make_game(f"name: G{markup}\nruleset: met", **game))
    for view, letter in (("Pieces", "S"), ("Players", "A"), ("Audit", "S")):
        screen.go_to(view)
        expect(screen.page.get_by_role("region", name=view)).to_contain_text(letter + markup)
    screen.edit("weapons.yaml", "2 Normal", markup)
    expect(screen.page.locator("#problems pre")).to_contain_text(markup)
    expect(screen.page.get_by_role("heading", level=1)).to_have_text(f"G{markup}")
    assert not screen.page.locator("b").count()
