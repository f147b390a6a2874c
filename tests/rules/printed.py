"""Fragments as they stand on cards already printed. Add to these; never change one."""

from cardgen.rules.mechanics import Challenge, Damage, Gate, Gear, Ways

PRINTED = {
    "1d10Z80PX": Ways((Challenge("Physical", "Security", 8),), (), True, True, True),
    "1W22FF1zHeraldry.V11a4BI": Ways(
        (Challenge("Mental", "Computer", 15), Challenge("Social", "Heraldry", 31)),
        (Gate("Stealth", 4),),
    ),
    "1Y02P2P3ki": Ways((), (Gate("Larceny", 2), Gate("Larceny", 3)), success_fold=True),
    "1a02xGzLocks.1y0JLQt9C70L7QvA.2oj": Ways(
        (), (Gate("Crafts (Locks)", 1), Gate("Взлом", 2)), failure_fold=True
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
}
