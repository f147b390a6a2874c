"""Printed words, looked up by key so that a game can replace any of them."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from cardgen.rules.mechanics import Damage, Gate, Need, Pool, Term, Wanted
from cardgen.rules.vocabulary import WILLPOWER, split_field
from cardgen.text import filled_in


class Words(NamedTuple):
    labels: Mapping[str, str]
    # How to print the names in the rules, such as Lethal or Larceny, where a game replaces them.
    terms: Mapping[str, str]
    # All that the game gave. Its own templates may print one that cardgen no longer does.
    former_labels: Mapping[str, str] = MappingProxyType({})

    def __call__(self, key: str, /, **values: object) -> str:
        return filled_in(self.labels[key], values)

    def term(self, name: str) -> str:
        if name in self.terms:
            return self.terms[name]
        if name == WILLPOWER:
            return self("willpower")
        base, specialty = split_field(name)
        return f"{self.terms[base]} ({specialty})" if base in self.terms else name

    def names_by_word(self) -> dict[str, str]:
        """The name in the rules that each of these words stands for."""
        willpower = {self.labels["willpower"]: WILLPOWER} if "willpower" in self.labels else {}
        return willpower | {word: name for name, word in self.terms.items()}

    def terms_of(self, names: Iterable[str]) -> str:
        return ", ".join(map(self.term, names))

    def either(self, texts: Iterable[str]) -> str:
        return f" {self('or')} ".join(texts)

    def damage(self, *alternatives: Damage) -> str:
        return self.either(
            f"{amount} {self.term(type)}" if amount else type for amount, type in alternatives
        )

    def pool(self, pool: Pool) -> str:
        return " + ".join(map(self._best_of, pool))

    def better_of(self, term: Term) -> str:
        """Such as "Lore (or Occult)", so that nobody adds both."""
        first, *others = map(self.term, term.names)
        return f"{first} ({self('or')} {self.either(others)})" if others else first

    def gate(self, gate: Gate) -> str:
        needs = (f"{self.need(need)} {need.level or ''}".rstrip() for need in gate.needs)
        return f" {self('and')} ".join(needs)

    def need(self, need: Need) -> str:
        """Without its level."""
        if need.wanted is Wanted.FOCUS:
            return self("focus", name=self.term(need.name))
        return need.name if need.is_thing else self.term(need.name)

    def defence_against(self, attacks: Iterable[str]) -> str:
        return f"{self('defence')} {self('versus')} {self.terms_of(attacks)}"

    def outcome(self, name: str) -> str:
        """The name on a fold: `success-2` gives "Success 2"."""
        key, _, number = name.partition("-")
        return f"{self(key)} {number}".rstrip()

    def _best_of(self, term: Term) -> str:
        return self.either(map(self.term, term.names))
