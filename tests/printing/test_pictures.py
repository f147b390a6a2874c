import re

import pytest
from PIL import Image

from tests.pdfs import build, built, pictures_in, problems_of, text_of
from tests.printing.samples import encoded, has_colour


def cards_with(make_game, name, content):
    game = make_game(items=f"- {{name: It, image: {name}}}", files={f"images/{name}": content})
    return built(game, only=["cards"]) / "reprint/cards.pdf"


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "SVG"])
def test_each_format_prints(make_game, format):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="#00c800"/></svg>'
    content = svg if format == "SVG" else encoded(Image.new("RGB", (90, 90), (0, 200, 0)), format)
    assert has_colour(cards_with(make_game, f"my picture.{format.lower()}", content), (0, 200, 0))


def test_sixteen_bits_do_not_print_black(make_game):
    assert has_colour(
        cards_with(make_game, "deep.png", encoded(Image.new("I;16", (90, 90), 128 * 257), "PNG")),
        (128,) * 3,
    )


def test_a_photo_is_turned_shrunk_and_stripped(make_game):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "taken at the villain's house"
    pdf = cards_with(
        make_game, "photo.jpg", encoded(Image.new("RGB", (4000, 3000), "red"), "JPEG", exif=exif)
    )
    (picture,) = pictures_in(pdf)
    assert picture.width < picture.height < 1000
    assert b"villain" not in pdf.read_bytes()


def test_a_picture_is_embedded_once_however_it_is_used(make_game):
    game = make_game(
        characters="- {name: Ann, image: a.png, carries: [2 x It, Other]}",
        items="[{name: It, image: a.png}, {name: Other, image: a.png}]",
        handouts="- {name: Map, to: Ann, image: a.png, text: Here}",
        files={"images/a.png": encoded(Image.new("RGB", (3000, 2000), "blue"), "PNG")},
    )
    assert len(pictures_in(built(game) / "players/ann.pdf")) == 1


def test_a_drawing_cannot_reach_outside_its_game(make_game, tmp_path):
    (tmp_path / "private.png").write_bytes(encoded(Image.new("RGB", (9, 9)), "PNG"))
    link = f'<image width="9" height="9" href="{(tmp_path / "private.png").as_uri()}"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{link}</svg>'
    result = build(make_game(items="- {name: It, image: a.svg}", files={"images/a.svg": svg}))
    assert "items.yaml:1:21: error: this picture cannot be drawn" in problems_of(result)


def test_a_drawing_that_cannot_be_drawn_is_an_error_at_its_source_line(make_game):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="a b"/>'
    result = build(
        make_game(items="- {name: It, image: a.svg}", files={"images/a.svg": svg}), only=["cards"]
    )
    assert "items.yaml:1:21: error: this picture cannot be drawn" in problems_of(result)


@pytest.mark.parametrize("alpha", [0, 3])
@pytest.mark.parametrize("format", ["PNG", "WEBP"])
def test_no_colour_survives_where_a_picture_was_erased(make_game, format, alpha):
    image = Image.new("RGBA", (40, 40), (0, 0, 250, 255))
    image.paste((250, 0, 0, alpha), (0, 0, 20, 20))
    pdf = cards_with(
        make_game, f"map.{format.lower()}", encoded(image, format, lossless=True, exact=True)
    )
    assert (250, 0, 0) not in {
        colour for picture in pictures_in(pdf) for _, colour in picture.getcolors()
    }
    assert has_colour(pdf, (0, 0, 250))


@pytest.mark.parametrize("shown_by", ["entry", "style"])
def test_what_a_drawing_hides_is_not_in_the_pdf(make_game, shown_by):
    svg = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90">
      <text x="200" y="20">Beyond</text><text x="5" y="20">Behind</text><circle cx="40" cy="40" r="9" fill="red"/>
      <rect width="90" height="90" fill="#00c800"/><text x="5" y="50" opacity="0">Clear</text></svg>"""
    files = {"images/a.svg": svg}
    if shown_by == "style":
        files["templates/style.css"] = ".frame {background: url(../images/a.svg) center / cover}"
    game = make_game(
        items="{name: It, image: a.svg}" if shown_by == "entry" else "name: It", files=files
    )
    pdf = built(game, only=["cards"]) / "reprint/cards.pdf"
    assert has_colour(pdf, (0, 200, 0)) and not re.search("Beyond|Behind|Clear", text_of(pdf))
    assert (255, 0, 0) not in {
        colour for picture in pictures_in(pdf) for _, colour in picture.getcolors(9999)
    }
