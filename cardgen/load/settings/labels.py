"""`labels:` in game.yaml: the game's own words for anything printed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import yaml

from cardgen.diagnostics import WithFormWording
from cardgen.load import limits
from cardgen.load.fields.field_reader import key_of
from cardgen.load.fields.values import ANY_TEXT, Schema, as_pairs, as_text, one_line
from cardgen.load.nodes import Node, Text
from cardgen.load.report import Mistake, Report, quoted, suggestion
from cardgen.model.label_files import released_english
from cardgen.model.labels import default_labels
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.vocabulary import Vocabulary
from cardgen.rules.words import Words
from cardgen.text import comparable, placeholders_in


def read_labels(node: Node, rules: Ruleset, report: Report) -> Words:
    """Only the words that the game gives."""
    reader = _LabelReader(rules, report)
    pairs = as_pairs(node, "Damage: Schaden")
    for typed, value in sorted(pairs, key=lambda pair: reader.names.precedence(pair[0].text)):
        report.attempt(reader.read, typed, value)
    _check_names_differ(reader.terms, rules, node, report)
    return Words(reader.labels, reader.terms, reader.former_labels)


class LabelNames:
    """A game names a label by its key, by its English, or as a name in the rules."""

    def __init__(self, rules: Ruleset) -> None:
        self.defaults, self.terms = default_labels(rules), Vocabulary(tuple(rules.terms()))
        # For each key, the English that it has been released with, and then what it has now.
        self.texts = released_english(rules)
        for key, english in self.defaults.items():
            self.texts.setdefault(key, []).append(english)
        self.keys_by_english: dict[str, list[str]] = defaultdict(list)
        for key, texts in self.texts.items():
            for english in set(map(comparable, texts)):
                self.keys_by_english[english].append(key)

    def precedence(self, typed: str) -> tuple[bool, int]:
        """A key wins over English, and English that names few labels over that which names many."""
        return typed in self.texts, -len(self.keys_by_english.get(comparable(typed), ()))

    def keys_meant(self, typed: str) -> list[str]:
        if typed in self.texts:
            return [typed]
        if (keys := self.keys_by_english.get(comparable(typed), [])) or self.terms.find(typed):
            return keys
        # `Site title` is near enough to `site_title`.
        return [key_of(typed)] if key_of(typed) in self.texts else []


class _LabelReader:
    def __init__(self, rules: Ruleset, report: Report) -> None:
        self.report, self.names = report, LabelNames(rules)
        self.defaults, self.texts = self.names.defaults, self.names.texts
        self.labels: dict[str, str] = {}
        self.terms: dict[str, str] = {}
        self.former_labels: dict[str, str] = {}

    def read(self, typed: Text, value: Node) -> None:
        name, is_key = self.names.terms.find(typed.text), typed.text in self.texts
        if not (keys := self.names.keys_meant(typed.text)) and not name:
            choices = [*self.defaults, *self.names.terms.names, *self.defaults.values()]
            message = f"cardgen prints no label or name in the rules called {quoted(typed.text)}"
            raise Mistake(message, typed.place, suggestion(typed.text, choices))
        if value.blank:
            return
        text = as_text(value)
        printed = [key for key in keys if self._replace(key, text)]
        if keys and not printed and not name:
            self._warn_of_unprinted(keys, typed, text)
        # A key that is also a name in the rules leaves that name's own line in force.
        if name and not (is_key and name in self.terms):
            self.terms[name] = one_line(text)

    def _replace(self, key: str, text: Text) -> bool:
        """Whether cardgen will print it. A game's own templates may print it either way."""
        _check_placeholders(text, self.texts[key])
        self.former_labels[key] = text.text
        if key not in self.defaults:
            return False
        offered, used = placeholders_in(self.defaults[key]), placeholders_in(text.text)
        if not set(used).issubset(offered):
            return False
        if missing := [placeholder for placeholder in offered if placeholder not in used]:
            message = f"your wording leaves out {', '.join(missing)}, which cardgen would fill in"
            self.report.warn(message, text.place, f"the original is: {self.defaults[key]}")
        self.labels[key] = text.text
        return True

    def _warn_of_unprinted(self, keys: Sequence[str], typed: Text, text: Text) -> None:
        if key := next((key for key in keys if key in self.defaults), None):
            offered = placeholders_in(self.defaults[key])
            lost = ", ".join(used for used in placeholders_in(text.text) if used not in offered)
            message = (
                "your wording is not used, because cardgen's sentence has changed and no longer "
                f"has {lost}"
            )
            self.report.warn(
                message, text.place, f"reword yours to match the new sentence: {self.defaults[key]}"
            )
        else:
            message = f"cardgen no longer prints the label {quoted(typed.text)}"
            advice = "remove it, unless a template of your own prints it"
            hint = WithFormWording(
                f'{advice}. "cardgen labels" lists the labels that are in use', in_forms=advice
            )
            self.report.warn(message, typed.place, hint)


def _check_placeholders(text: Text, originals: Sequence[str]) -> None:
    """One that the sentence has never had is a typing mistake."""
    known = placeholders_in(" ".join(originals))
    for placeholder in placeholders_in(text.text):
        if placeholder not in known:
            hint = (
                suggestion(placeholder, placeholders_in(originals[-1]))
                or "remove it, because cardgen fills in nothing in this label"
            )
            message = f"this label has no {placeholder} to fill in"
            raise Mistake(message, text.part(placeholder).place, hint)


def _check_names_differ(
    terms: Mapping[str, str], rules: Ruleset, node: Node, report: Report
) -> None:
    lists = [vocabulary.names for vocabulary in rules.vocabularies().values()]
    for names in [*lists, tuple(rules.difficulties)]:
        names_by_text: dict[str, str] = {}
        for name in names:
            text = terms.get(name, name)
            if (other := names_by_text.setdefault(comparable(text), name)) != name:
                report.error(
                    f"{other} and {name} would both print as {quoted(text)}, so give one of them "
                    "another word",
                    node.place,
                )


def labels_as_yaml(rules: Ruleset, words: Words) -> str:
    """A `labels:` block with every name in the rules and every label, as each prints now."""
    texts = {name: words.term(name) for name in rules.terms()} | dict(words.labels)
    return yaml.safe_dump(
        {"labels": texts}, allow_unicode=True, sort_keys=False, width=limits.FIELD_CHARACTERS
    )


def labels_schema(rules: Ruleset) -> Schema:
    english = {**default_labels(rules), **{name: name for name in rules.terms()}}
    return {
        "type": "object",
        "properties": {key: {"description": text, **ANY_TEXT} for key, text in english.items()},
    }
