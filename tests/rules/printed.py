"""Fragments as they stand on cards already printed. Add to these; never change one."""

from cardgen.rules.mechanics import Challenge, Damage, Gate, Gear, Need, Sheet, Term, Wanted, Ways
from tests.rules.shorthand import challenge, gate, level

PRINTED = {
    "1d10Z80PX": Ways((challenge("Physical", "Security", 8),), (), True, True, True),
    "1W22FF1zHeraldry.V11a4BI": Ways(
        (challenge("Mental", "Computer", 15), challenge("Social", "Heraldry", 31)),
        (gate("Stealth", 4),),
    ),
    "1Y02P2P3ki": Ways((), (gate("Larceny", 2), gate("Larceny", 3)), success_fold=True),
    "1a02xGzLocks.1y0JLQt9C70L7QvA.2oj": Ways(
        (), (gate("Crafts (Locks)", 1), gate("Взлом", 2)), failure_fold=True
    ),
    "1000WO": Gear(False),
    "1I0300vd": Gear(False, 0, uses=3),
    "1212azSleight_of_Hand.0nv": Gear(False, -1, ("Stealth", "Sleight of Hand")),
    "1F22ez50_steps.1L0Wt": Gear(True, 1, ("Firearms",), Damage(2, "Normal"), "50 steps"),
    "1F42hj1L22h4gdY": Gear(
        True,
        2,
        ("Firearms",),
        Damage(2, "Lethal"),
        "2 Turns",
        (Damage(2, "Lethal"), Damage(4, "Bashing")),
    ),
    "226001L8P": Gear(False, 3, against=("Firearms",)),
    "2W11201201k0104E": Ways(
        (Challenge((Term(("Mental",)), Term(("Willpower",))), None, 1),), exceptional_fold=True
    ),
    "2W00220zPotence.42l0130kt": Ways(
        gates=(
            Gate((level("Potence", 4), Need(Wanted.FOCUS, "Strength"))),
            Gate((Need(Wanted.ITEM, ""),)),
        )
    ),
    "2ezK7F-3QD.32ES-1rSkV4xEDb6181S20NO": Sheet(
        "K7F-3QD",
        (("Mental", 7), ("Lore (Sabbat)", 2)),
        (("Auspex", 3),),
        ("Wits",),
        (("Lore", 1),),
    ),
}
