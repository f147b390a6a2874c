"""A whole game with its own mechanics: recasts, envelopes, documents and the last week."""

import re
import shutil

import pytest
from PIL import Image

import cardgen
from cardgen.model.labels import default_labels
from cardgen.paths import DATA
from cardgen.pieces.sealed import lead_for
from cardgen.rules import MET
from cardgen.rules.words import Words
from tests.commands import run
from tests.pdfs import (
    bookmarks_of,
    build,
    built,
    decode_codes,
    letters_of,
    occurrences,
    page_texts,
    pictures_in,
    problems_of,
    text_of,
)
from tests.printing.samples import edit, encoded

NONE = "name: Trial\nruleset: none\n"


@pytest.fixture(scope="module")
def apiary(tmp_path_factory):
    return built(shutil.copytree(DATA / "apiary", tmp_path_factory.mktemp("apiary") / "game"))


def everything_in(folder):
    return " ".join(map(text_of, folder.rglob("*.pdf")))


def test_a_recast_is_one_edit(apiary, tmp_path):
    game = shutil.copytree(apiary.parent, tmp_path / "copy") / "game"
    old = re.compile(r"Edmund|nephew|He has already|He calls|that he will")
    assert len(set(old.findall(everything_in(apiary)))) == 5
    run("printed", game, "-o", game.parent / "out")
    edit(
        game,
        "characters/heir.md",
        "Edmund Thorne\nid: heir\npronouns: he/him",
        "Sal Thorne\nid: heir\npronouns: they/them",
    )
    assert cardgen.check(game).diagnostics == []
    reprinted = {path.stem for path in built(game, changed=True).glob("reprint/*")}
    assert reprinted == {"sheets", "handouts", "handouts-family", "badges", "labels", "slip"}
    sheets = text_of(game.parent / "out/reprint/sheets.pdf")
    assert (
        len(page_texts(game.parent / "out/reprint/sheets.pdf")) == 3 and "They call you" in sheets
    )
    paper = everything_in(built(game, tmp_path / "whole"))
    assert old.findall(paper) == [] and "that they will" in paper
    edit(game, "items.yaml", "Under a checked cloth.", "Baked for Edmund.")
    (problem,) = cardgen.check(game).diagnostics
    assert (problem.place.file, problem.hint) == (
        "items.yaml",
        'write "[[heir]]" instead, which always prints the current name',
    )


def test_nothing_of_the_other_rules_prints(apiary):
    paper = (
        everything_in(apiary)
        + (apiary / "site/index.html").read_text().partition("<script")[0].partition("<body>")[2]
    )
    assert (
        re.findall(r"(?i)willpower|scissors|no bonus|\bpools?\b|challenge works|defence", paper)
        == []
    )
    assert decode_codes(apiary / "print/cards.pdf") == ["Item, No bonus\nUses 3"] * 2


def test_contents_print_beside_their_container_and_are_listed_under_it(apiary):
    assert "3–4 Bess Mallow 5–7 Bess Mallow › Basket" in text_of(apiary / "print/cards.pdf")
    lists = text_of(apiary / "storyteller/checklists.pdf")
    assert (
        re.search(r"Envelope \S+ · Basket ☐ \S+ · 3 × Honey Cake", lists) and "Index" not in lists
    )
    assert "The Old Skep Open on Success" in text_of(apiary / "print/labels.pdf")
    assert "Basket (3 × Honey Cake)" in text_of(apiary / "players/bess-mallow.pdf")
    assert "Honey-House Key (Pantry › Flour Crock)" in text_of(apiary / "storyteller/binder.pdf")


def test_goals_lead_a_story_that_otherwise_keeps_its_order(apiary):
    doctor, cook = (
        text_of(apiary / f"players/{name}.pdf") for name in ("dr-miriam-oakes", "bess-mallow")
    )
    assert (
        doctor.index("Goals")
        < doctor.index("Background")
        < doctor.index("People you know")
        < doctor.index("In your")
    )
    assert cook.index("Goals") < cook.index("Background")


def test_each_colour_of_paper_has_a_file(make_game):
    types = "types: {../a: {colour: green}, b: {color: Green, label: Rules}, c: {}}"
    game = make_game(
        NONE + types, handouts="[{name: A, type: ../a}, {name: B, type: B}, {name: C, type: c}]"
    )
    files = {pdf.path.name: pdf for pdf in build(game).files}
    assert files["handouts-a.pdf"].paper == "Letter, on green paper"
    assert (
        "Rules ·" in text_of(files["handouts-a.pdf"].path)
        and files["handouts.pdf"].paper == "Letter"
    )


