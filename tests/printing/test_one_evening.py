"""Other names, terms, text for a target, marks in prose, ready-made PDFs and portraits."""

import io
import itertools
import json

import pikepdf
import pytest
from PIL import Image
from weasyprint import HTML

import cardgen
from cardgen.load.game import load
from tests.commands import run
from tests.pdfs import (
    build,
    built,
    drawn,
    holds,
    images_of,
    letters_of,
    occurrences,
    page_texts,
    pictures_in,
    problems_of,
    text_of,
    trims,
)
from tests.printing.samples import edit, encoded

SETTINGS = "name: T\nruleset: none\nterms: {curfew: ten o'clock}"
CAST = [
    {
        "name": "Rear Admiral Ada Flint",
        "id": "ada",
        "pronouns": "she/they",
        "groups": "Crew",
        "names": {"disguise": "the Grey Lady", "old": "Ada [[bo.last]]"},
    },
    {"name": "Bo Reed", "id": "bo", "groups": "Crew", "names": "first: Robert, last: Reed-Ash"},
    {"name": "Cy", "groups": "Crew"},
]


def game_with(make_game, text, **more):
    handouts = [{"name": "Letter", "to": "Cy", "text": text}]
    return make_game(SETTINGS, characters=json.dumps(CAST), handouts=json.dumps(handouts), **more)


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("[[ada.first]], [[bo.first]] [[bo.last]]", "Ada, Robert Reed-Ash"),
        ("[[ada.Disguise]] is [[ada.disguise]]", "The Grey Lady is the Grey Lady"),
        ("[[ada.lord/lady/Letter]]", "lady"),
        ("[[ada.old]]", "Ada Reed-Ash"),
        ("[[ada|the masked Mrs. X]] and [[Bo Reed \\| him]]", "the masked Mrs. X and him"),
        ("[[ada.pronouns]]; [[Cy.pronouns]]", "she/they; they/them"),
        ("[[crew.members]]", "Rear Admiral Ada Flint, Bo Reed and Cy"),
        ("[[Curfew]]? Yes, [[curfew]].", "Ten o'clock? Yes, ten o'clock."),
    ],
)
def test_what_a_reference_prints(make_game, typed, printed):
    game, problems = load(game_with(make_game, typed))
    assert not problems and game.by_id["letter"].text == printed


@pytest.mark.parametrize(
    ("name", "first"),
    [
        *((f"{title} Ada Flint", "Ada") for title in ("Emperor", "Lt.-Col.", "Bishop", "Dean")),
        ("Detective Chief Inspector Ada Flint", "Ada"),
        ("The Right Reverend Ada St. John", "Ada"),
        ("Dean Flint", "Dean"),
        ("The Duke of York", "Duke of York"),
    ],
)
def test_a_title_is_no_first_name(make_game, name, first):
    game, _ = load(make_game(characters=f"{{name: {name}, id: x, background: '[[x.first]]'}}"))
    assert game.by_id["x"].background == first


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("[[curfw]] [[ada]]", 'did you mean "curfew"'),
        ("[[ada.disgise]]", 'did you mean "disguise"'),
        ("[[ada.alias]]", 'add "names: {alias: ...}"'),
        ("[[Crew]] [[ada]]", 'write "[[Crew.members]]"'),
        ("[[Crow.members]]", 'did you mean "crew"'),
        ("[[nobody|words]] [[ada]]", 'no entry has the name or id "nobody"'),
    ],
)
def test_a_mistaken_reference_says_what_to_write(make_game, typed, expected):
    assert expected in problems_of(cardgen.check(game_with(make_game, typed)))


def test_another_name_and_a_term_print_only_where_they_are_asked_for(make_game):
    out = built(game := game_with(make_game, "Meet [[ada|a friend]] at [[curfew]]."))
    assert "Grey Lady" in text_of(out / "storyteller/binder.pdf")
    assert "curfew" not in text_of(out / "storyteller/binder.pdf")
    for path in [*out.glob("print/*.pdf"), *out.glob("players/*.pdf")]:
        assert "Grey" not in text_of(path)
    run("printed", game)
    edit(game, "game.yaml", "ten o", "nine o")
    edit(game, "characters.yaml", "Grey", "Green")
    assert {file.path.name for file in build(game, changed=True).files} == {
        "handouts.pdf",
        "slip.pdf",
    }


def test_a_note_to_the_staff_is_stopped_in_a_name_or_a_term(make_game):
    game = make_game(
        "name: T\nruleset: none\nterms: {curfew: 'ten (GM only: nine)'}",
        characters="{name: Ada, names: {old: 'Ann (ST only: a lie)'}}",
    )
    problems = problems_of(cardgen.check(game))
    assert "game.yaml:3" in problems and "characters.yaml:1" in problems


def test_the_audit_names_every_piece_that_mentions_the_absent(make_game):
    items = [
        {"name": "Key", "description": "Ask [[ada|the masked woman]]."},
        {
            "name": "Box",
            "sealed": [
                {"when": "dusk", "text": "Calm."},
                {"when": "dawn", "text": "[[Crew.members]]"},
            ],
        },
        {"name": "Cup", "description": "Tin. [ST][[ada]] took it.[/ST]", "st_notes": "[[ada]]"},
    ]
    game = game_with(make_game, "Find the Grey Lady.", items=json.dumps(items))
    report = json.loads(run("audit", game, "--absent", "ada", "--json").output)
    found = [one["text"] for one in report["findings"] if one["kind"] == "mentions_absent"]
    assert [text.split(" (")[0] for text in found] == ["Key", "A fold with Box", "Letter"]
    assert found[1].endswith("dawn")


