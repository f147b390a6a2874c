"""An obstacle's `challenge` and `requires`: lines, or mappings with a purpose and a fold."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from cardgen.diagnostics import WithFormWording
from cardgen.load.fields.challenges import HIDDEN, Challenges
from cardgen.load.fields.field_reader import Field, FieldReader, key_of
from cardgen.load.fields.folds import OUTCOME
from cardgen.load.fields.gates import Gates
from cardgen.load.fields.names import Names
from cardgen.load.fields.values import (
    BULLET,
    LINE,
    ValueReader,
    as_text,
    list_of,
    members,
    phrase,
    scalar,
)
from cardgen.load.nodes import Items, Node, Pairs, Text
from cardgen.load.report import Mistake, Report
from cardgen.load.secrets.passages import open_and_whole
from cardgen.model.entries import Enclosed, Way
from cardgen.rules.mechanics import Gate

InLine = Callable[[Text, Report], Iterable[Way]]
SECRET_DIFFICULTY = re.compile(
    r"\b(?:vs?\.?|versus|against) *\[ST\] *([^\[]+?) *\[/ST\]"
    r"|\[ST\] *(?:vs\.?|versus|against) *([^\[]+?) *\[/ST\]",
    re.IGNORECASE,
)
# Without its level, "Auspex [ST]4[/ST]" would let anyone with Auspex pass.
SECRET_LEVEL = re.compile(
    r"^(?:(?! to |\[ST\]).)*\w:? *\[ST\] *(?:\d+\+?|[●•]+) *\[/ST\]", re.IGNORECASE | re.MULTILINE
)
# Holds its place while the other passages are cut.
STAND_IN = "\ue000hidden\ue000"
AS_TYPED = scalar(lambda node: node)
ANY_WAY = {
    "to": Field(LINE, 'What a player can do after passing, such as "open the safe"'),
    "success": Field(
        OUTCOME,
        "What players read when they get past this way. It prints under a fold of its own",
        is_sealed=True,
    ),
}


class WayReaders:
    def __init__(self, names: Names, spellings: Mapping[str, str]) -> None:
        self.names, self.challenge, self.gate = names, Challenges(names, spellings), Gates(names)
        rating = Field(AS_TYPED, "A rating", also=("skill",))
        in_parts = {
            "attribute": Field(AS_TYPED, "An attribute"),
            "ability": rating,
            "difficulty": Field(self.challenge.difficulty, "The name of a difficulty, or a number"),
        }
        field_reader = FieldReader("a challenge", in_parts | ANY_WAY, required=tuple(in_parts))
        self.challenges = self._shape(field_reader, self.challenge.in_line, self._challenge_of)
        in_parts = {
            "ability": rating,
            "level": Field(AS_TYPED, "The lowest rating that is enough to pass"),
        }
        field_reader = FieldReader("a requirement", in_parts | ANY_WAY, required=tuple(in_parts))
        self.gates = self._shape(field_reader, self.gate.in_line, self._gate_of)
        self.grants = ValueReader(self._grants, list_of(LINE).schema)

    def _grants(self, node: Node, report: Report) -> tuple[Gate, ...]:
        ways = self.gates.read(node, report)
        if any(way.to or way.success for way in ways):
            raise Mistake(
                "write only what a character needs to get this power",
                node.place,
                'remove the word "to" and everything after it',
            )
        return tuple(way.test for way in ways if isinstance(way.test, Gate))

    def _shape(
        self, in_parts: FieldReader, in_line: InLine, from_parts: Callable[[dict[str, Any]], Way]
    ) -> ValueReader[tuple[Way, ...]]:
        test = {
            "test": Field(
                AS_TYPED,
                "The challenge or requirement, written on one line",
                box='what a player needs to pass, above "More"',
            )
        }
        with_test = FieldReader(in_parts.what, test | ANY_WAY, required=("test",))

        def one_member(node: Node, report: Report) -> Iterator[Way]:
            if not isinstance(node, Pairs):
                for line in members(as_text(node), lambda text: BULLET.sub("", text).split("\n")):
                    yield from in_line(as_text(line), report)
            elif _is_one_line(node, in_parts):
                key, value = node.members[0]
                yield from in_line(Text(f"{key.text}: {as_text(value).text}", key.place), report)
            elif _is_for_a_test(node):
                if values := with_test.whole(node, report):
                    yield from (_with(way, values) for way in _one(in_line, values["test"], report))
            elif values := in_parts.whole(node, report):
                yield _with(from_parts(values), values)

        def read(node: Node, report: Report) -> tuple[Way, ...]:
            ways: list[Way] = []
            node = _with_hidden_difficulties(node)
            for member in node if isinstance(node, Items) else [node]:
                report.attempt(ways.extend, one_member(member, report))
            return tuple(ways)

        schemas = [{"type": "string"}, in_parts.schema, with_test.schema]
        return ValueReader(read, list_of(ValueReader(read, {"anyOf": schemas})).schema)

    def _challenge_of(self, parts: dict[str, Any]) -> Way:
        pool = self.challenge.pool(phrase(parts["attribute"]))
        pool += self.challenge.pool(phrase(parts["ability"]))
        return self.challenge.way(pool, parts["difficulty"])

    def _gate_of(self, parts: dict[str, Any]) -> Way:
        name = self.names.required_rating(phrase(parts["ability"]))
        return Way(Gate((self.gate.level(name, parts["level"]),)))


def _is_one_line(node: Pairs, field_reader: FieldReader) -> bool:
    """YAML takes "Larceny: 2 to open" for a field and its value."""
    key = node.members[0][0].text
    return len(node.members) == 1 and key_of(key) != "test" and not field_reader.find(key)


def _is_for_a_test(node: Pairs) -> bool:
    """The forms leave out a `test` that is empty. It is then the one thing to ask for."""
    keys = {key_of(key.text) for key, _ in node}
    return "test" in keys or keys <= ANY_WAY.keys()


def _one(in_line: InLine, test: Text, report: Report) -> list[Way]:
    if len(ways := list(in_line(test, report))) > 1:
        hint = WithFormWording(
            'list each as a separate "test". If a player needs them all at once, join them with '
            '"and"',
            in_forms="put each in a row of its own. If a player needs them all at once, join them "
            'with "and"',
        )
        raise Mistake(
            "this has several ways to get past the obstacle, and only one can go here",
            test.place,
            hint,
        )
    return ways


def _with(way: Way, values: Mapping[str, Any]) -> Way:
    purpose = values.get("to", way.to).removeprefix("to ")
    success, enclosed = values.get("success", ("", Enclosed()))
    return way._replace(to=purpose, success=success, enclosed=enclosed)


def _with_hidden_difficulties(node: Node, key: str = "test") -> Node:
    """Puts back, behind a mark, each passage that holds a difficulty. All others stay cut."""
    if not node.secret:
        return node
    if isinstance(node, Items):
        return Items([_with_hidden_difficulties(member) for member in node.members], node.place)
    if isinstance(node, Pairs):
        pairs = [(own, _with_hidden_difficulties(value, key_of(own.text))) for own, value in node]
        return Pairs(pairs, node.place)
    if key == "difficulty" and node.blank:
        return Text(HIDDEN + re.sub(r"\[/?ST\]", "", node.whole).strip(), node.place)
    if key != "test":
        return node
    marked = SECRET_DIFFICULTY.sub(lambda match: f"vs {STAND_IN}{match[1] or match[2]}", node.whole)
    if SECRET_LEVEL.search(marked):
        message = "a level cannot be hidden, because players check it on their own sheets"
        hint = WithFormWording(
            "remove [ST] and [/ST] from around it",
            in_forms="stop hiding the number, so that players can read it",
        )
        raise Mistake(message, node.place, hint)
    return Text(open_and_whole(marked, node.place)[0].replace(STAND_IN, HIDDEN), node.place)
