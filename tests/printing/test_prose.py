"""What is typed is what prints."""

import re
from html import unescape

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from cardgen.typeset.prose.blocks import prose
from tests.pdfs import built, letters_of, occurrences, text_of


def as_read(text):
    """The printed lines, with emphasis shown as /italic/ and =bold=."""
    html = re.sub("</?strong>", "=", re.sub("</?em>", "/", str(prose(text))))
    return (
        unescape(re.sub("<[^>]*>", "", re.sub("<br>|</p>|</span>(?!</p>)", "\n", html)))
        .replace("\xa0", " ")
        .rstrip("\n")
    )


@pytest.mark.parametrize(
    "text",
    [
        *[
            "Card ****-****-1234",
            "SSN ***-**-6789",
            "555-**-** or (***) ***-0199",
        ],
        *[
            "**/**/1897",
            "12/**/** at **:**",
            "**-12-**",
            "*#06#*",
            "Lord B*** met ***ia at the ****",
            "*1*2*3*",
        ],
        *[
            "5* hotel, 2 * 3 * 4, a*b*c, d*mn, f***, **",
            "**a*",
            "* * *",
            "p*ss w*rd",
        ],
        *[
            "__/__/1897",
            "_A_E",
            "__admin__",
            "_secret_.txt",
            "M__t at the _ld mil_",
            "_so it goes_",
        ],
        *[
            "- / -2",
            "2. Auflage",
            "- 1 Health",
            "* rare",
            "... ---   -- .\n- .... .   -.-",
            "A B   D\n  F G",
        ],
        "root shell:\n# Password accepted",
        "# Password accepted\n# Welcome",
        r"\\server\*share, C:\* and logs\*.txt",
        "You are hit.\n- 1 Health",
        "Effects:\n+ 2 Brawl\n- 1 Health\n- 2 Wits",
        "Come at once.\n- Ada",
        "|\n|-|",
        "`code` ~gone~ [x](y) <q>z</q> & C:\\new\\_dir_",
    ],
)
def test_marks_print_as_typed(text):
    assert as_read(text) == text


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("*Two hands. Damage 2*", "/Two hands. Damage 2/"),
        ("**+1** to **2 Blood**, **Note:** (*“so”*).", "=+1= to =2 Blood=, =Note:= (/“so”/)."),
        ("***All*** of **it *and* more**", "/=All=/ of =it /and/ more="),
        ("**Say *no***", "=Say /no/="),
        ("***No*, she said**", "=/No/, she said="),
        ("**this**/**that**", "=this=/=that="),
        ("**Pin** ****-12", "=Pin= ****-12"),
        (r"\*not slanted\*", "*not slanted*"),
        ("*12 May 1897*", "/12 May 1897/"),
        ("word " * 11 + "well-\nknown", "word " * 11 + "well-known"),
        ("Ring.<br>Wait.<BR />Go.", "Ring.\nWait.\nGo."),
        ("- one\n  - two\n7. three", "•\u2002one\n•\u2002two\n7.\u2002three"),
        ("Lose:\n- -2 points", "Lose:\n•\u2002-2 points"),
        ("word " * 11 + "pre-\nand post-war", "word " * 11 + "pre- and post-war"),
        ("Wort " * 11 + "Ein-\nund Ausgang", "Wort " * 11 + "Ein- und Ausgang"),
        ("word " * 11 + "black-\nand-white", "word " * 11 + "black-and-white"),
        ("```TOP SECRET\nabc\n``` END", "TOP SECRET\nabc\nEND"),
        ("# Title\nText\n\n# Next\n## Part", "TitleText\nNextPart"),
        ("### Smaller", "Smaller"),
        (r"2d6\*2, 5 \* 3 and f\*\*k", "2d6*2, 5 * 3 and f**k"),
    ],
)
def test_emphasis_breaks_and_lists(text, read):
    assert as_read(text) == read


@given(st.text("ab1 _*\n-.<&`", max_size=30))
def test_only_stars_and_bullets_can_change_and_tags_pair_up(text):
    assume(not re.search("^ *_{3,} *$", text.strip(), re.MULTILINE))
    html = str(prose(text.strip()))
    assert re.sub(r"[\s*•`/=-]", "", as_read(text.strip())) == re.sub(r"[\s*`-]", "", text)
    opened = []
    for closing, name in re.findall(r"<(/?)(?!br)(\w+)", html):
        assert opened.pop() == name if closing else opened.append(name) is None
    assert not opened


