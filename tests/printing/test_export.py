"""Open faces for screens, simulators and shops."""

import json
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pikepdf
import pytest
from PIL import Image

from tests.commands import run
from tests.pdfs import MM, find_codes, page_texts
from tests.printing.test_secrecy import ANN_MAP, ANN_PORTRAIT, markers_in, write_game

DECK = "- {name: ../Rope, bonus: 1, skills: Melee, copies: 2}\n"


def exported(game, format, *options):
    run("export", game, "--format", format, "-o", game.parent / "out", *options)
    return game.parent / "out" / "export" / format


@pytest.mark.parametrize(
    ("options", "size"), [((), (744, 1039)), (("--dpi", "150", "--bleed", "3"), (407, 555))]
)
def test_a_png_has_its_size_and_its_code_scans(make_game, options, size):
    (card,) = exported(make_game(items=DECK), "png", *options).glob("item_rope_*.png")
    with Image.open(card) as image:
        assert image.size == pytest.approx(size, abs=1)
        assert [code.text for code in find_codes(image)] == ["Item, +1 Melee"]


def test_a_shop_gets_each_copy_on_a_page_with_its_cut_marked_only_by_boxes(make_game):
    folder = exported(
        make_game("name: T\nruleset: met\nprint: {card: avery-5371}", items=DECK), "shop"
    )
    with pikepdf.open(folder / "items.pdf") as pdf:
        assert len(pdf.pages) == 2
        page = pdf.pages[0]
        assert [float(edge) / MM for edge in page.TrimBox] == pytest.approx(
            [3, 3, 91.9, 53.8], abs=0.01
        )
        assert (
            list(page.BleedBox) == list(page.MediaBox) and b" S Q" not in page.Contents.read_bytes()
        )
    assert "game-icons.net (CC BY 3.0)" in (folder / "CREDITS.txt").read_text()
    assert [" ".join(text.split()) for text in page_texts(folder / "items-back.pdf")] == ["T Item"]


def test_the_simulator_finds_each_card_where_the_saved_object_says(make_game):
    items = DECK + "".join(f"- {{name: N{n}, uses: {n}}}\n" for n in range(1, 20))
    (pile, single) = json.loads(
        (exported(make_game(items=items, powers="name: Leap"), "tts") / "decks.json").read_text()
    )["ObjectStates"]
    assert (len(pile["DeckIDs"]), len(pile["CustomDeck"]), single["Name"]) == (21, 2, "Card")
    for card in pile["ContainedObjects"][2::6]:
        number, place = divmod(card["CardID"], 100)
        sheet = pile["CustomDeck"][str(number)]
        with Image.open(Path(unquote(urlsplit(sheet["FaceURL"]).path))) as image:
            assert (
                max(image.size) <= 4096
                and 2 <= sheet["NumWidth"] <= 10
                and 2 <= sheet["NumHeight"] <= 7
            )
            width, height = image.width / sheet["NumWidth"], image.height / sheet["NumHeight"]
            row, column = divmod(place, sheet["NumWidth"])
            (code,) = find_codes(
                image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
            )
        assert code.text.endswith(f"Uses {card['Nickname'][1:]}")


def test_no_export_holds_a_secret(tmp_path):
    game = write_game(tmp_path / "game")
    shop, tts = exported(game, "shop"), exported(game, "tts", "--dpi", "72")
    for folder, markers in (("", set()), ("storytellers-only", {"XPRIZE"})):
        assert set().union(*map(markers_in, (shop / folder).glob("*.pdf"))) == markers
        assert markers_in(tts / folder / "decks.json") == markers
    assert "Storytellers only: items" in (tts / "storytellers-only/decks.json").read_text()
    pictures = list(exported(game, "png", "--dpi", "72").rglob("*.png"))
    kinds = {path.stem.split("_")[0] for path in pictures}
    assert kinds == {"weapon", "item", "power", "back", "note", "sign", "badge", "pocket", "poster"}
    for path in pictures:
        with Image.open(path) as image:
            assert {ANN_MAP, ANN_PORTRAIT}.isdisjoint(
                colour for _, colour in image.convert("RGB").getcolors(10**7)
            )


def test_an_export_replaces_only_its_own_files(make_game):
    game = make_game(items=DECK)
    shop, folder = exported(game, "shop"), exported(game, "png", "--dpi", "72")
    (folder / "mine.png").write_bytes(b"mine")
    (game / "items.yaml").write_text("name: Lamp")
    names = {path.name[:9] for path in exported(game, "png", "--dpi", "72").iterdir()}
    assert (
        {"mine.png", "item_lamp"} <= names
        and "item_rope" not in names
        and (shop / "items.pdf").exists()
    )
