"""A reprint matches the set that is on paper, and the record knows what that is."""

import json
import shutil
from pathlib import Path

import pytest

from tests.commands import run
from tests.pdfs import build, built, decode_codes, drawn, files_in, problems_of, text_of
from tests.printing.samples import edit

STORED = Path(__file__).parents[1] / "stored"
SETTINGS = {"url": "https://example.org/a", "paper": "a4", "backs": "duplex"}
CUPS = "- {name: Cup, description: Tin}\n- {name: Pot, description: Clay}\n"


def due(game, **options):
    return {
        path.stem: text_of(path) for path in built(game, changed=True, **options).glob("reprint/*")
    }


@pytest.fixture
def game(make_game):
    built(game := make_game(items=CUPS), **SETTINGS)
    return game


def test_an_edit_made_since_the_build_stays_due(game):
    edit(game, "items.yaml", "Tin", "Gold")
    assert 'stay due: "Cup"' in run("printed", game).output
    assert "Gold" in (cards := due(game)["cards"]) and "Pot" not in cards
    assert "stay due" not in run("printed", game).output
    assert due(game) == {}


def test_the_build_is_found_by_its_folder_or_without_it(game, tmp_path):
    moved = shutil.copytree(tmp_path, tmp_path.with_name(tmp_path.name + "-moved"))
    assert "--paper a4" in run("printed", moved / "game", "-o", moved / "out").output
    assert "holds no build" in run("printed", game, "-o", tmp_path / "nowhere", code=1).output
    shutil.rmtree(tmp_path / "out")
    assert "--paper a4" in run("printed", game).output


def test_a_build_is_recorded_even_if_the_game_is_broken_by_now(game):
    edit(game, "items.yaml", "description", "descripton")
    assert "has errors now" in run("printed", game).output
    edit(game, "items.yaml", "descripton", "description")
    assert due(game) == {}


@pytest.mark.parametrize("partly", [{"changed": True}, {"only": ["Cup"]}])
def test_a_reprint_has_the_settings_of_the_set(game, partly):
    if "changed" in partly:
        run("printed", game)
    edit(game, "items.yaml", "Tin", "Gold")
    cards, *_ = build(game, **partly).files
    assert (cards.paper, cards.flip, cards.pages) == ("A4", "long", 2)
    assert [code.partition("#")[0] for code in decode_codes(cards.path)] == [
        "https://example.org/a/"
    ]


def test_a_new_url_or_size_is_a_change_wherever_it_is_given(game):
    run("printed", game)
    assert "Pot" in due(game, url="https://example.org/b")["cards"]
    assert due(game, card="tarot").keys() == {"cards", "slip"}
    assert "reference" in due(game, margin=10)
    assert due(game, gutter=2) == {}
    edit(game, "game.yaml", "ruleset", "reference_url: https://example.org/c\nruleset")
    assert decode_codes(built(game, changed=True) / "reprint/cards.pdf")[0].startswith(
        "https://example.org/c/"
    )


def test_a_full_build_says_when_it_lacks_the_settings_of_the_set(game):
    run("printed", game)
    assert "built with --paper a4 --backs duplex, and this one" in problems_of(
        build(game, url=SETTINGS["url"])
    )


def test_only_what_was_reprinted_stops_being_due(game):
    run("printed", game)
    (game / "items.yaml").write_text(
        CUPS.replace("Tin", "Gold").replace("Clay", "Iron") + "- {name: Jar}"
    )
    built(game, only=["Cup"], changed=True)
    assert 'stay due: "Pot", "Jar"\n' in run("printed", game).output
    built(game, changed=True)
    built(game, only=["Jar"])
    built(game, only=["Pot"], card="tarot")
    assert 'stay due: "Pot"\n' in run("printed", game).output


@pytest.mark.parametrize(
    ("before", "after", "is_change"),
    [
        ("One two", "One\ntwo", True),
        ("One\ntwo", "One\n\ntwo", True),
        ("One two", "One    two", True),
        ("- a\n- b", "- a\n  - b", True),
        ("```\na b\n```", "```\na  b\n```", True),
        ("word " * 12 + "and\nso on", "word " * 12 + "\nand so on", False),
    ],
)
def test_any_visible_change_is_due(make_game, before, after, is_change):
    built(game := make_game(items=json.dumps({"name": "It", "description": before})))
    run("printed", game)
    make_game(items=json.dumps({"name": "It", "description": after}))
    assert bool(due(game)) == is_change


