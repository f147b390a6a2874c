"""The reader for each kind of entry, from the fields that it declares."""

from collections.abc import Mapping, Sequence
from typing import Any, assert_never

from cardgen.load import limits
from cardgen.load.fields.field_reader import Field, FieldReader, key_of
from cardgen.load.fields.folds import OUTCOME, SEALED_NOTES
from cardgen.load.fields.numbers import noted_numbers_by_name, numbers_by_name
from cardgen.load.fields.phrases import Phrases, alternatives
from cardgen.load.fields.short_names import NAMES
from cardgen.load.fields.story import GOALS, SECTIONS
from cardgen.load.fields.traits import TRAITS
from cardgen.load.fields.values import (
    LINE,
    PROSE,
    REFERENCE,
    REFERENCES,
    TRUTH,
    ValueReader,
    as_text,
    choice,
    list_of,
    number,
    one_line,
    scalar,
)
from cardgen.load.nodes import Items, Node, PictureNode, Text
from cardgen.load.report import Mistake, Report
from cardgen.load.secrets.decisions import StaffNoteCheck
from cardgen.load.secrets.passages import CLOSE, OPEN
from cardgen.model.entries import KINDS, Entry, Obstacle, Picture
from cardgen.model.field_types import Type
from cardgen.model.fields import Audience, Declaration, fields_of
from cardgen.model.settings import PAGE_SHARES
from cardgen.rules.ruleset import Ruleset
from cardgen.text import comparable

LONGEST_CODE = 12
# For each field such as "Success 2", the number of the way whose fold it fills.
NUMBERED_SUCCESSES = {f"success_{number}": number for number in range(1, 21)}
OWN_FIELD_ADVICE = (
    'You can add a field of your own under "fields:" in game.yaml, and players will be able to '
    'read it. A secret goes in "st_notes" or "sealed"'
)


def _code(node: Text) -> str:
    if len(node.text) > LONGEST_CODE:
        raise Mistake(
            f"a code can have at most {LONGEST_CODE} characters", node.place, "shorten it"
        )
    return one_line(node)


def _each_once(members: ValueReader[tuple[str, ...]]) -> ValueReader[tuple[str, ...]]:
    return members._replace(read=lambda *given: tuple(dict.fromkeys(members.read(*given))))


def _own_text(node: Node, _: Report) -> str:
    """A list prints on one line."""
    return ", ".join(as_text(part).text for part in (node if isinstance(node, Items) else [node]))


OWN_TEXT = ValueReader(_own_text, {"anyOf": [PROSE.schema, {"type": "array"}]})


def _picture(node: Text) -> Picture:
    if isinstance(node, PictureNode):
        return Picture(node.place.file, node.place, embedded=node.embedded)
    return Picture(node.text, node.place)


PICTURE = scalar(_picture)


def entry_readers(
    phrases: Phrases, own_fields: Mapping[str, Sequence[str]], staff_notes: StaffNoteCheck
) -> dict[type[Entry], FieldReader]:
    """`own_fields` has, for each kind, the fields that the game declares."""
    value_readers = {type: _reader_of(type, phrases) for type in Type}
    refused = _refused(phrases.rules)
    field_readers = {}
    for kind in KINDS:
        declared = own_fields.get(kind.kind, ())
        fields = {
            name: Field(
                value_readers[declaration.type],
                declaration.help,
                declaration.also,
                declaration.audience is Audience.SEALED,
                declaration=declaration,
            )
            for name, declaration in fields_of(kind).items()
            if name not in map(key_of, declared)
        }
        if kind is Obstacle:
            fold = Field(
                OUTCOME,
                "What players read when they get past by the way with this number, counting "
                "challenges first",
                is_sealed=True,
                is_offered=False,
                declaration=fields_of(kind)["success"],
            )
            fields |= dict.fromkeys(NUMBERED_SUCCESSES, fold)
        own = Field(
            OWN_TEXT, "One of this game's own fields", declaration=Declaration(Type.PROSE, "")
        )
        field_readers[kind] = FieldReader(
            f"{'an' if kind.kind[0] in 'aeiou' else 'a'} {kind.kind}",
            fields | dict.fromkeys(declared, own),
            required=("name",),
            refused={name: hint for name, hint in refused.items() if name in fields},
            advice=OWN_FIELD_ADVICE,
            names_the_staff=staff_notes.names_the_staff,
            own_at=("fields", f"{kind.kind}s"),
        )
    return field_readers


def _refused(rules: Ruleset) -> dict[str, str]:
    """A hint for each field that these rules have no use for."""
    refused = {}
    if not rules.has_durability:
        refused["durability"] = "remove it, or check that game.yaml names the right ruleset"
    if not rules.has_challenges:
        hint = (
            "obstacles have no tests in these rules. Say what a player needs instead, like "
            f'"requires: {rules.an_ability} 2 to open"'
        )
        refused |= dict.fromkeys(["challenge", "automatic_success"], hint)
    return refused


def _reader_of(type: Type, phrases: Phrases) -> ValueReader[Any]:
    rules = phrases.rules
    match type:
        case Type.LINE | Type.ICON:
            return LINE
        case Type.LINES:
            return list_of(LINE)
        case Type.PROSE:
            return PROSE
        case Type.PROSE_LIST:
            return GOALS
        case Type.OUTCOME:
            return OUTCOME
        case Type.SECTIONS | Type.CONTACTS:
            return SECTIONS
        case Type.NAMES:
            return NAMES
        case Type.PAGE_SHARE:
            return choice("a size", PAGE_SHARES)
        case Type.TRUTH:
            return TRUTH
        case Type.PICTURE:
            return PICTURE
        case Type.SEALED_NOTES:
            return SEALED_NOTES
        case Type.STORYTELLER_NOTES:
            return scalar(lambda node: node.spelt_out().replace(OPEN, "").replace(CLOSE, ""))
        case Type.ID:
            return scalar(lambda node: comparable(node.text))
        case Type.CODE:
            return scalar(_code)
        case Type.REFERENCE:
            return REFERENCE
        case Type.REFERENCES | Type.COUNTED_REFERENCES:
            return REFERENCES
        case Type.COPIES:
            return number("copies", 0, limits.COPIES)
        case Type.ATTRIBUTE_RATINGS:
            lowest, cap = rules.attributes.lowest, rules.attributes.cap
            focuses, cap_at = list_of(phrases.focus, alternatives), ("rules", "attributes", "cap")
            return noted_numbers_by_name(phrases.attribute, focuses, lowest, cap, cap_at)
        case Type.ABILITY_RATINGS:
            lowest, cap = rules.abilities.lowest, rules.abilities.cap
            return numbers_by_name(
                phrases.ability, lowest, cap, ("rules", rules.abilities_key, "cap")
            )
        case Type.WILLPOWER:
            return number("Willpower", 0, limits.BOXES)
        case Type.TRAITS:
            return TRAITS
        case Type.TRACKS:
            return noted_numbers_by_name(LINE, LINE, 1, limits.BOXES)
        case Type.BONUS:
            return phrases.bonus
        case Type.ABILITIES:
            return _each_once(list_of(phrases.helped))
        case Type.DAMAGE:
            return phrases.damage
        case Type.RANGE:
            return phrases.range
        case Type.DURABILITY:
            return phrases.durability
        case Type.USES:
            return number("uses", 1, limits.BOXES)
        case Type.CHALLENGES:
            return phrases.ways.challenges
        case Type.GATES:
            return phrases.ways.gates
        case Type.GRANTS:
            return phrases.ways.grants
        case _:
            assert_never(type)
