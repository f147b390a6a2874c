"""The plainest mechanics, in few words."""

from cardgen.rules.mechanics import Challenge, Gate, Need, Term, Wanted


def challenge(attribute, skill, difficulty, fold=0):
    return Challenge((Term((attribute,)), Term((skill,), is_skill=True)), difficulty, fold)


def level(name, number):
    return Need(Wanted.LEVEL, name, number)


def gate(name, number, fold=0):
    return Gate((level(name, number),), fold)
