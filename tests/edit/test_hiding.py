"""The button that hides a note to the staff."""

import json
import re

import pytest

from tests.edit.test_actions import small
from tests.load.test_staff_notes import ASIDES


def after_hiding(folder, **kinds):
    editor = small(folder, **kinds).editor
    (problem,) = editor.reader.current().fixes
    editor.hide(problem)
    reading = editor.reader.current()
    assert not reading.problems
    return reading.game.entries[0]


def test_every_kind_of_note_is_hidden_with_its_secret(tmp_path):
    for number, aside in enumerate(one for one in ASIDES if re.search(r"\bx\b", one)):
        text = "An old key.\n\n" + re.sub(r"\bx\b", "poison", aside)
        items = f"name: Key\ndescription: {json.dumps(text)}"
        entry = after_hiding(tmp_path / str(number), items=items)
        assert entry.description.startswith("An old key.") and "poison" not in entry.description
        assert "poison" in entry.annotated["description"]


@pytest.mark.parametrize(
    ("typed", "for_players"),
    [
        ("A cup. (GM: poison.) It is tin.", "A cup. It is tin."),
        ("A cup. GM note: [ST]very[/ST] bad.\n\nPoison.\n\n## Tin", "A cup.\n\n## Tin"),
        ("Clues.\n\n| Clue | GM |\n|---|---|\n| Cup | Poison |\n\nTin.", "Clues.\n\nTin."),
        ("A cup.\n\nIt is poison. (GM only)\n\nIt is tin.", "A cup.\n\nIt is tin."),
        ("A cup.\n\n## GM\nBad.\n\n### Why\nPoison.\n\n## Look\nTin.", "A cup.\n\n## Look\nTin."),
    ],
)
def test_the_rest_of_the_text_stays_open(tmp_path, typed, for_players):
    items = f"name: Cup\ndescription: {json.dumps(typed)}"
    assert after_hiding(tmp_path, items=items).description == for_players


def test_a_section_is_hidden_with_its_heading(tmp_path):
    characters = "name: Ann\nsections:\n  Rules: Ask a GM.\n  GM: She did it.\n"
    assert after_hiding(tmp_path, characters=characters).sections == {"Rules": "Ask a GM."}
