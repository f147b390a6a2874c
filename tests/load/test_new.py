import json

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

from cardgen.cli.new import labels, new, schema
from cardgen.load.game import load
from cardgen.model.entries import Character, Handout, Item, Location, Obstacle, Power, Weapon
from tests.load.samples import D6, MET, content


def run(command, *arguments):
    return CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)


def complaints(folder, name, document):
    described = json.loads((folder / ".schemas" / f"{name}.json").read_text(encoding="utf-8"))
    jsonschema.Draft7Validator.check_schema(described)
    return list(jsonschema.Draft7Validator(described).iter_errors(yaml.safe_load(document)))


@pytest.mark.parametrize("ruleset", ["met", "d6"])
def test_a_new_game_is_sound_and_the_same_as_a_workbook(tmp_path, ruleset):
    assert run(new, tmp_path / "a" / "yaml", "--ruleset", ruleset).exit_code == 0
    assert run(new, tmp_path / "book", "--ruleset", ruleset, "--spreadsheet").exit_code == 0
    (game, problems), (from_book, book_problems) = (
        load(tmp_path / "a" / "yaml"),
        load(tmp_path / "book"),
    )
    assert problems == book_problems == []
    assert (game.rules.name, game.reference_url) == (ruleset, "")
    assert {type(entry) for entry in game.entries} >= {
        Character,
        Weapon,
        Item,
        Obstacle,
        Power,
        Handout,
        Location,
    }
    assert content(from_book) == content(game)
    assert {entry.place.file for entry in from_book.entries} == {"game.xlsx"}


@pytest.mark.parametrize("ruleset", ["met", "d6"])
def test_each_new_file_names_a_schema_that_it_meets(tmp_path, ruleset):
    run(new, tmp_path, "--ruleset", ruleset)
    paths = list(tmp_path.glob("*.yaml"))
    assert len(paths) >= 8
    for path in paths:
        text = path.read_text(encoding="utf-8")
        assert text.startswith(f"# yaml-language-server: $schema=.schemas/{path.stem}.json\n")
        assert complaints(tmp_path, path.stem, text) == []


@pytest.mark.parametrize("name", ["game.yaml", "items.yaml", "Weapons.csv"])
def test_new_overwrites_nothing(tmp_path, name):
    (tmp_path / name).write_text("mine")
    result = run(new, tmp_path)
    assert (result.exit_code, "nothing was written" in result.output) == (1, True)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]
    assert run(new, tmp_path / name).exit_code == 1


def test_schemas_follow_the_games_own_rules(make_game):
    folder = make_game(MET + "rules: {skills: {add: Piloting, cap: 6}}\nfields: {characters: Clan}")
    assert run(schema, folder).exit_code == 0
    assert not complaints(
        folder, "characters", "- {name: A, Clan: B, skills: {Piloting: 6, Crafts (Locks): 1}}"
    )
    for fault in ("skills: {Piloting: 7}", "skills: {Larceny: 1}", "st_ntoes: x"):
        assert complaints(folder, "characters", f"- {{name: A, {fault}}}")
    assert complaints(folder, "weapons", "- {name: A, durability: 1 Normal}")
    assert complaints(folder, "game", MET + "print: {backs: both}")
    assert load(folder)[1] == []


def test_schema_needs_sound_settings(make_game):
    result = run(schema, make_game("name: A\nruleset: fate"))
    assert (result.exit_code, "game.yaml:2" in result.output) == (1, True)


@pytest.mark.parametrize("settings", [MET, D6, MET + "rules: {skills: {add: [Gear, 'No']}}\n"])
def test_the_list_of_labels_can_be_pasted_and_translated(make_game, good, settings):
    own = settings + "labels: {Damage: 'Schäden: #1', Brawl: Raufen}"
    before, listed = good(own), run(labels, make_game(own, items="nmae: A")).stdout
    assert set(yaml.safe_load(listed)["labels"]) == {*before.words.labels, *before.rules.terms()}
    assert "\n  Brawl: Raufen\n" in listed
    after = good(settings + listed)
    assert after.words.labels == before.words.labels
    assert after.words.terms == {name: before.words.term(name) for name in before.rules.terms()}
    translated = {key: f"¡{text}" for key, text in yaml.safe_load(listed)["labels"].items()} | {
        "gear": "Zeug"
    }
    words = good(settings + yaml.safe_dump({"labels": translated})).words
    assert {**words.terms, **words.labels} == translated


def test_labels_needs_a_game(tmp_path):
    result = run(labels, tmp_path)
    assert (result.exit_code, result.stdout, "no game.yaml" in result.stderr) == (1, "", True)
