"""`ruleset: none`: a game with mechanics of its own, of which cardgen knows only the gates."""

from dataclasses import dataclass
from typing import Any

from cardgen.rules.ruleset import SHARED_WORDING, Ruleset, Topic, topic
from cardgen.rules.vocabulary import Vocabulary
from cardgen.rules.words import Words

WORDING = SHARED_WORDING | {
    "ability": "Skill",
    "abilities": "Skills",
    "no_ability": "No skill",
    "pools": "Skills",
    "gates": (
        "Check your sheet. If you have what it needs, you succeed, and you get everything that "
        "your level reaches."
    ),
    "step_check": "Check your sheet.",
    "gate_in_short": "Needs {tiers}.",
    "needs_in_short": "Needs {tiers}.",
    "chart_key": "✓ passes with what they start with.",
    "site_barred_text": "Find someone who can.",
}


@dataclass(frozen=True, kw_only=True)
class NoRuleset(Ruleset):
    name = "none"
    title = "Your own rules"
    description = "No challenges are printed, but locks, keys and ratings work"
    script = "resolver.js"
    wording = WORDING
    abilities_key = "skills"
    pocket_topics = ()
    usual_defences = ()
    resolves = False

    def pool(self, attribute: int, ability: int, bonus: int = 0) -> int:
        return attribute + ability + bonus

    def guide(self, words: Words) -> list[Topic]:
        return [topic(words, "gates")]

    def summary(self, words: Words) -> str:
        return ""

    def sheet_lines(self, words: Words) -> list[Topic]:
        return []

    def reminder(self, words: Words) -> str:
        return ""

    def tables(self) -> dict[str, Any]:
        return {}


NONE = NoRuleset(
    attributes=Vocabulary((), cap=10),
    abilities=Vocabulary((), cap=5, takes_field=True),
    damage_types=Vocabulary(()),
    willpower=0,
    health={},
    lowest_bonus=-99,
    bonus_cap=99,
)
