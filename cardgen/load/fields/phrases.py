"""Mechanics the way a Storyteller says them, held to the game's rules."""

import re
from collections.abc import Mapping

from cardgen.load import limits
from cardgen.load.fields.form import Field, Form
from cardgen.load.fields.values import LINE, Shape, as_text, list_of, number, split_members, term
from cardgen.load.nodes import Node, Pairs, Text
from cardgen.load.report import Mistake, Report, quoted
from cardgen.rules.mechanics import Challenge, Damage, Gate
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.vocabulary import Vocabulary

HIGHEST_DIFFICULTY = 9_999
LONGEST_PHRASE = 500
NUMBER = r"[+-]?[0-9]+(?:[.,][0-9]+)?"
CHALLENGE = re.compile(
    r"([^+]+)\+([^+]+?) (?:vs?\.?|versus|against)(?: |(?<=\.))(?:difficulty )?(.+)", re.I
)
NAMED_DIFFICULTY = re.compile(r"(.+?) ?\(?([0-9]+)\)?")
GATE = re.compile(rf"(.+?):? ({NUMBER})\+?(?:(?:,? to|:| [-–—]) (?:to )?(.+))?", re.I)
# Only before what starts another tier: "to open, quietly" is one purpose.
TIER = r"(?:[^\s\d,;]+ ){1,4}[0-9]+\+?"
BETWEEN_GATES = re.compile(
    rf"\n|(?:[,;] ?(?:or )?| or )(?={TIER} to |(?![a-z]){TIER}(?: or |[,;:\n]|$))"
)
AMOUNT_FIRST = re.compile(
    rf"(?:(?P<amount>{NUMBER}) ?(?:(?:levels?|points?) (?:of )?)?)?(?P<type>.*?)(?: damage)?", re.I
)
TYPE_FIRST = re.compile(rf"(?P<type>\D+?):? (?P<amount>{NUMBER})")


def house_rule(key: str) -> str:
    return f"To change that, see {key} under rules: in game.yaml"


def _phrase(node: Node) -> Text:
    text = as_text(node)
    if len(text.text) > LONGEST_PHRASE:
        raise Mistake(f"this is over {LONGEST_PHRASE} characters, too long for a rule", text.place)
    return Text(" ".join(text.text.split()), text.place)


def _alternatives(text: str) -> list[str]:
    return [
        piece
        for member in split_members(text)
        for piece in re.split(r"(?i)(?:^| )or |/(?![^()]{0,80}\))", member)
    ]


