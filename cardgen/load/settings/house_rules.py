"""`rules:` in game.yaml, laid over a ruleset."""

from dataclasses import replace
from typing import Any

from cardgen.load import limits
from cardgen.load.fields.challenges import HIGHEST_DIFFICULTY
from cardgen.load.fields.field_reader import Field, FieldReader, key_of
from cardgen.load.fields.numbers import numbers_by_name
from cardgen.load.fields.phrases import Phrases
from cardgen.load.fields.values import (
    LONGEST_NAME,
    NEW_NAME,
    TRUTH,
    ValueReader,
    as_pairs,
    choice,
    list_of,
    number,
    one_line,
    phrase,
    scalar,
    term,
)
from cardgen.load.nodes import Node, Pairs, Text
from cardgen.load.report import Mistake, Report, quoted
from cardgen.rules.mechanics import Pool
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.vocabulary import Vocabulary
from cardgen.text import comparable


def _new_name(node: Text) -> str:
    if not NEW_NAME.fullmatch(node.text):
        hint = (
            f"use up to {LONGEST_NAME} characters, with no round brackets, plus signs, commas or "
            "semicolons"
        )
        raise Mistake(f"{quoted(node.text)} cannot be a name in the rules", node.place, hint)
    return node.text


NAME = scalar(_new_name)


POOLS: ValueReader[Pairs] = ValueReader(
    lambda node, _: as_pairs(node, "Initiative: Physical + Athletics"), {"type": "object"}
)


def vocabulary_reader(base: Vocabulary, what: str, *, rated: bool = False) -> FieldReader:
    fields = {
        "add": Field(list_of(NAME), "Names to add"),
        "remove": Field(
            list_of(term(replace(base, takes_field=False), f"among the {what}")),
            "Names to take away",
        ),
        "only": Field(list_of(NAME), "Names to use instead of all the usual ones"),
    }
    if rated:
        fields["cap"] = Field(
            number("the highest rating", 1, limits.BOXES), "The highest rating", also=("max",)
        )
        fields["lowest"] = Field(
            number("the lowest rating", 0, limits.BOXES), "The lowest rating", also=("min",)
        )
    return FieldReader(f"the {what}", fields)


def _vocabulary(base: Vocabulary, what: str, *, rated: bool = False) -> ValueReader[Vocabulary]:
    field_reader = vocabulary_reader(base, what, rated=rated)

    def read(node: Node, report: Report) -> Vocabulary:
        values = field_reader.read(node, report).values
        names: dict[str, str] = {}
        for name in (*values.get("only", base.names), *values.get("add", ())):
            if name not in values.get("remove", ()):
                names.setdefault(comparable(name), name)
        lowest, cap = values.get("lowest", base.lowest), values.get("cap", base.cap)
        if base.names and not names:
            raise Mistake(
                f"this removes all the {what}, and the game needs at least one", node.place
            )
        if lowest > cap:
            raise Mistake(
                f"the lowest rating, {lowest}, is above the highest rating, {cap}", node.place
            )
        return replace(base, names=tuple(names.values()), lowest=lowest, cap=cap)

    return ValueReader(read, field_reader.schema)


def _difficulties(base: Ruleset) -> ValueReader[dict[str, int]]:
    numbers = numbers_by_name(NAME, 1, HIGHEST_DIFFICULTY)
    removed = list_of(choice("a difficulty", base.difficulties))

    def read(node: Node, report: Report) -> dict[str, int]:
        known = Vocabulary(tuple(base.difficulties))
        difficulties = dict(base.difficulties)
        for key, value in as_pairs(node, "Standard: 10"):
            if key_of(key.text) == "remove":
                for name in removed.read(value, report):
                    difficulties.pop(name, None)
            else:
                changes = numbers.read(
                    value if key_of(key.text) == "add" else Pairs([(key, value)], key.place), report
                )
                difficulties |= {known.find(name) or name: level for name, level in changes.items()}
        return dict(sorted(difficulties.items(), key=lambda pair: pair[1]))

    named = dict.fromkeys(base.difficulties, number("a difficulty", 1, HIGHEST_DIFFICULTY).schema)
    return ValueReader(
        read,
        {
            "type": "object",
            "properties": {**named, "add": numbers.schema, "remove": removed.schema},
        },
    )


