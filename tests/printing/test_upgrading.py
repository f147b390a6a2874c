"""Upgrading cardgen makes nothing due, and every record that it ever wrote still opens."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cardgen.paths import DATA
from tests.commands import run
from tests.pdfs import EXAMPLE_URL, build, built, problems_of, text_of, with_faces_of
from tests.printing.samples import edit

ROOT = Path(__file__).parents[2]
STORED = ROOT / "tests/stored"


def held(printings):
    return sorted((one["title"], *copies) for one in printings for copies in one["holders"].items())


def stored_game(name, tmp_path):
    return shutil.copytree(STORED / name, tmp_path / "game")


@pytest.mark.parametrize("name", ["apiary", "elysium", "chantry"])
def test_a_version_3_record_asks_for_nothing_however_the_pages_look_now(tmp_path, built_once, name):
    """If this fails, mend model/authored.py or the piece's `made_from`. Never the stored record."""
    game = stored_game(name, tmp_path)
    record = (game / "_printed-3.json").read_text("utf-8")
    in_another_look = re.sub(r'"leaves":\[[^]]*\]', '"leaves":["other"]', record)
    (game / "printed.json").write_text(in_another_look, "utf-8")
    with_faces_of(built_once(DATA / name, url=EXAMPLE_URL), game.parent / "out")
    result = build(game, changed=True)
    assert result.ok and not result.files


@pytest.mark.parametrize(("name", "version"), [("chantry", 1), ("apiary", 2)])
def test_an_older_record_keeps_its_holders_and_counts_as_due(tmp_path, built_once, name, version):
    game = stored_game(name, tmp_path)
    old = json.loads((game / "printed.json").read_bytes())
    assert old["version"] == version
    settings = {name: one["value"] for name, one in old.get("settings", {}).items()}
    # A full build that is not recorded changes nothing, and lays the pieces out once for all steps.
    with_faces_of(built_once(DATA / name, url=EXAMPLE_URL), game.parent / "out")
    assert build(game, **settings).ok
    result = build(game, changed=True, only=["sealed"])
    assert "count as changed" in problems_of(result) and "--as-it-stands" in problems_of(result)
    assert result.settings == settings
    assert set(re.findall(r"☐ (\w+)", text_of(game.parent / "out/reprint/slip.pdf"))) == {"Replace"}

    run("printed", game)
    new = json.loads((game / "printed.json").read_bytes())
    assert (new["version"], new["settings"]) == (3, old.get("settings", {}))
    assert new["envelopes"].keys() == old["envelopes"].keys()
    printings = [one for its in new["pieces"].values() for one in its]
    assert held(printings) == held(old["pieces"].values())
    assert "still need reprinting" in run("printed", game).output

    run("printed", game, "--as-it-stands", "-o", game.parent / "out")
    result = build(game, changed=True)
    assert not result.files and not result.diagnostics


def test_a_new_translation_makes_nothing_due(make_game, monkeypatch, tmp_path):
    game = make_game(
        "name: T\nruleset: met\nlanguage: de",
        characters="{name: Ann, skills: {Lore: 1}, powers: Blick}",
        powers="{name: Blick, pool: Geistig + Okkultismus}",
        items="name: Ring",
        obstacles="{name: Truhe, requires: Lore 1, success: Auf., contains: Ring}",
    )
    with monkeypatch.context() as before:
        before.setattr("cardgen.model.label_files.LANGUAGES", tmp_path)
        assert "Lore" in text_of(built(game) / "print/sheets.pdf")
        run("printed", game)
    result = build(game, changed=True)
    assert result.ok and not result.files
    assert "Geheimwissen" in text_of(built(game, only=["sheet"]) / "reprint/sheets.pdf")


@pytest.fixture
def redesigned(tmp_path):
    """Runs a copy of cardgen that has other type, templates and wording."""
    for folder in ("cardgen", "templates", "data"):
        shutil.copytree(ROOT / folder, tmp_path / "next" / folder)
    edit(tmp_path / "next", "templates/base.css", "line-height: 1.24", "line-height: 1.3")
    edit(tmp_path / "next", "cardgen/model/labels.py", "Nothing out of the ordinary.", "Plain.")

    def due(game):
        command = [
            sys.executable,
            "-m",
            "cardgen",
            "build",
            game,
            "--changed",
            "-o",
            tmp_path / "out",
        ]
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "next")}
        subprocess.run(command, cwd=tmp_path / "next", env=environment, check=True)
        slip = tmp_path / "out/reprint/slip.pdf"
        return re.findall(r"☐ (\w+ ?\w*) (\w+) ·", text_of(slip)) if slip.exists() else []

    return due


def test_after_a_redesign_only_edits_are_due_and_twins_stay_alike(make_game, redesigned):
    game = make_game(
        characters="{name: Ann, code: ANN, carries: [Key, Pot, a]}",
        items="""
        - {name: Key, code: KEY, description: old}
        - {name: Pot, code: POT}
        - {name: Glass, id: a, code: AA, sealed: {when: you drink, text: Plum.}}
        - {name: Glass, id: b, code: BB}
        """,
    )
    built(game)
    run("printed", game)
    assert redesigned(game) == []
    edit(game, "items.yaml", "old", "new")
    assert redesigned(game) == [("Replace", "KEY")]
    edit(game, "items.yaml", "code: BB", "code: BB, copies: 2")
    glasses = sorted(step for step in redesigned(game) if step[1] != "KEY")
    assert glasses == [("Put in", "BB")] * 2 + [("Replace", "AA"), ("Replace", "BB")]
