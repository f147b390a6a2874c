"""Every card gets a picture that fits it, and no picture costs a card."""

import pytest
from PIL import Image

from cardgen.edit.snapshot import GameSnapshot
from cardgen.icons import game_icons, is_in_library, library_url, read_table
from cardgen.load.game import load
from cardgen.model.icon_credit import uses_game_icons
from cardgen.model.icon_words import icon_for_name, icon_for_word
from cardgen.preview.icon_search import icons_for
from tests.commands import run
from tests.pdfs import build, built, images_of, page_texts, problems_of, text_of
from tests.printing.samples import edit, encoded

DOWNLOAD = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path d="M0 0h512v512H0z"/>
<path fill="#fff" d="M200 200h100v100H200z"/></svg>"""


def test_every_word_has_an_icon_that_exists_and_automatic_ones_are_of_one_style():
    for table in ("things", "weapon", "power", "obstacle", "vague"):
        assert set(read_table(table).values()) - game_icons() <= {"none"}
    for table in ("rpg-awesome", "kept-names", "former-words"):
        assert all(map(is_in_library, read_table(table).values()))


@pytest.mark.parametrize(
    ("kind", "name", "icon"),
    [
        ("weapon", "Bow of the Warden", "bow-arrow"),
        ("weapon", "Wooden Club", "wood-club"),
        ("weapon", "Golf Club", ""),
        ("weapon", "Hawthorn Stake", "stake-hammer"),
        ("weapon", "Frostblade +1", "broadsword"),
        ("item", "Silk Bow", ""),
        ("item", "Beautiful Dress", "ample-dress"),
        ("item", "Ritual Chalk", ""),
        ("item", "Bundle of Love Letters", "love-letter"),
        ("item", "Scroll of Keys", "scroll-unfurled"),
        ("item", "Map Fragment", "treasure-map"),
        ("item", "Gun Cotton", ""),
        ("item", "50 ft of Rope", "rope-coil"),
        ("item", "Toad Named Gerald", "frog"),
        ("item", "Portrait Dated 1743", "portrait"),
        ("item", "The Stolen Letter", "envelope"),
        ("item", "Holomap", "treasure-map"),
        ("weapon", "Mace from the Suit of Armour", "flanged-mace"),
        ("power", "Weather Control", "raining"),
        ("power", "Total Control", "puppet"),
        ("power", "Drive Like Hell", "steering-wheel"),
        ("power", "Back to the Drawing Board", ""),
        ("obstacle", "Snowed-In Driveway", "snowflake-2"),
        ("item", "The Butler’s Keys (rusty)", "key"),
        ("item", "Deck of Cards", "poker-hand"),
        ("item", "Last Will", "scroll-quill"),
        ("power", "Iron Will", "brain"),
        ("power", "Gift of Healing", "healing"),
        ("obstacle", "Door to the Safe", "wooden-door"),
        ("power", "Cure Poison", "healing"),
        ("power", "Detect Lies", "scales"),
        ("power", "Disarming Charm", "drop-weapon"),
        ("weapon", "Whisper, the Assassin's Knife", "bowie-knife"),
        ("weapon", "Slashing Tiger", ""),
        ("weapon", "Rivet Gun", ""),
        ("item", "Music Box", ""),
        ("item", "Silk Handkerchief", ""),
        ("obstacle", "Ruined Prospects", ""),
        ("obstacle", "Snooty Concierge", "ringing-bell"),
    ],
)
def test_an_icon_follows_what_the_name_is_about(kind, name, icon):
    assert icon_for_name(name, kind) == icon


def test_a_word_that_must_get_no_icon_is_not_the_name_of_one():
    assert icon_for_word("red herring") == ""


def test_a_word_too_unsure_to_choose_an_icon_still_works_where_it_is_typed():
    assert icon_for_name("Capsule", "item") == "" and icon_for_word("capsule") == "pill"


def test_a_name_that_a_released_game_typed_still_gets_a_picture_of_the_same_thing(make_game):
    meant = {
        "anchor": "anchor",
        "mdi-anchor": "mdi-anchor",
        "email-outline": "mdi-email-outline",
        "mouse": "mdi-mouse",
        "game-mouse": "mouse",
        "rpg-anvil": "anvil",
        "rpg-bear-trap": "wolf-trap",
        "sheriff": "law-star",
        "Tommy Gun": "thompson-m1928",
        "shotgun": "sawed-off-shotgun",
    }
    items = "".join(f"- {{name: {typed}, icon: {typed}}}\n" for typed in meant)
    game, _ = load(make_game(items=items))
    assert {entry.icon_name: entry.icon for entry in game.entries} == {
        typed: library_url(name) for typed, name in meant.items()
    }


def test_the_icon_search_offers_names_that_give_the_icon_shown(make_game):
    found = [
        icon["name"] for icon in icons_for(GameSnapshot(make_game(), {}), "", "mouse")["icons"]
    ]
    assert found.index("game-mouse") < found.index("mdi-mouse") and "mouse" not in found


@pytest.mark.parametrize(
    ("language", "item", "is_owed"),
    [
        ("en", "name: Rope", True),
        ("de", "name: Rope", False),
        ("en", "{name: Rope, icon: none}", False),
        ("en", "{name: Rope, icon: mdi-anchor}", False),
        ("de", "{name: Seil, icon: anchor}", True),
        ("en", "{name: Thing, sealed: {when: you look, text: 'An :anchor: here.'}}", True),
    ],
)
def test_the_credit_is_owed_only_for_icons_of_game_icons_net(make_game, language, item, is_owed):
    game, _ = load(make_game(f"name: T\nruleset: met\nlanguage: {language}", items=item))
    assert uses_game_icons(game.entries, game.language) == is_owed


def test_each_choice_of_icon_is_drawn_differently(make_game):
    game = make_game(
        files={"icons/someone/odd-thing.svg": DOWNLOAD}, items="name: Lantern\nicon: ~"
    )
    inks, last = [], "~"
    for icon in ("~", "mdi-anchor", "Odd Thing", "none"):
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
