"""Every card gets a picture that fits it, and no picture costs a card."""

import pytest
from PIL import Image

from cardgen.icons import library
from cardgen.model import icon_words
from tests.commands import run
from tests.pdfs import build, built, images_of, page_texts, problems_of, text_of
from tests.printing.samples import edit, encoded

DOWNLOAD = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path d="M0 0h512v512H0z"/>
<path fill="#fff" d="M200 200h100v100H200z"/></svg>"""


def test_every_word_has_an_icon_that_exists():
    assert set(icon_words._table().values()) - library().keys() == set()


@pytest.mark.parametrize(
    ("kind", "name", "icon"),
    [
        ("weapon", "Bow of the Warden", "bow-arrow"),
        ("item", "Silk Bow", ""),
        ("item", "Bow Tie", "bow-tie"),
        ("item", "Bundle of Love Letters", "email-outline"),
        ("item", "Scroll of Keys", "rpg-scroll-unfurled"),
        ("item", "Gun Oil", ""),
        ("item", "The Butler’s Keys (rusty)", "key-variant"),
        ("item", "Deck of Cards", "cards-playing-outline"),
        ("obstacle", "Door to the Safe", "door"),
    ],
)
def test_an_icon_follows_what_the_name_is_about(kind, name, icon):
    assert icon_words.icon_for_name(name, kind) == icon


def test_each_choice_of_icon_is_drawn_differently(make_game):
    game = make_game(
        files={"icons/someone/odd-thing.svg": DOWNLOAD}, items="name: Lantern\nicon: ~"
    )
    inks, last = [], "~"
    for icon in ("~", "anchor", "Odd Thing", "none"):
        edit(game, "items.yaml", f"icon: {last}", f"icon: {(last := icon)}")
        (page,) = images_of(built(game, only=["cards"]) / "reprint/cards.pdf", 50)
        inks.append(sum(255 - shade for shade in page.convert("L").tobytes()))
    assert len(set(inks)) == 4 and inks[3] < inks[2] < min(inks[:2])
    edit(game, "items.yaml", "icon: none", "icon: stethoskope")
    assert 'did you mean "stethoscope"' in problems_of(build(game))


def test_an_icon_stands_in_text_but_not_in_a_fenced_block(make_game):
    game = make_game(
        items="name: A\ndescription: |\n  Pay :skull: now.\n  ```\n  :skull: ![](x.png)\n  ```"
    )
    assert "Pay now. :skull: ![](x.png)" in text_of(built(game, only=["A"]) / "reprint/cards.pdf")


def test_a_picture_yields_to_the_text(make_game):
    own = [f"Stat{letter}" for letter in "ABCDEFGHIJ"]
    files = {"a.png": encoded(Image.new("RGB", (9, 9), "blue"), "PNG")}
    files["items.csv"] = f"Name,Image,{','.join(own)}\nGolem,a.png{',1' * len(own)}"
    game = make_game(f"name: T\nruleset: met\nfields: {{items: [{', '.join(own)}]}}", files)
    cards = text_of(built(game, only=["cards"]) / "reprint/cards.pdf")
    assert "StatJ" in cards and "2/2" not in cards and "No bonus" not in cards


def test_a_long_word_breaks_at_a_syllable_and_a_card_can_bear_the_games_name(make_game):
    settings = "name: Hofball\nruleset: met\nlanguage: de\ndate: Mai\nname_on_cards: yes"
    game = make_game(settings, items="name: Oberhofgeheimratsvorzimmerschlüsselbundanhänger")
    (cards,) = page_texts(built(game, only=["cards"]) / "reprint/cards.pdf")
    assert "zimmer" in cards and "Hofball · Mai" in cards and "zimmerschl" not in cards


def test_blanks_are_printed_on_request_and_are_no_part_of_the_set(make_game):
    out = built(game := make_game(items="name: Rope"))
    assert list(out.glob("print/blank*")) == []
    run("printed", game)
    built(game, only=["blanks"])
    assert "Security" in text_of(out / "reprint/blank-sheets.pdf")
    assert [
        text_of(out / f"reprint/blank-{name}.pdf").count("Name") for name in ("cards", "notes")
    ] == [9, 4]
    run("printed", game)
    assert list(built(game, changed=True).glob("reprint/*")) == []
