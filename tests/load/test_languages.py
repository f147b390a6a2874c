"""`language: de` and the others print in that language, and change nothing that a game says."""

import pytest
import yaml

from cardgen.model.binder_labels import BINDER_LABELS
from cardgen.model.entries import Obstacle, Power
from cardgen.model.label_files import LANGUAGES, translation
from cardgen.model.labels import default_labels
from cardgen.rules import RULESETS
from cardgen.rules.fragment import encode
from cardgen.rules.mechanics import Ways
from cardgen.rules.met_wording import IN_A_CODE
from cardgen.text import comparable, placeholders_in

each_language = pytest.mark.parametrize("language", ["de", "es", "fr", "it"])
ENGLISH = {name: default_labels(rules) for name, rules in RULESETS.items()}
MET = "name: T\nruleset: met\n"
GERMAN = MET + "language: de\n"


@each_language
def test_every_language_has_every_label_with_its_placeholders_and_no_others(language):
    def placeholders(labels):
        return {key: set(placeholders_in(text)) for key, text in labels.items()}

    for ruleset, english in ENGLISH.items():
        wanted, given = placeholders(english), placeholders(translation(language, ruleset).labels)
        assert sorted(given.keys() - wanted.keys()) == [], f"{ruleset} has no such labels"
        assert [key for key in given if given[key] != wanted[key]] == [], "other placeholders"
        assert [key for key in wanted if key not in given] == [], f"missing for {ruleset}"


@each_language
def test_a_label_that_differs_between_rulesets_differs_in_translation(language):
    meanings = {}
    for ruleset, english in ENGLISH.items():
        for key, text in translation(language, ruleset).labels.items():
            # A language may well have one word for both "skill" and "ability".
            if len(english[key].split()) > 2:
                assert meanings.setdefault((key, text), english[key]) == english[key], key


@each_language
def test_sentences_use_the_languages_one_word_for_willpower(language):
    """Otherwise a game's own word for it would not reach them."""
    for ruleset, english in ENGLISH.items():
        labels = translation(language, ruleset).labels
        with_word = (key for key in labels if "Willpower" in english[key])
        assert [key for key in with_word if labels["willpower"] not in labels[key]] == []


@each_language
def test_no_label_for_a_qr_code_is_longer_than_its_english(language):
    """Every byte makes the code larger."""
    for ruleset, english in ENGLISH.items():
        labels = translation(language, ruleset).labels
        in_a_code = (key for key in labels if key in IN_A_CODE or key.endswith("_in_short"))
        longer = [
            key for key in in_a_code if len(labels[key].encode()) > len(english[key].encode())
        ]
        assert longer == [], ruleset


@each_language
def test_every_name_in_the_rules_has_a_word_of_its_own(language, good):
    names = yaml.safe_load((LANGUAGES / f"{language}.yaml").read_bytes())["names"]
    assert names.keys() == {name for rules in RULESETS.values() for name in rules.terms()}
    assert len(set(map(comparable, names.values()))) == len(names)
    for ruleset, rules in RULESETS.items():
        words = good(f"name: T\nruleset: {ruleset}\nlanguage: {language}").words
        assert words.terms == {name: names[name] for name in rules.terms()}


@pytest.mark.parametrize(
    ("tag", "title"),
    [("de-AT", "Besetzung"), ("DE_ch", "Besetzung"), ("fr", "Distribution"), ("pt-BR", "Cast")],
)
def test_a_region_has_the_words_of_its_language(good, tag, title):
    assert good(f"{MET}language: {tag}").words("cast") == title


def test_a_games_own_labels_win(good):
    labels = "labels: {cast: Rollen, Brawl: Raufen, Willpower: Mut, versus: wider}"
    words = good(GERMAN + labels).words
    assert (words("cast"), words.terms_of(["Brawl", "Dodge"])) == ("Rollen", "Raufen, Ausweichen")
    assert words("site_spent") == "Streiche 1 Mut auf deinem Bogen ab."
    assert words("signature") != BINDER_LABELS["signature"]


def test_english_and_translated_names_give_the_same_codes(good):
    def code(settings, challenge, requires):
        game = good(settings, obstacles=f"name: A\nchallenge: {challenge}\nrequires: {requires}")
        challenge, *gates = (way.test for way in game.all(Obstacle)[0].ways)
        return encode(Ways((challenge,), tuple(gates)))

    english = "Mental + Lore (Feen) vs Difficult", "[Stealth 2, Willpower 3 and Wits focus]"
    german = (
        "Geistig + Geheimwissen (Feen) vs Schwer",
        "[Heimlichkeit 2, Willenskraft 3 and Geistesschärfe focus]",
    )
    assert code(MET, *english) == code(GERMAN, *english) == code(GERMAN, *german)


def test_translated_names_are_read_on_sheets_and_cards(good):
    game = good(
        "name: T\nruleset: d6\nlanguage: de",
        files={"characters.csv": "Name,Geschick,Fahren\nAda,3,2\n"},
        weapons="{name: Axt, bonus: 1, abilities: Nahkampf, damage: 2 tödlich, range: 1 Runde}",
    )
    ada, axe = game.by_id["ada"], game.by_id["axt"]
    assert (ada.attributes["Dexterity"], ada.abilities) == (3, {"Drive": 2})
    assert (axe.abilities, axe.damage.type, axe.range) == (("Melee",), "Lethal", "1 Turn")


@pytest.mark.parametrize(
    ("settings", "sheet", "name"),
    [
        ("rules: {skills: {add: [Heimlichkeit]}}", "", "Stealth"),
        ("labels: {Subterfuge: Heimlichkeit}", "", "Stealth"),
        ("labels: {willpower: Ausdauer}", "", "Stamina"),
        ("rules: {pools: {Ausweichen: Physical + Dodge}}", "", "Dodge"),
        ("rules: {skills: {add: [Larceny]}}", "", "Larceny"),
        ("", "traits: {Heimlichkeit (Wald): 2}", "Stealth"),
        ("", "tracks: {Verletzt: 2}", "Injured"),
        ("", "tracks: {Willenskraft: 2}", "Willpower"),
    ],
)
def test_a_translation_gives_way_to_a_name_of_the_games_own(good, settings, sheet, name):
    words = good(GERMAN + settings, characters=f"name: Ada\n{sheet}").words
    assert (words.term(name), words.term("Brawl")) == (name, "Handgemenge")


def test_two_folded_notes_never_get_one_name(good, monkeypatch, tmp_path):
    (tmp_path / "de.yaml").write_text("{names: {}, all: {success: Erfolg, failure: Fehlschlag}}")
    monkeypatch.setattr("cardgen.model.label_files.LANGUAGES", tmp_path)
    words = good(GERMAN + "labels: {exceptional_success: Erfolg}").words
    assert (words("success"), words("failure")) == (ENGLISH["met"]["success"], "Fehlschlag")


def test_what_a_game_already_says_keeps_its_meaning(good):
    def read(settings):
        game = good(
            settings,
            characters="{name: Ada, traits: {Sicherheit: 2, Willenskraft: 1}}",
            items="name: Medizin",
            powers="{name: Blick, pool: Geistig + Okkultismus}",
            obstacles="""
            name: Tür
            challenge: Mental + Sicherheit vs 8
            requires:
              - Willenskraft 1
              - Medizin
              - Lore 1 to finde Sagen, Bildung
            """,
        )
        return game.all(Obstacle)[0].ways, game.all(Power)[0].own_pool

    assert read(GERMAN) == read(MET)
