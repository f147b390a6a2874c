"""The settings form: what it offers, what it writes, and where its problems land."""

import os
import random
import re
from copy import deepcopy
from itertools import count

import pytest
import yaml
from xlsxwriter import Workbook

from cardgen.edit.settings import own_fields
from cardgen.edit.snapshot import SETTINGS
from cardgen.load.game import load
from cardgen.load.report import Mistake
from cardgen.load.settings.game_file import GAME
from cardgen.load.settings.house_rules import rules_reader
from cardgen.model.entries import Item
from cardgen.preview.forms import form_of
from cardgen.preview.listing import problems_as_json
from cardgen.rules import RULESETS
from tests.edit.awkward import Desk

# For each field: where a file may spell it, what it has there, and what the form then sends
# and the file then holds.
EDITS = {
    "theme.accent": ("theme.accent", "navy", "#7a1420", "#7a1420"),
    "theme.name": ("theme.name", "plain", "scifi", "scifi"),
    "print.margin": ("print.Margin", "5", "0.3 in", "0.3 in"),
    "print.back_offset": ("print.back offset", ["1", "2"], ["", "-1"], ["0", "-1"]),
    "language": ("language", "de", "fr", "fr"),
    "rules.skills.remove": ("rules.abilities.remove", ["Lore"], *[["Lore", "Drive"]] * 2),
    "rules.skills.cap": ("rules.abilities.max", "6", "7", "7"),
    "rules.difficulties.Easy": ("rules.difficulties.easy", "4", "3", "3"),
    "rules.health": ("rules.health", {"Fine": "3"}, [["Fine", "4"]], {"Fine": "4"}),
    "rules.pools": ("rules.pools", {"Wit": "Mental"}, [["Wit", "Social"]], {"Wit": "Social"}),
    "fields.items": ("fields.item", ["Value"], *[["Value", "Weight"]] * 2),
    "staff_words": ("staff_words", ["Oracle"], *[["Oracle", "Weaver"]] * 2),
    "for_players": ("for_players", ["Ask a GM"], *[["Ask a GM", "GM: hello, all"]] * 2),
    "labels": (
        "labels",
        {"Damage": "Harm"},
        [["Damage", "Harm"], ["page_number", "{page}: yes"]],
        {"Damage": "Harm", "page_number": "{page}: yes"},
    ),
    "types": (
        "types",
        {"memo": {"colour": "blue"}},
        [["memo", {"label": "", "colour": "red"}], ["rumour", {"label": "", "colour": ""}]],
        {"memo": {"colour": "red"}, "rumour": ""},
    ),
}
# For each setting. CARDGEN_MISTAKES=9 tries them all.
TRIES = int(os.environ.get("CARDGEN_MISTAKES", "1"))
MISTAKES = [
    "zzz",
    "-1",
    "99999999999",
    "[ST]x",
    "[ST]x[/ST]",
    "{x}: [[y",
    "GM: it's #1",
    "a\nb",
    "0",
]


def put(values, path, value):
    *parents, last = path.split(".")
    for key in parents:
        values = values.setdefault(key, {})
    values[last] = value


def lines_of(value, draw, path=()):
    """Each line, with the keys that it belongs to."""
    indent = "  " * len(path)
    for key, inner in value.items() if isinstance(value, dict) else ():
        own = (*path, key)
        if isinstance(inner, str):
            yield f"{indent}{key}: {inner}", own
        elif draw.random() < 0.3:
            flow = yaml.safe_dump(inner, default_flow_style=True, width=999, sort_keys=False)
            yield f"{indent}{key}: {flow.strip()}", own
        else:
            yield f"{indent}{key}:", None
            yield from lines_of(inner, draw, own)
    for member in value if isinstance(value, list) else ():
        yield f"{indent}- {member}", path


