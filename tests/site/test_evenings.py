"""Random evenings in both rulesets. CARDGEN_EVENINGS=50 plays more of them."""

import os
from random import Random

import pytest

from cardgen.rules import D6, MET, d6, met
from cardgen.rules.mechanics import Challenge, Term, Ways
from cardgen.rules.met import Retest, Throw
from tests.site.evening import SKILLS, Evening
from tests.site.phone import filled

SEEDS = range(int(os.environ.get("CARDGEN_EVENINGS", 1)))
EVENTS = 50


class MetEvening(Evening):
    rules = MET
    defence_button = "Physical defence"

    def events(self):
        return [*super().events(), *[self.note] * 4, self.resist]

    def defence_against(self, _skill):
        return "Physical", "Dodge"

    def note(self):
        second = self.random.choice([*SKILLS, "Stealth", "Willpower", "Willpower"])
        is_skill = second != "Willpower"

        def pool():
            numbers = self.me.numbers
            return met.pool(numbers["Mental"], numbers[second], [self.me.bonus_to(second)])

        difficulty = self.near(pool())
        test = Challenge((Term(("Mental",)), Term((second,), is_skill)), difficulty)
        self.scan(Ways((test,), success_fold=True, failure_fold=True))

        def throw():
            mine, skilled = pool(), not is_skill or self.me.numbers[second] > 0
            self.expect(".pool b", [f"Pool {mine} vs {difficulty}"])
            outcome = self.throw(
                lambda *throws: met.play(mine, difficulty, *throws, skilled=skilled)
            ).outcome
            fold = "Success" if outcome.succeeded else "Failure"
            self.expect_verdict(MET.wording[outcome], [fold])

        self.now_and_perhaps_later(throw)

    def resist(self):
        self.rescan()
        self.phone.tap("Social defence")
        if any(card.against for card in self.me.cards):
            self.phone.tap(filled("Skill", "Intimidation", "They attack with"))
        self.oppose("defender", self.me.numbers["Social"], self.me.numbers["Willpower"], [])

    def oppose(self, role, attribute, skill, bonuses):
        mine = met.pool(attribute, skill, bonuses)
        theirs = self.near(mine)
        self.expect(".tell b", [f"Tell them your pool: {mine}"], [filled("Their pool", theirs)])
        pools = (mine, theirs) if role == "attacker" else (theirs, mine)
        standing = self.throw(lambda *throws: met.contest(*pools, *throws), role)
        self.expect_verdict("You lose" if standing.loser == role else "You win")

    def throw(self, standing_after, role=None):
        """Throws and retests until someone accepts. Throws are told from the attacker's side."""
        mine = dict(zip(Throw, reversed(Throw) if role == "defender" else Throw, strict=True))
        first, retests = self.random.choice([*Throw, Throw.LOSS]), []
        taps = [MET.wording[mine[first]]]
        while (standing := standing_after(first, retests)).retests():
            is_mine = role is None or standing.loser == role
            offered = standing.retests()
            if is_mine and not self.me.numbers["Willpower"]:
                offered = [retest for retest in offered if retest is not Retest.WILLPOWER]
            self.expect(".offer b", [f"{retest.title()} retest" for retest in offered], taps)
            if self.sometimes(0.3):
                taps = ["Accept"]
                break
            retest = self.random.choice([offered[0], *offered])
            retests.append((retest, self.random.choice(list(Throw))))
            self.me.numbers["Willpower"] -= is_mine and retest is Retest.WILLPOWER
            second_thoughts = [f"{retest.title()} retest", "Undo"] if self.sometimes(0.2) else []
            bought = f"{retest.title()} retest"
            taps = [*second_thoughts, bought, MET.wording[mine[retests[-1][1]]]]
        self.phone.tap(*taps)
        return standing


class D6Evening(Evening):
    rules = D6
    defence_button = "Defence"

    def defence_against(self, skill):
        return D6.resisting("Offense", skill)

    def oppose(self, role, attribute, skill, bonuses):
        may_spend = self.me.numbers["Willpower"] > 0
        self.expect(".toggle", ["You spend Willpower: +2"] if may_spend else [])
        spends = may_spend and self.sometimes(0.6)
        mine = d6.trait_total(attribute, skill, bonuses, willpower=spends)
        theirs, speed = self.near(mine), self.random.choice([d6.Speed.NORMAL, d6.Speed.FASTER])
        taps = [speed.title(), *["You spend"] * spends, filled("Their total", theirs)]
        self.expect(".tell b", [f"Tell them your total: {mine}"], taps)

        dice = self.random.choice(d6.DIE), self.random.choice(d6.DIE)
        roll = [("Your die", dice[0]), ("Their die", dice[1])] if speed.rolls_die else ["Compare"]
        second_thoughts = [*roll, "Undo"] if self.sometimes(0.2) else []
        self.me.numbers["Willpower"] -= spends
        order = 1 if role == "attacker" else -1
        winner = d6.resolve(speed, *(mine, theirs)[::order], dice[::order])
        title = "You win" if winner == role else "You lose"
        self.expect_verdict(title, after=[*second_thoughts, *roll])


@pytest.mark.parametrize("seed", SEEDS)
def test_every_verdict_of_a_met_evening_agrees_with_the_rules(phone, met_site, seed):
    MetEvening(phone, met_site, Random(seed)).play(EVENTS)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_verdict_of_a_d6_evening_agrees_with_the_rules(phone, d6_site, seed):
    D6Evening(phone, d6_site, Random(seed)).play(EVENTS)
