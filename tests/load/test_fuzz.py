"""Seeded damage to sound games must give a game or diagnostics, never a traceback.

For a long run: `python -m tests.load.test_fuzz SECONDS`.
"""

import io
import itertools
import re
import sys
import tempfile
import time
import zipfile
from functools import cache
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from cardgen.diagnostics import has_errors
from cardgen.load.game import load
from cardgen.load.starter import starter_files
from cardgen.pieces.catalogue import pieces_of
from tests.load.samples import ods
from tests.pdfs import IS_THOROUGH

SETTINGS = b"""
name: A
ruleset: %s
reference_url: https://example.org/a
language: de
print: {card: mine, back_offset: [1, -1], bleed: 3 mm, weapons: {card: 70 x 120 mm, backs: fold}}
stocks:
  mine: {paper: a4, card: poker, columns: 2, rows: 3, pitch: {width: 70, height: 90}}
theme: {name: plain, accent: "#aa0000", logo: a.png}
rules:
  abilities: &more {add: [Sailing], remove: Drive, cap: 9}
  attributes: {<<: *more, remove: ~, add: Luck}
  health: {Fine: 2}
  %s
fields: {items: [Value]}
labels: {damage: Schaden, Brawl: Raufen}
columns: {Preis: ignore, items: {Wert: Value}}
"""
OWN_RULES = {"met": b"difficulties: {Easy: 4, remove: Epic}", "d6": b"resisted_by: {Brawl: Melee}"}
TABLE = 'Title\nName;Bonus;Skills;Qty;Sealed when;Sealed text;Description\nRope;+1;Melee, Brawl;2;a;b;"x\n""y"""\n'
MARKS = [
    *"[]{}:,#&*!|>'\"%@`-+?~\\/;()\n\t\r\0\xa0\ufeff\u2028\x85²٣●é💀",
    ": ",
    "\n  ",
    "\n- ",
    "\n---\n",
    " #",
    "<<: ",
]
MARKS += [
    "[ST]",
    "[/ST]",
    '"[ST]x[/ST]"',
    "&a ",
    "*a",
    "[]",
    "{}",
    "{a: b}",
    "[[a]]",
    "''",
    "\\ud800",
    "9" * 5000,
]
NAMES = "Physical Mental Wits Security Larceny Melee Crafts (Locks) Standard Lethal Bashing Normal"
JOINTS = "Turn vs vs. to or and x + + , ; : / - ( ) damage levels of"
NUMBERS = "0 1 2 2 3 8 +1 -1 2.0 1,5 1e9 ² ●● 99999999999"
WORDS = f"{NAMES} {JOINTS} {NUMBERS}".split()
PHRASES = [
    "challenge",
    "requires",
    "damage",
    "durability",
    "bonus",
    "range",
    "skills",
    "traits",
    "tracks",
    "carries",
]
KIND_OF = dict(zip(PHRASES, ["obstacles"] * 2 + ["weapons"] * 4 + ["characters"] * 4, strict=True))


@cache
def sound_files(ruleset):
    picture = io.BytesIO()
    Image.radial_gradient("L").resize((16, 16)).save(picture, {"met": "PNG", "d6": "JPEG"}[ruleset])
    book = starter_files(ruleset, spreadsheet=True)["game.xlsx"]
    extra = {
        "game.yaml": SETTINGS % (ruleset.encode(), OWN_RULES[ruleset]),
        "a.png": picture.getvalue(),
    }
    tables = {"items.csv": TABLE.encode(), "powers.ods": ods(A=[["Name", "Cost"], ["Hush", 1]])}
    return starter_files(ruleset, spreadsheet=False) | extra | tables, extra | {"game.xlsx": book}


def damaged(content, random):
    for _ in range(random.randint(1, 3)):
        tokens = re.findall(rb"\w+|\s+|.", content, re.DOTALL) or [b""]
        at, lines = random.randrange(len(tokens)), content.splitlines(keepends=True) or [b""]
        match random.randrange(7):
            case 0:
                del tokens[at : at + random.choice([1, 1, 3, 9, len(tokens)])]
            case 1:
                tokens[at] = random.choice([*tokens, random.randbytes(2)])
            case 2:
                tokens = lines
                lines.insert(random.randrange(len(lines)), random.choice(lines))
            case 3:
                tokens = lines
                at = random.randrange(len(lines))
                lines[at] = (
                    lines[at].partition(b": ")[0]
                    + b": "
                    + random.choice(MARKS + WORDS).encode()
                    + b"\n"
                )
            case _:
                tokens[at : at + random.randrange(2)] = [random.choice(MARKS + WORDS).encode()]
        content = b"".join(tokens)
    return content


def damaged_inside(book, random):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(file, "w") as new:
        victim = random.choice(
            [name for name in old.namelist() if re.search("sheet|Strings|content|workbook", name)]
        )
        for name in old.namelist():
            new.writestr(
                name, damaged(old.read(name), random) if name == victim else old.read(name)
            )
    return file.getvalue()


def fuzzed_files(random):
    ruleset = random.choice(["met", "d6"])
    files = dict(sound_files(ruleset)[random.random() < 0.2])
    if random.random() < 0.3:
        field = random.choice(PHRASES)
        phrase = random.choice([" ", " ", ""]).join(random.choices(WORDS, k=random.randint(1, 7)))
        return {"game.yaml": files["game.yaml"], "a.png": files["a.png"]} | {
            f"{KIND_OF[field]}.yaml": f'name: A\n{field}: "{phrase}"'.encode()
        }
    name = random.choice([*files, "game.yaml"])
    is_book = name.endswith((".xlsx", ".ods")) and random.random() < 0.8
    return files | {name: (damaged_inside if is_book else damaged)(files[name], random)}


def loads(files):
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        game, problems = load(Path(folder))
    assert (game is None) == has_errors(problems)
    assert all(problem.place.file and str(problem) for problem in problems)
    assert game is None or all(piece.key for piece in pieces_of(game))
    return game is not None


@pytest.mark.parametrize("ruleset", ["met", "d6"])
def test_the_games_are_sound_before_they_are_damaged(ruleset):
    assert all(map(loads, sound_files(ruleset)))


def test_damage_never_gives_a_traceback():
    assert {loads(fuzzed_files(Random(seed))) for seed in range(400 if IS_THOROUGH else 160)} == {
        True,
        False,
    }


if __name__ == "__main__":
    end = time.monotonic() + float(sys.argv[1])
    for seed in itertools.takewhile(lambda _: time.monotonic() < end, itertools.count()):
        try:
            loads(fuzzed_files(Random(seed)))
        except BaseException as failure:
            failure.add_note(f"seed {seed}")
            raise
    print(f"{seed + 1} games, no traceback")