def test_a_long_table_repeats_its_heads_and_loses_no_cell(make_game):
    rows = "".join(f"| {n}:00 | Bell{n} \\| toll | extra{n} |\n" for n in range(90))
    letter = f"---\nname: Times\n---\n# Saturday\n\n| When | What |\n|--:|---|\n{rows}"
    pages = page_texts(built(make_game(NONE, {"handouts/a.md": letter})) / "print/handouts.pdf")
    assert len(pages) > 1 and all(
        "When" in page and "---" not in page and "#" not in page for page in pages
    )
    assert [
        n for n in range(90) if f"Bell{n} | toll extra{n}" not in " ".join(" ".join(pages).split())
    ] == []


def test_pictures_and_icons_print_in_prose(make_game):
    files = {"images/map.png": encoded(Image.new("RGB", (40, 900), "red"), "PNG")}
    files["images/key.png"] = encoded(Image.new("RGB", (9, 9), "blue"), "PNG")
    game = make_game(
        NONE, files, items='name: A\ndescription: "Spend :key: at 9:key:1 :no:.\\n\\n![](map.png)"'
    )
    cards = built(game) / "print/cards.pdf"
    assert "Spend at 9:key:1 :no:." in text_of(cards) and len(list(pictures_in(cards))) == 2
    edit(game, "items.yaml", "map.png", "../map.png")
    assert "outside the game" in problems_of(build(game))


def test_a_cover_is_as_large_as_what_it_hides(make_game):
    handouts = (
        f"- {{name: Lid, covers: Tome}}\n- {{name: Tome, location: Hall, text: {'word ' * 650}}}"
    )
    game = make_game(NONE, handouts=handouts)
    assert bookmarks_of(built(game, only=["Lid"]) / "reprint/handouts.pdf") == ["Hall"]
    assert len(page_texts(built(game, only=["Lid"], copies=2) / "reprint/handouts.pdf")) == 2


@pytest.mark.parametrize("backs", ["none", "duplex"])
def test_a_back_is_behind_its_card_and_in_its_holders_file(make_game, backs):
    game = make_game(
        NONE,
        characters="{name: Ann, powers: Lie}",
        powers="{name: Lie, effect: Front, back: Behind}",
    )
    out = built(game, backs=backs)
    letters = letters_of(out / "print/cards.pdf")
    (front,), (back,) = occurrences(letters, "Front"), occurrences(letters, "Behind")
    assert back[0].page == 1 if backs == "duplex" else abs(back[0].left - front[0].left) > 60
    assert "Behind" in text_of(out / "players/ann.pdf") and "Behind" not in text_of(
        out / "print/sheets.pdf"
    )


def test_twins_have_the_same_envelopes_and_backs(make_game):
    game = make_game(
        NONE,
        items="[{name: Box, id: a, contains: Gem, back: Mine}, {name: Box, id: b}, {name: Gem}]",
    )
    assert "Nothing out of the ordinary" in text_of(built(game) / "print/cards-items.pdf")
    assert text_of(built(game) / "print/labels.pdf").count("Envelope") == 2


@pytest.mark.parametrize(
    ("when", "outside"),
    [
        ("Ann dies", "Open when Ann dies"),
        ("you open it", "Open when you open it"),
        ("after dinner", "Open after dinner"),
        ("Do not open until dawn.", "Do not open until dawn."),
    ],
)
def test_a_when_makes_one_sentence(when, outside):
    words = Words(default_labels(MET), {})
    assert f"{lead_for(when, words)} {when}".strip() == outside


def test_folds_are_packed_and_a_long_secret_is_one(make_game):
    notes = "".join(
        f"- {{name: N{n}, sealed: {{when: x, text: {'word ' * size}}}}}\n"
        for n, size in enumerate([90, 5] * 4 + [330])
    )
    pages = page_texts(built(make_game(NONE, items=notes), only=["sealed"]) / "reprint/sealed.pdf")
    assert sum(page.count("Open when") for page in pages) == 9 and len(pages) <= 3


def test_a_lost_card_is_replaced_by_one(make_game):
    game = make_game(NONE, items="[{name: Coin, copies: 45}, {name: Ghost, copies: 0}]")
    run("build", game, "-o", game.parent / "out", "--only", "items", "--copies", "1")
    assert re.findall("Coin|Ghost", text_of(game.parent / "out/reprint/cards.pdf")) == ["Coin"]
    assert (
        "with --only"
        in run("build", game, "-o", game.parent / "out", "--copies", "1", code=1).output
    )
