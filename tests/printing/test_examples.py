import pikepdf
import pytest

from cardgen.load.game import load
from cardgen.model.entries import Character, Equipment, Obstacle
from cardgen.paths import DATA
from tests.pdfs import (
    EXAMPLE_URL,
    MM,
    bookmarks_of,
    built,
    decode_codes,
    drawn,
    letters_of,
    page_texts,
    text_of,
    with_faces_of,
)


# tests/site/test_from_paper.py scans the links that both examples print.
@pytest.fixture(scope="module", params=[("elysium", ""), ("chantry", EXAMPLE_URL)], ids=str)
def example(request, built_once, tmp_path_factory):
    name, url = request.param
    out = built_once(DATA / name, url=EXAMPLE_URL)
    if not url:
        out = built(DATA / name, with_faces_of(out, tmp_path_factory.mktemp(name)))
    return load(DATA / name, {"url": url} if url else {})[0], out


def test_every_code_decodes_blurred_at_150_dpi(example):
    game, out = example
    expected = {
        "sheets": len(game.all(Character)),
        "cards": sum(sum(game.holders(entry).values()) for entry in game.all(Equipment)),
        "obstacles": len(game.all(Obstacle)),
        "reference": 5,
    }
    for name, count in expected.items():
        for dpi, blur in ((150, 0), (150, 0.6)):
            codes = decode_codes(out / f"print/{name}.pdf", dpi, blur)
            assert len(codes) == count, (name, dpi, blur)
            assert all(
                code.startswith(f"{EXAMPLE_URL}/") if game.reference_url else "http" not in code
                for code in codes
            )
            assert not any(entry.name in code for entry in game.entries for code in codes)


def test_every_kind_of_paper_is_there(example):
    game, out = example
    names = {
        "sheets",
        "cards",
        "obstacles",
        "sealed",
        "handouts",
        "signs",
        "badges",
        "labels",
        "reference",
    }
    assert {path.stem for path in (out / "print").iterdir()} - {"cards-powers"} == names
    assert len(list((out / "players").iterdir())) == len(game.all(Character))
    binder = text_of(out / "storyteller/binder.pdf")
    assert all(binder.count(entry.code) >= 2 for entry in game.entries)


def test_type_is_never_under_8_pt_and_stays_where_a_printer_reaches(example):
    game, out = example
    width, height = game.printing[""].paper.size
    for path in [*out.glob("print/*.pdf"), out / "storyteller/binder.pdf"]:
        letters = letters_of(path)
        assert min(letter.points for letter in letters) > 7.95, path.name
        boxes = [letter[2:6] for letter in letters] + [
            box for page in drawn(path) for kind, box in page if kind != "form"
        ]
        assert (
            min(
                min(left, top, width - right, height - bottom) for left, top, right, bottom in boxes
            )
            > 6.45
        ), path.name


def test_pdfs_ask_not_to_be_scaled_and_have_bookmarks(example):
    game, out = example
    for path in out.glob("*/*.pdf"):
        with pikepdf.open(path) as pdf:
            assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
            assert pdf.check_pdf_syntax() == []
            sizes = [[float(side) / MM for side in page.MediaBox[2:]] for page in pdf.pages]
            assert all(
                size == pytest.approx(list(game.printing[""].paper.size), abs=0.01)
                for size in sizes
            )
        assert bookmarks_of(path)
    assert bookmarks_of(out / "print/sheets.pdf") == [
        character.name for character in game.all(Character)
    ]
    assert all(page_texts(out / "storyteller/binder.pdf"))
