import pytest

from cardgen.geometry import Size
from cardgen.load.settings.printing import read_overrides
from cardgen.model.entries import CARDS, Way
from cardgen.model.settings import PRINTED_KINDS
from cardgen.rules.mechanics import Damage
from tests.load.samples import D6, MET
from tests.rules.shorthand import challenge

POKER, TAROT, A4 = Size(63, 88), Size(70, 120), Size(210, 297)


def test_usual_print_settings(good):
    printing = good().printing
    assert set(printing) == {"", *PRINTED_KINDS}
    cards = {kind: settings.card for kind, settings in printing.items() if settings.card}
    assert cards == dict.fromkeys(CARDS, POKER) | {"badge": Size(85, 55)}
    assert {"weapon", "item", "power"} <= set(CARDS) and "handout" not in CARDS
    assert {settings.paper.size for settings in printing.values()} == {Size(215.9, 279.4)}


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("card: Tarot", TAROT),
        ("card: 70x120", TAROT),
        ("card: 7 × 12 cm", TAROT),
        ("card: [70, 120]", TAROT),
        ("card: {width: 70 mm, height: 12cm}", TAROT),
        ("card: 2.5in x 3,5 in", Size(63.5, 88.9)),
        ("back_offset: [0.5, -1]", (0.5, -1)),
        ("bleed: 0.125 in", 3.175),
        ("gutter: 2", 2),
        ("margin: 0", 0),
        ("backs: Duplex", "duplex"),
        ("flip: short edge", "short"),
        ("large_print: yes", True),
    ],
)
def test_print_settings(good, line, value):
    assert getattr(good(f"{MET}print:\n  {line}").printing["item"], line.partition(":")[0]) == value


def test_a_kind_wins_over_the_game_and_the_command_line_over_both(good):
    settings = (
        MET
        + "print: {card: mini, backs: fold, weapons: {card: tarot, backs: duplex}, obstacle: {card: a6}}"
    )
    printing = good(settings).printing
    assert (printing["weapon"].card, printing["weapon"].backs) == (TAROT, "duplex")
    assert (printing["item"].card, printing["item"].backs) == (Size(44, 67), "fold")
    forced = good(settings, overrides={"card": "poker", "backs": "none", "paper": "A4"}).printing
    assert (forced["weapon"].card, forced["weapon"].place.file) == (POKER, "--card")
    assert (forced["obstacle"].card, forced["character"].card) == (Size(105, 148), None)
    assert {(settings.backs, settings.paper.size) for settings in forced.values()} == {("none", A4)}


def test_a_stock_brings_its_paper(good):
    printing = good(MET + "print: {paper: a4, card: Avery 5371}").printing
    assert printing["item"].card[2:] == (Size(88.9, 50.8), 2, 5, 19.05, 12.7, Size(88.9, 50.8))
    assert (printing["item"].paper.name, printing["character"].paper.name) == ("Letter", "A4")


def test_a_stock_of_ones_own_is_centred_unless_placed(good):
    game = good(
        MET
        + "stocks: {mine: {paper: a4, card: poker, columns: 2, rows: 3, top: 5}}\nprint: {card: mine}"
    )
    assert (game.printing["item"].card.left, game.printing["item"].card.top) == (42, 5)


def test_overrides_without_a_game():
    settings, problems = read_overrides(
        {"paper": "a4", "back_offset": "0.5,-1", "large_print": "no"}
    )
    assert (settings.paper.size, settings.back_offset, settings.card, problems) == (
        A4,
        (0.5, -1),
        None,
        [],
    )
    _, problems = read_overrides({"paper": "a44", "back_offset": "1"})
    assert [problem.place.file for problem in problems] == ["--back-offset", "--paper"]


def test_the_url(good, bad):
    settings = MET + "reference_url: https://example.org/a"
    assert good(settings).reference_url == "https://example.org/a"
    assert (
        good(settings, overrides={"url": "http://10.0.0.2:8000"}).reference_url
        == "http://10.0.0.2:8000"
    )
    assert bad(overrides={"url": "example.org"}).place.file == "--url"


def test_theme_and_language(good):
    assert good(MET + "theme: Dossier").theme.name == "dossier"
    game = good(
        MET + "theme: {accent: '#A00', ink: dark blue, text_font: Fira Sans}\nlanguage: pt_BR"
    )
    assert (game.theme[:5], game.language) == (
        ("gothic", "#aa0000", "#00008b", "", "Fira Sans"),
        "pt-BR",
    )


