"""Cards chosen and coloured by a field, and exports in a shop's own sizes."""

import pikepdf
import pytest
from PIL import Image, ImageChops

import cardgen
from tests.commands import run
from tests.pdfs import build, built, images_of, page_texts, problems_of, text_of
from tests.printing.samples import edit, has_colour

SETTINGS = "name: T\nruleset: none\ntheme: plain\nfields: {items: [Rarity, Tags]}\n"
ITEMS = 'Name,Rarity,Tags,Bonus\nSword,Rare,"old, sharp",2\nCup,rare,old,1\nPin,Common,,1\n'


@pytest.mark.parametrize(
    ("only", "names"),
    [
        ("Rarity=Rare", ["Sword", "Cup"]),
        ("tags = sharp", ["Sword"]),
        ("bonus=+1", ["Cup", "Pin"]),
    ],
)
def test_only_the_entries_with_a_value(make_game, only, names):
    game = make_game(SETTINGS, {"items.csv": ITEMS})
    cards = text_of(built(game, only=[only]) / "reprint/cards.pdf")
    assert [name for name in ("Sword", "Cup", "Pin") if name in cards] == names


def test_a_value_that_nothing_has_gets_a_hint(make_game):
    game = make_game(SETTINGS + "colours: {Rarity: {Comon: red}}", {"items.csv": ITEMS})
    problems = problems_of(build(game, only=["Rarty=Rare"]))
    assert 'did you mean "rarity"' in problems and 'did you mean "Common"' in problems
    edit(game, "game.yaml", "Rarity: {Comon", "location: {Vault")
    assert "would give away" in problems_of(cardgen.check(game))


def test_a_colour_shows_on_its_cards_and_in_black_and_white(make_game):
    colours = "colours: {Rarity: {Rare: '#0000c8', Common: '#c80000'}}"
    game = make_game(SETTINGS + colours, {"items.csv": ITEMS})
    edges = []
    for name, has, lacks in (("Cup", (0, 0, 200), (200, 0, 0)), ("Pin", (200, 0, 0), (0, 0, 200))):
        pdf = built(game, only=[name]) / "reprint/cards.pdf"
        assert has_colour(pdf, has) and not has_colour(pdf, lacks)
        mono = images_of(pdf, 100)[0].convert("L").point(lambda grey: 255 * (grey < 128))
        left, top, _, bottom = mono.getbbox()
        # The strip down the card's left side, which holds its frame and no text.
        edges.append(mono.crop((left, top, left + 38, bottom)))
    assert ImageChops.difference(*edges).histogram()[255] > 200


@pytest.mark.parametrize(
    ("shop", "pixels"), [("the-game-crafter", (825, 1125)), ("makeplayingcards", (816, 1110))]
)
def test_a_shops_pictures_have_its_exact_size(make_game, tmp_path, shop, pixels):
    game = make_game(SETTINGS + "print: {card: mini}", items="name: Pin")
    assert (
        "not been tested with a real order"
        in run("export", game, "--format", shop, "-o", tmp_path / "out").output
    )
    pictures = [Image.open(path) for path in (tmp_path / "out/export" / shop).glob("*.png")]
    assert [picture.size for picture in pictures] == [pixels] * 2
    assert pictures[0].info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_drivethrucards_gets_one_pdf_with_a_back_before_each_front(make_game, tmp_path):
    game = make_game(SETTINGS, items="{name: Pin, copies: 2}", powers="{name: Hex, shown: Ouch.}")
    run("export", game, "--format", "drivethrucards", "-o", tmp_path / "out")
    pages = page_texts(path := tmp_path / "out/export/drivethrucards/cards.pdf")
    assert [page.split()[0] for page in pages] == ["T", "Pin", "T", "Pin", "T", "Hex"]
    with pikepdf.open(path) as pdf:
        assert [float(edge) for edge in pdf.pages[0].MediaBox] == [0, 0, 198, 270]
