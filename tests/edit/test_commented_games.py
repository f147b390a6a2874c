"""Generated games with a comment beside and between all lines, judged by their bytes alone.

The generator knows which member each line belongs to, so the judge needs nothing of the editor.
"""

import random
import re
from copy import deepcopy
from itertools import count
from typing import NamedTuple

import pytest

from tests.edit.awkward import Desk
from tests.pdfs import IS_THOROUGH

SKILLS = ["Brawl", "Dodge", "Melee", "Security", "Occult", "Stealth"]
THINGS = ["Axe", "Key", "Vault Key", "Rope", "Lamp", "Map"]
WORDS = ["Amber", "Birch", "Cedar", "Dune", "Ember", "Fern"]
CAST = ["Ada", "Bram", "Cleo"]


class Line(NamedTuple):
    text: str
    # The entry, field and member that it is part of, or () for a comment on a line of its own.
    owner: tuple = ()


def note(when, text):
    return {"when": when, "outside": "", "text": text, "contains": [], "opens": [], "id": ""}


def rated(name, number):
    return [name, str(number)]


# For each field: its members' names, and a member as the form shows it.
MEMBERS = {
    "abilities": (SKILLS, rated),
    "carries": (THINGS, lambda name, n: f"{n} x {name}"),
    "goals": (WORDS, lambda name, n: f"Find {name} {n}\n- Ask {name}\n- Pay {name}"),
    "sealed": (WORDS, lambda name, n: note(f"you meet {name}", f"{name} has {n}")),
    "sections": (WORDS, lambda name, n: [name, f"{name} is {n}"]),
    "traits": (WORDS, rated),
}
# Each way to write one member, with the brackets that go around them all.
SPELLINGS = {
    "abilities": [("", "N: 2"), ("", "- N 2"), ("", "- N: 2"), ("{}", "N: 2"), ("[]", "N 2")],
    "carries": [("", "- 2 x N"), ("", "- '2 x N'"), ("[]", "2 x N")],
    "goals": [
        ("", "- Find N 2:\n    - Ask N\n    - Pay N"),
        ("", "Find N 2:\n  - Ask N\n  - Pay N"),
        ("", "- Find N 2\n- - Ask N\n  - Pay N"),
        ("[]", "{Find N 2: [Ask N, Pay N]}"),
    ],
    "sealed": [
        ("", "- when: you meet N\n  text: N has 2"),
        ("", "- Text: >\n    N has\n    2\n  When: you meet N"),
        ("[]", "{when: you meet N,\n text: N has 2}"),
    ],
    "sections": [("", "N: N is 2"), ("", "N: |\n  N is 2"), ("", "- N:\n    N is 2")],
    "traits": [("", "N: 2"), ("", "- N 2"), ("{}", "N: 2"), ("[]", "N: 2")],
}


class Game:
    """Ada and Bram are in a YAML file, and Cleo is in a Markdown file's front matter."""

    def __init__(self, seed):
        self.random, self.numbers = random.Random(seed), count()
        self.newline = self.random.choice(["\n", "\r\n"])
        self.heading = self.random.choice(["", "Merits"])
        self.names = {}
        listed = [line for name in CAST[:2] for line in self._entry(name, "- ", "  ")]
        front = [Line("---", ("top",)), *self._entry("Cleo", "", ""), Line("---", ("end",))]
        self.lines = {"characters.yaml": listed, "characters/cleo.md": front}

    def files(self):
        things = "".join(f"- name: {name}\n" for name in THINGS)
        files = {"game.yaml": "name: Trial\nruleset: met\n", "items.yaml": things}
        for file, lines in self.lines.items():
            files[file] = "".join(line.text + self.newline for line in lines)
        return {file: text.encode() for file, text in files.items()}

    def shown(self, field, members):
        return [[self.heading, members]] if field == "traits" and members else members

    def _entry(self, name, dash, indent):
        yield from self._commented(f"{dash}name: {name}", (name, "name"))
        yield from self._commented(f"{indent}concept: Spy", (name, "concept"))
        for field in self.random.sample(list(MEMBERS), len(MEMBERS)):
            yield from self._field(name, field, indent)

    def _field(self, entry, field, indent):
        names = self.random.sample(MEMBERS[field][0], self.random.randint(1, 4))
        brackets, spelling = self.random.choice(SPELLINGS[field])
        self.names[entry, field] = names
        key, frame = "skills" if field == "abilities" else field, (entry, field)
        if field == "traits" and self.heading:
            yield from self._commented(f"{indent}traits:", frame)
            key, indent, frame = self.heading, indent + "  ", (entry, field, "heading")
        yield from self._commented(f"{indent}{key}: {brackets[:1]}".rstrip(), frame)
        inner = indent + " " * self.random.choice([0, 2] if spelling[0] == "-" else [2, 4])
        ends_in_a_comma = self.random.random() < 0.5
        for name in names:
            comma = "," * bool(brackets and (ends_in_a_comma or name != names[-1]))
            yield from self._commented(
                spelling.replace("N", name) + comma, (entry, field, name), inner
            )
        if brackets:
            yield from self._commented(f"{indent}  {brackets[1]}", frame)

    def _commented(self, text, owner, indent=""):
        block = None
        for line in (indent + one for one in text.split("\n")):
            depth = len(line) - len(line.lstrip(" -"))
            if block is not None and depth > block:
                # A "#" here would be part of the text.
                yield Line(line, owner)
                continue
            if self.random.random() < 0.5:
                above = len(line) - len(line.lstrip())
                yield Line(f"{' ' * above}# - above{next(self.numbers)}.")
            yield Line(f"{line}  # beside{next(self.numbers)}.", owner)
            block = depth if line.endswith(("|", ">")) else None


