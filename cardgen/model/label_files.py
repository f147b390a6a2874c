"""The labels that cardgen ships as data: its translations, and the English of its releases."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from cardgen.paths import DATA
from cardgen.rules import RULESETS
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.words import Words

LANGUAGES = DATA / "languages"


def translation(language: str, ruleset: str) -> Words:
    """What cardgen has in this language, which may be nothing. `de-AT` gets German."""
    path = LANGUAGES / f"{language.partition('-')[0]}.yaml"
    if not path.is_file():
        return Words({}, {})
    sections = _read(path)
    # A name that a house rule adds is the game's own, even if another ruleset has it too.
    usual = RULESETS[ruleset].terms()
    names = {name: text for name, text in sections["names"].items() if name in usual}
    return Words(_labels_in(sections, ruleset), names)


def released_english(rules: Ruleset) -> dict[str, list[str]]:
    """Every text that each key has been released with, the latest last."""
    texts = defaultdict(list)
    for sections in _read(DATA / "released-labels.yaml").values():
        for key, text in _labels_in(sections, rules.name).items():
            texts[key].append(text)
    return dict(texts)


def _labels_in(sections: Mapping[str, Mapping[str, str]], ruleset: str) -> dict[str, str]:
    return {**sections.get("all", {}), **sections.get(ruleset, {})}


@cache
def _read(path: Path) -> Any:
    # This loader takes every value as text, so that "No" is a word.
    return yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
