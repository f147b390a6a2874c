"""From the printed page to an outcome: build, scan the pixels, open the link, play."""

import pytest

import cardgen
from cardgen.load.game import load
from cardgen.model.entries import Equipment, Obstacle
from cardgen.paths import DATA
from tests.pdfs import decode_codes
from tests.site.hosting import StaticHost


class Printed:
    def __init__(self, example, folder, host):
        self.game, _ = load(DATA / example)
        self.site = f"{host.url}{example}/site/"
        cardgen.build(DATA / example, folder / example, url=self.site)
        self.folder = folder / example / "print"

    def scan_each(self, phone, name):
        """Opens each distinct code in a PDF, and yields the titles that the phone shows."""
        links = sorted(set(decode_codes(self.folder / name)))
        phone.open(self.site)
        for link in links:
            site, _, fragment = link.partition("#")
            assert site == self.site
            phone.follow(fragment)
            assert phone.texts(".notice") == []
            yield phone.texts(".heading h2, .ways span")


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    host = StaticHost(tmp_path_factory.mktemp("printed"))
    yield {example: Printed(example, host.folder, host) for example in ("elysium", "chantry")}
    host.stop()


def test_every_static_challenge_is_played_from_its_note(phone, printed):
    elysium, played = printed["elysium"], set()
    for titles in elysium.scan_each(phone, "obstacles.pdf"):
        for title in (title for title in titles if " vs " in title):
            if len(titles) > 1:
                phone.tap(title)
            attribute, skill = (
                legend.removeprefix("Your ") for legend in phone.texts("legend:has(+ .numbers)")
            )
            phone.rate(**{attribute: 2, skill: 0})
            difficulty = int(phone.texts(".pool b")[0].removeprefix("Pool 2 vs "))
            phone.tap("Lose", "Accept")
            assert phone.texts(".verdict h3, .fold") == [
                "Critical failure",
                "Open the fold marked “Failure”.",
            ]
            phone.tap("Start again", "Tie", "Willpower", "Win")
            assert phone.texts(".verdict h3, .fold") == [
                "Success",
                "Open the fold marked “Success”.",
            ]
            played.add((attribute, skill, difficulty))
    assert played == {
        challenge for obstacle in elysium.game.all(Obstacle) for challenge in obstacle.challenges
    }


def test_every_gate_is_passed_from_its_note(phone, printed):
    chantry, passed = printed["chantry"], set()
    for _ in chantry.scan_each(phone, "obstacles.pdf"):
        for level, verdict in ((0, "You cannot pass"), (5, "You pass")):
            phone.tap(*((legend, level) for legend in phone.texts("legend")))
            assert phone.verdict == verdict
        passed.add(tuple(phone.texts(".rows .good b")))
    obstacles = chantry.game.all(Obstacle)
    assert passed == {
        tuple(f"{gate.ability} {gate.level}" for gate in obstacle.gates) for obstacle in obstacles
    }


@pytest.mark.parametrize("example", ["elysium", "chantry"])
def test_every_card_opens_on_its_own_bonus(phone, printed, example):
    shown = {
        title.strip()
        for titles in printed[example].scan_each(phone, "cards.pdf")
        for title in titles
    }
    gear = [entry.gear for entry in printed[example].game.all(Equipment)]
    assert shown == {
        "No bonus" if each.bonus is None else f"{each.bonus:+} {', '.join(each.abilities)}".strip()
        for each in gear
    }


def test_a_sheet_opens_the_reference_with_the_house_rules(phone, printed):
    assert list(printed["elysium"].scan_each(phone, "sheets.pdf")) == [[]]
    assert "Stubborn 11" in phone.text
    assert "Heraldry" in phone.text
