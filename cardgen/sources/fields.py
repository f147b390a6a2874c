"""The fields of each kind of entry."""

from collections.abc import Mapping, Sequence

from cardgen.model import entries
from cardgen.model.entries import Entry, Picture, Reference, Sealed
from cardgen.rules.vocabulary import fold
from cardgen.sources import limits
from cardgen.sources.forms import Field, Form
from cardgen.sources.nodes import Node, Text
from cardgen.sources.passages import CLOSE, OPEN
from cardgen.sources.phrases import Phrases, house_rule
from cardgen.sources.report import Mistake, Report
from cardgen.sources.shapes import (
    BULLET,
    LINE,
    TRUTH,
    Shape,
    is_bulleted,
    list_of,
    number,
    numbers_by_name,
    one_line,
    scalar,
)
from cardgen.sources.traits import TRAITS

LONGEST_CODE = 12


def _code(node: Text) -> str:
    if len(node.text) > LONGEST_CODE:
        raise Mistake(f"a code has at most {LONGEST_CODE} characters", node.place)
    return one_line(node)


def _sealed(node: Node, report: Report) -> Sealed | None:
    if isinstance(node, Text):
        hint = 'give it "when:" and "text:", or in a spreadsheet the columns "Sealed when" and "Sealed text"'
        raise Mistake("a sealed note needs what to show outside and what to hide inside", node.place, hint)
    values = SEALED.whole(node, report)
    return Sealed(**values) if values else None


def _whole(text: str) -> list[str]:
    return [text]


def _sentences(text: str) -> list[str]:
    """A goal may hold commas, so only bullets, or else lines, divide goals."""
    return BULLET.split(text) if is_bulleted(text) else text.splitlines()


PROSE = scalar(lambda node: node.text)
PICTURE = scalar(lambda node: Picture(node.text, node.place))
REFERENCE = scalar(lambda node: Reference(node.text, node.place))
# A name may hold commas, so the text is divided only once the names are known.
REFERENCES = list_of(REFERENCE, _whole)
SEALED = Form(
    "a sealed note",
    {"when": Field(LINE, "Shown outside: when to open it"), "text": Field(PROSE, "Hidden under the fold")},
    required=("when", "text"),
)
NAME = {"name": Field(LINE, "As printed. Other entries refer to this one by it")}
COMMON = {
    "description": Field(PROSE, f"Printed openly, except between {OPEN} and {CLOSE}"),
    "image": Field(PICTURE, "A PNG, JPEG, WebP or SVG file in the game's folder"),
    "sealed": Field(list_of(Shape(_sealed, SEALED.schema), _whole), "Notes printed under a fold", hides=True),
    "st_notes": Field(
        scalar(lambda node: node.spelt_out().replace(OPEN, "").replace(CLOSE, "")),
        "For Storytellers only",
        also=("st_note", "storyteller_notes"),
        hides=True,
    ),
    "id": Field(scalar(lambda node: fold(node.text)), "Tells apart entries of one name. Never shown to players"),
    "code": Field(scalar(_code), "Replaces the code printed on the piece"),
}
LOCATION = Field(REFERENCE, "Where it starts the game")


def entry_forms(phrases: Phrases, own_fields: Mapping[str, Sequence[str]]) -> dict[type[Entry], Form]:
    """`own_fields` has, for each kind, the fields that the game declares."""
    rules = phrases.rules
    refused = {}
    if not rules.has_durability:
        refused["durability"] = "remove it, or check the ruleset in game.yaml"
    if not rules.has_challenges:
        gate = f"{rules.abilities.names[0]} 2 to open"
        refused["challenge"] = refused["automatic_success"] = f'obstacles are gates here: write "requires: {gate}"'
    forms = {}
    for kind, fields in _fields_by_kind(phrases).items():
        own = {name: Field(PROSE, "One of this game's own fields") for name in own_fields.get(kind.kind, ())}
        forms[kind] = Form(
            f"{'an' if kind.kind[0] in 'aeiou' else 'a'} {kind.kind}",
            NAME | fields | own | COMMON,
            required=("name",),
            refused={name: hint for name, hint in refused.items() if name in fields},
            advice="A field of your own, declared under fields: in game.yaml, prints openly for players to read",
        )
    return forms


