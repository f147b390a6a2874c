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
        hint = WithFormWording(
            f'list the {rules.abilities_key} that it helps under "{rules.abilities_key}". For '
            'armour, write the bonus like "+1 vs Melee"',
            in_forms=f'choose what it helps under "{rules.wording["abilities"]}". For armour, '
            'write the bonus like "+1 vs Melee"',
        )
        report.error(
            "this item has a bonus, but does not say what the bonus applies to",
            filled.nodes["bonus"].place,
            hint,
        )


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
                in_forms=f"say what players need under {fields.title().replace(' Or ', ' or ')}",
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
            hint = WithFormWording(
                f'{why}. Move the text to another result, or to "sealed"',
                in_forms=f'{why}. Move the text to another result, or to a note under "Sealed"',
            )
            report.warn(
                (
                    WithFormWording(
                        f"no player will open the {quoted(name)} fold",
                        in_forms="no player will open the "
                        f"{quoted(name.replace('_', ' ').capitalize())} fold",
                    )
                ),
                filled.nodes[name].place,
                hint,
            )


def _fill_numbered_folds(ways: list[Way], filled: FilledFields, report: Report) -> None:
    for name in [name for name in filled.values if name in NUMBERED_SUCCESSES]:
        number, place = NUMBERED_SUCCESSES[name], filled.nodes[name].place
        text, enclosed = filled.values.pop(name)
        if number > len(ways):
            hint = (
                "change the number, or add another way to get past. The ways are numbered from 1: "
                "first the challenges, then what the obstacle requires"
            )
            report.error(
                f"this is the result for way number {number}, but the obstacle does not have that "
                "many ways to get past it",
                place,
                hint,
            )
        elif ways[number - 1].success:
            report.error(
                f'way number {number} of getting past this obstacle already has its own "success" '
                "text",
                place,
                "keep one",
            )
        else:
            ways[number - 1] = ways[number - 1]._replace(success=text, enclosed=enclosed)


def _unopened_folds(ways: list[Way]) -> dict[str, str]:
    """The outcomes to which none of these ways leads, and why."""
    challenges = [way.test for way in ways if isinstance(way.test, Challenge)]
    unopened = {}
    if all(way.success for way in ways):
        unopened["success"] = (
            "every way to get past this obstacle has a success text of its own, which players "
            "open instead"
        )
    if not challenges:
        unopened["exceptional_success"] = (
            "players get this result only from a challenge, and this obstacle has none"
        )
    if not any(challenge.names_a_skill for challenge in challenges):
        unopened["critical_failure"] = (
            "players get this result only from a challenge that uses a skill, and this obstacle "
            "has none"
        )
    return unopened


COMPLETIONS = {
    Character: _character,
    Weapon: _weapon,
    Item: _item,
    Power: _power,
    Obstacle: _obstacle,
}
