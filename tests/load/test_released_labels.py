"""A game's `labels` keep working, however the labels have been reworded since a release."""

import pytest
import yaml

from cardgen.load.settings.labels import labels_as_yaml, labels_schema
from cardgen.model.binder_labels import BINDER_LABELS
from cardgen.model.label_files import released_english
from cardgen.model.labels import default_labels
from cardgen.rules import RULESETS
from cardgen.text import comparable, placeholders_in

MET = "name: T\nruleset: met\n"


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("named_by", ["key", "first English", "last English"])
def test_every_released_label_is_printed_or_gets_a_warning(read, ruleset, named_by):
    rules = RULESETS[ruleset]
    defaults = default_labels(rules)
    english = {
        key: texts[0 if named_by == "first English" else -1]
        for key, texts in released_english(rules).items()
    }
    assert len(english) > 290
    names = {key: key if named_by == "key" else text for key, text in english.items()}
    labels = {names[key]: f"¡{text}" for key, text in english.items()}
    lines = yaml.safe_dump({"labels": labels}, width=9999, sort_keys=False)
    game, problems = read(f"name: T\nruleset: {ruleset}\n{lines}")
    assert game, "\n".join(map(str, problems))

    def fits(key):
        used = set(placeholders_in(english[key]))
        return key in defaults and used <= set(placeholders_in(defaults[key]))

    assert [key for key in english if fits(key) and game.words.labels[key][0] != "¡"] == []
    printed = {comparable(text) for text in game.words.labels.values()}
    unprinted = [text for text in labels.values() if comparable(text) not in printed]
    warnings = [one for one in problems if "leaves out" not in one.message]
    assert all("no longer" in one.message for one in warnings)
    # Several keys may have had one English text.
    assert len(set(unprinted)) <= len(warnings) <= sum(not fits(key) for key in english)


@pytest.mark.parametrize("name", ["site_in_gate", "'Gate {number}. {question}'", "Site in gate"])
def test_a_label_that_is_gone_gets_a_warning_and_is_listed_nowhere(read, name):
    game, (problem,) = read(f"{MET}labels: {{{name}: 'Tor {{number}}'}}")
    assert "no longer prints" in problem.message
    assert "site_in_gate" not in labels_as_yaml(game.rules, game.words)
    assert "site_in_gate" not in labels_schema(game.rules)["properties"]


def test_a_label_whose_placeholder_is_gone_gets_a_warning(read, monkeypatch):
    monkeypatch.setitem(BINDER_LABELS, "and_more", "{names} and others")
    game, (problem,) = read(MET + "labels: {and_more: '{names} und {count} weitere'}")
    assert "no longer has {count}" in problem.message
    assert game.words.labels["and_more"] == "{names} and others"


@pytest.mark.parametrize("labels", ["site_in_gaet: Tor", "site_in_gate: 'Tor {nummer}'"])
def test_a_typing_mistake_is_still_an_error(bad, labels):
    bad(f"{MET}labels: {{{labels}}}")
