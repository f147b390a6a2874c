"""The words that a game prints: its own, then those of its language, then the English."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from cardgen.model.label_files import translation
from cardgen.model.labels import default_labels
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.vocabulary import WILLPOWER, name_parts
from cardgen.rules.words import Words
from cardgen.text import comparable, words_in

SHARED_WORDS = ("willpower", "versus")
# The site has a label with the same text as each of these.
SHARED_LABELS = ("difficulty", "obstacle", "exceptional")
# Within each of these groups, two labels that read alike could not be told apart in play.
DISTINCT_LABELS = (
    ("success", "failure", "exceptional_success", "critical_failure"),
    ("win", "tie", "loss"),
)


def shipped_words(
    language: str, rules: Ruleset, own: Words, names_on_sheets: Iterable[str] = ()
) -> Words:
    """cardgen's translation, without the words that the game uses for something else."""
    shipped = translation(language, rules.name)
    # Each word that the game uses, with the name in the rules that it means, if any.
    in_use = {name_parts(name).base: "" for name in (*names_on_sheets, *rules.pools)}
    in_use |= {comparable(word): name for word, name in own.names_by_word().items()}
    in_use |= {comparable(name): name for name in rules.terms()}

    def is_free(name: str, text: str) -> bool:
        return in_use.get(comparable(text), name) == name

    terms = {name: text for name, text in shipped.terms.items() if is_free(name, text)}
    labels = dict(shipped.labels)
    if not is_free(WILLPOWER, labels.get("willpower", WILLPOWER)):
        labels["willpower"] = WILLPOWER
    for group in DISTINCT_LABELS:
        taken = {comparable(own.labels[key]) for key in group if key in own.labels}
        for key in group:
            if key in labels and comparable(labels[key]) in taken:
                del labels[key]
    return Words(labels, terms)


def printed_words(
    language: str, rules: Ruleset, own: Words, names_on_sheets: Iterable[str] = ()
) -> Words:
    english, shipped = default_labels(rules), shipped_words(language, rules, own, names_on_sheets)
    labels = {
        key: own.labels.get(key, shipped.labels.get(key, text)) for key, text in english.items()
    }
    left_alone = [key for key in english if key not in own.labels]
    # A word that the game replaces once is replaced in every label that it leaves alone.
    translated = translation(language, rules.name).labels
    for shared in SHARED_WORDS:
        _replace_word(shared, labels, left_alone, english, translated)
    whole = {english[key]: own.labels[key] for key in SHARED_LABELS if key in own.labels}
    labels |= {key: whole[english[key]] for key in left_alone if english[key] in whole}
    names = set(rules.terms())
    terms = {name: text for name, text in shipped.terms.items() if name in names}
    return Words(labels, terms | dict(own.terms), own.former_labels)


def _replace_word(
    shared: str,
    labels: dict[str, str],
    keys: Iterable[str],
    english: Mapping[str, str],
    translated: Mapping[str, str],
) -> None:
    """Only where the English has the word: German also says "gegen" where it does not mean "vs"."""
    word, in_english = labels[shared], words_in([english[shared]])
    in_either = words_in([english[shared], translated.get(shared, english[shared])])
    for key in keys:
        if in_english.search(english[key]):
            labels[key] = in_either.sub(lambda _: word, labels[key])


def with_spellings(rules: Ruleset, own: Words, shipped: Words) -> Ruleset:
    """Rules that also know each name by the game's word for it, and by its language's."""
    changes: dict[str, Any] = {}
    for key, vocabulary in rules.vocabularies().items():
        spellings = {own.terms[name]: name for name in vocabulary.names if name in own.terms}
        changes[key] = replace(
            vocabulary,
            spellings={**vocabulary.spellings, **spellings},
            translations=shipped.names_by_word(),
        )
    return replace(rules, **changes)
