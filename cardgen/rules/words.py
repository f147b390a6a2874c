"""Printed words, looked up by key so that a game can replace any of them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardgen.rules.mechanics import Damage
from cardgen.rules.vocabulary import split_field
from cardgen.text import filled_in


class Words(NamedTuple):
    labels: Mapping[str, str]
    # How to print the names in the rules, such as Lethal or Larceny, where a game replaces them.
    terms: Mapping[str, str]

    def __call__(self, key: str, /, **values: object) -> str:
        return filled_in(self.labels[key], values)

    def term(self, name: str) -> str:
        if name in self.terms:
            return self.terms[name]
        base, specialty = split_field(name)
        return f"{self.terms[base]} ({specialty})" if base in self.terms else name

    def terms_of(self, names: Iterable[str]) -> str:
        return ", ".join(map(self.term, names))

    def damage(self, *alternatives: Damage) -> str:
        return f" {self('or')} ".join(
            f"{damage.amount} {self.term(damage.type)}" for damage in alternatives
        )
