"""Printed words, looked up by key so that a game can replace any of them."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardgen.rules.mechanics import Damage
from cardgen.rules.vocabulary import split_field

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Words(NamedTuple):
    labels: Mapping[str, str]
    # How to print the names in the rules, such as Lethal or Larceny, where a game replaces them.
    terms: Mapping[str, str]

    def __call__(self, key: str, /, **values: object) -> str:
        # Not str.format: a game's own label must not reach the attributes of a value.
        return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), self.labels[key])

    def term(self, name: str) -> str:
        if name in self.terms:
            return self.terms[name]
        base, specialty = split_field(name)
        return f"{self.terms[base]} ({specialty})" if base in self.terms else name

    def terms_of(self, names: Iterable[str]) -> str:
        return ", ".join(map(self.term, names))

    def damage(self, *alternatives: Damage) -> str:
        return f" {self('or')} ".join(f"{damage.amount} {self.term(damage.type)}" for damage in alternatives)
