"""What follows once an entry's fields are read: defaults, and one field's bearing on another."""

from cardgen.diagnostics import WithFormWording
from cardgen.load.fields.challenges import VERSUS
from cardgen.load.fields.field_reader import FilledFields
from cardgen.load.fields.kinds import NUMBERED_SUCCESSES
from cardgen.load.fields.phrases import Phrases
from cardgen.load.report import Report, quoted
from cardgen.model.entries import (
    THROWN_OUTCOMES,
    Character,
    Item,
    Obstacle,
    Power,
    Way,
    Weapon,
    own_fold,
)
from cardgen.rules.mechanics import Challenge


def _character(filled: FilledFields, phrases: Phrases, _: Report) -> None:
    values = filled.values
    values.setdefault("willpower", phrases.rules.willpower)
    for numbers, notes in (("attributes", "focuses"), ("tracks", "track_notes")):
        noted = values.get(numbers, {})
        values[numbers] = {name: number for name, (number, _) in noted.items()}
        values[notes] = {name: note for name, (_, note) in noted.items() if note}


def _weapon(filled: FilledFields, _: Phrases, __: Report) -> None:
    if "bonus" in filled.values:
        filled.values["bonus"], filled.values["against"] = filled.values["bonus"]


def _item(filled: FilledFields, phrases: Phrases, report: Report) -> None:
    _weapon(filled, phrases, report)
    values, rules = filled.values, phrases.rules
    is_aimless = (
        values.get("bonus", 0) > 0 and not filled.has("abilities") and not values["against"]
    )
    if is_aimless and rules.resolves:
        hint = f'list its "{rules.abilities_key}", or for armour write "+1 vs Melee"'
        report.error("an item's bonus must apply to something", filled.nodes["bonus"].place, hint)


def _power(filled: FilledFields, phrases: Phrases, _: Report) -> None:
    if pool := filled.values.get("pool"):
        *before, after = VERSUS.split(f"{pool} ")
        # Its difficulty was in a passage.
        if before and not after.strip():
            filled.values["pool"] = pool = f"{pool} ?"
        filled.values["own_pool"] = phrases.ways.challenge.pool_within(pool)


def _obstacle(filled: FilledFields, phrases: Phrases, report: Report) -> None:
    values, rules = filled.values, phrases.rules
    values.setdefault("automatic_success", rules.automatic_success)
    if rules.resolves and not filled.has("challenge") and not filled.has("requires"):
        fields = '"challenge" or "requires"' if rules.has_challenges else '"requires"'
        message = "nothing says how to get past this obstacle"
        report.error(
            message,
            filled.nodes["name"].place,
            WithFormWording(
                f'give it {fields}, such as "requires: {rules.an_ability} 2 to open"',
                in_forms=f"add a way under {fields.title().replace(' Or ', ' or ')}",
            ),
        )
    challenges = values.get("challenge", ())
    ways = [*challenges, *values.get("requires", ())]
    _fill_numbered_folds(ways, filled, report)
    values["challenge"], values["requires"] = (
        tuple(ways[: len(challenges)]),
        tuple(ways[len(challenges) :]),
    )
    enclosed = {own_fold(number): way.enclosed for number, way in enumerate(ways, 1)}
    for name in values.keys() & {"success", "failure", *THROWN_OUTCOMES}:
        values[name], enclosed[name] = values[name]
    values["enclosed"] = {
        seal: contents for seal, contents in sorted(enclosed.items()) if any(contents)
    }
    for name, why in _unopened_folds(ways).items():
        if ways and filled.has(name):
            hint = f'{why}: move the text to another fold, or to "sealed"'
            report.warn(
                (f"no player will open the {quoted(name)} fold"), filled.nodes[name].place, hint
            )


def _fill_numbered_folds(ways: list[Way], filled: FilledFields, report: Report) -> None:
    for name in [name for name in filled.values if name in NUMBERED_SUCCESSES]:
        number, place = NUMBERED_SUCCESSES[name], filled.nodes[name].place
        text, enclosed = filled.values.pop(name)
        if number > len(ways):
            hint = "change the number, or add the way. Ways count from 1, with the challenges first"
            report.error(f"this obstacle has no way number {number}", place, hint)
        elif ways[number - 1].success:
            report.error(f'way number {number} has its own "success" already', place, "keep one")
        else:
            ways[number - 1] = ways[number - 1]._replace(success=text, enclosed=enclosed)


def _unopened_folds(ways: list[Way]) -> dict[str, str]:
    """The outcomes to which none of these ways leads, and why."""
    challenges = [way.test for way in ways if isinstance(way.test, Challenge)]
    unopened = {}
    if all(way.success for way in ways):
        unopened["success"] = "every way opens a fold of its own"
    if not challenges:
        unopened["exceptional_success"] = "only a challenge leads to it"
    if not any(challenge.names_a_skill for challenge in challenges):
        unopened["critical_failure"] = "only a challenge that names a skill leads to it"
    return unopened


COMPLETIONS = {
    Character: _character,
    Weapon: _weapon,
    Item: _item,
    Power: _power,
    Obstacle: _obstacle,
}
