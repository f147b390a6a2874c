"""Mechanics the way a Storyteller says them, held to the game's rules."""

import re

from cardgen.load import limits
from cardgen.load.fields.names import Names
from cardgen.load.fields.values import (
    LINE,
    NUMBER,
    ValueReader,
    as_text,
    list_of,
    number,
    phrase,
    split_members,
    term,
    whole_number,
)
from cardgen.load.fields.ways import WayReaders
from cardgen.load.nodes import Node
from cardgen.load.report import Mistake, Report, quoted
from cardgen.model.entries import Bonus
from cardgen.rules.mechanics import Damage
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.vocabulary import Vocabulary
from cardgen.rules.words import Words

AMOUNT_FIRST = re.compile(
    rf"(?:(?P<amount>{NUMBER}) ?(?:(?:levels?|points?) (?:of )?)?)?(?P<type>.*?)(?: damage)?", re.I
)
TYPE_FIRST = re.compile(rf"(?P<type>\D+?):? (?P<amount>{NUMBER})")
AGAINST = re.compile(r" (?:vs?\.?|versus|against) ", re.IGNORECASE)
EITHER = re.compile(r"(?:^| )(?:or|and) |/(?![^()]{0,80}\))", re.IGNORECASE)


def alternatives(text: str) -> list[str]:
    return [piece for member in split_members(text) for piece in EITHER.split(member)]


class Phrases:
    """The readers for one game's mechanics."""

    def __init__(self, rules: Ruleset, own: Words, shipped: Words) -> None:
        def in_game(vocabulary: Vocabulary, what: str, key: str) -> ValueReader[str]:
            return term(vocabulary, f"{what} in this game", list_at=("rules", key, "add"))

        self.rules, self.names = rules, Names(rules, own, shipped)
        self.ways = WayReaders(self.names, own.names_by_word())
        word = rules.wording["ability"].lower()
        an_ability = f"{'an' if word[0] in 'aeiou' else 'a'} {word}"
        self.attribute = in_game(rules.attributes, "an attribute", "attributes")
        self.ability = in_game(rules.abilities, an_ability, rules.abilities_key)
        self.focus = in_game(rules.focuses, "a focus", "focuses") if rules.focuses.names else LINE
        self.range = in_game(rules.ranges, "a range", "ranges") if rules.ranges else LINE
        self._damage_type = in_game(rules.damage_types, "a damage type", "damage_types")
        self._amount = number("an amount of damage", 1, limits.BOXES)

        either = {"anyOf": [self.ability.schema, self.attribute.schema]}
        self.helped = ValueReader(self._ability_or_attribute, either)
        armour = {"type": "string", "pattern": " (vs|versus|against)"}
        plain = number("a bonus", rules.lowest_bonus, rules.bonus_cap).schema
        self.bonus = ValueReader(self._bonus, {"anyOf": [plain, armour]})
        examples = [f"1 {name}" for name in rules.damage_types.names]
        self.damage = ValueReader(
            self._damage, {"type": ["string", "integer"], "examples": examples}
        )
        self.durability = ValueReader(self._durability, list_of(self.damage).schema)

    def _ability_or_attribute(self, node: Node, report: Report) -> str:
        typed = as_text(node).text
        attributes = self.rules.attributes
        attribute = attributes.find(typed) or attributes.find_translated(typed)
        if attribute and not self.rules.abilities.find(typed):
            return attribute
        return self.ability.read(node, report)

    def _bonus(self, node: Node, report: Report) -> Bonus:
        typed, rules = phrase(node), self.rules
        amount, *attacks = AGAINST.split(typed.text, maxsplit=1)
        bonus = whole_number(
            typed.part(amount),
            "a bonus",
            rules.lowest_bonus,
            rules.bonus_cap,
            floor=("rules", "lowest_bonus"),
            cap=("rules", "bonus_cap"),
        )
        names = list_of(self.helped, alternatives).read(typed.part("".join(attacks)), report)
        return Bonus(bonus, tuple(dict.fromkeys(names)))

    def _damage(self, node: Node, report: Report, usual_amount: str = "1") -> Damage:
        typed, types = phrase(node), self.rules.damage_types
        if not types.names:
            return Damage(0, typed.text)
        match = TYPE_FIRST.fullmatch(typed.text) or AMOUNT_FIRST.fullmatch(typed.text)
        assert match, "every part of AMOUNT_FIRST is optional"
        amount = match["amount"] or usual_amount
        kind = match["type"] or types.find(self.rules.usual_damage_type)
        if not kind or not amount or (re.search("[0-9]", kind) and not types.find(kind)):
            if not self.rules.resolves:
                return Damage(0, typed.text)
            examples = " or ".join(f'"{amount or 2} {name}"' for name in types.names)
            message = f"{quoted(typed.text)} needs an amount and a type of damage"
            raise Mistake(message, typed.place, f"write {examples}")
        return Damage(
            self._amount.read(typed.part(amount), report),
            self._damage_type.read(typed.part(kind), report),
        )

    def _durability(self, node: Node, report: Report) -> tuple[Damage, ...]:
        limit = ValueReader(
            lambda member, report: self._damage(member, report, usual_amount=""), {}
        )
        durability = list_of(limit, alternatives).read(node, report)
        if len({damage.type for damage in durability}) < len(durability):
            raise Mistake(
                "this durability has the same type of damage twice", node.place, "keep one"
            )
        return durability
