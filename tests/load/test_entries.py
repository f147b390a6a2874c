import pytest

from cardgen.model.entries import Sealed, Trait, Way
from cardgen.rules.mechanics import Damage
from tests.load.samples import D6, MET
from tests.rules.shorthand import challenge, gate

LOCK = Way(challenge("Physical", "Security", 8))
OPEN, SILENTLY = Way(gate("Larceny", 2), "open"), Way(gate("Larceny", 3), "open silently")


@pytest.mark.parametrize(
    ("typed", "challenges"),
    [
        ("Physical + Security vs Standard", [LOCK]),
        ("physical+SECURITY vs. 8", [LOCK]),
        ("Security + Physical versus difficulty 8.0", [LOCK]),
        ("Physical + Security vs Standard (8)", [LOCK]),
        ("{attribute: Physical, skill: security, difficulty: standard}", [LOCK]),
        (
            "Mental + crafts (Locks, Keys) vs 11",
            [Way(challenge("Mental", "Crafts (Locks, Keys)", 11))],
        ),
        (
            "Physical + Security vs 8 or Physical + Driving vs Epic",
            [LOCK, Way(challenge("Physical", "Drive", 30))],
        ),
        (
            "Physical + Security vs 8, Social + Animal Ken vs 5",
            [LOCK, Way(challenge("Social", "Animal Ken", 5))],
        ),
    ],
)
def test_challenges(good, typed, challenges):
    assert (
        list(good(obstacles=f"name: Door\nchallenge: {typed}").entries[0].challenge) == challenges
    )


@pytest.mark.parametrize(
    ("typed", "gates"),
    [
        ("Larceny 2", [Way(gate("Larceny", 2))]),
        ("larceny 2+ to open", [OPEN]),
        ("Larceny 2, to open", [OPEN]),
        ("{skill: Larceny, level: 2, to: open}", [OPEN]),
        ("{Larceny: 2, Science: 3}", None),
        ("{Larceny: 2}", [Way(gate("Larceny", 2))]),
        ("[Larceny 2: open, Larceny 3 to open silently]", [OPEN, SILENTLY]),
        ("Larceny 2 to open, Larceny 3 to open silently", [OPEN, SILENTLY]),
        ("|\n  - Larceny 2 to open\n  - Larceny 3 to open silently", [OPEN, SILENTLY]),
        ("Larceny 2 or Science 3", [Way(gate("Larceny", 2)), Way(gate("Science", 3))]),
        (
            "Larceny 2 to open, close or jam it in 10 seconds",
            [Way(gate("Larceny", 2), "open, close or jam it in 10 seconds")],
        ),
        (
            "Larceny 2 to open the safe, or open drawer 3",
            [Way(gate("Larceny", 2), "open the safe, or open drawer 3")],
        ),
        ("Larceny 2 to open and Science 3 to read", None),
        ("Larceny 2 to open, Sceince 3 to read", None),
        ("Larceny 2 to open if you have Science 3", None),
        ("Larceny 6", None),
        ("Larceny 0", None),
        ("Larceny 2.5", None),
    ],
)
def test_gates(read, typed, gates):
    game, _ = read(D6, obstacles=f"name: Door\nrequires: {typed}")
    assert (game and list(game.entries[0].requires)) == gates


@pytest.mark.parametrize(
    ("rules", "field", "typed", "value"),
    [
        (D6, "damage", "Bashing", Damage(1, "Bashing")),
        (D6, "damage", "2 levels of lethal damage", Damage(2, "Lethal")),
        (D6, "damage", "Lethal 2", Damage(2, "Lethal")),
        (MET, "damage", "2", Damage(2, "Normal")),
        (MET, "damage", "3 aggravated", Damage(3, "Aggravated")),
        (D6, "durability", "3 Bashing or 1 Lethal", (Damage(3, "Bashing"), Damage(1, "Lethal"))),
        (D6, "durability", "3 Bashing / 1 Lethal", (Damage(3, "Bashing"), Damage(1, "Lethal"))),
        (D6, "range", "2 turn", "2 Turns"),
        (MET, "range", "a stone's throw", "a stone's throw"),
        (D6, "bonus", "+0", 0),
        (MET, "bonus", "7", 7),
        (MET, "abilities", "Melee", ("Melee",)),
    ],
)
def test_weapon_stats(good, rules, field, typed, value):
    assert (
        getattr(good(rules, weapons=f"name: Axe\n{field}: {typed}").entries[0].gear, field) == value
    )