def _fields_by_kind(phrases: Phrases) -> dict[type[Entry], dict[str, Field]]:
    rules = phrases.rules
    bonus = number("a bonus", rules.lowest_bonus, rules.bonus_cap, house_rule("bonus_cap"), house_rule("lowest_bonus"))
    gear = {
        "bonus": Field(bonus, "Such as +1"),
        "abilities": Field(list_of(phrases.ability), "What the bonus applies to", also=("skills", "skill", "ability")),
    }
    durability = {"durability": Field(phrases.durability, "The damage it takes before it breaks")}
    placed = {
        "location": LOCATION,
        "copies": Field(number("copies", 1, limits.COPIES), "How many to print in all", also=("qty", "quantity")),
    }
    weapon = {
        "damage": Field(phrases.damage, "An amount and a type"),
        "range": Field(phrases.range, "How far it reaches"),
        **durability,
        "qualities": Field(list_of(LINE), "Printed as typed"),
    }
    uses = Field(number("uses", 1, limits.BOXES), "Boxes to tick")
    return {
        entries.Character: _character_fields(phrases),
        entries.Weapon: gear | weapon | placed,
        entries.Item: gear | durability | {"uses": uses} | placed,
        entries.Obstacle: {
            "location": LOCATION,
            "challenge": Field(phrases.challenges, "Attribute + skill vs difficulty", also=("challenges",)),
            "requires": Field(phrases.gates, 'A level that passes with no test, and what for: "... 2 to open"'),
            **dict.fromkeys(entries.OUTCOMES, Field(PROSE, "Printed under a fold", hides=True)),
            "automatic_success": Field(TRUTH, "Whether a large pool passes without a test"),
        },
        entries.Power: {
            "cost": Field(LINE, "Printed as typed"),
            "pool": Field(LINE, "Printed as typed"),
            "effect": Field(PROSE, "What it does"),
        },
        entries.Handout: {
            "to": Field(REFERENCES, 'The characters or groups who get it, or "everyone"'),
            "location": LOCATION,
            "text": Field(PROSE, "What it says"),
        },
        entries.Location: {},
    }


def _character_fields(phrases: Phrases) -> dict[str, Field]:
    attributes, abilities = phrases.rules.attributes, phrases.rules.abilities
    attribute_advice, ability_advice = house_rule("attributes: cap"), house_rule(f"{phrases.abilities_key}: cap")
    return {
        "player": Field(LINE, "Who plays this character"),
        "pronouns": Field(LINE, "Shown on the sheet and the badge"),
        "concept": Field(LINE, "The character in a few words"),
        "badge": Field(PROSE, "What others see at a glance"),
        "npc": Field(TRUTH, "Played by the staff, and left out of the audit"),
        "groups": Field(list_of(LINE), "A handout can go to a whole group", also=("group",)),
        "attributes": Field(
            numbers_by_name(phrases.attribute, attributes.lowest, attributes.cap, attribute_advice), "Ratings by name"
        ),
        "abilities": Field(
            numbers_by_name(phrases.ability, abilities.lowest, abilities.cap, ability_advice),
            f'Ratings by name: "{abilities.names[0]} 2, {abilities.names[-1]} 1"',
            also=("skills",),
        ),
        "willpower": Field(number("Willpower", 0, limits.BOXES), f"{phrases.rules.willpower} unless given"),
        "traits": Field(TRAITS, 'Anything else, under headings: "Merits: Lucky, Light Sleeper"'),
        "tracks": Field(numbers_by_name(LINE, 1, limits.BOXES), 'Boxes to tick: "Blood 10"'),
        "background": Field(PROSE, "For this character's player only"),
        "goals": Field(list_of(PROSE, _sentences), "One to a line", also=("goal",)),
        "carries": Field(REFERENCES, 'Weapons and items by name: "Lantern, 3 x Candle"'),
        "powers": Field(REFERENCES, "Powers by name"),
    }
