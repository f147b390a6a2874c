"""Positions on the page, to 0.1 mm."""

import pytest
from pytest import approx

import cardgen
from cardgen.pipeline.calibration import calibrate
from tests.pdfs import (
    build,
    built,
    drawn,
    holds,
    images_of,
    letters_of,
    occurrences,
    page_texts,
    problems_of,
    trims,
)

LETTER, A4, INCH = (215.9, 279.4), (210, 297), 25.4


def cards(make_game, count, **settings):
    items = "".join(
        f"- {{name: Thing{number:02}, code: C{number:02}}}\n" for number in range(count)
    )
    return built(make_game(items=items), only=["cards"], **settings) / "reprint/cards.pdf"


def card_with(word, page, letters, boxes):
    """The trimmed edges around a word on one page, and how the word is turned."""
    (found,) = [found for found in occurrences(letters, word) if found[0].page == page]
    (box,) = [box for box in boxes if all(holds(box, letter) for letter in found)]
    return box, found[0].turns


@pytest.mark.parametrize(
    ("stock", "card", "grid", "origin", "pitch"),
    [
        (
            "avery-5371",
            (3.5 * INCH, 2 * INCH),
            (2, 5),
            (0.75 * INCH, 0.5 * INCH),
            (3.5 * INCH, 2 * INCH),
        ),
        ("avery-5388", (5 * INCH, 3 * INCH), (1, 3), (1.75 * INCH, INCH), (5 * INCH, 3 * INCH)),
        ("avery-5392", (4 * INCH, 3 * INCH), (2, 3), (0.25 * INCH, INCH), (4 * INCH, 3 * INCH)),
        ("avery-c32011", (85, 54), (2, 5), (15, 13.5), (95, 54)),
    ],
)
@pytest.mark.parametrize("flip", ["long", "short"])
def test_stock_has_cards_where_its_maker_put_them_and_no_marks(
    make_game, stock, card, grid, origin, pitch, flip
):
    front, back = drawn(cards(make_game, grid[0] * grid[1], card=stock, backs="duplex", flip=flip))
    width, height = A4 if stock == "avery-c32011" else LETTER
    corners = [
        (origin[0] + x * pitch[0], origin[1] + y * pitch[1])
        for y in range(grid[1])
        for x in range(grid[0])
    ]
    behind = [
        (width - x - card[0], y) if flip == "long" else (x, height - y - card[1])
        for x, y in corners
    ]
    for things, expected in ((front, corners), (back, behind)):
        assert trims(things, card) == [
            approx((x, y, x + card[0], y + card[1]), abs=0.1) for x, y in expected
        ]
        assert "line" not in dict(things)


@pytest.mark.parametrize(
    ("paper", "card", "size", "per_page"),
    [
        ("letter", "poker", (63, 88), 9),
        ("a4", "poker", (63, 88), 9),
        ("legal", "poker", (63, 88), 10),
        ("letter", "bridge", (57, 89), 8),
        ("letter", "tarot", (70, 120), 4),
        ("a4", "mini", (44, 67), 16),
        ("a4", "business", (85, 55), 10),
        ("letter", "index", (127, 76.2), 4),
        ("a4", "a7", (74, 105), 4),
        ("a4", "a6", (105, 148), 2),
        ("a4", "60 x 60 mm", (60, 60), 12),
    ],
)
def test_the_most_cards_fit_inside_the_printable_area(make_game, paper, card, size, per_page):
    (first,) = drawn(cards(make_game, per_page, paper=paper, card=card))
    assert len(drawn(cards(make_game, per_page + 1, paper=paper, card=card))) == 2
    width, height = {"letter": LETTER, "a4": A4, "legal": (215.9, 355.6)}[paper]
    assert len(trims(first, size)) == per_page
    marks = [box for kind, box in first if kind == "line"]
    for left, top, right, bottom in trims(first, size) + marks:
        assert min(left, top, width - right, height - bottom) > 6.45
    for left, top, right, bottom in trims(first, size):
        assert all(
            any(mark[0] == mark[2] == approx(x, abs=0.1) for mark in marks) for x in (left, right)
        )
        assert all(
            any(mark[1] == mark[3] == approx(y, abs=0.1) for mark in marks) for y in (top, bottom)
        )


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("card", "size", "count", "turned"),
    [("poker", (63, 88), 4, False), ("bridge", (57, 89), 7, True)],
)
def test_each_back_is_behind_its_own_front(make_game, flip, card, size, count, turned):
    pdf = cards(make_game, count, card=card, backs="duplex", flip=flip, back_offset="1.5,-2")
    letters, (fronts, backs) = letters_of(pdf), [trims(page, size) for page in drawn(pdf)]
    assert fronts == [
        approx(box, abs=0.01) for box in trims(drawn(cards(make_game, count, card=card))[0], size)
    ]
    for number in range(count):
        (left, top, right, bottom), front_turns = card_with(f"C{number:02}", 0, letters, fronts)
        back, back_turns = card_with(f"C{number:02}", 1, letters, backs)
        x, y = (LETTER[0] - right, top) if flip == "long" else (left, LETTER[1] - bottom)
        assert back[:2] == approx((x + 1.5, y - 2), abs=0.1)
        assert front_turns == turned
        assert back_turns == {"long": (0, 3), "short": (2, 1)}[flip][turned]


