"""Follows the recipes in architecture.md on a copy of cardgen, and builds a game with each."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent, indent

import pytest
from playwright.sync_api import expect

from cardgen.rules.mechanics import Gear
from tests.pdfs import text_of
from tests.preview.running import previewing
from tests.preview.screen import Screen
from tests.site.phone import Phone

ROOT = Path(__file__).parents[1]


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    """`python -m cardgen` runs the copy that is in the working folder."""
    for name in ("cardgen", "templates", "data"):
        shutil.copytree(ROOT / name, tmp_path / "copy" / name)
    monkeypatch.chdir(tmp_path / "copy")


def code_in(heading):
    sections = (ROOT / "docs/architecture.md").read_text("utf-8").split("\n### ")
    (recipe,) = (section for section in sections if section.startswith(f"{heading}\n"))
    return list(map(dedent, re.findall(r"```\w+\n(.*?) *```", recipe, re.DOTALL)))


def replace(file, old, new):
    text = Path(file).read_text("utf-8")
    assert text.count(old) == 1, old
    Path(file).write_text(text.replace(old, new), "utf-8")


def insert(code, file, *, above):
    """Indented as the line that it goes above."""
    margin = above.removesuffix(above.lstrip())
    replace(f"cardgen/{file}", f"\n{above}", f"\n{indent(code, margin)}{above}")


def add_labels(**labels):
    lines = "".join(f'"{key}": "{text}",\n' for key, text in labels.items())
    insert(lines, "model/labels.py", above='    "spare":')


def cardgen(*arguments):
    done = subprocess.run(
        [sys.executable, "-m", "cardgen", *arguments], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_new_kind_of_card_is_carried_contained_and_opens_an_obstacle(make_game):
    (rumour,) = code_in("A kind of card")
    insert(rumour, "model/entries.py", above="# Every class above")
    add_labels(rumour="Rumour", rumours="Rumours", source="Source")
    game = make_game(
        rumours="""
        - {name: Idle Talk, source: the cook, text: The duke is ruined.}
        - {name: Dark Whisper, text: The duke is dead.}
        """,
        characters="- {name: Ada, carries: Idle Talk}",
        items="- {name: Box, contains: Dark Whisper, carried_by: Ada}",
        obstacles="- {name: Butler, requires: Idle Talk to get in, success: He bows.}",
    )
    cardgen("build", game, "-o", "out")
    cards, binder = text_of("out/print/cards.pdf"), text_of("out/storyteller/binder.pdf")
    assert "The duke is ruined." in cards and "The duke is dead." in cards
    assert re.search("Idle Talk.*the cook", text_of("out/print/sheets.pdf"))
    assert "Idle Talk" in text_of("out/print/obstacles.pdf")
    assert re.search("Contains:? Dark Whisper", binder)
    assert re.search("Who has what.*Idle Talk", binder)
    assert re.search("Idle Talk.*Ada", cardgen("audit", game), re.DOTALL)


def test_a_new_type_of_field_is_edited_and_printed(make_game, browser):
    handling, reading, editing, field = code_in("A type of field")
    insert(handling, "model/field_types.py", above="    LINES =")
    insert(reading, "load/fields/kinds.py", above="        case _:")
    insert(editing, "edit/forms/fields.py", above="            case _:")
    insert(field, "model/entries.py", above="    range: str")
    add_labels(weight="Weight")
    game = make_game(weapons="- name: Axe\n  weight: 1\n")
    with previewing(game) as preview, browser.new_page() as page:
        page.goto(preview.url)
        screen = Screen(page, game, preview)
        screen.open("Axe")
        screen.box("Weight").fill("250")
        screen.expect_in_file("weapons.yaml", "weight: 250")
    cardgen("build", game, "-o", "out")
    assert re.search("Weight:? 250 g", text_of("out/print/cards.pdf"))
    assert re.search("Weight:? 250 g", text_of("out/storyteller/binder.pdf"))


def test_a_new_ruleset_is_offered_printed_and_run_on_a_phone(tmp_path, browser):
    ruleset, script = code_in("A ruleset")
    Path("cardgen/rules/coin_ruleset.py").write_text(ruleset)
    insert("from cardgen.rules.coin_ruleset import COIN\n", "rules/__init__.py", above="RULESETS")
    replace("cardgen/rules/__init__.py", "NONE)", "NONE, COIN)")
    Path("cardgen/site/static/challenge/coin.js").write_text(script)
    shutil.copytree("data/starter/d6", "data/starter/coin")
    replace("data/starter/coin/game.yaml", "ruleset: d6", "ruleset: coin")

    (game := tmp_path / "game").mkdir()
    with previewing(game) as preview, browser.new_page() as page:
        page.goto(preview.url)
        page.get_by_label("Name of the game").fill("Toss-up")
        page.get_by_label("Heads or tails").check()
        page.get_by_label("sample entries").check()
        page.get_by_role("button", name="Start writing").click()
        expect(page.locator("#start-view")).to_be_hidden()
    cardgen("build", game, "-o", "out")
    assert "Toss a coin, and add 1 for heads." in text_of("out/print/sheets.pdf")

    phone = Phone(browser)
    phone.scan(Path("out/site/index.html").resolve().as_uri(), Gear(True, 1, ("Melee",)))
    expect(phone.page.get_by_text("Toss a coin", exact=True)).to_be_visible()
    assert not phone.errors
    phone.context.close()
