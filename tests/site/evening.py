"""A player at a random evening, who keeps their own count of their character.

Every number that the phone must show is worked out here, from that count and the Python rules.
"""

from dataclasses import dataclass, field

from cardgen.rules.mechanics import Damage, Gear, Sheet, Ways
from cardgen.rules.ratings import Ratings
from tests.rules.shorthand import gate
from tests.site.phone import filled

SKILLS = ("Athletics", "Brawl", "Dodge", "Firearms", "Intimidation", "Melee", "Stealth")
HIT = Damage(1, "Wounds")
# A sheet's code lists bonuses and not cards, so no two of these give one skill the same bonus.
WEAPONS = (
    Gear(True, 2, ("Melee",), HIT),
    Gear(True, 1, ("Melee", "Intimidation"), HIT),
    Gear(True, 3, ("Firearms",), HIT),
    Gear(True, 1, ("Athletics", "Firearms"), HIT),
    Gear(True, None, ("Melee",), HIT),
)
ITEMS = (
    Gear(False, 1, ("Stealth", "Dodge")),
    Gear(False, 2, ("Stealth",)),
    Gear(False, 2, ("Brawl",)),
)
ARMOUR = (Gear(False, 2, against=("Melee", "Brawl")), Gear(False, 3, against=("Firearms",)))
CARDS = WEAPONS + ITEMS + ARMOUR


@dataclass
class Character:
    code: str
    printed: dict[str, int]
    dealt: list[Gear]
    numbers: dict[str, int] = field(init=False)
    cards: list[Gear] = field(init=False)

    def __post_init__(self):
        self.start_night()

    def start_night(self):
        self.numbers, self.cards = dict(self.printed), list(self.dealt)

    @property
    def sheet(self):
        dealt = Ratings((), gear=self.dealt)
        bonuses, armour = tuple(dealt.bonuses().items()), tuple(dealt.armour().items())
        return Sheet(self.code, tuple(self.printed.items()), bonuses=bonuses, armour=armour)

    def bonus_to(self, skill):
        return max([card.bonus or 0 for card in self.cards if skill in card.abilities], default=0)

    def armour_against(self, skill):
        return max([card.bonus for card in self.cards if skill in card.against], default=0)


