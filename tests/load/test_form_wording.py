"""In the browser's forms, a message names a box by the label that is on screen."""

import re
from pathlib import Path

import pytest

import cardgen
from cardgen.diagnostics import in_forms

NESTING = Path(cardgen.__file__).parent / "preview/static/editor/nesting.js"


def told_in_forms(problem):
    return f"{in_forms(problem.message)} {in_forms(problem.hint)}"


@pytest.mark.parametrize(
    ("notes", "boxes"),
    [
        ("{when: dawn}", ["Text under the fold"]),
        ("{text: Run}", ["Open when"]),
        (
            "{when: dawn, outside: Later, text: Run}",
            ["Open when", "Or other words for the outside"],
        ),
        ("{when: dawn, text: Run, id: a}, {when: dusk, text: Hide, id: a}", ["a", "A short name"]),
    ],
)
def test_the_parts_of_a_note_go_by_their_labels(bad, notes, boxes):
    told = told_in_forms(bad(items=f"name: Cup\nsealed: [{notes}]"))
    assert re.findall('"(.+?)"', told) == boxes
    assert f': "{boxes[-1]}' in NESTING.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "fields",
    [
        "requires: [{test: '', to: open}]",
        "challenge: [{to: open}]",
        "requires: Brawl 2\nsuccess: {contains: Cup}",
    ],
)
def test_a_box_with_no_label_is_described(bad, fields):
    told = told_in_forms(bad(items="name: Cup", obstacles=f"name: Door\n{fields}"))
    assert re.findall('"(.+?)"', told) == ["More"]