@pytest.mark.parametrize(
    ("rules", "kind", "line", "said"),
    [
        (D6, "weapons", "bonus: +4", "from 0 to 3"),
        (D6, "weapons", "bonus: -1", "from 0 to 3"),
        (D6, "weapons", "bonus: 1.5", "whole number"),
        (D6, "weapons", "copies: 1.000", "whole number"),
        (D6, "weapons", "damage: 2", '"2 Bashing" or "2 Lethal"'),
        (D6, "weapons", "damage: 2 Aggravated", "Bashing, Lethal"),
        (D6, "weapons", "damage: 0 Lethal", "from 1"),
        (D6, "weapons", "range: 50 steps", "Melee, 1 Turn, 2 Turns"),
        (D6, "weapons", "durability: Bashing", "needs an amount"),
        (D6, "weapons", "durability: 1 Lethal, 2 Lethal", "twice"),
        (MET, "weapons", "durability: 2 Normal", "do not use"),
        (MET, "weapons", "st_ntoes: x", 'did you mean "st_notes"'),
        (MET, "weapons", "GM secret: x", 'did you mean "st_notes"'),
        (MET, "weapons", "Value: 3", "fields:"),
        (MET, "weapons", "code: ABCDEFGHIJKLM", "at most 12"),
        (MET, "items", "bonus: 1", '"skills"'),
        (MET, "items", "uses: 101", "from 1 to 100"),
        (MET, "items", "sealed: poison", "Sealed when"),
        (MET, "items", "sealed: {text: poison}", 'needs "when"'),
        (
            D6,
            "obstacles",
            "challenge: Wits + Larceny vs 8\nrequires: Larceny 2",
            "obstacles have no tests",
        ),
        (MET, "obstacles", "challenge: Physical + Security", "write the ratings to add up"),
        (MET, "obstacles", "challenge: Physical + Security vs Standrad", 'did you mean "Standard"'),
        (MET, "obstacles", "challenge: Physical + Security vs Standard (9)", "Standard is 8"),
        (MET, "obstacles", "challenge: Physical + Security vs 0", "from 1"),
        (MET, "obstacles", "challenge: Offense + Security vs 5", "not a rating"),
        (MET, "characters", "attributes: {Physical: 11}", "from 1 to 10"),
        (MET, "characters", "skills: {Brawl: 6}", "from 0 to 5"),
        (MET, "characters", "skills: {Drive: 1, Driving: 2}", "twice"),
        (MET, "characters", "skills: [Brawl]", "needs a number"),
        (MET, "characters", "skills: {Brawl 3}", "needs a number"),
        (MET, "characters", "skills: {Larceny: 1}", "not a skill"),
        (MET, "characters", "npc: maybe", "yes or no"),
    ],
)
def test_what_the_rules_forbid(bad, rules, kind, line, said):
    error = bad(rules, **{kind: f"name: Thing\n{line}"})
    assert error.place.line == 2
    assert said in f"{error.message} {error.hint}"


@pytest.mark.parametrize(
    ("typed", "qualities"),
    [
        ("Loud; Burst (2, 3), 1,000 years old", ("Loud", "Burst (2, 3)", "1,000 years old")),
        ("- 1 Dodge", ("- 1 Dodge",)),
    ],
)
def test_a_list_typed_as_text(good, typed, qualities):
    assert good(weapons=f"name: Gun\nqualities: '{typed}'").entries[0].qualities == qualities


def test_an_obstacle_needs_a_way_past(bad):
    assert '"challenge" or "requires"' in bad(obstacles="name: Wall").hint


@pytest.mark.parametrize(
    "typed",
    [
        "{Brawl: 3, Crafts (Locks): 1, Dodge: }",
        "brawl 3, Crafts (Locks) 1",
        "[Brawl: 3, Crafts (Locks) ●○○]",
    ],
)
def test_ratings(good, typed):
    assert good(characters=f"name: A\nskills: {typed}").entries[0].abilities == {
        "Brawl": 3,
        "Crafts (Locks)": 1,
    }


@pytest.mark.parametrize(
    "typed",
    [
        "{Gifts: {Auspex: 2}, Merits: [Lucky, Area 51], Generation: 12, Status: 1}",
        "[{Gifts: [Auspex 2]}, {Merits: 'Lucky, Area 51'}, {Generation: 12}, Status 1]",
        "|\n  Gifts: Auspex 2\n  Merits: Lucky, Area 51\n  Generation: 12\n  Status 1",
    ],
)
def test_traits(good, typed):
    assert good(characters=f"name: A\ntraits: {typed}").entries[0].traits == {
        "Gifts": (Trait("Auspex", 2),),
        "Merits": (Trait("Lucky"), Trait("Area 51")),
        "": (Trait("Generation", "12"), Trait("Status", 1)),
    }


@pytest.mark.parametrize(
    "typed",
    [
        "['Get in, quietly.', Get out.]",
        "|\n  Get in, quietly.\n  Get out.",
        "|\n  - Get in, quietly.\n  - Get out.",
    ],
)
def test_commas_do_not_divide_goals(good, typed):
    assert good(characters=f"name: A\ngoals: {typed}").entries[0].goals == (
        "Get in, quietly.",
        "Get out.",
    )


def test_defaults_come_from_the_rules(good):
    obstacles = (
        "- {name: A, requires: Brawl 1}\n- {name: B, requires: Brawl 1, automatic_success: no}"
    )
    character, usual, own, _ = good(
        characters="name: C", obstacles=obstacles, locations="name: L"
    ).entries
    assert (character.willpower, character.tracks, character.npc) == (6, {}, False)
    assert (usual.automatic_success, own.automatic_success) == (True, False)


def test_powers_handouts_and_sealed_notes(good):
    power, handout = good(
        powers="name: Hush\ncost: 1 Blood\npool: Any\neffect: Silence.",
        handouts="name: Note\ntext: |\n  Dear **A**,\n\n  Go.\nsealed: [{when: dawn, text: Stay.}, {when: 9, text: x}]",
    ).entries
    assert (power.cost, power.pool, power.effect) == ("1 Blood", "Any", "Silence.")
    assert handout.text == "Dear **A**,\n\nGo."
    assert handout.sealed == (Sealed("dawn", "Stay."), Sealed("9", "x"))
