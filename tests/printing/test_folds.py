"""Outsides as typed, booklets, handouts of only sealed notes, and the work of cutting them out."""

import json
import re

import pytest

from tests.benchmarks.handwork import pieces_to_cut, straight_cuts
from tests.commands import run
from tests.pdfs import build, built, drawn, letters_of, occurrences, page_texts, text_of
from tests.printing.samples import edit

PLAIN = "name: Trial\nruleset: none"
CAST = "[{name: Ada}, {name: Bo}]"
DIARY = f"""
- name: Diary
  id: a
  code: AA
  to: Ada
  booklet: yes
  text: Bound in calf.
  sealed:
    - {{text: Monday.}}
    - {{when: you wake, text: Tuesday. {"It rained all day. " * 45} Dusk., id: Rain}}
    - {{outside: Who paid?, text: Wednesday., contains: Coin}}
- {{name: Diary, id: b, code: BB, to: Bo, sealed: {{when: you sleep, text: Sunday.}}}}
"""


def steps_on_the_slip(game):
    assert build(game, changed=True).ok
    slip = game.parent / "out/reprint/slip.pdf"
    return (
        re.findall(r"☐ (.*?)(?= ☐| \w+ \w{3}-\w{3} ☐| Files to|$)", text_of(slip))
        if slip.exists()
        else []
    )


def test_an_outside_prints_as_typed_on_its_fold_and_its_label(make_game):
    table = "Name,Sealed outside,Sealed text,Sealed contains,Sealed 2 outside,Sealed 2 text,Sealed 2 id\n"
    table += "Box,who paid? (Ask Bo),A.,Coin,who paid? (Ask Bo),B.,second\nCoin\n"
    out = built(make_game(PLAIN, {"items.csv": table}), only=["Box"])
    folds, label = (text_of(out / f"reprint/{name}.pdf") for name in ("sealed", "labels"))
    assert re.findall(r"Box · \S+ (.*?) [AB]\.", folds) == ["who paid? (Ask Bo)"] * 2
    assert label.startswith("Box who paid? (Ask Bo) Trial")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("sealed: {when: a, outside: b, text: c}", 'has both "when" and "outside"'),
        ("booklet: yes, sealed: {when: a, outside: b, text: c}", 'has both "when" and "outside"'),
        ("sealed: {text: c}", 'needs "when" or "outside"'),
        ("booklet: yes, sealed: [{text: a, id: Up}, {text: b, id: UP}]", 'have the id "UP"'),
    ],
)
def test_a_note_has_one_outside_and_an_id_of_its_own(make_game, fields, message):
    game = make_game(handouts=f"{{name: Diary, {fields}}}")
    assert message in run("check", game, code=1).output


def test_booklets_that_anyone_can_compare_should_say_the_same_outside(make_game):
    pages = "name: Log, booklet: yes, location: Hall, sealed: {text: a, when:"
    game = make_game(handouts=f"[{{id: a, {pages} one}}}}, {{id: b, {pages} two}}}}]")
    assert "can tell this" in run("check", game).output


def test_a_booklet_is_a_cover_and_numbered_pages_that_are_replaced_one_at_a_time(make_game):
    game = make_game(PLAIN, characters=CAST, items="name: Coin", handouts=DIARY)
    out = built(game)
    pdf = out / "print/booklets.pdf"
    text = text_of(pdf)
    # The long page takes two leaves in both twins, and Bo's decoys come after his own page.
    assert re.findall(r"\d-page booklet|Page \d", text) == 2 * [
        *("3-page booklet", "Page 1", "Page 2", "Page 2", "Page 3")
    ]
    assert re.findall(r"calf|\w+day\.|Dusk|Nothing", text) == [
        *("calf", "Monday.", "Tuesday.", "Dusk", "Wednesday.", "Sunday.", "Nothing", "Nothing")
    ]
    assert "tape" not in text and text.count("Who paid?") == 1
    pieces = [box for page in drawn(pdf) for box in pieces_to_cut(page)]
    assert len({(round(box[2] - box[0]), round(box[3] - box[1])) for box in pieces}) == 1

    letters = letters_of(pdf)
    (number, *_), (first, *_), (how, *_) = (
        occurrences(letters, word)[0] for word in ("Page 1", "Monday", "Fold up")
    )
    foot = min(box[3] for box in pieces)
    assert number.bottom < 2 * how.top - foot < first.top < how.top

    sent, lists = text_of(out / "players/ada.pdf"), text_of(out / "storyteller/checklists.pdf")
    assert "Bound in calf." in sent and "Diary (3-page booklet)" in sent and "day." not in sent
    assert re.findall(r"☐ (AA.*?\))", lists) == ["AA · Diary (3-page booklet)"]
    assert "Diary Page 3: Who paid?" in text_of(out / "print/labels.pdf")
    assert re.search(
        "Page 2: Open when you wake:? Tuesday", text_of(out / "storyteller/binder.pdf")
    )

    run("printed", game)
    edit(game, "handouts.yaml", "Monday", "Friday")
    assert steps_on_the_slip(game) == ["Replace AA · Diary (Page 1)"]
    assert re.findall(r"Page \d|booklet", text_of(out / "reprint/booklets.pdf")) == ["Page 1"]