def test_a_word_on_a_frame_or_back_is_a_change(make_game):
    built(game := make_game(items="{name: It, sealed: {when: now, text: Run.}}"))
    run("printed", game)
    edit(game, "game.yaml", "ruleset", "labels: {fold_here: Falten}\nruleset")
    assert due(game).keys() == {"sealed", "slip"}


def fold_sizes(pdf):
    frames = [
        box for page in drawn(pdf) for kind, box in page if kind == "form" and box[2] - box[0] > 100
    ]
    return [round(bottom - top) for _, top, _, bottom in frames]


GLASSES = """
- {name: Glass, id: a, code: AAA, sealed: [{when: you drink, text: Cherry.}, {when: LONG, text: Clean.}]}
- {name: Glass, id: b, code: BBB, sealed: [{when: you drink, text: Plum.}, {when: LONG, text: Dust.}]}
""".replace(
    "LONG", "you spend a full minute examining it with Medicine 2 or Science 3 in good light"
)


@pytest.mark.parametrize(
    "partly", [{"changed": True}, {"only": ["b"]}, {"changed": True, "only": ["b"]}]
)
@pytest.mark.parametrize("text", ["Poison.", '"- Poison.\\n- Lose 1.\\n- Fall.\\n- Die."'])
def test_a_reprinted_fold_is_the_size_of_its_twins_or_all_are_reprinted(make_game, partly, text):
    game = make_game(items=GLASSES)
    (size,) = set(fold_sizes(built(game) / "print/sealed.pdf"))
    run("printed", game)
    edit(game, "items.yaml", "Plum.", text)
    folds = built(game, **partly) / "reprint/sealed.pdf"
    if text == "Poison.":
        assert set(fold_sizes(folds)) == {size} and "AAA" not in text_of(folds)
    else:
        assert len(sizes := fold_sizes(folds)) == 4 and len(set(sizes)) == 1 and sizes[0] > size


def test_a_fold_added_to_one_twin_brings_the_others_decoy(make_game):
    built(game := make_game(items="- {name: Cup, id: a, code: AAA}\n- {name: Cup, id: b}\n"))
    edit(game, "items.yaml", "id: b", "id: b, sealed: {when: you drink, text: Poison.}")
    out = built(game, only=["b"])
    assert text_of(out / "reprint/sealed.pdf").count("you drink") == 2
    assert "Put in AAA" in text_of(out / "reprint/slip.pdf")


@pytest.mark.parametrize("name", ["elysium", "chantry"])
def test_a_version_1_record_asks_only_for_what_changed(tmp_path, name):
    game = shutil.copytree(STORED / name, tmp_path / "game")
    result = build(game, changed=True, url="https://example.org/a")
    assert not result.files and "is taken to have --url" in problems_of(result)
    edit(game, "powers.yaml", "effect: ", "effect: Now ")
    assert due(game).keys() == {"cards", "slip"}
    run("printed", game)
    assert due(game) == {}


@pytest.mark.parametrize("title", ["Trial", "Other"])
def test_a_second_game_moves_the_first_ones_files_aside(make_game, title):
    first = make_game(characters="name: Ann", items=CUPS)
    built(first, only=["Cup"], paper="a4")
    before = files_in(out := built(first, paper="a4"))
    second = make_game(f"name: {title}\nruleset: met", folder="second", characters="name: Bob")
    result = build(second, only=["Bob"])
    assert 'held another game, "Trial"' in problems_of(result) and result.files[0].paper == "Letter"
    assert files_in(out / "earlier/trial-1") == before
    assert {name.split("/")[0] for name in files_in(out)} == {".cardgen.json", "earlier", "reprint"}
    assert not (built(second) / "players/ann.pdf").exists()


def test_a_game_that_is_retitled_or_moved_is_the_same_game(make_game, tmp_path):
    built(make_game(items=CUPS))
    built(game := make_game("name: Another\nruleset: met"))
    assert not (built(game.rename(tmp_path / "moved")) / "earlier").exists()


def test_a_new_game_in_the_old_ones_folder_is_another_game(make_game):
    built(make_game(items=CUPS))
    result = build(make_game("name: Next\nruleset: met", items="name: Lamp"))
    assert 'held another game, "Trial"' in problems_of(result)


def test_a_layout_does_not_depend_on_what_was_cached(make_game, tmp_path):
    built(game := make_game(items=GLASSES))
    edit(game, "items.yaml", "Plum.", "You die slowly and in great pain. " * 40)
    built(game)
    run("printed", game)
    assert not build(game, tmp_path / "fresh", changed=True).files
