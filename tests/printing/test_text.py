"""Letters of every script, and Markdown that leaves rules text alone."""

import json
import shutil

import pikepdf
import pytest

from cardgen.typeset.resources.fonts import installed_file
from tests.pdfs import build, built, letters_of, occurrences, problems_of, text_of


def card(make_game, description, game="name: T\nruleset: met", **more):
    folder = make_game(
        game,
        items=json.dumps([{"name": "It", "description": description}], ensure_ascii=False),
        **more,
    )
    return built(folder, only=["cards"], card="a6") / "reprint/cards.pdf"


def fonts_in(path):
    with pikepdf.open(path) as pdf:
        fonts = [
            thing
            for thing in pdf.objects
            if isinstance(thing, pikepdf.Dictionary) and "/BaseFont" in thing
        ]
        return {str(font.BaseFont).partition("+")[2] for font in fonts}


def test_rules_text_prints_as_typed(make_game):
    lines = ["2d6*2 or 1d6*3", "Cloak & <Dagger>", "+ 2 to Brawl", "> 3 successes", "[Note]: x", "# 1 fan", "{{ 7*7 }}",
             "a_b_c", "R&D;", "<img src=x>", "Name: ____", "C:\\dir", "3 * 4 * 5", "(*) rare, (*) cursed",
             "2d6 *2 or 1d6* 3", "s**t and f**k", "Bonus +2*", "* 2 at night"]  # fmt: skip
    assert " ".join(lines) in text_of(card(make_game, "\n".join(lines)))


def test_simple_markdown_is_set(make_game):
    pdf = card(make_game, "**Bold** and *slanted*.\n\n- 1 Health\n- second\n\n3. third")
    assert "Bold and slanted. • 1 Health • second 3. third" in text_of(pdf)
    left_edges = [
        occurrences(letters_of(pdf), word)[0][0].top
        for word in ("Bold", "Health", "second", "third")
    ]
    assert left_edges == sorted(set(left_edges))


def test_lines_wrapped_in_an_editor_flow_again_and_verse_does_not(make_game):
    wrapped = (
        "This line was wrapped by an editor, which stopped it just after the\nword that fitted."
    )
    letters = letters_of(card(make_game, f"{wrapped}\n\nRoses are red\nViolets"))
    lefts = {word: occurrences(letters, word)[0][0].left for word in ("This", "word", "Violets")}
    assert lefts["word"] > lefts["This"] + 3 > lefts["Violets"]


@pytest.mark.parametrize("theme", ["gothic", "dossier", "plain"])
def test_latin_greek_and_cyrillic_need_no_system_font(make_game, theme):
    sample = "Żółć Ağaç Việt Þór Ωμέγα Жизнь Їжак"
    game = make_game(
        f"name: T\nruleset: met\ntheme: {theme}",
        items=f"- {{name: {sample}, description: '*{sample}*'}}",
    )
    pdf = built(game, only=["cards"], card="a6") / "reprint/cards.pdf"
    assert text_of(pdf).count(sample) == 2
    assert all(font.startswith("cardgen") for font in fonts_in(pdf)), fonts_in(pdf)


def test_right_to_left_text_reads_from_the_right(make_game):
    letters = letters_of(card(make_game, "אאא **בבב** גגג"))
    lefts = [next(letter.left for letter in letters if letter.text == text) for text in "אבג"]
    assert lefts == sorted(lefts, reverse=True)


def test_right_to_left_words_keep_their_order_in_an_english_sentence(make_game):
    letters = letters_of(card(make_game, "It reads אאא **בבב** גגג in letters of gold"))
    lefts = [next(letter.left for letter in letters if letter.text == text) for text in "אבג"]
    assert lefts == sorted(lefts, reverse=True)


def test_a_letter_that_no_font_has_is_an_error_every_time(make_game):
    game = make_game(items="- name: Rune\n  description: It says \U0010fffd.")
    for _ in range(2):
        problems = problems_of(build(game, only=["cards"]))
        assert "items.yaml:2:16: error: no font has" in problems
        assert (
            "U+10FFFD" in problems and 'description of "Rune"' in problems and "fonts/" in problems
        )
    assert not (game.parent / "out").exists()


def test_a_games_own_font_is_used(make_game):
    game = make_game(
        "name: T\nruleset: met\ntheme: {text_font: Fira Sans Thin}",
        items="- {name: It, description: iiii}",
    )
    assert 'there is no font "Fira Sans Thin"' in problems_of(build(game))
    from fontTools.ttLib import TTFont

    (game / "fonts").mkdir()
    with TTFont(
        shutil.copy(installed_file("IBM Plex Mono", "Regular"), game / "fonts/own.ttf")
    ) as font:
        for record in font["name"].names:
            record.string = "Fira Sans Thin" if record.nameID in (1, 16) else record.string
        font.save(game / "fonts/own.ttf")
    first, second, *_ = occurrences(
        letters_of(built(game, only=["cards"]) / "reprint/cards.pdf"), "iiii"
    )[0]
    # A typewriter's "i" is 0.6 em wide.
    assert second.left - first.left == pytest.approx(0.6 * 10 * 25.4 / 72, abs=0.05)
