"""What the editor remembers between keystrokes never differs from a fresh reading."""

import random
import shutil
from dataclasses import fields

from cardgen.edit.snapshot import SnapshotReader
from cardgen.load.game import load
from cardgen.paths import DATA
from tests.pdfs import IS_THOROUGH

TYPED = [
    "x",
    " ",
    "",
    "",
    ": ",
    " #",
    '"',
    "'",
    "[",
    "]",
    "- ",
    "&a ",
    "*a",
    "[ST]",
    "1",
    "\n",
    "|",
]


def summary(game, problems):
    entries = game.entries if game else []
    values = [[getattr(entry, field.name) for field in fields(entry)] for entry in entries]
    return values, problems


def test_random_keystrokes_in_any_file(tmp_path):
    folder, chance = shutil.copytree(DATA / "starter/met", tmp_path / "game"), random.Random(3)
    reader, files, sound = SnapshotReader(folder, {}), sorted(folder.glob("*.yaml")), 0
    for _ in range(250 if IS_THOROUGH else 120):
        file = chance.choice(files)
        text = file.read_text()
        at = chance.randrange(len(text))
        file.write_text(text[:at] + chance.choice(TYPED) + text[at + chance.randrange(2) :])
        reading = reader.current(frozenset({file.name}))
        assert summary(reading.game, reading.problems) == summary(*load(folder))
        sound += bool(reading.game)
        if reading.problems:
            file.write_text(text)
            reader.current(frozenset({file.name}))
    assert sound > 25


def test_a_keystroke_leaves_the_other_entries_unparsed(make_game):
    folder = make_game(items="- name: Lamp\n- name: Rope\n  description: Hemp.\n")
    reader = SnapshotReader(folder, {})
    before = reader.current()
    (folder / "items.yaml").write_text("- name: Lamp\n- name: Rope\n  description: Silk.\n")
    after = reader.current()
    assert after.find("lamp").record is before.find("lamp").record
    assert after.find("rope").entry.description == "Silk."
