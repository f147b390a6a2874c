"""The `met` ruleset: its vocabulary, and what it has printed where."""

from dataclasses import dataclass
from typing import Any

from cardgen.rules import met
from cardgen.rules.mechanics import Challenge, Term, Ways
from cardgen.rules.met import Throw
from cardgen.rules.met_steps import steps_for
from cardgen.rules.met_tables import tables
from cardgen.rules.met_wording import WORDING
from cardgen.rules.ruleset import Odds, Ruleset, Steps, Topic, topic
from cardgen.rules.vocabulary import WILLPOWER, Vocabulary
from cardgen.rules.words import Words


@dataclass(frozen=True, kw_only=True)
class MetRuleset(Ruleset):
    name = "met"
    title = "Mind’s Eye Theatre"
    description = "Pools against difficulties, settled by rock, paper, scissors"
    script = "throws.js"
    wording = WORDING
    pocket_topics = ("defending", "critical", "difficulties")
    abilities_key = "skills"
    usual_defences = (
        (Term(("Physical",)), Term(("Dodge",), is_skill=True)),
        (Term(("Social",)), Term((WILLPOWER,))),
        (Term(("Mental",)), Term((WILLPOWER,))),
    )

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
            topic(words, "opposed"),
            topic(words, "defending"),
            topic(words, "gates"),
            topic(words, "equipment_rules", damage_types=words.terms_of(self.damage_types.names)),
        ]

    def summary(self, words: Words) -> str:
        return words("summary")

    def sheet_lines(self, words: Words) -> list[Topic]:
        return [
            Topic("static", words("static_title"), self.summary(words)),
            Topic("opposed", words("opposed_title"), words("opposed_in_brief")),
        ]

    def reminder(self, words: Words) -> str:
        return words("reminder")

    def outcome_table(self, words: Words) -> list[list[str]]:
        columns = [words("above_difficulty"), words("not_above_difficulty")]
        rows = [
            [words(throw), *(words(met.outcome(pool, 1, throw)) for pool in (2, 1))]
            for throw in Throw
        ]
        return [[words("throw"), *columns], *rows]

    def steps(self, words: Words, ways: Ways) -> Steps:
        return steps_for(ways, words)

    def challenges_in_short(self, words: Words, ways: Ways) -> list[str]:
        lines = [
            self._in_short(challenge, ways.automatic_success, words)
            for challenge in ways.challenges
        ]
        has_skill = any(challenge.names_a_skill for challenge in ways.challenges)
        throw = words("throw_in_short" if has_skill else "throw_without_skill")
        return [*lines, throw] if lines else []

    def _in_short(self, challenge: Challenge, automatic: bool, words: Words) -> str:
        pool, difficulty, _ = challenge
        level = difficulty or f"? ({words('hidden_in_short')})"
        if len(pool) == 2:
            attribute, ability = words.pool(pool[:1]), words.pool(pool[1:])
            line = words(
                "challenge_in_short", attribute=attribute, ability=ability, difficulty=level
            )
        else:
            line = words("pool_in_short", pool=words.pool(pool), difficulty=level)
        if automatic and difficulty:
            return f"{line}, {words('automatic_in_short', pool=self.automatic_from(difficulty))}"
        return line

    def tables(self) -> dict[str, Any]:
        return tables()


FOCUSES = (
    "Strength, Dexterity, Stamina, Charisma, Manipulation, Appearance, Perception, Intelligence, "
    "Wits"
)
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
    focuses=Vocabulary(tuple(FOCUSES.split(", "))),
    damage_types=Vocabulary(("Normal", "Aggravated")),
    usual_damage_type="Normal",
    willpower=6,
    health={"Healthy": 3, "Injured": 3, "Incapacitated": 3},
    bonus_cap=99,
    has_challenges=True,
    difficulties={"Easy": 5, "Standard": 8, "Difficult": 15, "Challenging": 20, "Epic": 30},
    automatic_success=True,
)
