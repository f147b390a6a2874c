import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given

from cardgen.rules import MET
from cardgen.rules.fragment import encode
from cardgen.rules.mechanics import Gate, Gear, Need, Sheet, Wanted, Ways
from cardgen.rules.payload import payload
from cardgen.rules.spelling import DIGITS, NAME_CODES_2, check
from cardgen.rules.words import Words
from tests.rules.printed import PRINTED
from tests.rules.strategies import mechanics

FORMAT_PAGE = (Path(__file__).parents[2] / "docs" / "qr-format.md").read_text("utf-8")


@pytest.mark.parametrize("fragment", PRINTED)
def test_printed_fragments_are_written_the_same_today(fragment):
    assert encode(PRINTED[fragment]) == fragment


def test_every_name_keeps_the_code_that_the_docs_publish():
    published = re.findall(
        r"`(\w)` ([^`|,]+?)(?=,| \|)", FORMAT_PAGE.split("### Name codes")[1].split("\n#")[0]
    )
    assert {name: code for code, name in published} == NAME_CODES_2


def test_the_examples_in_the_docs_are_printed_ones():
    examples = re.findall(r"^\| `([12]\S{4,})` \|", FORMAT_PAGE, re.MULTILINE)
    assert examples
    assert set(examples) <= set(PRINTED)


@pytest.mark.parametrize("fragment", PRINTED)
def test_house_rules_and_translations_change_no_link(fragment):
    names = ("Alchemy", "Heraldry", *reversed(MET.abilities.names))
    house = replace(
        MET, abilities=replace(MET.abilities, names=names), difficulties={"Standard": 9}
    )
    words = Words(house.wording, {"Security": "Sicherheit"})
    assert (
        payload(PRINTED[fragment], "https://example.org", house, words)
        == f"https://example.org/#{fragment}"
    )


@pytest.mark.parametrize(
    ("url", "link"),
    [
        ("https://example.org/game", "https://example.org/game/"),
        ("https://example.org/game/", "https://example.org/game/"),
        ("https://example.org/game/index.html", "https://example.org/game/index.html"),
    ],
)
def test_the_poster_links_to_the_reference(url, link):
    assert payload(None, url, MET, Words(MET.wording, {})) == link


def test_prose_stays_out():
    key = Need(Wanted.ITEM, "Key to the Crypt", ids=frozenset({"crypt-key"}))
    door = Ways(gates=(Gate((key,)),))
    assert encode(door) == encode(Ways(gates=(Gate((Need(Wanted.ITEM, ""),)),)))
    assert (
        payload(door, "", MET, Words(MET.wording, {}))
        == "Needs the item that the note names. No test."
    )
    assert "Traitor" not in encode(Sheet("K7F", (), (("Traitor (Sabbat)", 1),)))
    assert encode(Gear(True, range="as far as the Bishop can throw it")) == encode(Gear(True))


def test_plain_text_counts_the_items_and_says_where_the_note_names_them():
    item = Need(Wanted.ITEM, "Key")
    door = Ways(gates=(Gate((item, item)), Gate((item,))))
    assert payload(door, "", MET, Words(MET.wording, {})) == (
        "Needs the 2 items that the note names at number 1 "
        "or the item that the note names at number 2. No test."
    )


@given(mechanics)
def test_a_fragment_needs_no_escaping_and_ends_where_a_link_detector_ends(piece):
    assert re.fullmatch(r"[12][\w.-]*[A-Za-z0-9]{2}", encode(piece), re.ASCII)


@pytest.mark.parametrize("fragment", PRINTED)
def test_one_wrong_character_or_a_swap_changes_the_check(fragment):
    body = fragment[:-2]
    wrong = {
        body[:at] + other + body[at + 1 :] for at in range(len(body)) for other in DIGITS + "._-"
    }
    swapped = {body[:at] + body[at + 1] + body[at] + body[at + 2 :] for at in range(len(body) - 1)}
    assert fragment[-2:] not in map(check, (wrong | swapped) - {body})