def test_house_rules(good):
    rules = """rules:
      attributes: {cap: 12, add: Spirit}
      skills: {add: [Piloting], remove: driving, cap: 6}
      difficulties: {standard: 10, Trivial: 2, remove: Epic}
      automatic_success: no
      willpower: 4
      health: {Fine: 2, Hurt: 1}
    """
    character, obstacle = (
        game := good(
            MET + rules,
            characters="name: A\nattributes: Spirit 12\nskills: Piloting 6",
            obstacles="name: B\nchallenge: Spirit + Piloting vs Standard",
        )
    ).entries
    assert (character.willpower, obstacle.automatic_success) == (4, False)
    assert obstacle.challenge == (Way(challenge("Spirit", "Piloting", 10)),)
    assert list(game.rules.difficulties) == [
        "Trivial",
        "Easy",
        "Standard",
        "Difficult",
        "Challenging",
    ]
    assert game.rules.health == {"Fine": 2, "Hurt": 1}
    assert game.rules.abilities.find("Drive") is game.rules.abilities.find("Driving") is None


def test_house_rules_for_equipment_and_resisting(good):
    rules = """rules:
      bonus_cap: 5
      lowest_bonus: -1
      damage_types: {add: Fire}
      ranges: {only: [Near, Far]}
      abilities: {add: Lies}
      resisted_by: {lies: alertness}
    """
    game = good(
        D6 + rules,
        weapons="- {name: A, bonus: 5, damage: Fire, range: far}\n- {name: B, bonus: −1}",
    )
    assert game.entries[0].gear[1:5] == (5, (), Damage(1, "Fire"), "Far")
    assert game.entries[1].gear.bonus == -1
    assert game.rules.resisted_by["Lies"] == "Alertness"


def test_own_fields_print_in_the_order_declared(good):
    game = good(
        MET + "fields: {items: 'Value, Sale Price'}", items="name: A\nsale_price: 1.10\nVALUE: No"
    )
    assert list(game.entries[0].extras.items()) == [("Value", "No"), ("Sale Price", "1.10")]


def test_labels_by_key_english_or_term(good):
    labels = "labels: {damage: Schaden, No bonus: Kein Bonus, lethal: Tödlich, resists: '{attack}: {defence}'}"
    game = good(D6 + labels, weapons="name: Axt\ndamage: 2 tödlich")
    assert (game.words("damage"), game.words("no_bonus")) == ("Schaden", "Kein Bonus")
    assert game.words("resists", attack="A", defence="B") == "A: B"
    assert game.entries[0].gear.damage == Damage(2, "Lethal")
    assert game.words.damage(game.entries[0].gear.damage) == "2 Tödlich"


def test_a_translated_difficulty_is_read(good):
    game = good(
        MET + "labels: {Easy: Leicht}", obstacles="name: A\nchallenge: Mental + Lore vs leicht"
    )
    assert game.entries[0].challenge[0].test.difficulty == 5


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("print: {paper: a44}", 'did you mean "a4"'),
        ("print: {card: 5 x 3}", "millimetres"),
        ("print: {bleed: -1}", "from 0"),
        ("print: {back_offset: 1}", "two lengths"),
        ("print: {weapon: {crad: mini}}", 'did you mean "card"'),
        ("print: a4", "paper: ..."),
        (
            "stocks: {mine: {paper: a4, card: poker, columns: 4, rows: 1}}",
            "its paper is only 210 x 297 mm",
        ),
        (
            "stocks: {mine: {paper: a4, card: poker, columns: 2, rows: 1, pitch: 60 x 88}}",
            "overlap",
        ),
        ("reference_url: javascript:alert(1)", "https://"),
        ("reference_url: https://example.org/#x", '"#"'),
        ("reference_url: https://example.org/?x", '"?"'),
        ("theme: gothik", 'did you mean "gothic"'),
        ("theme:\n  accent: #aa0000", "quotes"),
        ("theme: {ink: 'red; x: y'}", "not a colour"),
        ("theme: {text_font: 'a\"; }'}", "font family"),
        ("language: German", "language code"),
        ("rules: {abilities: [Piloting]}", "add: ..."),
        ("rules: {abilities: {remove: Dirve}}", 'did you mean "Drive"'),
        ("rules: {attributes: {lowest: 6}}", "above the highest rating"),
        ("rules: {damage_types: {remove: [Bashing, Lethal]}}", "removes all"),
        ("rules: {difficulties: {Easy: 4}}", "do not use"),
        ("fields: {items: [ST Notes]}", "already"),
        ("labels: {damge: x}", 'did you mean "'),
        ("labels: {damage: '{amount}'}", "{amount}"),
        ("labels: {Lethal: Bashing}", "both print"),
        ("columns: {Schaden: damge}", 'did you mean "damage"'),
        ("columns: {wepons: {a: name}}", 'did you mean "weapons"'),
        ("---\nname: Again", "second"),
    ],
)
def test_mistakes_in_game_yaml(bad, line, said):
    error = bad(D6 + line)
    assert error.place.file == "game.yaml"
    assert error.place.line >= 3
    assert said in f"{error.message} {error.hint}"


def test_the_ruleset_is_never_guessed(bad):
    assert 'needs "ruleset"' in bad("name: Trial").message
    assert "met, d6" in bad("name: Trial\nruleset: fate").hint
