"""No word is lost."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.load.settings.theme import NAMES as THEMES
from tests.pdfs import (
    IS_THOROUGH,
    build,
    built,
    drawn,
    holds,
    images_of,
    letters_of,
    occurrences,
    problems_of,
    some_of,
    text_of,
    trims,
)

PRESETS = {
    "poker": (63, 88),
    "bridge": (57, 89),
    "tarot": (70, 120),
    "mini": (44, 67),
    "business": (85, 55),
    "index": (127, 76.2),
    "index-6x4": (152.4, 101.6),
    "a7": (74, 105),
    "a6": (105, 148),
    "avery-5371": (88.9, 50.8),
}
LONG_WORD = "Donaudampfschiffahrtskapitaensmuetzenrand"
LONG_NAME = (
    "The Most Serene and Entirely Unnecessary Ceremonial Halberd of the Northern Watch at Dusks"
)


def words(count, mark, seed=0):
    rng = random.Random(seed)
    return [f"{mark}{number}{'nodusmeatr'[: rng.randint(1, 5)]}" for number in range(count)]


def assert_visible(pdf, expected, size=None):
    """Each word is inked, 8 pt or more, inside a card, and clear of every QR code and of all other
    words.
    """
    letters, pages, images = (
        letters_of(pdf),
        drawn(pdf),
        [image.convert("L") for image in images_of(pdf, 127)],
    )
    cards = [trims(page, size) if size else [(6.5, 6.5, 209.4, 272.9)] for page in pages]
    codes = [[box for kind, box in page if kind == "qr"] for page in pages]
    # A word may be broken between cards, where the next card's heading comes in between.
    text, position, taken = "".join(letter.text for letter in letters), 0, set()
    for word in expected:
        found = (occurrences(letters, word) or [None])[0]
        if not found:
            cut = max(
                range(len(word)),
                key=lambda cut: cut * (text.find(word[:cut], position, position + cut + 80) >= 0),
            )
            found = (
                occurrences(letters[position:], word[:cut])[0]
                + occurrences(letters[position:], word[cut:])[0]
            )
        position = letters.index(found[-1])
        for letter in found:
            assert letter.points > 7.95, word
            assert any(holds(card, letter, -3) for card in cards[letter.page]), word
            for left, top, right, bottom in codes[letter.page]:
                gaps = (
                    left - letter.right,
                    letter.left - right,
                    top - letter.bottom,
                    letter.top - bottom,
                )
                assert max(gaps) > 1.4, word
            edges = [
                round(5 * edge) + reach
                for edge, reach in zip(letter[2:6], (-1, -1, 1, 1), strict=True)
            ]
            assert images[letter.page].crop(edges).getextrema()[0] < 160, word
        spot = found[0].page, round(found[0].left), round(found[0].top)
        assert spot not in taken, word
        taken.add(spot)


@pytest.mark.parametrize("card", some_of(PRESETS, 3, "presets"))
def test_hard_texts_fit_every_preset(make_game, card):
    prose, lines = words(170, "p"), words(30, "l")
    stats = {
        "bonus": 2,
        "abilities": ["Melee", "Intimidation"],
        "damage": "2 Lethal",
        "durability": "3 Bashing",
    }
    weapons = [
        {"name": "Wordy", "description": " ".join(prose), **stats},
        {"name": LONG_NAME, "description": LONG_WORD, **stats},
        {"name": "Listed", "description": "\n".join(lines)},
    ]
    game = make_game("name: T\nruleset: d6", weapons=json.dumps(weapons))
    pdf = built(game, only=["cards"], card=card) / "reprint/cards.pdf"
    assert_visible(
        pdf,
        [*prose, "Unnecessary", "Ceremonial", "Dusks", LONG_WORD, *lines, "Bashing"],
        PRESETS[card],
    )


@settings(max_examples=12 if IS_THOROUGH else 6)
@given(
    count=st.integers(1, 260),
    card=st.sampled_from(list(PRESETS)),
    theme=st.sampled_from(THEMES),
    large_print=st.booleans(),
    line_length=st.sampled_from([1, 4, 1000]),
)
def test_every_word_is_visible_inside_its_card(
    tmp_path_factory, count, card, theme, large_print, line_length
):
    game, expected = tmp_path_factory.mktemp("fit") / "game", words(count, "w", seed=count)
    text = "\n".join(
        " ".join(expected[start : start + line_length]) for start in range(0, count, line_length)
    )
    game.mkdir()
    (game / "game.yaml").write_text(f"name: T\nruleset: met\ntheme: {theme}")
    (game / "items.yaml").write_text(
        json.dumps([{"name": "It", "bonus": 1, "skills": "Lore", "description": text}])
    )
    pdf = built(game, only=["cards"], card=card, large_print=large_print) / "reprint/cards.pdf"
    assert_visible(pdf, expected, PRESETS[card])
    if large_print:
        assert occurrences(letters_of(pdf), expected[0])[0][0].points > 11.95


def test_text_shrinks_before_it_continues_on_a_marked_card(make_game):
    def card_with(count):
        game = make_game(
            items=f"- {{name: It, code: ABC, description: {' '.join(words(count, 'w'))}}}"
        )
        pdf = built(game, only=["cards"]) / "reprint/cards.pdf"
        size = occurrences(letters_of(pdf), "w0")[0][0].points
        return len(trims(drawn(pdf)[0], (63, 88))), round(size, 1), text_of(pdf)

    assert card_with(20)[:2] == (1, 10)
    count, size, _ = card_with(50)
    assert count == 1 and 8 <= size < 10
    count, _, text = card_with(130)
    assert count == 2 and "1/2" in text and "It · ABC · continued 2/2" in text


@pytest.mark.parametrize("count", [540, 2000])
def test_a_long_note_grows(make_game, count):
    expected = words(count, "o")
    obstacle = {
        "name": LONG_NAME,
        "description": " ".join(expected),
        "challenge": "Mental + Lore vs 8",
    }
    pdf = (
        built(make_game(obstacles=json.dumps([obstacle])), only=["obstacles"])
        / "reprint/obstacles.pdf"
    )
    assert (len(drawn(pdf)) == 1) == (count == 540)
    assert_visible(pdf, [*expected[:-1:7], expected[-1], "exceptional"])


@pytest.mark.parametrize("card", ["", "a6", "poker"])
def test_sixty_traits_fit_a_sheet(make_game, card):
    traits = words(60, "t")
    character = {
        "name": LONG_NAME,
        "attributes": {"Physical": 10, "Social": 1, "Mental": 5},
        "skills": {"Investigation": 5},
        "traits": {"Gifts": dict.fromkeys(traits, 3)},
        "tracks": {"Blood": 40},
        "background": LONG_WORD,
    }
    size = f"\nprint: {{characters: {{card: {card}}}}}" * bool(card)
    game = make_game(f"name: T\nruleset: met{size}", characters=json.dumps([character]))
    assert_visible(
        built(game, only=["sheets"]) / "reprint/sheets.pdf", [*traits, LONG_WORD], PRESETS.get(card)
    )


def test_an_endless_word_keeps_every_letter(make_game):
    pdf = (
        built(make_game(items=f"- {{name: It, description: {'Ж&' * 1500}}}"), only=["cards"])
        / "reprint/cards.pdf"
    )
    assert text_of(pdf).count("Ж") == text_of(pdf).count("&") == 1500


def test_a_long_secret_stays_under_its_flaps(make_game):
    expected = words(700, "s")
    item = {"name": "Scroll", "sealed": [{"when": "you read it", "text": " ".join(expected)}]}
    pdf = built(make_game(items=json.dumps([item])), only=["sealed"]) / "reprint/sealed.pdf"
    assert_visible(pdf, expected[::5])
    assert text_of(pdf).count("you read it") > 1


@pytest.mark.parametrize(
    "style",
    [
        ".card p { white-space: nowrap }",
        ".card p { line-height: 0.2 }",
        ".card h1 { position: absolute; top: 70mm; right: 0 }",
        ".card p { margin-left: -20mm }",
    ],
)
def test_a_stylesheet_that_would_lose_text_is_an_error_naming_the_entry(make_game, style):
    items = f"- name: Quite a Long Name\n  description: {' '.join(words(30, 'w'))}"
    problems = problems_of(
        build(make_game(items=items, files={"templates/style.css": style}), only=["cards"])
    )
    assert (
        'items.yaml:2:16: error: the description of "Quite a Long Name" does not fit 63 x 88 mm'
        in problems
    )


def test_padding_under_the_last_line_never_keeps_a_card_from_continuing(make_game):
    items = [
        {"name": f"It{count}", "description": "\n".join(words(count, f"n{count}x"))}
        for count in range(26, 38)
    ]
    game = make_game(
        items=json.dumps(items), files={"templates/style.css": ".card { padding-bottom: 3.5mm }"}
    )
    pdf = built(game, only=["cards"]) / "reprint/cards.pdf"
    assert_visible(pdf, [item["description"].split()[-1] for item in items], (63, 88))


@pytest.mark.parametrize(
    "style", ["max-height: 8mm; overflow: hidden", "position: absolute; top: 25mm"]
)
def test_text_that_leaves_its_box_is_still_printed(make_game, style):
    expected = words(15, "w")
    game = make_game(
        items=f"- {{name: It, description: {' '.join(expected)}}}",
        files={"templates/style.css": f".card > p:not(.tag) {{{style}}}"},
    )
    assert_visible(built(game, only=["cards"]) / "reprint/cards.pdf", expected, (63, 88))


def test_a_list_nested_twenty_deep_stays_on_its_card(make_game):
    expected = words(20, "d")
    text = "\n".join(f"{'  ' * depth}- {word}" for depth, word in enumerate(expected))
    pdf = (
        built(make_game(items=json.dumps([{"name": "It", "description": text}])), only=["cards"])
        / "reprint/cards.pdf"
    )
    assert_visible(pdf, expected, (63, 88))


def test_a_template_of_ones_own_still_continues(make_game):
    expected = words(150, "w")
    template = "<h1>{{ name }}</h1><p>{{ description }}</p>"
    game = make_game(
        items=f"- {{name: It, description: {' '.join(expected)}}}",
        files={"templates/card.html": template},
    )
    assert_visible(built(game, only=["cards"]) / "reprint/cards.pdf", expected, (63, 88))