def test_each_copy_of_a_booklet_is_printed_whole_at_the_size_asked_for(make_game):
    log = "{name: Log, booklet: yes, size: half, copies: 2, sealed: {text: Calm.}}"
    pages = page_texts(built(make_game(handouts=log), only=["Log"]) / "reprint/booklets.pdf")
    assert [re.findall("booklet|Calm", page) for page in pages] == [["booklet", "Calm"]] * 2


MEMORY = "{name: Fire, code: FF, type: Memory, to: everyone, sealed: {when: you smell smoke, text: Run.}}"


def test_a_handout_of_only_sealed_notes_prints_just_its_folds(make_game):
    game = make_game(PLAIN, characters=CAST, handouts=MEMORY)
    out = built(game)
    assert not (out / "print/handouts.pdf").exists()
    folds = text_of(out / "print/sealed.pdf")
    assert folds.count("Fire · Memory · FF") == 2 and folds.endswith("1 Ada 2 Bo")
    assert "Fire (sealed note)" in text_of(out / "players/ada.pdf")


def test_the_blank_face_that_such_a_handout_once_had_stays_until_it_is_edited(
    make_game, monkeypatch
):
    game = make_game(PLAIN, characters="name: Ada", handouts=MEMORY)
    with monkeypatch.context() as before:
        for module in ("handout", "sealed"):
            before.setattr(f"cardgen.pieces.{module}.handouts_without_a_face", lambda game: set())
        assert (built(game) / "print/handouts.pdf").exists()
        run("printed", game)
    assert steps_on_the_slip(game) == []
    edit(game, "handouts.yaml", "Memory", "Dream")
    assert steps_on_the_slip(game) == [
        "Take out FF · Fire",
        "Replace FF · Fire (Sealed: you smell smoke)",
    ]


def test_sheets_are_filled_and_the_checklists_say_which_take_the_same_cuts(make_game):
    lengths = [1, 22, 2, 3, 22, 4, 1, 2, 3]
    notes = [
        {"when": f"bell {n}", "text": "It rained all day. " * one} for n, one in enumerate(lengths)
    ]
    sizes = ["quarter", "full", "half", "full", "quarter"]
    handouts = [{"name": f"N{n}", "to": "Ada", "size": one} for n, one in enumerate(sizes)]
    game = make_game(
        PLAIN,
        characters=json.dumps({"name": "Ada", "sealed": notes}),
        handouts=json.dumps(handouts),
    )
    out = built(game)
    folds, papers = (
        list(map(pieces_to_cut, drawn(out / f"print/{name}.pdf")))
        for name in ("sealed", "handouts")
    )
    assert list(map(len, folds)) == [6, 1, 2] and folds[1] < folds[0]
    assert straight_cuts(folds[0]) == 7
    assert list(map(len, papers)) == [0, 0, 3]
    page = page_texts(out / "storyteller/checklists.pdf")[0]
    assert (
        "sealed.pdf Letter One-sided 3 Stack sheets 1–2 and cut each into 6 pieces. Cut sheet 3 "
        "into 2 pieces. Fold each flap up over its text and tape it shut (9 in all)."
    ) in page
    assert "3 Cut sheet 3 into 3 pieces. Leave the other sheets whole." in page
