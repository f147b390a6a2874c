"""A reprint matches the set that is on paper, and the record knows what that is."""

import json
import re
import shutil

import pytest

from tests.commands import run
from tests.pdfs import build, built, decode_codes, drawn, files_in, problems_of, text_of
from tests.printing.samples import edit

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
    assert 'still need reprinting or taking out: "Cup"' in run("printed", game).output
    assert "Gold" in (cards := due(game)["cards"]) and "Pot" not in cards
    assert "still need reprinting" not in run("printed", game).output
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
    assert 'still need reprinting or taking out: "Pot" and "Jar"\n' in run("printed", game).output
    built(game, changed=True)
    built(game, only=["Jar"])
    assert 'still need reprinting or taking out: "Pot"\n' in run("printed", game).output


def test_extra_copies_do_not_record_an_earlier_build(game):
    run("printed", game)
    edit(game, "items.yaml", "Tin", "Gold")
    built(game, **SETTINGS)
    built(game, only=["Pot"], large_print=True)
    assert "nothing new to record" in run("printed", game).output
    assert "Gold" in due(game)["cards"]


def test_nothing_is_recorded_without_a_build_unless_the_user_says_so(make_game):
    game = make_game(items=CUPS)
    assert "--as-it-stands" in run("printed", game, code=1).output
    assert not (game / "printed.json").exists()
    run("printed", game, "--paper", "a4", code=2)
    assert "--paper a4" in run("printed", game, "--as-it-stands", "--paper", "a4").output
    assert due(game) == {}


def test_only_takes_the_old_card_out_of_its_envelope(make_game):
    built(game := make_game(characters="[{name: Ann, carries: Cup}, {name: Bob}]", items=CUPS))
    run("printed", game)
    make_game(characters="[{name: Ann}, {name: Bob, carries: Cup}]")
    edit(game, "items.yaml", "Tin", "Gold")
    slip = text_of(built(game, only=["Cup"]) / "reprint/slip.pdf")
    assert re.search(r"Ann \S+ ☐ Take out \S+ · Cup Bob \S+ ☐ Put in \S+ · Cup", slip)


def test_a_fold_is_not_taken_out_before_its_successor_is_printed(make_game):
    built(game := make_game(characters="{name: Ann, sealed: {when: dawn, text: Run.}}"))
    run("printed", game)
    edit(game, "characters.yaml", "dawn", "dusk")
    assert not (built(game, only=["sheets"]) / "reprint/slip.pdf").exists()
    slip = text_of(built(game, only=["Ann"]) / "reprint/slip.pdf")
    assert re.search(r"Take out .*dawn.* Put in .*dusk", slip)


def test_a_new_setting_is_recorded_even_while_everyone_is_absent(make_game):
    built(game := make_game("name: T\nruleset: none", characters="{name: Ann, absent: yes}"))
    run("printed", game)
    built(game, changed=True, paper="a4")
    assert "--paper a4" in run("printed", game).output


def test_a_back_on_one_twin_brings_the_others_decoy(make_game):
    built(game := make_game(items="- {name: Cup, id: a}\n- {name: Cup, id: b}\n"))
    run("printed", game)
    edit(game, "items.yaml", "id: a", "id: a, back: Poisoned.")
    cards = text_of(built(game, only=["a"]) / "reprint/cards.pdf")
    assert "Poisoned." in cards and "Nothing out of the ordinary." in cards


def test_a_slip_names_a_sealed_envelope_as_its_label_does(make_game):
    box = "{name: Box, code: BOX, contains: Cup, sealed: {when: you break it, text: x, contains: [Pot]}}"
    built(game := make_game(characters="{name: Ann, carries: Box}", items=f"{CUPS}- {box}"))
    run("printed", game)
    edit(game, "items.yaml", "[Pot]", "[Pot, Cup]")
    slip = due(game)["slip"]
    assert "Ann › Box (Open when you break it) BOX ☐ Put in" in slip
    assert "players/ann.pdf" not in slip


def test_a_slip_says_when_a_sign_comes_to_lie_on_another(make_game):
    signs = "[{name: Answer, location: Loft}, {name: Riddle, code: R, location: Loft}]"
    built(game := make_game(handouts=signs))
    run("printed", game)
    edit(game, "handouts.yaml", "code: R", "code: R, covers: Answer")
    assert "Move R · Riddle, on top of Answer" in due(game)["slip"]
    run("printed", game)
    edit(game, "handouts.yaml", ", covers: Answer", "")
    assert "Move R · Riddle, so that it no longer hides Answer" in due(game)["slip"]


NESTED = "[{name: Box, code: BOX, contains: Bag}, {name: Bag, contains: 2 x Gem}, {name: Gem}]"


def test_an_envelope_goes_unopened_with_its_thing(make_game):
    built(game := make_game(characters="[{name: Ann}, {name: Bob, carries: Box}]", items=NESTED))
    run("printed", game)
    make_game(characters="[{name: Ann, carries: Box}, {name: Bob}]")
    printed = due(game)
    assert printed.keys() == {"sheets", "slip"} and "Gem" not in printed["slip"]
    assert re.findall(r"(Take out|Put in) (the whole envelope )?BOX", printed["slip"]) == [
        (verb, whole) for verb in ("Take out", "Put in") for whole in ("", "the whole envelope ")
    ]
    assert "still need reprinting" not in run("printed", game).output


def test_a_slip_says_what_each_of_several_envelopes_must_hold(make_game):
    built(game := make_game(characters="{name: Ann, carries: 3 x Box}", items=NESTED))
    run("printed", game)
    edit(game, "characters.yaml", "3 x", "2 x")
    assert "you should have 2 with this label, each holding 2 × Gem." in due(game)["slip"]


def test_only_takes_out_a_card_that_was_renamed(make_game):
    built(game := make_game(characters="{name: Ann, carries: Key}", items="name: Key"))
    run("printed", game)
    make_game(characters="{name: Ann, carries: Pick}", items="name: Pick")
    slip = text_of(built(game, only=["Pick"], paper="letter") / "reprint/slip.pdf")
    assert re.search(r"Take out \S+ · Key ☐ Put in \S+ · Pick", slip)


@pytest.mark.parametrize(
    ("before", "after", "is_change"),
    [
        ("One two", "One\ntwo", True),
        ("One\ntwo", "One\n\ntwo", True),
        ("One two", "One    two", True),
        ("- a\n- b", "- a\n  - b", True),
        ("| a | b |\n|-|-|\n| X | |", "| a | b |\n|-|-|\n| | X |", True),
        ("## One\ntwo", "### One\ntwo", True),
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
@pytest.mark.parametrize(
    "text", ["Poison.", '"- Poison.\\n- Lose 1.\\n- Fall.\\n- Rise.\\n- Fall again.\\n- Die."']
)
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
