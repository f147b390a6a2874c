import io
import os
import shutil
import subprocess
import sys

import pikepdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from cardgen.typeset.resources.fonts import installed_file
from tests.pdfs import build, built, problems_of

# Fira Sans has a glyph at each of these private-use places.
PRIVATE, EMOJI = "\ue001\uf8ff", "\U0001f525\u26a1"


def write_icon_font(path, is_variable=False):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0)), pen.lineTo((500, 800)), pen.lineTo((1000, 0)), pen.closePath()
    names = {ord(letter): f"icon{ord(letter)}" for letter in PRIVATE + EMOJI}
    order, triangle = [".notdef", *names.values()], pen.glyph()
    font = FontBuilder(1000)
    font.setupGlyphOrder(order)
    font.setupCharacterMap(names)
    font.setupGlyf(dict.fromkeys(order, triangle))
    font.setupHorizontalMetrics(dict.fromkeys(order, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Icons", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    if is_variable:
        font.setupFvar([("wght", 100, 400, 900, "Weight")], [])
        font.setupGvar({name: [] for name in order})
    path.parent.mkdir()
    font.save(path)


def subsets_in(path):
    """Each font's name, its file, and the letters drawn with it as hexadecimal UTF-16."""
    with pikepdf.open(path) as pdf:
        fonts = [
            one
            for one in pdf.objects
            if isinstance(one, pikepdf.Dictionary) and "/DescendantFonts" in one
        ]
        return [
            (
                str(one.BaseFont),
                one.DescendantFonts[0].FontDescriptor.FontFile2.read_bytes(),
                one.ToUnicode.read_bytes(),
            )
            for one in fonts
        ]


@pytest.mark.parametrize("theme", ["gothic", "dossier"])
def test_a_games_own_font_beats_every_other(make_game, theme):
    game = make_game(
        f"name: T\nruleset: met\ntheme: {theme}",
        items=f"name: It\ndescription: a {PRIVATE} {EMOJI}\ufe0f",
    )
    assert "no font has" in problems_of(build(game, only=["cards"]))
    write_icon_font(game / "fonts/icons.ttf")
    subsets = subsets_in(built(game, only=["cards"]) / "reprint/cards.pdf")
    letters = [letter.encode("utf-16-be").hex().encode() for letter in PRIVATE + EMOJI]
    ((name, _, drawn),) = [
        one for one in subsets if any(b"<" + letter in one[2] for letter in letters)
    ]
    assert "cardgen" in name and all(letter in drawn for letter in letters)


def test_a_variable_font_is_embedded_at_one_weight(make_game):
    game = make_game(items=f"name: It\ndescription: a {PRIVATE}")
    write_icon_font(game / "fonts/icons.ttf", is_variable=True)
    subsets = subsets_in(built(game, only=["cards"]) / "reprint/cards.pdf")
    (file,) = [file for _, file, drawn in subsets if b"<e001" in drawn]
    assert "fvar" not in TTFont(io.BytesIO(file))


def test_different_subsets_have_different_names(make_game):
    subsets = subsets_in(
        built(make_game(characters="[{name: Ann}, {name: Bob}, {name: Cy}]")) / "print/sheets.pdf"
    )
    assert (
        len({(name, file) for name, file, _ in subsets}) == len({name for name, *_ in subsets}) > 3
    )


def cardgen_build(game, **environment):
    command = [
        sys.executable,
        "-m",
        "cardgen",
        "build",
        game,
        "-o",
        game.parent / "out",
        "--only",
        "cards",
    ]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_a_theme_font_that_cannot_be_loaded_is_an_error_and_nothing_is_cached(make_game, tmp_path):
    package = installed_file("Spectral", "Bold").parents[1]
    (
        shutil.copytree(package, tmp_path / "lib" / package.name) / "files/Spectral-Bold.ttf"
    ).write_text("damaged")
    done = cardgen_build(make_game(items="name: It"), PYTHONPATH=str(tmp_path / "lib"))
    assert done.returncode == 1 and "fonts cannot be loaded" in done.stderr
    assert not (tmp_path / "out").exists()


def test_fonts_load_whatever_the_temporary_folder_is_called(make_game, tmp_path):
    (tmp_path / "Jürgen").mkdir()
    old_locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert (
        cardgen_build(
            make_game(items="name: It"), TMPDIR=str(tmp_path / "Jürgen"), **old_locale
        ).returncode
        == 0
    )
    assert {"cardgen" in name for name, *_ in subsets_in(tmp_path / "out/reprint/cards.pdf")} == {
        True
    }
