"""One record, from YAML or a table, to one entry."""

from collections.abc import Sequence
from typing import Any

from cardgen.model.entries import OUTCOMES, THROWN_OUTCOMES, Character, Entry, Equipment, Item, Obstacle, Weapon
from cardgen.rules.mechanics import Gear
from cardgen.rules.ruleset import Ruleset
from cardgen.sources import limits
from cardgen.sources.asides import check_for_asides
from cardgen.sources.forms import Filled, Form
from cardgen.sources.identity import code_from, id_from
from cardgen.sources.nodes import Node, Pairs, too_long
from cardgen.sources.report import Report, quoted
from cardgen.sources.swallowed import check_for_swallowed

NEVER_SHOWN = ("st_notes", "id")


def read_entry(
    kind: type[Entry], record: Node, form: Form, own_fields: Sequence[str], rules: Ruleset, report: Report
) -> Entry | None:
    """An entry with mistakes comes back without those fields, so that references to it still hold."""
    if isinstance(record, Pairs) and record.size > limits.FIELD_CHARACTERS:
        for _, node in record.members:
            if node.size > limits.FIELD_CHARACTERS:
                raise too_long(node.size, node.place)
    filled = form.read(record, report)
    values, nodes = filled
    assert isinstance(record, Pairs)
    swallowing = check_for_swallowed(record, form, report)
    for name in values:
        if name not in NEVER_SHOWN and name not in swallowing:
            check_for_asides(nodes[name], report)
    if "name" not in values:
        return None
    secret = [name for name, node in nodes.items() if node.secret] if record.secret else []
    if "st_notes" in secret:
        secret.remove("st_notes")
        values["st_notes"] = form.fields["st_notes"].shape.read(nodes["st_notes"], report)
    extras = {name: values.pop(name) for name in own_fields if name in values}
    values.setdefault("id", id_from(values["name"]))
    values.setdefault("code", code_from(values["id"]))
    if kind is Character:
        values.setdefault("willpower", rules.willpower)
    elif issubclass(kind, Equipment):
        values["gear"] = _take_gear(kind, filled, rules, report)
    elif kind is Obstacle:
        values |= _take_ways(filled, rules, report)
    return kind(
        **values,
        extras=extras,
        annotated={name: nodes[name].spelt_out() for name in secret},
        place=nodes["name"].place,
        places={name: node.place for name, node in nodes.items()},
    )


def _take_gear(kind: type[Equipment], filled: Filled, rules: Ruleset, report: Report) -> Gear:
    stats = {name: filled.values.pop(name) for name in Gear._fields if name in filled.values}
    stats["abilities"] = tuple(dict.fromkeys(stats.get("abilities", ())))
    if kind is Item and stats.get("bonus", 0) > 0 and not filled.has("abilities"):
        word = rules.wording["abilities"].lower()
        report.error("an item's bonus must apply to something", filled.nodes["bonus"].place, f'list its "{word}"')
    return Gear(is_weapon=kind is Weapon, **stats)


def _take_ways(filled: Filled, rules: Ruleset, report: Report) -> dict[str, Any]:
    if not filled.has("challenge") and not filled.has("requires"):
        fields = '"challenge" or "requires"' if rules.has_challenges else '"requires"'
        report.error("nothing says how to get past this obstacle", filled.nodes["name"].place, f"give it {fields}")
    for name in THROWN_OUTCOMES:
        if filled.has(name) and not filled.has("challenge"):
            hint = 'only a challenge leads to it: move the text to "success", "failure" or "sealed"'
            report.warn(f"no player will open the {quoted(name)} fold", filled.nodes[name].place, hint)
    return {
        "outcomes": {name: filled.values.pop(name) for name in OUTCOMES if name in filled.values},
        "challenges": filled.values.pop("challenge", ()),
        "gates": filled.values.pop("requires", ()),
        "automatic_success": filled.values.get("automatic_success", rules.automatic_success),
    }
