"""What every ruleset offers. House rules are `dataclasses.replace` on one of these."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple

from cardgen.rules.mechanics import Gear, Pool, Ways
from cardgen.rules.vocabulary import WILLPOWER, Vocabulary, split_field
from cardgen.rules.words import Words

SHARED_WORDING = {
    "or": "or",
    "and": "and",
    "versus": "vs",
    "willpower": "Willpower",
    "focus": "{name} focus",
    "defence": "Defence",
    "named_item": "the item that the note names",
    "named_power": "the power that the note names",
    "named_items": "the {count} items that the note names",
    "named_powers": "the {count} powers that the note names",
    "at_number": "{what} at number {number}",
    "weapon": "Weapon",
    "item": "Item",
    "bonus": "Bonus",
    "damage": "Damage",
    "range": "Range",
    "durability": "Durability",
    "uses": "Uses",
    "no_bonus": "No bonus",
    "success": "Success",
    "failure": "Failure",
    "exceptional_success": "Exceptional success",
    "critical_failure": "Critical failure",
    "gates_title": "If a note says “Needs”",
    "gates": (
        "Check your sheet. If you have what it needs, you succeed with no test, and you get "
        "everything that your level reaches. Bonuses and spending Willpower do not help."
    ),
    "step_check": "Check your sheet. There is no test, and bonuses and Willpower don't help.",
    "gate_in_short": "Needs {tiers}. No test; items and Willpower do not count.",
    "needs_in_short": "Needs {tiers}. No test.",
}


NO_NAMES = Vocabulary(())
# The abilities of a blow or a shot.
FIGHTING = ("Athletics", "Brawl", "Firearms", "Melee")


class Topic(NamedTuple):
    key: str
    title: str
    text: str


class Steps(NamedTuple):
    """What an obstacle's note tells a player to do about its challenges."""

    before_the_throw: list[str]
    # What each throw means, as a row of heads and a row of results.
    table: list[list[str]]
    # What a player who has failed may do.
    retest: str
    # By the name of each outcome beyond success and failure, the question that finds it.
    rare_outcomes: dict[str, str]


class Odds(NamedTuple):
    plain: Fraction
    with_retest: Fraction


