import pytest

from cardgen.load.game import load
from tests.commands import run
from tests.pdfs import (
    bookmarks_of,
    build,
    built,
    files_in,
    page_texts,
    problems_of,
    text_of,
    with_faces_of,
)
from tests.printing.samples import GAME, edit


@pytest.fixture(scope="module")
def first_faces(tmp_path_factory):
    return tmp_path_factory.mktemp("faces")


@pytest.fixture
def game(make_game, first_faces):
    """Only the first test lays it out."""
    game = make_game(**GAME)
    if (first_faces / ".cache").exists():
        built(game, with_faces_of(first_faces, game.parent / "out"))
    else:
        with_faces_of(built(game), first_faces)
    run("printed", game)
    return game


def reprinted(game, **options):
    return {path.stem: text_of(path) for path in built(game, **options).glob("reprint/*")}


@pytest.mark.parametrize(
    ("typed", "files"),
    [
        ("AXE", {"cards"}),
        ("weapons", {"cards"}),
        ("obstacle", {"obstacles", "sealed"}),
        (" hall ", {"cards", "obstacles", "sealed", "handouts", "signs", "labels"}),
        ("Abe", {"sheets", "badges", "labels"}),
        ("packet:Abe", {"sheets", "badges", "labels", "cards", "handouts"}),
        ("reference", {"reference"}),
    ],
)
def test_only_prints_just_that(game, typed, files):
    assert reprinted(game, only=[typed]).keys() == files


def test_only_packs_what_is_named_and_leaves_the_full_set_alone(game):
    before = files_in(built(game))
    code = load(game)[0].by_id["charm"].code.lower().replace("-", "")
    out = built(game, only=["Lamp", code, "axe"])
    (page,) = page_texts(out / "reprint/cards.pdf")
    assert "Lamp" in page and "Charm" in page and "Axe" in page and "Coin" not in page
    assert {name for name, content in files_in(out).items() if before.get(name) != content} == {
        ".cardgen.json",
        "reprint/cards.pdf",
    }
    assert reprinted(game, only=["signs"]).keys() == {"signs"}
    assert 'did you mean "Lamp"' in problems_of(build(game, only=["Lmap"]))


def test_what_is_not_on_paper_is_no_change(game):
    edit(
        game,
        "weapons.yaml",
        "code: AXE",
        "code: AXE, st_notes: Cursed, description: '[ST]Very[/ST]'",
    )
    assert reprinted(game, changed=True) == {}
    assert (
        "Nothing has changed" in run("build", game, "--changed", "-o", game.parent / "out").output
    )


def test_a_changed_card_is_reprinted_with_the_sheet_that_lists_it(game):
    edit(game, "weapons.yaml", "code: AXE", "code: AXE, bonus: 2")
    printed = reprinted(game, changed=True)
    assert printed.keys() == {"cards", "sheets", "slip"}
    assert (
        "Axe" in printed["cards"]
        and "Coin" not in printed["cards"]
        and "Abe" not in printed["sheets"]
    )
    assert "Replace AXE · Axe" in printed["slip"]
    assert printed["slip"].endswith("the new ones. Zoe (Player One): players/zoe.pdf")
    run("printed", game)
    assert reprinted(game, changed=True) == {}


def test_a_dropped_players_card_is_moved_and_not_printed_again(game):
    characters = (game / "characters.yaml").read_text()
    (game / "characters.yaml").write_text(
        characters[: characters.index("- {name: Abe")].replace("2 x Coin", "3 x Coin")
    )
    printed = reprinted(game, changed=True)
    assert printed.keys() == {"sheets", "slip"}
    assert "Put in COIN · Coin (already printed: it was with Abe)" in printed["slip"]
    assert "· Character sheet: Abe" in printed["slip"]
    assert "Take out COIN · Coin (keep it for Zoe)" in printed["slip"]


def test_only_the_extra_copies_and_the_changed_fold_are_printed(game):
    edit(game, "items.yaml", "copies: 5", "copies: 7")
    edit(game, "obstacles.yaml", "Solved.", "'**Solved.**'")
    printed = reprinted(game, changed=True)
    assert printed.keys() == {"cards", "sealed", "slip"} and printed["cards"].count("COIN") == 2
    assert "Solved" not in printed["slip"]


def test_a_new_link_reprints_whatever_has_a_code(game):
    edit(game, "game.yaml", "ruleset", "reference_url: https://example.org/g\nruleset")
    assert reprinted(game, changed=True).keys() == {
        "sheets",
        "cards",
        "obstacles",
        "reference",
        "slip",
    }
    assert "Charm" not in text_of(game.parent / "out/reprint/cards.pdf")
    assert bookmarks_of(game.parent / "out/reprint/sheets.pdf") == ["Zoe", "Abe"]


def test_a_template_reprints_only_what_it_changes(game):
    run("eject", game)
    (game / "templates/Thumbs.db").write_text("")
    (game / "templates/style.css").unlink()
    assert reprinted(game, changed=True) == {}
    edit(game, "templates/badge.html", 'class="lead"', 'class="aside"')
    assert reprinted(game, changed=True).keys() == {"badges", "slip"}


def test_a_space_and_a_back_are_changes(game):
    edit(game, "handouts.yaml", "Keep out", "Keepout")
    assert reprinted(game, changed=True).keys() == {"handouts", "slip"}
    edit(game, "game.yaml", "ruleset", "print: {items: {backs: duplex}}\nruleset")
    assert "Coin" in reprinted(game, changed=True)["cards"]


def test_a_typo_in_one_twin_leaves_the_others_unless_its_fold_grows(make_game):
    game = make_game(
        items="".join(
            f"- {{name: Rumour, id: r{n}, sealed: {{when: told, text: Tale{n}}}}}\n"
            for n in range(3)
        )
    )
    run("printed", game, "--as-it-stands")
    edit(game, "items.yaml", "Tale0", "Tail0")
    assert reprinted(game, changed=True)["sealed"].count("told") == 1
    edit(game, "items.yaml", "Tail0", "And so on. " * 40)
    assert reprinted(game, changed=True)["sealed"].count("told") == 3


def test_changes_to_one_packet_include_what_left_it(game):
    edit(game, "characters.yaml", "2 x Coin, Axe", "2 x Coin")
    output = run(
        "build", game, "-o", game.parent / "out", "--changed", "--only", "packet:Zoe"
    ).output
    assert "Take out AXE · Axe" in text_of(game.parent / "out/reprint/slip.pdf")
    assert "Other things may still need reprinting" in output


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("{", "cannot be read"),
        ("[]", "cannot be read"),
        ('{"version": 4}', "a newer cardgen wrote this file"),
    ],
)
def test_a_record_that_cannot_be_read_is_reported_and_kept(make_game, record, message):
    assert "run: cardgen printed" in problems_of(build(make_game(), changed=True))
    game = make_game(files={"printed.json": record})
    assert message in problems_of(build(game, changed=True))
    assert message in run("printed", game, code=1).output
    assert (game / "printed.json").read_text() == record
