"""The `met` ruleset: its vocabulary, its wording, and the tables drawn from its functions."""

from dataclasses import dataclass
from typing import Any

from cardgen.rules import met
from cardgen.rules.mechanics import Ways
from cardgen.rules.met import Outcome, Retest, Throw
from cardgen.rules.ruleset import SHARED_WORDING, Odds, Ruleset, Topic, topic
from cardgen.rules.vocabulary import Vocabulary
from cardgen.rules.words import Words

WORDING = SHARED_WORDING | {
    "ability": "Skill",
    "abilities": "Skills",
    "no_ability": "No skill",
    "pools": "Skills and test pools",
    "throw": "Throw",
    "win": "Win",
    "tie": "Tie",
    "loss": "Lose",
    "pool_above": "Pool above {difficulty}",
    "pool_not_above": "Pool {difficulty} or less",
    "above_difficulty": "Pool above difficulty",
    "not_above_difficulty": "Equal or below",
    "pool_title": "Your pool",
    "pool": (
        "Add the attribute and the skill that the note names, and any wild cards the Storyteller "
        "allows: equipment, helpers, merits, powers or circumstance."
    ),
    "difficulties_title": "Difficulties",
    "difficulties": "{difficulties}. A note may give any other number.",
    "test_title": "The test",
    "test": (
        "Throw rock, paper, scissors once against a Storyteller or any nearby player, who plays "
        "the obstacle. A win succeeds, and a tie does too if your pool is above the difficulty. "
        "Anything else fails. Winning the first throw with a pool above the difficulty is an "
        "exceptional success."
    ),
    "retests_title": "Retests",
    "retests": (
        "After a failure you may spend 1 Willpower to throw again, once per challenge. Merit and "
        "overbid retests are extra, in any order, if the Storyteller allows them. The obstacle "
        "never retests. The last throw stands, and a retest is never exceptional."
    ),
    "automatic_title": "Automatic success",
    "automatic": (
        "With a pool of at least {factor} times the difficulty you may succeed without a throw, "
        "unless the note or a Storyteller says otherwise."
    ),
    "automatic_if_noted": (
        "Only where a note offers it: with a pool of at least {factor} times the difficulty you "
        "succeed without a throw."
    ),
    "critical_title": "Critical failure",
    "critical": (
        "If you lack the skill and lose your last throw, the failure is critical: tell a "
        "Storyteller. A tie is never critical."
    ),
    "equipment_rules_title": "Weapons and items",
    "equipment_rules": (
        "A card's bonus is a wild card for the skills it lists. Damage is in points: "
        "{damage_types}. Range and qualities are as the card says. Fights between characters need "
        "a Storyteller."
    ),
    "summary": (
        "Add attribute, skill and wild cards, then throw rock, paper, scissors with anyone "
        "nearby. A win succeeds; a tie succeeds if your pool is above the difficulty. After a "
        "failure, 1 Willpower buys one retest. Losing the last throw without the skill is a "
        "critical failure."
    ),
    "summary_automatic": (
        "A pool of {factor} times the difficulty needs no throw, where the note says so."
    ),
    "reminder": (
        "Pool = attribute + skill + wild cards. Rock-paper-scissors: a win succeeds, a tie too if "
        "pool > difficulty. 1 Willpower: one retest."
    ),
    "note_throw": (
        "Add any wild cards to your pool. Throw rock, paper, scissors with anyone nearby."
    ),
    "note_retests_title": "Retest",
    "note_retests": (
        "After a failure, spend 1 Willpower to throw again, once. Merit and overbid retests are "
        "extra. The last throw stands; a retest is never exceptional."
    ),
    "note_critical_title": "Critical failure",
    "note_critical": "You lack the skill and lose the last throw. Tell a Storyteller.",
    "note_no_automatic_title": "No automatic success",
    "note_no_automatic": "Everyone throws.",
    "note_automatic": "Automatic success: pool {pool} or more",
    "challenge_in_short": "{attribute}+{ability} vs {difficulty}",
    "automatic_in_short": "auto at {pool}",
    "throw_in_short": (
        "Rock-paper-scissors: win passes, tie only if pool is higher. 1 Willpower: one retest. "
        "Unskilled loss: critical."
    ),
}