@pytest.mark.parametrize("seed", range(45))
def test_a_setting_changes_only_its_own_value(seed, tmp_path):
    draw, numbers = random.Random(seed), count()
    field = list(EDITS)[seed % len(EDITS)]
    path, _, shown, written = EDITS[field]
    values = {"name": "Trial", "ruleset": "met"}
    for other in {field: 0} | dict.fromkeys(draw.sample(list(EDITS), 8)):
        put(values, *deepcopy(EDITS[other][:2]))
    values = dict(draw.sample(list(values.items()), len(values)))
    lines = []
    for text, owner in lines_of(values, draw):
        lines += [(f"# above{next(numbers)}.", None)] * (draw.random() < 0.4)
        lines.append((f"{text}  # beside{next(numbers)}.", owner))
    newline = draw.choice(["\n", "\r\n"])
    before = "".join(text + newline for text, _ in lines)
    desk = Desk(tmp_path, {"game.yaml": before.encode()})

    desk.set(SETTINGS, field, deepcopy(shown))

    after, keys = desk.text("game.yaml"), tuple(path.split("."))
    put(values, path, written)
    assert yaml.load(after, yaml.BaseLoader) == values
    assert re.findall(r"# \w+\.", after) == re.findall(r"# \w+\.", before)
    others = [text for text, own in lines if not own or own[: len(keys)] != keys[: len(own)]]
    assert [line for line in after.split(newline) if line in others] == others
    assert desk.editor.reader.current().game


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_form_has_every_setting_in_plain_words(ruleset, tmp_path):
    desk = Desk(tmp_path, {"game.yaml": f"name: Trial\nruleset: {ruleset}\n"})
    fields = form_of(desk.editor.reader.current(), SETTINGS)["fields"]
    paths = [field["name"].replace("skills", "abilities").split(".") for field in fields]
    in_files_only = {"ruleset", "stocks", "other_links", "sources", "columns", "nameless_rows"}
    assert {path[0] for path in paths} == GAME.fields.keys() - in_files_only
    house_rules = {path[1] for path in paths if path[0] == "rules"}
    assert house_rules == rules_reader(RULESETS[ruleset]).fields.keys()
    assert not [
        field for field in fields if re.search(r"yaml|[{_]", field["help"] + field["label"])
    ]
    assert all(field["section"] for field in fields)
    assert len({field["label"] for field in fields}) == len(fields)
    rows = fields[-1]["control"]["rows"]
    assert [blank for row in rows for blank, meaning in row["blanks"] if not meaning] == []


def filled_with(control, text):
    if "parts" in control:
        return {part["name"]: text for part in control["parts"]}
    if "key" in control:
        name = "page_number" if control["widget"] == "labels" else text
        return [[name, filled_with(control["of"], text)]]
    if control["widget"] == "offset":
        return [text, text]
    return [text] if "of" in control else text


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_mistake_lands_on_its_setting_and_can_be_mended_there(ruleset, tmp_path):
    desk = Desk(tmp_path, {"game.yaml": f"name: Trial\nruleset: {ruleset}\n"})
    draw, landed = random.Random(ruleset), 0
    for field in form_of(desk.editor.reader.current(), SETTINGS)["fields"]:
        name = field["name"]
        for text in draw.sample(MISTAKES, TRIES):
            try:
                desk.set(SETTINGS, name, filled_with(field["control"], text))
            except Mistake:
                continue
            reading = desk.editor.reader.current()
            assert name in [field["name"] for field in form_of(reading, SETTINGS)["fields"]]
            for problem in problems_as_json(reading.problems, reading):
                if problem["severity"] == "error" or problem["field"][1]:
                    assert tuple(problem["field"]) == (SETTINGS, name), (text, problem)
                    landed += 1
            desk.set(SETTINGS, name, field["value"])
            assert desk.editor.reader.current().game, (name, text)
    assert landed > 15


def test_problems_land_on_a_shared_line_and_on_a_later_line(tmp_path):
    text = """\
        name: Trial
        ruleset: met
        print: {paper: a9, margin: 5, weapons: {card: huge}}
        rules:
          skills:
            remove:
              - Lore
              - Flying
            cap: 4
          difficulties: {Trivial: none}
        """
    reading = Desk(tmp_path, {"game.yaml": text}).editor.reader.current()
    found = [problem["field"][1] for problem in problems_as_json(reading.problems, reading)]
    assert found == [
        *("print.paper", "print.weapons.card"),
        *("rules.skills.remove", "rules.difficulties.Trivial"),
    ]


