"""The manual's examples load, and it mentions every field and setting."""

import re
from pathlib import Path

from cardgen.load.settings import theme
from cardgen.load.settings.game_file import GAME
from cardgen.load.settings.house_rules import rules_reader
from cardgen.load.settings.printing import print_reader
from cardgen.load.settings.stocks import built_in
from cardgen.load.starter import starter_settings
from cardgen.rules import RULESETS
from tests.load.samples import MET

DOCS = Path(__file__).parents[2] / "docs"
WRITING, SPREADSHEETS = (
    (DOCS / name).read_text(encoding="utf-8") for name in ("writing.md", "spreadsheets.md")
)


def test_the_examples_make_a_game(good):
    files = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", WRITING, re.DOTALL))
    game = good(files=files)
    assert game.name == "The Last Ferry"
    assert game.by_id["standing-orders"].text == "Count the passengers. Do not tie up."


def test_the_examples_of_settings_load(good):
    examples = re.findall(r"```yaml\n(\w.*?)```", WRITING + SPREADSHEETS, re.DOTALL)
    assert len([good(MET + example) for example in examples]) == 6


def test_the_examples_of_single_entries_load(good):
    whistle, orders, diary, coffin, ada, no = re.findall(r"```yaml\n(- .*?)```", WRITING, re.DOTALL)
    files = {
        "characters.yaml": ada + "  groups: [Crew]\n",
        "items.yaml": whistle + no + "  bonus: 1\n- name: Ring\n- name: Lily\n",
        "handouts.yaml": orders + diary,
        "obstacles.yaml": coffin,
        "locations.yaml": "- name: Crypt",
    }
    assert good(files=files).by_id["star"].badge == "Ada wrings her hands."


def test_every_name_is_documented():
    catalogue = built_in()
    field_readers = [GAME, theme.FORM, print_reader(catalogue), catalogue.stock_reader]
    for name, rules in RULESETS.items():
        field_readers += [rules_reader(rules), *starter_settings(name).field_readers.values()]
    names = {
        *catalogue.papers,
        *catalogue.cards,
        *(name for form in field_readers for name in form.offered),
    }
    assert names - set(re.findall(r"[`{ ]([\w-]+)[`:]", WRITING)) == set()