@dataclass(frozen=True, kw_only=True)
class MetRuleset(Ruleset):
    name = "met"
    wording = WORDING
    pocket_topics = ("difficulties", "retests")

    def pool(self, attribute: int, ability: int, bonus: int = 0) -> int:
        return met.pool(attribute, ability, [bonus])

    def automatic_from(self, difficulty: int) -> int:
        return met.AUTOMATIC_FACTOR * difficulty

    def odds(self, pool: int, difficulty: int, *, automatic: bool, willpower: int) -> Odds:
        plain = met.chance(pool, difficulty, automatic=automatic)
        return Odds(
            plain, met.chance(pool, difficulty, automatic=automatic, retests=min(willpower, 1))
        )

    def guide(self, words: Words) -> list[Topic]:
        difficulties = ", ".join(
            f"{words.term(name)} {value}" for name, value in self.difficulties.items()
        )
        automatic = words(
            "automatic" if self.automatic_success else "automatic_if_noted",
            factor=met.AUTOMATIC_FACTOR,
        )
        return [
            topic(words, "pool"),
            *([topic(words, "difficulties", difficulties=difficulties)] if difficulties else []),
            topic(words, "test"),
            topic(words, "retests"),
            Topic("automatic", words("automatic_title"), automatic),
            topic(words, "critical"),
            topic(words, "gates"),
            topic(words, "equipment_rules", damage_types=words.terms_of(self.damage_types.names)),
        ]

    def summary(self, words: Words) -> str:
        automatic = words("summary_automatic", factor=met.AUTOMATIC_FACTOR)
        return f"{words('summary')} {automatic}" if self.automatic_success else words("summary")

    def reminder(self, words: Words) -> str:
        return words("reminder")

    def outcome_table(self, words: Words, difficulty: int | None = None) -> list[list[str]]:
        if difficulty is None:
            columns = [words("above_difficulty"), words("not_above_difficulty")]
        else:
            columns = [
                words(key, difficulty=difficulty) for key in ("pool_above", "pool_not_above")
            ]
        rows = [
            [words(throw), *(words(met.outcome(pool, 1, throw)) for pool in (2, 1))]
            for throw in Throw
        ]
        return [[words("throw"), *columns], *rows]

    def challenge_notes(self, words: Words, ways: Ways) -> list[Topic]:
        keys = [
            "note_retests",
            "note_critical",
            *([] if ways.automatic_success else ["note_no_automatic"]),
        ]
        return [topic(words, key) for key in keys] if ways.challenges else []

    def challenges_in_short(self, words: Words, ways: Ways) -> list[str]:
        lines = []
        for attribute, ability, difficulty in ways.challenges:
            names = {"attribute": words.term(attribute), "ability": words.term(ability)}
            line = words("challenge_in_short", difficulty=difficulty, **names)
            automatic = words("automatic_in_short", pool=self.automatic_from(difficulty))
            lines.append(f"{line}, {automatic}" if ways.automatic_success else line)
        return [*lines, words("throw_in_short")] if lines else []

    def tables(self) -> dict[str, Any]:
        margins = {"below": -1, "equal": 0, "above": 1}
        starts = {
            margin_name: {
                "skilled" if skilled else "unskilled": self._states(margin, skilled)
                for skilled in (True, False)
            }
            for margin_name, margin in margins.items()
        }
        return {
            "resolver": "static",
            "automatic_factor": met.AUTOMATIC_FACTOR,
            "hands": {
                mine: {other: met.compare_hands(mine, other) for other in met.BEATS}
                for mine in met.BEATS
            },
            "succeeded": {outcome: outcome.succeeded for outcome in Outcome},
            "states": starts,
        }

    @staticmethod
    def _states(margin: int, skilled: bool) -> dict[str, Any]:
        """For each state and throw: the outcome, and the state to which each open retest leads."""
        states: dict[str, Any] = {}
        for state, spent in (("first", False), ("retest", False), ("spent", True)):
            states[state] = {}
            for throw in Throw:
                outcome = met.outcome(margin, 0, throw, skilled=skilled, first=state == "first")
                retests = met.Standing(outcome, spent).retests()
                leads_to = {
                    retest: "spent" if spent or retest is Retest.WILLPOWER else "retest"
                    for retest in retests
                }
                states[state][throw] = {"outcome": outcome, "retests": leads_to}
        return states


SKILLS = (
    "Academics, Animal Ken, Athletics, Awareness, Brawl, Computer, Crafts, Dodge, Drive, Empathy, "
    "Firearms, Intimidation, Investigation, Leadership, Linguistics, Lore, Medicine, Melee, "
    "Occult, Performance, Science, Security, Stealth, Streetwise, Subterfuge, Survival"
)

MET = MetRuleset(
    attributes=Vocabulary(("Physical", "Social", "Mental"), lowest=1, cap=10),
    abilities=Vocabulary(
        tuple(SKILLS.split(", ")), cap=5, spellings={"Driving": "Drive"}, takes_field=True
    ),
    damage_types=Vocabulary(("Normal", "Aggravated")),
    usual_damage_type="Normal",
    willpower=6,
    health={"Healthy": 3, "Injured": 3, "Incapacitated": 3},
    bonus_cap=99,
    has_challenges=True,
    difficulties={"Easy": 5, "Standard": 8, "Difficult": 15, "Challenging": 20, "Epic": 30},
    automatic_success=True,
)
