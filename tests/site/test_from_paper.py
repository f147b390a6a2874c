"""From the printed page to an outcome: build, scan the pixels, open the link, play."""

import shutil

from cardgen.audit.report import audit
from cardgen.load.game import load
from cardgen.model.entries import Equipment
from cardgen.paths import DATA
from cardgen.pieces.catalogue import pieces_of
from cardgen.pieces.note import NoteView
from tests.pdfs import EXAMPLE_URL, decode_codes, text_of


class Printed:
    def __init__(self, example, host, built_once):
        """The codes hold `EXAMPLE_URL`, and the site that was built with them is on `host`."""
        out = built_once(DATA / example, url=EXAMPLE_URL)
        shutil.copytree(out / "site", host.folder / example)
        self.site, self.folder = f"{host.url}{example}/", out / "print"
        self.game, _ = load(DATA / example, {"url": EXAMPLE_URL})

    def scan_each(self, phone, name):
        """Opens each distinct code in a PDF, and yields the titles that the phone shows."""
        links = sorted(set(decode_codes(self.folder / name)))
        phone.open(self.site)
        for link in links:
            site, _, fragment = link.partition("#")
            assert site == f"{EXAMPLE_URL}/"
            phone.follow(fragment) if fragment else phone.open(self.site)
            assert phone.texts(".notice") == []
            yield phone.texts(".heading h2, .ways span")


def test_the_printed_codes_of_elysium(phone, host, built_once):
    paper = Printed("elysium", host, built_once)
    check_each_character_against_the_audit(phone, paper)
    check_each_cards_bonus(phone, paper)
    check_the_numbers_of_the_ways_past(phone, paper)
    check_the_poster(phone, paper)


def test_the_printed_codes_of_chantry(phone, host, built_once):
    paper = Printed("chantry", host, built_once)
    check_each_character_against_the_audit(phone, paper)
    check_each_cards_bonus(phone, paper)


def check_each_character_against_the_audit(phone, paper):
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


def check_each_cards_bonus(phone, paper):
    shown = {title.strip() for titles in paper.scan_each(phone, "cards.pdf") for title in titles}
    words = paper.game.words

    def title(gear):
        applies = (
            words.defence_against(gear.against) if gear.against else words.terms_of(gear.abilities)
        )
        return "No bonus" if gear.bonus is None else f"{gear.bonus:+} {applies}".strip()

    assert shown == {title(entry.gear) for entry in paper.game.all(Equipment)}


def check_the_numbers_of_the_ways_past(phone, paper):
    (door,) = (one.qr for one in pieces_of(paper.game) if one.title == "The Office Door")
    phone.open(f"{paper.site}#{door.partition('#')[2]}")
    starts = ["1. Physical + Security", "2. Physical + Athletics", "3. "]
    titles = phone.texts(".ways span")
    assert [title[: len(start)] for title, start in zip(titles, starts, strict=True)] == starts
    text = text_of(paper.folder / "obstacles.pdf")
    assert all(line.replace(".", "") in text for line in (*starts[:2], "3. Needs Seal of the City"))


def check_the_poster(phone, paper):
    assert list(paper.scan_each(phone, "reference.pdf")) == [[]]
    assert "Stubborn 11" in phone.text
    assert "Heraldry" in phone.text
