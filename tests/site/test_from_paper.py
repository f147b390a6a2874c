"""From the printed page to an outcome: build, scan the pixels, open the link, play."""

import pytest

import cardgen
from cardgen.audit.report import audit
from cardgen.load.game import load
from cardgen.model.entries import Equipment
from cardgen.paths import DATA
from cardgen.pieces.catalogue import pieces_of
from cardgen.pieces.note import NoteView
from tests.pdfs import decode_codes, text_of
from tests.site.hosting import StaticHost


class Printed:
    def __init__(self, example, folder, host):
        self.site = f"{host.url}{example}/site/"
        self.game, _ = load(DATA / example, {"url": self.site})
        cardgen.build(DATA / example, folder / example, url=self.site)
        self.folder = folder / example / "print"

    def scan_each(self, phone, name):
        """Opens each distinct code in a PDF, and yields the titles that the phone shows."""
        links = sorted(set(decode_codes(self.folder / name)))
        phone.open(self.site)
        for link in links:
            site, _, fragment = link.partition("#")
            assert site == self.site
            phone.follow(fragment) if fragment else phone.open(link)
            assert phone.texts(".notice") == []
            yield phone.texts(".heading h2, .ways span")


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    host = StaticHost(tmp_path_factory.mktemp("printed"))
    yield {example: Printed(example, host.folder, host) for example in ("elysium", "chantry")}
    host.stop()


@pytest.mark.parametrize("example", ["elysium", "chantry"])
def test_one_phone_answers_for_each_character_in_turn_as_the_audit_does(phone, printed, example):
    paper = printed[example]
    audited, checked = audit(paper.game), 0
    notes = {
        piece.qr: piece.entry for piece in pieces_of(paper.game) if isinstance(piece.view, NoteView)
    }
    assert set(decode_codes(paper.folder / "obstacles.pdf")) == set(notes)
    by_code = {one.code: one for one in audited.attending}
    for (code,) in paper.scan_each(phone, "sheets.pdf"):
        for link, obstacle in notes.items() if code in by_code else ():
            phone.follow(link.partition("#")[2])
            ways = [dict(way.each()).get(by_code[code]) for way in audited.ways[obstacle]]
            count = len(obstacle.challenge)
            for number, (way, odds) in enumerate(
                zip(obstacle.challenge, ways[:count], strict=True)
            ):
                choose(phone, number)
                if way.secret_difficulty:
                    phone.enter("Difficulty", way.secret_difficulty)
                offers, (outcome,) = phone.run([((), "button.primary"), (["Tie"], ".stage h3")])
                assert (bool(offers), outcome == "Success") == (odds.plain == 1, odds.plain > 0.5)
            if obstacle.requires:
                choose(phone, count)
                reached = phone.texts(".rows .good .need")
                plain = [
                    (way.test, odds)
                    for way, odds in zip(obstacle.requires, ways[count:], strict=True)
                    if not way.test.needs[0].is_thing
                ]
                assert reached == [paper.game.words.gate(gate) for gate, odds in plain if odds]
            checked += 1
    assert checked == len(by_code) * len(notes)


def choose(phone, way):
    phone.page.evaluate("(way) => document.querySelectorAll('.ways input')[way]?.click()", way)


@pytest.mark.parametrize("example", ["elysium", "chantry"])
def test_every_card_opens_on_its_own_bonus(phone, printed, example):
    shown = {
        title.strip()
        for titles in printed[example].scan_each(phone, "cards.pdf")
        for title in titles
    }
    words = printed[example].game.words

    def title(gear):
        applies = (
            words.defence_against(gear.against) if gear.against else words.terms_of(gear.abilities)
        )
        return "No bonus" if gear.bonus is None else f"{gear.bonus:+} {applies}".strip()

    assert shown == {title(entry.gear) for entry in printed[example].game.all(Equipment)}


def test_the_ways_past_have_the_same_numbers_on_paper_and_phone(phone, printed):
    paper = printed["elysium"]
    (door,) = (one.qr for one in pieces_of(paper.game) if one.title == "The Office Door")
    phone.open(door)
    starts = ["1. Physical + Security", "2. Physical + Athletics", "3. "]
    assert all(map(str.startswith, phone.texts(".ways span"), starts))
    text = text_of(paper.folder / "obstacles.pdf")
    assert all(line in text for line in (*starts[:2], "3. Seal of the City"))


def test_the_poster_opens_the_reference_with_the_house_rules(phone, printed):
    assert list(printed["elysium"].scan_each(phone, "reference.pdf")) == [[]]
    assert "Stubborn 11" in phone.text
    assert "Heraldry" in phone.text
