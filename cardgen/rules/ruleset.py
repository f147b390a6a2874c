"""What every ruleset offers. House rules are `dataclasses.replace` on one of these."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple

from cardgen.rules.mechanics import Gear, Ways
from cardgen.rules.vocabulary import Vocabulary
from cardgen.rules.words import Words

SHARED_WORDING = {
    "or": "or",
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
    "gates_title": "Gates",
    "gates": (
        "A gate names a level. If your rating reaches it, you pass with no test; if not, you "
        "cannot. You get every tier you reach. Equipment and Willpower do not count."
    ),
    "gate_in_short": "Needs {tiers}. No test; items and Willpower do not count.",
}


class Topic(NamedTuple):
    key: str
    title: str
    text: str


class Odds(NamedTuple):
    plain: Fraction
    with_retest: Fraction


@dataclass(frozen=True, kw_only=True)
class Ruleset(ABC):
    name: ClassVar[str]
    wording: ClassVar[Mapping[str, str]]
    # The topics of the guide that a pocket card adds to the summary.
    pocket_topics: ClassVar[tuple[str, ...]]

    attributes: Vocabulary
    abilities: Vocabulary
    damage_types: Vocabulary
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

    def terms(self) -> list[str]:
        """Every name in these rules that is printed."""
        vocabularies = [self.attributes, self.abilities, self.damage_types, self.ranges]
        names = [name for vocabulary in vocabularies if vocabulary for name in vocabulary.names]
        return [*names, *self.difficulties, *self.health]

    def is_exceptional(self, gear: Gear) -> bool:
        return (
            gear.is_weapon
            and self.exceptional_bonus is not None
            and (gear.bonus or 0) >= self.exceptional_bonus
        )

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
    def reminder(self, words: Words) -> str:
        """How a challenge works, short enough for a QR code."""

    @abstractmethod
    def tables(self) -> dict[str, Any]:
        """The resolution as JSON tables, for the site to walk."""

    # The rest concerns static challenges. Where `has_challenges` is false no game holds one.

    def outcome_table(self, words: Words, difficulty: int | None = None) -> list[list[str]]:
        """What each throw means, as a header and rows."""
        return []

    def challenge_notes(self, words: Words, ways: Ways) -> list[Topic]:
        """What an obstacle's note says beneath its outcome table."""
        return []

    def challenges_in_short(self, words: Words, ways: Ways) -> list[str]:
        return []

    def automatic_from(self, difficulty: int) -> int:
        raise NotImplementedError

    def odds(self, pool: int, difficulty: int, *, automatic: bool, willpower: int) -> Odds:
        raise NotImplementedError


def topic(words: Words, key: str, /, **values: object) -> Topic:
    return Topic(key, words(f"{key}_title"), words(key, **values))