@dataclass(frozen=True, kw_only=True)
class Ruleset(ABC):
    # As game.yaml spells it.
    name: ClassVar[str]
    # For choosing it when a game is started.
    title: ClassVar[str]
    description: ClassVar[str]
    # The file in site/static/challenge that runs a challenge on a phone.
    script: ClassVar[str]
    wording: ClassVar[Mapping[str, str]]
    # The topics of the guide that a pocket card adds if there is room, the most useful first.
    pocket_topics: ClassVar[tuple[str, ...]]
    # What game.yaml calls the abilities.
    abilities_key: ClassVar[str]
    # The first is against a blow or a shot.
    usual_defences: ClassVar[tuple[Pool, ...]]
    # Whether it says how a challenge is settled. If not, nothing about one is printed.
    resolves: ClassVar[bool] = True

    attributes: Vocabulary
    abilities: Vocabulary
    damage_types: Vocabulary
    # With none, any name will do.
    focuses: Vocabulary = NO_NAMES
    # Those that a gate or a pool may name though no sheet has them.
    traits: Vocabulary = NO_NAMES
    # The game's own, by name.
    pools: Mapping[str, Pool] = field(default_factory=dict)
    willpower: int
    health: Mapping[str, int]
    # What a bare number of damage means; "" where that would be a guess.
    usual_damage_type: str = ""
    # None: a range is free text.
    ranges: Vocabulary | None = None
    lowest_bonus: int = 0
    bonus_cap: int
    exceptional_bonus: int | None = None
    has_durability: bool = False
    has_challenges: bool = False
    difficulties: Mapping[str, int] = field(default_factory=dict)
    automatic_success: bool = False
    resisted_by: Mapping[str, str] = field(default_factory=dict)

    def vocabularies(self) -> dict[str, Vocabulary]:
        """By the name of the attribute that holds each."""
        return {key: value for key, value in vars(self).items() if isinstance(value, Vocabulary)}

    def terms(self) -> list[str]:
        """Every name in these rules that is printed."""
        vocabularies = [self.attributes, self.abilities, self.damage_types, self.ranges]
        vocabularies += [self.focuses, self.traits]
        names = [name for vocabulary in vocabularies if vocabulary for name in vocabulary.names]
        return [*names, *self.difficulties, *self.health]

    @property
    def an_ability(self) -> str:
        """For a hint's example."""
        return next(iter(self.abilities.names), "Climbing")

    def defences(self, words: Words) -> dict[str, Pool]:
        """By name."""
        return {
            words("defence_with", attribute=words.term(pool[0].names[0])): pool
            for pool in self._possible_defences()
        }

    def _possible_defences(self) -> list[Pool]:
        """House rules may have taken away what a usual defence is made of."""
        known = {*self.attributes.names, *self.abilities.names, WILLPOWER}
        return [
            pool
            for pool in self.usual_defences
            if all(known.issuperset(term.names) for term in pool)
        ]

    def resisting(self, attribute: str, ability: str) -> tuple[str, str]:
        """The two ratings that usually defend against an attack with these. "" is no ability."""
        for first, second in self._possible_defences():
            if attribute in first.names:
                return attribute, second.names[0]
        return attribute, ability

    def defence_against(self, attack: str, words: Words) -> str:
        """The name of the defence that meets it, or "" if that depends on the challenge."""
        base = split_field(attack)[0]
        for name, pool in self.defences(words).items():
            if base in pool[0].names or (base in FIGHTING and pool == self.usual_defences[0]):
                return name
        return ""

    def named_pools(self, words: Words) -> dict[str, Pool]:
        return {**self.defences(words), **self.pools}

    def is_exceptional(self, gear: Gear) -> bool:
        return (
            gear.is_weapon
            and not gear.against
            and self.exceptional_bonus is not None
            and (gear.bonus or 0) >= self.exceptional_bonus
        )

    def note_on_durability(self, gear: Gear, words: Words) -> str:
        """What its card must add, for its durability to be understood."""
        return ""

    def difficulty_name(self, difficulty: int) -> str:
        return next((name for name, value in self.difficulties.items() if value == difficulty), "")

    @abstractmethod
    def pool(self, attribute: int, ability: int, bonus: int = 0) -> int:
        """What a character adds up before any chance comes in."""

    @abstractmethod
    def guide(self, words: Words) -> list[Topic]:
        """The whole rules, for the site, the poster and the pocket cards."""

    @abstractmethod
    def summary(self, words: Words) -> str:
        """How a challenge works, in a paragraph."""

    @abstractmethod
    def sheet_lines(self, words: Words) -> list[Topic]:
        """For each kind of challenge, its name and how it works."""

    @abstractmethod
    def reminder(self, words: Words) -> str:
        """How a challenge works, short enough for a QR code."""

    @abstractmethod
    def tables(self) -> dict[str, Any]:
        """The resolution as JSON tables, for the site to walk."""

    # The rest concerns static challenges. Where `has_challenges` is false no game holds one.

    def outcome_table(self, words: Words) -> list[list[str]]:
        """What each throw means, as a header and rows."""
        return []

    def steps(self, words: Words, ways: Ways) -> Steps:
        raise NotImplementedError

    def challenges_in_short(self, words: Words, ways: Ways) -> list[str]:
        return []

    def automatic_from(self, difficulty: int) -> int:
        raise NotImplementedError

    def odds(self, pool: int, difficulty: int, *, automatic: bool, willpower: int) -> Odds:
        raise NotImplementedError


def topic(words: Words, key: str, /, **values: object) -> Topic:
    return Topic(key, words(f"{key}_title"), words(key, **values))