class Phrases:
    """The shapes of one game's mechanics. `spellings` has its translations of the rules' terms."""

    def __init__(self, rules: Ruleset, spellings: Mapping[str, str]) -> None:
        def in_game(vocabulary: Vocabulary, what: str, key: str) -> Shape[str]:
            return term(
                vocabulary,
                f"{what} in this game",
                f"To add {what}, list it under rules: {key}: add: in game.yaml",
            )

        self.rules = rules
        word = rules.wording["ability"].lower()
        self.abilities_key = rules.wording["abilities"].lower()
        self.attribute = in_game(rules.attributes, "an attribute", "attributes")
        self._an_ability = f"{'an' if word[0] in 'aeiou' else 'a'} {word}"
        self.ability = in_game(rules.abilities, self._an_ability, self.abilities_key)
        self.range = in_game(rules.ranges, "a range", "ranges") if rules.ranges else LINE
        self._damage_type = in_game(rules.damage_types, "a damage type", "damage_types")
        self._difficulties = Vocabulary(tuple(rules.difficulties), spellings=spellings)
        self._difficulty_name = term(
            self._difficulties, "a difficulty in this game", "A number serves too."
        )
        self._difficulty_number = number("a difficulty", 1, HIGHEST_DIFFICULTY)
        self._level = number(
            "a level", 1, rules.abilities.cap, house_rule(f"{self.abilities_key}: cap")
        )
        self._amount = number("an amount of damage", 1, limits.BOXES)

        ability = Field(self.ability, also=("skill",))
        difficulty = Shape(
            self._difficulty,
            {"anyOf": [self._difficulty_name.schema, self._difficulty_number.schema]},
        )
        parts = {
            "attribute": Field(self.attribute),
            "ability": ability,
            "difficulty": Field(difficulty),
        }
        self._challenge_form = Form("a challenge", parts, required=tuple(parts))
        parts = {
            "ability": ability,
            "level": Field(self._level),
            "to": Field(LINE, "What passing achieves"),
        }
        self._gate_form = Form("a gate", parts, required=("ability", "level"))

        damage = {
            "type": ["string", "integer"],
            "examples": [f"1 {name}" for name in rules.damage_types.names],
        }
        self.damage = Shape(self._damage, damage)
        self.durability = Shape(self._durability, list_of(self.damage).schema)
        self.challenges = list_of(
            Shape(self._challenge, _or_phrase(self._challenge_form)), _alternatives
        )
        self.gates = list_of(Shape(self._gate, _or_phrase(self._gate_form)), self._split_gates)

    def _challenge(self, node: Node, report: Report) -> Challenge | None:
        if not isinstance(node, Pairs):
            phrase = _phrase(node)
            if not (match := CHALLENGE.fullmatch(phrase.text)):
                example = f"{self.rules.attributes.names[0]} + {self.rules.abilities.names[0]} vs 8"
                raise Mistake(
                    f"{quoted(phrase.text)} is not a challenge",
                    phrase.place,
                    f'write it like "{example}"',
                )
            first, second, difficulty = map(phrase.part, match.groups())
            if self.rules.attributes.find(second.text) and not self.rules.attributes.find(
                first.text
            ):
                first, second = second, first
            node = _pairs(phrase, attribute=first, ability=second, difficulty=difficulty)
        values = self._challenge_form.whole(node, report)
        return Challenge(**values) if values else None

    def _difficulty(self, node: Node, report: Report) -> int:
        text = _phrase(node)
        if name := self._difficulties.find(text.text):
            return self.rules.difficulties[name]
        if re.fullmatch(NUMBER, text.text):
            return self._difficulty_number.read(text, report)
        both = NAMED_DIFFICULTY.fullmatch(text.text)
        name = self._difficulty_name.read(text.part(both[1]) if both else text, report)
        if both and int(both[2]) != self.rules.difficulties[name]:
            raise Mistake(
                f"{name} is {self.rules.difficulties[name]} in this game, not {both[2]}", text.place
            )
        return self.rules.difficulties[name]

    @staticmethod
    def _split_gates(text: str) -> list[str]:
        return [piece.lstrip(" -*•") for piece in BETWEEN_GATES.split(text)]

    def _gate(self, node: Node, report: Report) -> Gate | None:
        if (
            isinstance(node, Pairs)
            and len(node.members) == 1
            and not self._gate_form.find(node.members[0][0].text)
        ):
            key, value = node.members[0]
            node = Text(f"{key.text}: {as_text(value).text}", key.place)
        if not isinstance(node, Pairs):
            phrase = _phrase(node)
            match = GATE.fullmatch(phrase.text)
            if not match or self._names_a_level(match[1]) or self._names_a_level(match[3] or ""):
                hint = (
                    f'write it like "{self.rules.abilities.names[0]} 2 to '
                    'open". List several if any one will do'
                )
                raise Mistake(f"{quoted(phrase.text)} is not one gate", phrase.place, hint)
            ability, level, purpose = map(phrase.part, match.groups(""))
            node = _pairs(phrase, ability=ability, level=level, to=purpose)
        self._refuse_attribute(node)
        values = self._gate_form.whole(node, report)
        return (
            Gate(values["ability"], values["level"], values.get("to", "").removeprefix("to "))
            if values
            else None
        )

    def _refuse_attribute(self, gate: Pairs) -> None:
        abilities = self.rules.abilities
        for typed in (
            as_text(value) for key, value in gate if self._gate_form.find(key.text) == "ability"
        ):
            if (attribute := self.rules.attributes.find(typed.text)) and not abilities.find(
                typed.text
            ):
                hint = (
                    f"a gate takes {self._an_ability}, not an attribute: "
                    f'write it like "{abilities.names[0]} 2"'
                )
                if self.rules.has_challenges:
                    hint += f', or use "challenge: {attribute} + {abilities.names[0]} vs 8"'
                raise Mistake(f"{quoted(typed.text)} is an attribute", typed.place, hint)

    def _names_a_level(self, text: str) -> bool:
        words = text.split()
        ends = (end for end, word in enumerate(words) if word[0].isdigit())
        return any(
            self.rules.abilities.find(" ".join(words[start:end]))
            for end in ends
            for start in range(end)[-3:]
        )

    def _damage(self, node: Node, report: Report, usual_amount: str = "1") -> Damage:
        phrase = _phrase(node)
        match = TYPE_FIRST.fullmatch(phrase.text) or AMOUNT_FIRST.fullmatch(phrase.text)
        assert match, "every part of AMOUNT_FIRST is optional"
        types = self.rules.damage_types
        amount, kind = (
            match["amount"] or usual_amount,
            match["type"] or types.find(self.rules.usual_damage_type),
        )
        if not kind or not amount:
            examples = " or ".join(f'"{amount or 2} {name}"' for name in types.names)
            raise Mistake(
                f"{quoted(phrase.text)} needs an amount and a type of damage",
                phrase.place,
                f"write {examples}",
            )
        return Damage(
            self._amount.read(phrase.part(amount), report),
            self._damage_type.read(phrase.part(kind), report),
        )

    def _durability(self, node: Node, report: Report) -> tuple[Damage, ...]:
        limit = Shape(lambda member, report: self._damage(member, report, usual_amount=""), {})
        durability = list_of(limit, _alternatives).read(node, report)
        if len({damage.type for damage in durability}) < len(durability):
            raise Mistake("durability names one type of damage twice", node.place, "keep one")
        return durability


def _pairs(phrase: Text, **parts: Text) -> Pairs:
    return Pairs([(Text(name, phrase.place), part) for name, part in parts.items()], phrase.place)


def _or_phrase(form: Form) -> dict[str, object]:
    return {"anyOf": [{"type": "string"}, form.schema]}
