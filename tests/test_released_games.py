"""The example games of each release, with the `printed.json` that it wrote, still open whole."""

import json
from collections import Counter
from pathlib import Path

import pytest

from cardgen.load.game import load
from cardgen.pipeline.reprints.record_file import read_record

STORED = Path(__file__).parent / "stored"
GAMES = sorted(path.parent.relative_to(STORED).as_posix() for path in STORED.rglob("printed.json"))


@pytest.mark.parametrize("name", GAMES)
def test_a_released_game_and_its_record_open(name):
    game, problems = load(STORED / name)
    assert game and not problems
    stored = json.loads((STORED / name / "printed.json").read_bytes())
    then, now = Counter(), Counter()
    for printing in stored["pieces"].values():
        for envelope, number in printing["holders"].items():
            then[envelope, printing["title"]] += number
    for spot, copies in read_record(STORED / name / "printed.json").paper.items():
        now[spot.envelope, copies.title] += copies.number
    assert now == then and then