def test_a_theme_that_is_one_word_gains_a_colour(tmp_path):
    desk = Desk(tmp_path, {"game.yaml": "name: T\ntheme: plain  # cheap\nruleset: met\n"})
    desk.set(SETTINGS, "theme.name", "scifi")
    assert "theme: scifi  # cheap" in desk.text("game.yaml")
    desk.set(SETTINGS, "theme.ink", "navy")
    assert "# cheap" in desk.text("game.yaml")
    assert load(tmp_path)[0].theme[:3] == ("scifi", "", "#000080")


def test_settings_that_were_pasted_from_hints_are_shown_and_changed(tmp_path):
    text = "name: T\nruleset: met\nrules: {skills: {add: [Law]}}\n"
    pasted = "rules: {skills: {add: [Sailing], cap: 6}}  # pasted\n"
    desk = Desk(tmp_path, {"game.yaml": text + pasted})
    assert desk.shown(SETTINGS, "rules.skills.add") == ["Law", "Sailing"]
    desk.set(SETTINGS, "rules.skills.cap", "7")
    assert desk.text("game.yaml") == text + pasted.replace("6", "7")
    desk.set(SETTINGS, "rules.skills.add", ["Law"])
    assert "Sailing" not in load(tmp_path)[0].rules.abilities.names


@pytest.fixture
def valued(tmp_path):
    """A game with a field of its own in every kind of source."""
    files = {
        "game.yaml": """\
            name: T
            ruleset: met
            fields: {items: [Value, Weight], weapons: [Value]}
            columns: {Cost: Value}
            """,
        "items/list.yaml": """\
            - name: Lamp
              value: 1 gp  # cheap
              st_notes: It is cursed.
            - {name: Rope, Value: 2 gp, Weight: 3 lb}
            - name: Chalk
              Value:
            """,
        "items/map.md": "---\nname: Map\nValue: 3 gp\n---\nTorn.\n",
        "items/more.csv": "Name,Cost\nBell,4 gp\n",
        "weapons.csv": "Name,Cost,Damage\nAxe,9 gp,1\n",
    }
    desk = Desk(tmp_path, files)
    with Workbook(tmp_path / "items/gems.xlsx") as workbook:
        tab = workbook.add_worksheet("Items")
        tab.write_row(0, 0, ["Name", "Value", "ST notes"])
        tab.write_row(1, 0, ["Gem", "5 gp", "Glass."])
    return desk


PRICES = {"lamp": "1 gp", "rope": "2 gp", "map": "3 gp", "bell": "4 gp", "gem": "5 gp"}


def test_a_renamed_field_keeps_its_text_everywhere(valued):
    before, reading = valued.files(), valued.editor.reader.current()
    valued.editor.write("", own_fields.with_own_field_renamed(reading, Item, "Value", "Price"))
    game = valued.game()
    assert {item: game[item, "extras"]["Price"] for item in PRICES} == PRICES
    assert game["axe", "extras"] == {"Value": "9 gp"}
    assert valued.files()["items/list.yaml"] == re.sub(
        b"[Vv]alue", b"Price", before["items/list.yaml"]
    )
    valued.editor.undo()
    assert valued.files() == before


def test_a_removed_field_leaves_its_text_to_the_storytellers(valued):
    reading = valued.editor.reader.current()
    valued.editor.write("", own_fields.without_own_field(reading, Item, "Value"))
    game = valued.game()
    assert all(price in game[item, "st_notes"] for item, price in PRICES.items())
    assert game["lamp", "st_notes"] == "It is cursed.\n\nValue: 1 gp"
    assert "Glass." in game["gem", "st_notes"]
    assert game["rope", "extras"] == {"Weight": "3 lb"}
    assert game["axe", "extras"] == {"Value": "9 gp"}


@pytest.mark.parametrize("name", ["weight", "Back", "GM notes", "a, b", " "])
def test_a_field_cannot_take_a_name_that_would_lose_or_show_text(valued, name):
    with pytest.raises(Mistake):
        own_fields.with_own_field_renamed(valued.editor.reader.current(), Item, "Value", name)
