"""The house rules that a game's ruleset allows, each with its usual value."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from cardgen.edit.forms import dividing
from cardgen.edit.forms.controls import Named
from cardgen.edit.forms.fields import LINE, choice
from cardgen.edit.settings.controls import NAMES, Keys, Setting, amount, by_name, truth
from cardgen.load.settings.house_rules import rules_reader
from cardgen.rules import RULESETS
from cardgen.rules.ruleset import NO_NAMES, Ruleset
from cardgen.rules.vocabulary import Vocabulary

NUMBERS = {
    "willpower": ("Willpower", "For characters whose own Willpower is left empty."),
    "bonus_cap": ("Highest bonus", "No weapon or item may give more."),
    "lowest_bonus": ("Lowest bonus", "A number below 0 allows penalties."),
    "exceptional_bonus": (
        "Exceptional bonus",
        "A weapon with this bonus or more is marked as exceptional.",
    ),
}
# For a list that the ruleset leaves empty.
OPEN_LISTS = {
    "ranges": "Any range is allowed until you list some here.",
    "focuses": "Any focus is allowed until you list some here.",
    "traits": "Only needed for a trait that an obstacle or a pool names before any sheet has it.",
}


def house_rules(rules: Ruleset) -> Iterator[Setting]:
    base = RULESETS[rules.name]
    for key in rules_reader(base).fields:
        keys = "rules", base.abilities_key if key == "abilities" else key
        usual = getattr(base, key)
        match key:
            case _ if key in NUMBERS:
                label, help = NUMBERS[key]
                yield Setting(keys, label, amount("None" if usual is None else usual), help)
            case "pools":
                example = " + ".join([*rules.attributes.names[:1], rules.an_ability])
                help = f"Totals that every sheet adds up. For example, Initiative may be {example}."
                yield Setting(keys, "Pools", by_name(LINE, "a pool", "Such as Initiative"), help)
            case "health":
                boxes = _numbers("a level of health", "Such as Bruised")
                help = "Give each level a name and a number of boxes."
                if usual:
                    help += f" Any that you add replace all the usual ones: {_listed(usual)}."
                yield Setting(keys, "Health", boxes, help)
            case "difficulties":
                yield from _difficulties(keys, usual)
            case "automatic_success":
                help = "Whether a large enough pool passes an obstacle without a test."
                yield Setting(keys, "Automatic success", truth(usual=usual), help)
            case "resisted_by":
                ability = choice(*rules.abilities.names)
                pairs = ", and ".join(f"{usual[attack]} resists {attack}" for attack in usual)
                help = f"Choose the attack first, and then what resists it. Usually {pairs}."
                yield Setting(
                    keys, "What resists what", by_name(ability, "a pair", "", ability), help
                )
            case _:
                what = base.wording[key].lower() if key == "abilities" else key.replace("_", " ")
                yield from _vocabulary(keys, what, usual or NO_NAMES)


def _vocabulary(keys: Keys, what: str, usual: Vocabulary) -> Iterator[Setting]:
    is_rated = bool(usual.cap)
    yield _removed(keys, what, usual.names)
    help = "" if usual.names else OPEN_LISTS.get(keys[-1], "")
    yield Setting((*keys, "add"), f"Your own {what}", NAMES, help)
    help = f"While any are listed here, the game has none of the usual {what}."
    yield Setting((*keys, "only"), f"The only {what}", NAMES, help, is_offered=False)
    if is_rated:
        yield Setting((*keys, "cap"), f"Highest rating in {what}", amount(usual.cap), "")
        yield Setting((*keys, "lowest"), f"Lowest rating in {what}", amount(usual.lowest), "")


def _removed(keys: Keys, what: str, usual: Iterable[str]) -> Setting:
    ticks = replace(NAMES, widget="unticked", details={"options": (names := list(usual))})
    help = "Untick any that your game does not use."
    return Setting((*keys, "remove"), f"Usual {what}", ticks, help, is_offered=bool(names))


def _difficulties(keys: Keys, usual: Mapping[str, int]) -> Iterator[Setting]:
    yield _removed(keys, "difficulties", usual)
    for name, number in usual.items():
        yield difficulty(name, number)
    own = _numbers("a difficulty", "Such as Trivial")
    yield Setting((*keys, "add"), "Your own difficulties", own, "Give each a name and a number.")


def difficulty(name: str, usual: int | str = "") -> Setting:
    return Setting(("rules", "difficulties", name), f"Difficulty: {name}", amount(usual), "")


def _numbers(adds: str, example: str) -> Named:
    return replace(by_name(amount("Number"), adds, example), divide=dividing.ratings)


def _listed(numbers: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {number}" for name, number in numbers.items())
