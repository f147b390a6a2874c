"""`labels:` in game.yaml: the game's own words for anything printed."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Any

import yaml

from cardgen.load import limits
from cardgen.load.fields.form import key_of
from cardgen.load.fields.values import ANY_TEXT, Schema, as_pairs, as_text, one_line
from cardgen.load.nodes import Node, Text
from cardgen.load.report import Mistake, Report, quoted, suggestion
from cardgen.model.labels import default_labels
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.vocabulary import Vocabulary
from cardgen.rules.words import Words
from cardgen.text import PLACEHOLDER, comparable

SHARED_WORDS = ("willpower", "versus")
# The site has a label with the same text as each of these.
SHARED_LABELS = ("difficulty", "obstacle", "exceptional")


def read_labels(node: Node, rules: Ruleset, report: Report) -> Words:
    defaults = default_labels(rules)
    known_terms = Vocabulary(tuple(rules.terms()))
    keys_by_english = defaultdict(list)
    for key, english in defaults.items():
        keys_by_english[comparable(english)].append(key)
    labels, terms = dict(defaults), dict[str, str]()

    def relabel(typed: Text, value: Node) -> None:
        name = known_terms.find(typed.text)
        keys = (
            [typed.text]
            if typed.text in defaults
            else keys_by_english.get(comparable(typed.text), [])
        )
        if not keys and not name:
            keys = [key_of(typed.text)]
            if keys[0] not in defaults:
                hint = suggestion(typed.text, [*defaults, *known_terms.names, *defaults.values()])
                raise Mistake(
                    f"{quoted(typed.text)} is not a label or a name in the rules", typed.place, hint
                )
        if value.blank:
            return
        text = as_text(value)
        for key in keys:
            _check_placeholders(text, defaults[key], report)
            labels[key] = text.text
        # A key that is also a name in the rules leaves that name's own line in force.
        if name and not (typed.text in defaults and name in terms):
            terms[name] = one_line(text)

    # A label named by its key wins over one named by its English, wherever each stands.
    for typed, value in sorted(
        as_pairs(node, "Damage: Schaden"), key=lambda pair: pair[0].text in defaults
    ):
        report.attempt(relabel, typed, value)
    labels = _with_shared_words(labels, defaults)
    for names in [vocabulary.names for vocabulary in _vocabularies(rules).values()] + [
        tuple(rules.difficulties)
    ]:
        printed: dict[str, str] = {}
        for name in names:
            if (other := printed.setdefault(comparable(terms.get(name, name)), name)) != name:
                report.error(
                    f"{other} and {name} would both print as {quoted(terms.get(name, name))}",
                    node.place,
                )
    return Words(labels, terms)


def _with_shared_words(labels: dict[str, str], defaults: dict[str, str]) -> dict[str, str]:
    """A word that the game replaces once is replaced in every label that it leaves alone."""
    own = {defaults[key]: labels[key] for key in SHARED_WORDS}
    whole = {defaults[key]: labels[key] for key in SHARED_LABELS}
    word = re.compile(rf"\b(?:{'|'.join(own)})\b")
    return {
        key: whole.get(text) or word.sub(lambda found: own[found[0]], text)
        if text == defaults[key]
        else text
        for key, text in labels.items()
    }


def _check_placeholders(text: Text, default: str, report: Report) -> None:
    offered, used = (
        dict.fromkeys(match[0] for match in PLACEHOLDER.finditer(one))
        for one in (default, text.text)
    )
    for placeholder in used:
        if placeholder not in offered:
            hint = suggestion(placeholder, offered) or "it takes none"
            raise Mistake(
                f"this label has no {placeholder} to fill in", text.part(placeholder).place, hint
            )
    if missing := [placeholder for placeholder in offered if placeholder not in used]:
        report.warn(
            f"this label leaves out {', '.join(missing)}", text.place, f"the original is: {default}"
        )


def _vocabularies(rules: Ruleset) -> dict[str, Vocabulary]:
    return {name: value for name, value in vars(rules).items() if isinstance(value, Vocabulary)}


def with_translations(rules: Ruleset, words: Words) -> Ruleset:
    """Rules that also know each term by the game's word for it."""
    changes: dict[str, Any] = {}
    for key, vocabulary in _vocabularies(rules).items():
        own = {words.terms[name]: name for name in vocabulary.names if name in words.terms}
        changes[key] = replace(vocabulary, spellings={**vocabulary.spellings, **own})
    return replace(rules, **changes)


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