@pytest.mark.parametrize(
    "text",
    [
        "Dear Ann, I write to you from the house on the hill, where\n"
        "Every window looks out upon the grey and restless water,\n"
        "and nobody who comes to the door is ever turned aside, so\n"
        "Doubt nothing that I have told you of the house or the hill\nOr me.",
        "paid to Messrs Harker and Sons for fifty boxes of earth .... 120\npaid to the harbour master",
        "19:00 The guests arrive at the hall and are shown to their seats\n19:30 Dinner",
        "anna: did you move the body like i told you to do last night\nbob: yes",
        "jan 3  paid to Mr Hargreaves for the carriage and horses  4s 6d\njan 4  paid again",
        "the first rule of the house is that nobody leaves before dawn.\nthe second is silence.",
    ],
)
def test_verse_ledgers_and_timetables_keep_their_lines(text):
    assert as_read(text) == text


def test_a_wrapped_paragraph_flows_even_before_a_name():
    text = (
        "You came to the city in the spring, with a letter for your\n"
        "uncle and no money at all. He sent you on to the house of\n"
        "Lady Vane, who has kept you ever since, and never said why.\n"
        "Tonight you mean to ask."
    )
    assert as_read(text) == text.replace("\n", " ")
    assert as_read("Do:\n- " + text) == "Do:\n•\u2002" + text.replace("\n", " ")


def test_gaps_and_columns_reach_the_paper(make_game):
    wide = "W" * 25 + " Z"
    text = f"Q Y     J\n\n```\nA B   D\n  F *G*\nIiiiiiL\n{wide}\n```"
    game = make_game(items="name: It\ncode: '1'\ndescription: |\n  " + text.replace("\n", "\n  "))
    letters = letters_of(built(game, only=["cards"]) / "reprint/cards.pdf")
    at = {name: occurrences(letters, name)[-1][0] for name in "QYJBDFGLZ"}
    assert at["J"].left - at["Y"].right > 3 * (at["Y"].left - at["Q"].right)
    assert at["B"].left == pytest.approx(at["F"].left, abs=0.2) and at["D"].left == pytest.approx(
        at["L"].left, abs=0.2
    )
    assert occurrences(letters, "*G*") and at["Z"].top == pytest.approx(
        occurrences(letters, "WWW")[0][0].top, abs=0.2
    )


def test_a_rating_prints_its_numeral(make_game):
    traits = "{Notes: [Sleeps in Room 4, Locker code 0, Luck +2, Version 2.0], Gifts: {Sight: 3}}"
    game = make_game(characters=f"{{name: Ann, skills: Lore 2, traits: {traits}}}")
    sheet = text_of(built(game, only=["sheets"]) / "reprint/sheets.pdf")
    for typed in (
        "Sleeps in Room 4",
        "Locker code 0",
        "Luck +2",
        "Version 2.0",
        "Sight 3",
        "Lore 2",
    ):
        assert typed in sheet


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("<B>Parry:</B> <i>one</i> <u>blow</u>", "<b>Parry:</b> <i>one</i> <u>blow</u>"),
        ("10<sup>2</sup> H<sub>2</sub>O", "10<sup>2</sup> H<sub>2</sub>O"),
        ("~~five~~ <s>four</s> ~~~ 3~4", "<s>five</s> <s>four</s> ~~~ 3~4"),
        ("&amp; &lt;b&gt;&#42; &rarr; R&D; &#0;", "&amp; &lt;b&gt;* → R&amp;D; &amp;#0;"),
        ("<b>open <em>x</em>", "&lt;b&gt;open &lt;em&gt;x&lt;/em&gt;"),
        ("*a <b>b* c</b>", "<em>a &lt;b&gt;b</em> c&lt;/b&gt;"),
        ("<i>one\n\ntwo</i>", "<i>one</i></p><p><i>two</i>"),
        ("[the map](https://example.org/)", "the map (example.org)"),
        ("[a.org/x](http://a.org/x) [x](y)", "a.org/x [x](y)"),
        ("*10* and *ten* and *10 or 20*", "<em>10</em> and <em>ten</em> and <em>10 or 20</em>"),
    ],
)
def test_tags_entities_and_links(typed, html):
    assert prose(typed) == f"<p>{html}</p>"
