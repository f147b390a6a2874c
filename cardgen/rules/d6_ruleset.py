"""The `d6` ruleset: its vocabulary, its wording, and the tables drawn from its functions."""

from dataclasses import dataclass
from typing import Any

from cardgen.rules import d6
from cardgen.rules.mechanics import Damage, Gear, Term
from cardgen.rules.ruleset import FIGHTING, SHARED_WORDING, Ruleset, Topic, topic
from cardgen.rules.vocabulary import Vocabulary, split_field
from cardgen.rules.words import Words

WORDING = SHARED_WORDING | {
    "ability": "Ability",
    "abilities": "Abilities",
    "no_ability": "No ability",
    "pools": "Abilities",
    "how_to_add": "Your total = attribute + ability + one card + one die",
    "defence_with": "Defence",
    "opposed_title": "Against another character",
    "total_title": "Trait Total",
    "total": (
        "Add an attribute, an ability if you have one that fits, and the bonus of one weapon or "
        "item. Add {willpower} if you spend Willpower. Then roll one six-sided die and add that. "
        "The higher total wins, and the defender wins a tie."
    ),
    "speeds_title": "Three speeds",
    "speeds": (
        "Normally you both roll. To go faster, compare your totals without the die. To go "
        "fastest, agree who won and play on."
    ),
    "resisting_title": "Resisting",
    "resisting": (
        "You usually resist with the same ability as the attacker. {exceptions}The two of you may "
        "agree on any attribute and ability."
    ),
    "resists": "{defence} resists {attack}.",
    "social_title": "Social challenges",
    "social": "Winning sways the loser but does not control them. Only Mind magic does that.",
    "equipment_rules_title": "Weapons and items",
    "equipment_rules": (
        "Add a card's bonus when you use an ability that it lists. A weapon of +{exceptional} or "
        "more is exceptional. A hit does one level of damage, unless the card says more. The "
        "kinds of damage are {damage_types}. The ranges are {ranges}."
    ),
    "breaking_title": "Durability",
    "breaking": (
        "Durability is how much damage a thing takes before it breaks. If its card lists only "
        "Bashing, any Lethal hit breaks it. To harm a weapon, say first that you are striking it."
    ),
    "breaks_at_once": "Any {damage_type} hit breaks it.",
    "summary": (
        "Each of you adds an attribute, an ability, one card's bonus and one die. Add {willpower} "
        "if you spend Willpower. The higher total wins, and the defender wins a tie. To go "
        "faster, leave out the die, or just agree who won."
    ),
    "reminder": (
        "Attribute + ability + one item + {willpower} for Willpower + one d6. Higher wins; a tie "
        "goes to the defender."
    ),
}


@dataclass(frozen=True, kw_only=True)
class D6Ruleset(Ruleset):
    name = "d6"
    title = "Opposed d6"
    description = "Each side adds one die to its rating"
    script = "dice.js"
    wording = WORDING
    pocket_topics = ("resisting", "social", "breaking")
    abilities_key = "abilities"
    usual_defences = ((Term(("Dexterity",)), Term(("Dodge",), is_skill=True)),)

    def pool(self, attribute: int, ability: int, bonus: int = 0) -> int:
        return d6.trait_total(attribute, ability, [bonus])

    def resisting_ability(self, ability: str) -> str:
        defence = self.resisted_by.get(split_field(ability)[0])
        return defence if defence and defence in self.abilities.names else ability

    def resisting(self, attribute: str, ability: str) -> tuple[str, str]:
        """A blow or a shot is met with the attribute of the usual defence."""
        usual = self._possible_defences()
        is_fight = usual and split_field(ability)[0] in FIGHTING
        return usual[0][0].names[0] if is_fight else attribute, self.resisting_ability(ability)

    def _resisting_exceptions(self) -> dict[str, str]:
        return {
            name: defence
            for name in self.abilities.names
            if (defence := self.resisting_ability(name)) != name
        }

    def guide(self, words: Words) -> list[Topic]:
        exceptions = "".join(
            words("resists", defence=words.term(defence), attack=words.term(attack)) + " "
            for attack, defence in self._resisting_exceptions().items()
        )
        stats = {
            "exceptional": self.exceptional_bonus,
            "damage_types": words.terms_of(self.damage_types.names),
            "ranges": words.terms_of(self.ranges.names if self.ranges else ()),
        }
        return [
            topic(words, "total", willpower=d6.WILLPOWER_BONUS),
            topic(words, "speeds"),
            topic(words, "resisting", exceptions=exceptions),
            topic(words, "social"),
            topic(words, "gates"),
            topic(words, "equipment_rules", **stats),
            topic(words, "breaking"),
        ]

    def note_on_durability(self, gear: Gear, words: Words) -> str:
        if not d6.breaks_at_first_lethal(gear.durability):
            return ""
        return words("breaks_at_once", damage_type=words.term(d6.LETHAL))

    def summary(self, words: Words) -> str:
        return words("summary", willpower=d6.WILLPOWER_BONUS)

    def sheet_lines(self, words: Words) -> list[Topic]:
        return [Topic("opposed", words("opposed_title"), self.summary(words))]

    def reminder(self, words: Words) -> str:
        return words("reminder", willpower=d6.WILLPOWER_BONUS)

    def tables(self) -> dict[str, Any]:
        return {
            "bonuses_add_up": d6.trait_total(0, 0, [1, 1]) > d6.trait_total(0, 0, [1]),
            "die": list(d6.DIE),
            "willpower_bonus": d6.WILLPOWER_BONUS,
            "speeds": {
                speed: {"die": speed.rolls_die, "totals": speed.compares_totals}
                for speed in d6.Speed
            },
            "winner": {
                "below": d6.winner(0, 1),
                "equal": d6.winner(0, 0),
                "above": d6.winner(1, 0),
            },
            "breaks_at_first_lethal": [
                name
                for name in self.damage_types.names
                if d6.breaks_at_first_lethal([Damage(1, name)])
            ],
        }


ABILITIES = (
    "Alertness, Athletics, Brawl, Computer, Dodge, Drive, Etiquette, Firearms, Influence, "
    "Intimidation, Investigation, Larceny, Medicine, Melee, Occult, Performance, Politics, "
    "Science, Stealth"
)

D6 = D6Ruleset(
    attributes=Vocabulary(
        ("Offense", "Dexterity", "Stamina", "Charisma", "Intelligence", "Wits"), lowest=1, cap=5
    ),
    abilities=Vocabulary(
        tuple(ABILITIES.split(", ")), cap=5, spellings={"Driving": "Drive"}, takes_field=True
    ),
    damage_types=Vocabulary((d6.BASHING, d6.LETHAL)),
    ranges=Vocabulary(
        ("Melee", "1 Turn", "2 Turns"), spellings={"1 Turns": "1 Turn", "2 Turn": "2 Turns"}
    ),
    willpower=5,
    health={"Health": 7},
    bonus_cap=3,
    exceptional_bonus=2,
    has_durability=True,
    resisted_by={"Stealth": "Alertness", "Brawl": "Dodge"},
)
