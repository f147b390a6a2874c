"""One game, written in every way that a source can be, and what it reads back as."""

import codecs
from dataclasses import fields
from textwrap import dedent

from cardgen.diagnostics import Place
from cardgen.edit.editor import Editor, FieldEdit, field_of
from cardgen.edit.snapshot import SnapshotReader
from cardgen.load.game import load
from cardgen.model.entries import Sealed, Way

SETTINGS = """\
# The settings
name: Trial   # for now
ruleset: met
print:
  paper: a4  # at home
fields: {items: [Value]}
"""
CAST = """\
# The cast
characters:
    -   name: 'Ada'   # the lead
        # Her numbers
        Attributes: {Physical: 3, Social: 5 (Charisma), Mental: 7}
        skills:
            Security: 3  # self-taught
            Brawl: 1
        traits:
            Disciplines: {Auspex: 2}
            Merits: [Lucky]
        background: >-   # folded
            She forged the will
            for [[Bram]].

        goals:
        - "Keep [[Vault Key]]."
        - Find [[bram.their]] letter.  # urgent
        carries: [Axe, 2 x Key, "Vault Key"]
        contacts: {Bram: Your brother.}
        sealed: {when: midnight, text: Run., contains: Key}

    -   {name: Bram, pronouns: he/him, skills: "Melee 2, Dodge 1", carries: 'Key, Rope x 2'}
# The end
"""
WEAPONS = """\
defaults: &blade
  damage: 2 Normal
  skills: [Melee]
weapons:
  - name: Axe
    <<: *blade
    description: Notched.
    # kept sharp
  - <<: *blade
    name: Knife
    bonus:
    st_notes: |+
      It is [[Ada]]'s.

  - name: Bow
    damage: 1 Normal
    location: Cellar"""
ITEMS = (
    "Props;;\r\n"
    "Name;Description;Value;Sealed when;Sealed text\r\n"
    'Key;"Brass; café-made";3;;\r\n'
    "\r\n"
    'Vault Key;"Two\r\nlines";;turned;It snaps.\r\n'
    "Rope;;;;"
)
OBSTACLES = """\
Safe:   # by name
  location: Cellar
  challenge:
    - Mental + Security vs 8
    - {test: Physical + Brawl vs 9, to: break it}
  requires: Vault Key or Key to find the Key
  success: {text: Open., contains: [Rope]}
door: {name: Door, requires: Key}
"""
POWERS = "name: Sight\neffect: See.\n---\nname: Speed\ncost: 1 Blood\n"
LETTER = "---\nname: Letter\nto: Ada  # only\n---\n\nDear [[Ada]],\n\nCome. [ST]A trap.[/ST]\n"
FILES = {
    "game.yaml": SETTINGS.encode(),
    "characters.yaml": codecs.BOM_UTF8 + CAST.replace("\n", "\r\n").encode(),
    "weapons.yaml": WEAPONS.encode(),
    "items.csv": ITEMS.encode("cp1252"),
    "obstacles.yaml": codecs.BOM_UTF16_BE + OBSTACLES.encode("utf_16_be"),
    "powers.yaml": POWERS.encode(),
    "handouts/letter.md": LETTER.replace("\n", "\r\n").encode(),
}


class Desk:
    """An editor, used as the page uses it."""

    def __init__(self, folder, files=FILES):
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            is_text = isinstance(content, str)
            (folder / name).write_bytes(dedent(content).encode() if is_text else content)
        self.folder, self.editor = folder, Editor(SnapshotReader(folder, {}))

    def shown(self, handle, field):
        return field_of(self.editor.reader.current(), handle, field)[1]

    def set(self, handle, field, value, **more):
        return self.editor.set(FieldEdit(handle, field, self.shown(handle, field), value, **more))

    def files(self):
        paths = (path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in paths}

    def text(self, file):
        return (self.folder / file).read_bytes().decode()

    def game(self):
        """Every field of every entry, as a build would get them."""
        game, problems = load(self.folder)
        assert game, [str(one) for one in problems]
        return {
            (entry.id, field.name): _placeless(getattr(entry, field.name))
            for entry in game.entries
            for field in fields(entry)
            if field.name not in ("place", "places", "mentions")
        }


def _placeless(value):
    if isinstance(value, Sealed | Way):
        # What comes with a fold is linked in the entry's own `enclosed`.
        value = value._replace(enclosed=())
    if isinstance(value, dict):
        return {key: _placeless(one) for key, one in value.items()}
    if isinstance(value, tuple):
        return tuple(_placeless(one) for one in value if not isinstance(one, Place))
    return value