def test_bleed_and_gutters_leave_the_trim_exact(make_game):
    make_game(files={"templates/style.css": "section.frame { background: black }"})
    pdf = cards(make_game, 2, bleed=3, gutter=2)
    first, second = trims(drawn(pdf)[0], (63, 88), bleed=3)
    assert second[0] - first[2] == approx(3 + 2 + 3, abs=0.1)
    # Measured again in pixels, a tenth of a millimetre each, through the top edge's bleed.
    page = images_of(pdf, 254)[0].convert("L")
    inked = [
        x / 10 for x in range(page.width) if page.getpixel((x, round(first[1] * 10) - 15)) < 128
    ]
    assert (inked[0], inked[-1]) == approx((first[0] - 3, second[2] + 3), abs=0.2)
    assert len(inked) / 10 == approx(2 * (first[2] - first[0] + 6), abs=0.4)


@pytest.mark.parametrize(
    ("card", "size"),
    [("poker", (63, 88)), ("index-6x4", (152.4, 101.6)), ("avery-5371", (88.9, 50.8))],
)
def test_a_folded_back_is_upright_once_folded(make_game, card, size):
    pdf = cards(make_game, 1, card=card, backs="fold")
    (page,), letters = drawn(pdf), letters_of(pdf)
    front, back = trims(page, size)
    front_turns, back_turns = (found[0].turns for found in occurrences(letters, "C00"))
    shift = back[0] - front[0], back[1] - front[1]
    assert sorted(map(abs, shift)) in (approx([0, size[0]], abs=0.1), approx([0, size[1]], abs=0.1))
    is_beside = (abs(shift[0]) > 1) == (front_turns % 2 == 0)
    assert (back_turns - front_turns) % 4 == (0 if is_beside else 2)


def test_two_characters_never_share_a_leaf(make_game):
    story = "You remember it well. " * 300
    characters = f"[{{name: Ann}}, {{name: Bob, background: {story}}}, {{name: Cyd}}]"
    handouts = "[{name: Plot, to: Ann, text: Hers}, {name: Scheme, to: Bob, text: His}]"
    out = built(
        make_game(characters=characters, handouts=handouts),
        only=["sheets", "handouts"],
        backs="duplex",
    )
    named = [
        [name for name in ("Ann", "Bob", "Cyd") if name in text]
        for text in page_texts(out / "reprint/sheets.pdf")
    ]
    assert named == [["Ann"], [], ["Bob"], ["Bob"], ["Cyd"], []]
    assert [("Hers" in text, "His" in text) for text in page_texts(out / "reprint/handouts.pdf")][
        ::2
    ] == [
        (True, False),
        (False, True),
    ]


def test_each_kind_can_have_its_own_stock(make_game):
    settings = "name: T\nruleset: met\nprint: {paper: a4, weapons: {card: tarot}, items: {card: avery-5371}}"
    result = build(make_game(settings, weapons="- name: Axe", items="- name: Rope"), only=["cards"])
    assert [(pdf.path.name, pdf.paper) for pdf in result.files] == [
        ("cards.pdf", "A4"),
        ("cards-items.pdf", "Avery-5371"),
    ]
    assert trims(drawn(result.files[0].path)[0], (70, 120))


def test_a_card_that_cannot_fit_is_an_error_with_the_sizes(make_game):
    result = cardgen.check(
        make_game("name: T\nruleset: met\nprint:\n  card: 210 x 280 mm", items="- name: Map")
    )
    assert "game.yaml:4:9: error: a card of 210 x 280 mm does not fit" in problems_of(result)
    assert "202.9 x 266.4 mm" in problems_of(result)


def test_a_code_with_no_room_is_an_error_with_its_size(make_game):
    game = make_game(items="- name: Pin")
    assert 'the QR code of "Pin" must be 42 mm' in problems_of(
        build(game, card="mini", url="https://example.org/" + "x" * 600)
    )
    (box,) = [
        box
        for kind, box in drawn(built(game, only=["Pin"]) / "reprint/cards.pdf")[0]
        if kind == "qr"
    ]
    assert box[2] - box[0] == approx(21 * 0.5, abs=0.01)


def test_the_test_page_has_a_true_ruler_and_scales_centred_on_its_cross(tmp_path):
    (pdf,) = calibrate(tmp_path, {"paper": "a4"}).files
    front, back = (page.convert("L") for page in images_of(pdf.path, 254))

    def ticks(page, y):
        dark = [x for x in range(page.width) if page.getpixel((x, round(y * 10))) < 160]
        return dark[0] / 10, dark[-1] / 10

    assert ticks(front, 148.5 + 63.5) == approx((55, 155), abs=0.2)
    assert ticks(front, 148.5 - 26) == approx((105, 105), abs=0.25)
    assert ticks(back, 148.5 - 27.5) == approx((95, 115), abs=0.2)