class Evening:
    """What happens under any rules. A subclass plays the challenges of its own."""

    rules = None

    def __init__(self, phone, site, random):
        self.phone, self.site, self.random = phone, site, random
        self.me, self.other = self.deal("ONE"), self.deal("TWO")
        self.log = []

    def deal(self, code):
        numbers = {name: self.random.randint(1, 5) for name in self.rules.attributes.names}
        numbers |= {name: self.random.choice([0, 0, 1, 2, 3, 4]) for name in SKILLS}
        numbers["Willpower"] = self.random.randint(1, 3)
        return Character(code, numbers, self.random.sample(CARDS, 4))

    def events(self):
        chores = [self.rescan, self.swap, self.give_away, self.correct, self.new_night]
        return [*chores, self.gates, self.pick_up, *[self.attack, self.defend] * 2]

    def play(self, length):
        self.rescan()
        for _ in range(length):
            event = self.random.choice(self.events())
            self.log.append(event.__name__)
            event()
            left, full = self.me.numbers["Willpower"], self.me.printed["Willpower"]
            line = [f"Sheet {self.me.code}", f"Willpower {left} of {full}"]
            assert self.phone.texts(".character b") == line, self.log

    def sometimes(self, chance):
        return self.random.random() < chance

    def scan(self, piece):
        self.phone.scan(self.site, piece)

    def expect(self, selector, texts, after=()):
        if self.sometimes(0.02):
            self.phone.page.reload()
        assert self.phone.run([(after, selector)]) == [texts], self.log

    def rescan(self):
        self.scan(self.me.sheet)

    def swap(self):
        self.me, self.other = self.other, self.me
        self.rescan()

    def new_night(self):
        self.phone.tap("New night")
        self.me.start_night()

    def correct(self):
        name = self.random.choice(["Willpower", "Willpower", self.rules.attributes.names[0]])
        self.me.numbers[name] = self.random.randint(0, self.me.printed[name])
        label = "Willpower you have left" if name == "Willpower" else f"Your {name}"
        self.phone.correct(label, self.me.numbers[name])

    def pick_up(self):
        card = self.random.choice(CARDS)
        if card.bonus and card not in self.me.cards:
            self.scan(card)
            self.phone.tap("Keep it")
            self.me.cards.append(card)

    def give_away(self):
        """As docs/phones.md says to."""
        if not self.me.cards:
            return
        card = self.me.cards.pop(self.random.randrange(len(self.me.cards)))
        self.scan(card)
        self.tap_if_offered("Give it up")
        (ticked,) = self.phone.run([(["Change"], ".toggle :checked + span")])
        names = [f"vs {name}" for name in card.against] or card.abilities
        its_own = {f"+{card.bonus} {name} On your sheet" for name in names}
        self.phone.tap(*(line for line in ticked if line in its_own), "Done")
        for other in self.me.cards:
            if set(other.abilities) & set(card.abilities):
                self.scan(other)
                self.tap_if_offered("Keep it")

    def tap_if_offered(self, name):
        if name in self.phone.texts("button"):
            self.phone.tap(name)

    def gates(self):
        names = self.random.sample([self.rules.attributes.names[0], *SKILLS], 2)
        tiers = [gate(name, self.random.randint(1, 4), fold) for fold, name in enumerate(names, 1)]
        self.scan(Ways(gates=tuple(tiers), failure_fold=True))

        def answer():
            passed = filter(Ratings(self.me.numbers.items()).passes, tiers)
            folds = [f"Success {tier.fold}" for tier in passed]
            self.expect_verdict(
                "You succeed" if folds else "You cannot do this", folds or ["Failure"]
            )

        self.now_and_perhaps_later(answer)

    def now_and_perhaps_later(self, play):
        """Plays what was scanned. Then the other character may go back and play it again."""
        play()
        if self.sometimes(0.3):
            self.swap()
            self.phone.go_back()
            self.expect(".verdict", [])
            self.phone.tap("Start again")
            play()

    def expect_verdict(self, title, folds=(), after=()):
        shown = [title, *(f"Open the “{fold}” note." for fold in folds)]
        self.expect(".verdict h3, .fold", shown, after)
        if self.sometimes(0.2):
            self.correct()
            self.expect(".verdict h3, .fold", shown)

    def attack(self):
        weapon = self.random.choice(WEAPONS)
        self.scan(weapon)

        def strike():
            numbers = self.me.numbers
            skill = max(numbers[name] for name in weapon.abilities)
            attribute = numbers[self.rules.attributes.names[0]]
            self.oppose("attacker", attribute, skill, [weapon.bonus or 0])

        self.now_and_perhaps_later(strike)

    def defend(self):
        """From the attacker's card, or from the sheet."""
        card = self.random.choice([None, None, *WEAPONS, *ITEMS[2:]])
        skill = self.random.choice(card.abilities if card else ["Melee", "Brawl", "Firearms"])
        self.scan(card or self.me.sheet)
        self.phone.tap("Defender" if card else self.defence_button)
        self.phone.tap(filled(self.rules.wording["ability"], skill, "They attack with"))
        attribute, resisting = self.defence_against(skill)
        bonuses = [self.me.bonus_to(resisting), self.me.armour_against(skill)]
        self.oppose("defender", self.me.numbers[attribute], self.me.numbers[resisting], bonuses)

    def near(self, number):
        """One that makes a slip of a single point matter, or an overbid."""
        nearby = [number - 1, number, number, number + 1, number // 2, number * 2]
        return max(1, self.random.choice(nearby))