def rules_reader(base: Ruleset) -> FieldReader:
    as_written: ValueReader[Pairs] = ValueReader(
        lambda node, _: as_pairs(node, "Stealth: Alertness"), {"type": "object"}
    )
    fields = {
        "attributes": Field(_vocabulary(base.attributes, "attributes", rated=True)),
        "abilities": Field(
            _vocabulary(base.abilities, base.wording["abilities"].lower(), rated=True),
            also=("skills",),
        ),
        "damage_types": Field(_vocabulary(base.damage_types, "damage types")),
        "ranges": Field(_vocabulary(base.ranges or Vocabulary(()), "ranges")),
        "focuses": Field(_vocabulary(base.focuses, "focuses")),
        "traits": Field(
            _vocabulary(base.traits, "traits"),
            "Traits that an obstacle or a pool may name although no character has them",
        ),
        "pools": Field(
            POOLS, 'Totals that every sheet adds up, such as "Initiative: Physical + Athletics"'
        ),
        "willpower": Field(
            number("Willpower", 0, limits.BOXES),
            "The Willpower of characters whose own is left empty",
        ),
        "health": Field(
            numbers_by_name(NAME, 1, limits.BOXES),
            "Your own levels of health, each with its number of boxes. They replace the usual ones",
        ),
        "bonus_cap": Field(number("the highest bonus", 0, limits.BOXES), "The highest bonus"),
        "lowest_bonus": Field(
            number("the lowest bonus", -limits.BOXES, 0),
            "The lowest bonus. A number below 0 allows penalties",
        ),
        "exceptional_bonus": Field(
            number("a bonus", 1, limits.BOXES),
            "A weapon with this bonus or more is marked as exceptional",
        ),
        "difficulties": Field(
            _difficulties(base), 'Named difficulties with their numbers, such as "Standard: 10"'
        ),
        "automatic_success": Field(
            TRUTH, "Whether a large enough pool passes an obstacle without a test"
        ),
        "resisted_by": Field(
            as_written, 'Which ability defends against which, such as "Stealth: Alertness"'
        ),
    }
    absent = [] if base.has_challenges else ["difficulties", "automatic_success"]
    if not base.resisted_by:
        absent.append("resisted_by")
    return FieldReader(
        "the house rules",
        fields,
        refused=dict.fromkeys(absent, "remove it, or check that game.yaml names the right ruleset"),
    )


def read_house_rules(base: Ruleset, node: Node, report: Report) -> tuple[Ruleset, Pairs | None]:
    """The rules, and their pools as typed: those may name what only the sheets have."""
    changes: dict[str, Any] = rules_reader(base).read(node, report).values
    resisted_by = dict(base.resisted_by)
    ability = term(
        replace(changes.get("abilities", base.abilities), takes_field=False),
        "an ability in this game",
    )
    for pair in changes.pop("resisted_by", ()):
        attack, defence = (report.attempt(ability.read, side, report) for side in pair)
        if attack and defence:
            resisted_by[attack] = defence
    pools = changes.pop("pools", None)
    return replace(base, **changes, resisted_by=resisted_by), pools


def with_pools(rules: Ruleset, typed: Pairs, phrases: Phrases, report: Report) -> Ruleset:
    def read(value: Node) -> Pool:
        return phrases.ways.challenge.pool(phrase(value))

    pools = {
        one_line(name): report.attempt(read, value) for name, value in typed if not value.blank
    }
    return replace(rules, pools={name: pool for name, pool in pools.items() if pool})
