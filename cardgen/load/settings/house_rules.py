"""`rules:` in game.yaml, laid over a ruleset."""

import re
from dataclasses import replace
from typing import Any

from cardgen.load import limits
from cardgen.load.fields.form import Field, Form, key_of
from cardgen.load.fields.phrases import HIGHEST_DIFFICULTY
from cardgen.load.fields.values import (
    TRUTH,
    Shape,
    as_pairs,
    choice,
    list_of,
    number,
    numbers_by_name,
    scalar,
    term,
)
from cardgen.load.nodes import Node, Pairs, Text
from cardgen.load.report import Mistake, Report, quoted
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.vocabulary import Vocabulary
from cardgen.text import comparable

LONGEST_NAME = 40


def _new_name(node: Text) -> str:
    if not re.fullmatch(rf"[^()+,;\n]{{1,{LONGEST_NAME}}}", node.text):
        hint = f"use up to {LONGEST_NAME} characters, and none of ( ) + , ;"
        raise Mistake(f"{quoted(node.text)} cannot be a name in the rules", node.place, hint)
    return node.text


NEW_NAME = scalar(_new_name)


def _vocabulary(base: Vocabulary, what: str, *, rated: bool = False) -> Shape[Vocabulary]:
    fields = {
        "add": Field(list_of(NEW_NAME), "Names to add"),
        "remove": Field(
            list_of(term(replace(base, takes_field=False), f"among the {what}")),
            "Names to take away",
        ),
        "only": Field(list_of(NEW_NAME), "Names that replace all of the ruleset's"),
    }
    if rated:
        fields["cap"] = Field(number("a cap", 1, limits.BOXES), "The highest rating", also=("max",))
        fields["lowest"] = Field(
            number("the lowest rating", 0, limits.BOXES), "The lowest rating", also=("min",)
        )
    form = Form(f"the {what}", fields)

    def read(node: Node, report: Report) -> Vocabulary:
        values = form.read(node, report).values
        names: dict[str, str] = {}
        for name in (*values.get("only", base.names), *values.get("add", ())):
            if name not in values.get("remove", ()):
                names.setdefault(comparable(name), name)
        lowest, cap = values.get("lowest", base.lowest), values.get("cap", base.cap)
        if not names:
            raise Mistake(f"this leaves no {what}", node.place)
        if lowest > cap:
            raise Mistake(f"the lowest rating, {lowest}, is above the cap of {cap}", node.place)
        return replace(base, names=tuple(names.values()), lowest=lowest, cap=cap)

    return Shape(read, form.schema)


def _difficulties(base: Ruleset) -> Shape[dict[str, int]]:
    numbers = numbers_by_name(NEW_NAME, 1, HIGHEST_DIFFICULTY)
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
    return Shape(
        read,
        {
            "type": "object",
            "properties": {**named, "add": numbers.schema, "remove": removed.schema},
        },
    )


def rules_form(base: Ruleset) -> Form:
    as_written: Shape[Pairs] = Shape(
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
        "willpower": Field(number("Willpower", 0, limits.BOXES), "For characters who give none"),
        "health": Field(
            numbers_by_name(NEW_NAME, 1, limits.BOXES), "Replaces the health track: boxes by name"
        ),
        "bonus_cap": Field(number("a cap", 0, limits.BOXES), "The highest bonus"),
        "lowest_bonus": Field(
            number("the lowest bonus", -limits.BOXES, 0), "Below 0 allows penalties"
        ),
        "exceptional_bonus": Field(
            number("a bonus", 1, limits.BOXES), "Weapons from this bonus up are marked"
        ),
        "difficulties": Field(_difficulties(base), "Numbers by name"),
        "automatic_success": Field(TRUTH, "Whether a large pool passes without a test"),
        "resisted_by": Field(as_written, "For an ability, the other ability that resists it"),
    }
    absent = [] if base.has_challenges else ["difficulties", "automatic_success"]
    if not base.resisted_by:
        absent.append("resisted_by")
    return Form(
        "the house rules", fields, refused=dict.fromkeys(absent, "remove it, or check the ruleset")
    )


def read_house_rules(base: Ruleset, node: Node, report: Report) -> Ruleset:
    changes: dict[str, Any] = rules_form(base).read(node, report).values
    resisted_by = dict(base.resisted_by)
    ability = term(
        replace(changes.get("abilities", base.abilities), takes_field=False),
        "an ability in this game",
    )
    for pair in changes.pop("resisted_by", ()):
        attack, defence = (report.attempt(ability.read, side, report) for side in pair)
        if attack and defence:
            resisted_by[attack] = defence
    return replace(base, **changes, resisted_by=resisted_by)
