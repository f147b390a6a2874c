import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.diagnostics import Place
from cardgen.load.secrets.passages import open_and_whole
from tests.load.samples import content


@pytest.mark.parametrize(
    ("written", "without"),
    [
        ("A key. § Old.", "A key. Old."),
        ("A key §.", "A key."),
        ("§ A key.", "A key."),
        ("A key. § §", "A key."),
        ("A key (§), old.", "A key, old."),
        ("A key. **§**", "A key."),
        ("Red, §, blue.", "Red, blue."),
        ("A key. §.", "A key."),
        ("un§locked", "unlocked"),
        ("One\n§\nTwo", "One\nTwo"),
        ("One\n\n§\n\nTwo", "One\n\nTwo"),
        ("One\n§ Two", "One\nTwo"),
        ("- One\n- §\n  - Two", "- One\n  - Two"),
        ("§", ""),
        *[
            (f"is {mark}kind §{mark}.", f"is {mark}kind{mark}.")
            for mark in ("*", "**", "***", "_", "__", '"')
        ],
        *[
            (f"is {mark}§ kind{mark} too", f"is {mark}kind{mark} too")
            for mark in ("*", "**", "***", "_", "__", '"')
        ],
        ("(**§ kind §**) and **_odd §_**", "(**kind**) and **_odd_**"),
        ("is §**kind**§ too", "is **kind** too"),
        ("is **very §*kind*§ too**", "is **very *kind* too**"),
        ("* § One\n* Two (§ or three)", "* One\n* Two (or three)"),
        ("A key (**§ §**), old.", "A key, old."),
        ('He said "§" and left.', "He said and left."),
        ("| a | b |\n| § | § |\n| c | d |", "| a | b |\n| c | d |"),
        ("The year\n1887. §", "The year\n1887."),
        ("§ 4711.", "4711."),
        ("1) §\n2) Two", "1)\n2) Two"),
        ("Room\n#§", "Room\n#"),
        ("The word is ___§___.", "The word is ______."),
        ("Pin 12**§**34", "Pin 12****34"),
        ('"Yes."§"No."', '"Yes.""No."'),
        ("Load it. §.45 only", "Load it. .45 only"),
        ("Take one, §.45", "Take one, .45"),
        ("Wait. §... no", "Wait.... no"),
    ],
)
@pytest.mark.parametrize("passage", ["[ST]x[/ST]", "[st] A long\n\nsecret. [/St]", "[ST][/ST]"])
def test_open_text_shows_no_sign_of_a_passage(good, written, without, passage):
    [entry] = good(
        items=f"name: Key\ndescription: {json.dumps(written.replace('§', passage))}"
    ).entries
    assert entry.description == without
    assert entry.annotated["description"].count("[/ST]") == written.count("§")


PLAIN = st.text("ab .,()*-\n", max_size=12)


@given(PLAIN, PLAIN, PLAIN, PLAIN)
def test_open_text_does_not_depend_on_the_secret(before, after, one, other):
    first, second = (
        open_and_whole(f"{before}[ST]{secret}[/ST]{after}", Place())[0] for secret in (one, other)
    )
    assert first == second


@given(st.lists(st.text("a17 .,)#+*_|-\n", max_size=6), min_size=2, max_size=4))
def test_no_letter_digit_or_blank_outside_a_passage_is_lost(pieces):
    shown = open_and_whole("[ST]x[/ST]".join(pieces), Place())[0]
    assert [*filter("a17_".count, shown)] == [*filter("a17_".count, "".join(pieces))]


def test_a_sealed_number_stays_before_its_passage(good):
    [entry] = good(items="{name: Safe, sealed: {when: asked, text: '4711. [ST]x[/ST]'}}").entries
    assert entry.sealed[0].text == "4711."


def test_a_passage_is_cut_from_every_kind_of_value(good):
    secret = """
        name: Ann [ST]the Red[/ST]
        groups: [Crew, "[ST]Cult[/ST]"]
        skills: {Brawl: 2, "[ST]Occult[/ST]": 4, Dodge: "[ST]3[/ST]"}
        traits: {Merits: "Lucky, [ST]Hunted[/ST]", Flaws: ["[ST]Bound[/ST]"], "[ST]Rites[/ST]": [One]}
        goals: [Live, "[ST]Die[/ST]"]
        carries: Key, [ST]Stake[/ST]
        sealed: {when: "at ten [ST]or so[/ST]", text: "Run. [ST]Why[/ST]"}
    """
    plain = """
        name: Ann
        groups: [Crew]
        skills: {Brawl: 2}
        traits: {Merits: Lucky}
        goals: [Live]
        carries: Key
        sealed: {when: at ten, text: Run.}
    """
    game, expected = (good(characters=text, items="name: Key") for text in (secret, plain))
    annotated, game.entries[0].annotated = game.entries[0].annotated, {}
    assert content(game) == content(expected)
    assert annotated["name"] == "Ann [ST]the Red[/ST]"
    assert annotated["goals"] == "Live\n[ST]Die[/ST]"
    assert set(annotated) == {"name", "groups", "abilities", "traits", "goals", "carries", "sealed"}


@pytest.mark.parametrize("notes", ["He lied. [ST]Twice.[/ST]", "[ST]He lied. Twice.[/ST]"])
def test_storyteller_notes_keep_their_passages(good, notes):
    [entry] = good(items=f'name: Key\nst_notes: "{notes}"').entries
    assert (entry.st_notes, entry.annotated) == ("He lied. Twice.", {})


@pytest.mark.parametrize(
    "text",
    [
        *[
            "[ST]x",
            "x[/ST]",
            "[ST]x[ST]y[/ST][/ST]",
            "[ST]x[ST]",
            "[ST x[/ST]",
            "[ST]x[\\ST]",
            "[ST]x[/ ST]",
        ],
        *[
            "[ST: x]",
            "[ ST ]x[ /ST ]",
            "[ST only] x",
            "<ST>x</ST>",
            "{ST}x{/ST}",
            "(ST)x(/ST)",
            "ST]x/ST]",
            "［ST］x",
        ],
    ],
)
def test_a_faulty_marker_is_an_error(bad, text):
    error = bad(items=f"name: Key\ndescription: {json.dumps(text)}")
    assert error.place.line == 2
    assert "[/ST]" in str(error)


@pytest.mark.parametrize(
    "text",
    ["[St Orrin] and [St. Anne]", "[Strength] [STOP]", "[ST ELEVATION] at [ST. MARY'S]", "1st]"],
)
def test_other_brackets_are_text(good, text):
    assert good(items=f'name: Key\ndescription: "{text}"').entries[0].description == text