def comments(text):
    return sorted(re.findall(r"# (?:- above|beside)\d+\.", text))


def without_comma(line):
    return re.sub(r",(?=  #)", "", line).strip(" ") if "#" in line else line


def change(game, entry, field):
    """What the form sends, and the names of the members that it rewords, moves and removes."""
    (others, member), draw = MEMBERS[field], game.random
    names = game.names[entry, field]
    members = [member(name, 2) for name in names]
    index, reworded, moved, removed = draw.randrange(len(names)), [], [], []
    match draw.choice(["reword", "add", "remove", "move", "clear"]):
        case "reword":
            members[index], reworded = member(names[index], 3), [names[index]]
        case "add":
            unused = next(name for name in others if name not in names)
            members.insert(draw.randint(0, len(names)), member(unused, 2))
        case "remove":
            del members[index]
            removed = [names[index]]
        case "move":
            draw.shuffle(members)
            moved = names
        case "clear":
            members, removed = [], names
    return game.shown(field, members), reworded, moved, removed + ["heading"] * (not members)


@pytest.mark.parametrize("seed", range(150 if IS_THOROUGH else 60))
def test_an_edit_keeps_every_other_byte_and_comment(seed, tmp_path):
    game = Game(seed)
    desk = Desk(tmp_path, files := game.files())
    entry, field = game.random.choice(CAST), game.random.choice(list(MEMBERS))
    file = "characters/cleo.md" if entry == "Cleo" else "characters.yaml"
    shown, reworded, moved, removed = change(game, entry, field)
    desk.set(entry.lower(), field, deepcopy(shown))

    assert desk.shown(entry.lower(), field) == shown
    assert desk.files() | {file: files[file]} == files
    lines, after = game.lines[file], desk.text(file).split(game.newline)[:-1]
    assert not any("\n" in line or "\r" in line for line in after)
    own = [n for n, line in enumerate(lines) if line.owner[:2] == (entry, field)]
    above, below = (
        [one.text for one in part] for part in (lines[: own[0] + 1], lines[own[-1] + 1 :])
    )
    assert after[: len(above)] == above
    assert after[len(after) - len(below) :] == below

    def is_of(line, names):
        return line.owner in [(entry, field, name) for name in names]

    kept = [line for line in lines if not is_of(line, removed)]
    assert comments("\n".join(after)) == comments("\n".join(line.text for line in kept))
    untouched = [without_comma(line.text) for line in kept if not is_of(line, reworded)]
    found = [line for line in map(without_comma, after) if line in untouched]
    assert sorted(found) == sorted(untouched) if moved else found == untouched

    # Another program changes another field, and Undo must leave that as it is.
    path = desk.folder / file
    if path.read_bytes() != files[file]:
        path.write_bytes(path.read_bytes().replace(b"Spy", b"Cook"))
        desk.editor.undo()
        assert path.read_bytes() == files[file].replace(b"Spy", b"Cook")


@pytest.mark.parametrize("seed", range(25))
def test_a_deleted_or_renamed_thing_changes_only_the_lines_that_name_it(seed, tmp_path):
    game = Game(seed)
    desk = Desk(tmp_path, files := game.files())
    thing = game.random.choice(game.names["Ada", "carries"])
    handle = thing.lower().replace(" ", "-")
    desk.set(handle, "name", "Pick")
    for file in game.lines:
        assert desk.files()[file] == files[file].replace(f"x {thing}".encode(), b"x Pick")
    desk.editor.delete(handle)
    for file, lines in game.lines.items():
        kept = [without_comma(one.text) for one in lines if one.owner[1:] != ("carries", thing)]
        assert list(map(without_comma, desk.text(file).split(game.newline)[:-1])) == kept


@pytest.mark.parametrize("seed", range(15))
def test_a_deleted_entry_takes_only_the_comments_beside_its_lines(seed, tmp_path):
    game = Game(seed)
    desk = Desk(tmp_path, game.files())
    entry = game.random.choice(CAST[:2])
    desk.editor.delete(entry.lower())
    kept = [line.text for line in game.lines["characters.yaml"] if line.owner[:1] != (entry,)]
    after = desk.text("characters.yaml").splitlines()
    assert list(map(without_comma, after)) == list(map(without_comma, kept))
