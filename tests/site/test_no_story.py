import re

import pytest

from cardgen.load.game import load
from cardgen.paths import DATA
from cardgen.rules import MET
from cardgen.site.files import site_files
from tests.site.hosting import bare_game


@pytest.mark.parametrize("example", ["elysium", "chantry"])
def test_the_site_is_the_same_with_another_title_and_no_entries(make_game, example):
    game, _ = load(DATA / example)
    settings = re.sub(
        r"(?m)^name: .*", "name: Another", (DATA / example / "game.yaml").read_text("utf-8")
    )
    other, _ = load(make_game(settings, items="- name: Pebble"))
    assert (other.name, len(other.entries)) == ("Another", 1)
    assert site_files(game) == site_files(other)


def test_labels_for_paper_stay_off_the_site():
    assert site_files(
        bare_game(MET, {"character": "Suspect in the Bishop's murder"})
    ) == site_files(bare_game(MET))
