"""Pools and challenges as a Storyteller says them: `Mental + Investigation or Awareness vs 12`."""

import re
from collections.abc import Iterator, Mapping

from cardgen.diagnostics import Place
from cardgen.load.fields.names import Names
from cardgen.load.fields.values import NUMBER, ValueReader, number, phrase, term
from cardgen.load.nodes import Node, Text
from cardgen.load.report import Mistake, Report, quoted
from cardgen.model.entries import Way
from cardgen.rules.mechanics import Challenge, Pool, Term
from cardgen.rules.vocabulary import Vocabulary

HIGHEST_DIFFICULTY = 9_999
MOST_RATINGS_IN_A_POOL = 8
# Stands before a difficulty that was in a passage. No source can hold this character.
HIDDEN = "\ufdd0"
OUTSIDE_BRACKETS = r"(?![^()]*\))"
VERSUS = re.compile(r" (?:vs?\.?|versus|against)(?: |(?<=\.))(?:difficulty )?", re.IGNORECASE)
PURPOSE = re.compile(r"(?:,? to|:| [-–—]) (?:to )?", re.IGNORECASE)
PLUS = re.compile(rf"\+{OUTSIDE_BRACKETS}")
EITHER = re.compile(rf"(?: or |/){OUTSIDE_BRACKETS}", re.IGNORECASE)
BETWEEN_WAYS = re.compile(rf"(?:[,;] ?(?:or )?| or | ?/ ?){OUTSIDE_BRACKETS}", re.IGNORECASE)
NAMED_DIFFICULTY = re.compile(r"(.+?) ?\(?([0-9]+)\)?")


class Challenges:
    def __init__(self, names: Names, spellings: Mapping[str, str]) -> None:
        """`spellings` has the game's own words for the rules' names."""
        self.names, self.rules = names, names.rules
        self._named = Vocabulary(
            tuple(self.rules.difficulties), spellings=spellings, translations=names.translations
        )
        self._name = term(self._named, "a difficulty in this game", "You can also write a number.")
        self._number = number("a difficulty", 1, HIGHEST_DIFFICULTY)
        schemas = [self._name.schema, self._number.schema, {"type": "string", "pattern": r"^\["}]
        self.difficulty = ValueReader(self._difficulty, {"anyOf": schemas})

    def in_line(self, line: Text, report: Report) -> Iterator[Way]:
        for piece in self._divided(line.text):
            if way := report.attempt(self._way, phrase(line.part(piece)), report):
                yield way

    def pool(self, typed: Text) -> Pool:
        """Attributes come first, whichever way round they were typed."""
        parts = [EITHER.split(part) for part in PLUS.split(typed.text)]
        if not all(name.strip() for part in parts for name in part):
            hint = (
                f'name the ratings that players add up, like "{self._example}". You can hide the '
                "difficulty from players, but not the ratings"
            )
            raise Mistake(f"{quoted(typed.text)} is not a pool", typed.place, hint)
        if sum(map(len, parts)) > MOST_RATINGS_IN_A_POOL:
            raise Mistake(
                f"a pool can add up at most {MOST_RATINGS_IN_A_POOL} ratings, so remove some",
                typed.place,
            )
        terms = []
        for part in parts:
            names = tuple(self.names.required_rating(typed.part(name)) for name in part)
            terms.append(Term(names, all(map(self.names.is_skill, names))))
        return tuple(
            sorted(terms, key=lambda term: term.names[0] not in self.rules.attributes.names)
        )

    def pool_within(self, text: str) -> Pool:
        """The ratings that a power's `pool` starts with, or none if it is other text."""
        own = VERSUS.split(text)[0]
        names = [name for part in PLUS.split(own) for name in EITHER.split(part)]
        is_pool = len(names) <= MOST_RATINGS_IN_A_POOL and all(map(self.names.rating, names))
        return self.pool(Text(own, Place())) if is_pool else ()

    def way(self, pool: Pool, difficulty: tuple[int, bool], purpose: str = "") -> Way:
        level, is_hidden = difficulty
        challenge = Challenge(pool, None if is_hidden else level)
        return Way(challenge, purpose, secret_difficulty=level if is_hidden else None)

    @property
    def _example(self) -> str:
        return f"{next(iter(self.rules.attributes.names), 'Body')} + {self.rules.an_ability}"

    def _divided(self, text: str) -> Iterator[str]:
        """Only where one challenge is whole and another starts: "or" may also join two skills."""
        start = 0
        for joint in BETWEEN_WAYS.finditer(text):
            pool, *after = VERSUS.split(text[joint.end() :], maxsplit=1)
            before = VERSUS.split(text[start : joint.start()], maxsplit=1)
            if after and before[1:] and (self.pool_within(pool) or not PURPOSE.search(before[1])):
                yield text[start : joint.start()]
                start = joint.end()
        yield text[start:]

    def _way(self, typed: Text, report: Report) -> Way:
        pool, *rest = VERSUS.split(typed.text)
        if not rest or any(PLUS.search(part) for part in rest[:-1]):
            hint = (
                'write the ratings to add up, then "vs", then the difficulty, like '
                f'"{self._example} vs 8". Put each challenge on a line of its own'
            )
            raise Mistake(f"{quoted(typed.text)} is not a challenge", typed.place, hint)
        against = VERSUS.split(typed.text, maxsplit=1)[1]
        difficulty, *purpose = PURPOSE.split(against, maxsplit=1)
        level = report.attempt(self._difficulty, typed.part(difficulty), report)
        return self.way(self.pool(typed.part(pool)), level or (1, False), "".join(purpose))

    def _difficulty(self, node: Node, report: Report) -> tuple[int, bool]:
        """Its number, and whether that is hidden."""
        typed = phrase(node)
        return self._level(typed.part(typed.text.lstrip(HIDDEN)), report), HIDDEN in typed.text

    def _level(self, typed: Text, report: Report) -> int:
        if name := self._named.find(typed.text):
            return self.rules.difficulties[name]
        if re.fullmatch(NUMBER, typed.text):
            return self._number.read(typed, report)
        both = NAMED_DIFFICULTY.fullmatch(typed.text)
        name = self._name.read(typed.part(both[1]) if both else typed, report)
        level = self.rules.difficulties[name]
        if both and int(both[2]) != level:
            raise Mistake(
                f"the difficulty {name} is {level} in this game, not {both[2]}, so write only the "
                "name or only the number",
                typed.place,
            )
        return level