def test_a_target_sees_only_the_effect(make_game):
    power = {"name": "Remove Disguise", "effect": "Touch them.", "shown": "Say your true name."}
    game = make_game(characters="{name: Ada, powers: Remove Disguise}", powers=json.dumps([power]))
    pdf = built(game) / "print/cards.pdf"
    letters = letters_of(pdf)
    first = occurrences(letters, "true name")[0][0]
    (back,) = (card for card in trims(drawn(pdf)[0], (63, 88)) if holds(card, first))
    assert "".join(one.text for one in letters if holds(back, one)) == "Sayyourtruename."
    assert text_of(pdf).count("true name") == 1
    edit(game, "powers.yaml", '"shown"', '"back": "Mine.", "shown"')
    letters = letters_of(built(game) / "print/cards.pdf")
    first = occurrences(letters, "true name")[0][0]
    (back,) = (card for card in trims(drawn(pdf)[0], (63, 88)) if holds(card, first))
    assert "".join(one.text for one in letters if holds(back, one)) == "Sayyourtruename."
    assert "Mine." in text_of(pdf)


def test_rules_lines_to_write_on_and_page_breaks(make_game):
    text = "Your name:\n____\n______\nSigned ___ here\n---\nOverleaf\n\\page\nSecond\n\n\\page"
    out = built(game_with(make_game, text))
    # Each part is short, so each takes a quarter of a page.
    (page,) = page_texts(out / "print/handouts.pdf")
    first, second = page.split("continued")
    assert "Your name: Signed ___ here Overleaf" in first and "Second" in second
    assert (
        "page"
        not in first + second + text_of(out / "storyteller/binder.pdf").split("Overleaf")[1][:30]
    )
    letters, (image,) = (
        letters_of(out / "print/handouts.pdf"),
        images_of(out / "print/handouts.pdf", 254),
    )
    top, bottom = (
        occurrences(letters, "Your")[0][0].bottom,
        occurrences(letters, "Signed")[0][0].top,
    )
    column = [image.getpixel((950, y))[0] < 220 for y in range(int(top * 10), int(bottom * 10))]
    assert sum(now and not before for before, now in itertools.pairwise(column)) == 2


def puzzle(pages=2):
    covered = '<p>Answer: <span style="background: black; color: black">swordfish</span>'
    wide = '<p style="page: wide; background: #00f; height: 50mm">' * (pages - 1)
    style = "<title>swordfish</title><style>@page wide {size: A4 landscape} p + p {break-before: page}</style>"
    return HTML(string=style + covered + wide).write_pdf()


def test_every_page_of_a_pdf_prints_and_only_what_is_visible(make_game):
    handouts = [
        {"name": "Maze", "to": "Ada", "image": "puzzle.pdf", "code": "MAZE"},
        {"name": "Cipher", "to": "Ada", "image": "puzzle.pdf", "text": "Solve it."},
    ]
    files = {"images/puzzle.pdf": puzzle()}
    game = make_game(files=files, characters="name: Ada", handouts=json.dumps(handouts))
    out = built(game)
    pages = page_texts(pdf := out / "print/handouts.pdf")
    assert len(pages) == 5 and "MAZE · 2/2" in pages[1] and "Solve it." in pages[2]
    assert (0, 0, 255) in dict(map(reversed, images_of(pdf, 40)[1].getcolors(10**6))) and len(
        pictures_in(pdf)
    ) == 2
    for path in out.glob("*/*.pdf"):
        with pikepdf.open(path) as opened:
            opened.save(plain := io.BytesIO(), compress_streams=False)
        assert b"swordfish" not in plain.getvalue() and "Answer" not in text_of(path)
    run("printed", game)
    (game / "images/puzzle.pdf").write_bytes(puzzle(3))
    assert len(page_texts(built(game, changed=True) / "reprint/handouts.pdf")) == 7


def test_a_pdf_that_cannot_print_says_why(make_game):
    with pikepdf.open(io.BytesIO(whole := puzzle())) as pdf:
        pdf.save(locked := io.BytesIO(), encryption=pikepdf.Encryption(user="a", owner="b"))
    files = {"a.pdf": whole[:900], "b.pdf": locked.getvalue(), "c.pdf": whole}
    game = make_game(
        files=files,
        handouts="[{name: A, image: a.pdf}, {name: B, image: b.pdf}]",
        items="{name: C, image: c.pdf}",
    )
    problems = problems_of(cardgen.check(game))
    assert all(words in problems for words in ("is damaged", "needs a password", "only a handout"))


def test_a_face_goes_with_a_name_and_never_with_a_disguise(make_game):
    cast = [
        {"name": "Ada", "image": "ada.png", "names": {"disguise": "The Grey Lady"}},
        {"name": "Bo", "contacts": {"[[Ada]] ([[Ada.pronouns]])": "Your sister."}},
        {"name": "Cy", "contacts": {"[[ada.disguise]]": "A stranger.", "[[ada|Her]]": "Odd."}},
    ]
    files = {"ada.png": encoded(Image.new("RGB", (40, 40), "blue"), "PNG")}
    game = make_game("name: T\nruleset: none\nportraits: yes", files, characters=json.dumps(cast))
    out = built(game)
    assert [len(pictures_in(out / f"players/{name}.pdf")) for name in ("bo", "cy")] == [1, 0]
    run("printed", game)
    (game / "ada.png").write_bytes(encoded(Image.new("RGB", (40, 40), "red"), "PNG"))
    assert len(page_texts(built(game, changed=True) / "reprint/sheets.pdf")) == 2
