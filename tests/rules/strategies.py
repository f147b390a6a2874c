"""Any mechanics that a piece could carry, with names from the rules, from house rules and in any
script.
"""

from hypothesis import strategies as st

from cardgen.rules.mechanics import Challenge, Damage, Gate, Gear, Need, Term, Wanted, Ways
from cardgen.rules.spelling import NAME_CODES_2
from tests.rules.shorthand import challenge, gate, level

coded = st.sampled_from(list(NAME_CODES_2))
free = st.text(st.sampled_from("abZ 9-_.()é"), min_size=1, max_size=6) | st.text(
    min_size=1, max_size=5
)
names = coded | free | st.builds("{} ({})".format, coded, free)
numbers = st.integers(0, 40) | st.integers(0, 10**6)


def few(members, least=0):
    return st.lists(members, min_size=least, max_size=3).map(tuple)


damage = st.builds(Damage, numbers, names)
gear = st.builds(
    Gear,
    is_weapon=st.booleans(),
    bonus=st.none() | st.integers(-99, 99),
    abilities=few(names),
    damage=st.none() | damage,
    range=st.just("") | names,
    durability=few(damage),
    uses=st.none() | numbers,
    against=few(names),
)
plain_ways = st.builds(
    Ways,
    challenges=few(
        st.builds(challenge, names.filter(bool), names.filter("Willpower".__ne__), numbers)
    ),
    gates=few(st.builds(gate, names, numbers)),
    automatic_success=st.booleans(),
    success_fold=st.booleans(),
    failure_fold=st.booleans(),
)
pools = few(st.builds(Term, few(names, 1), st.booleans()), 1)
needs = (
    st.builds(level, names, numbers)
    | st.builds(Need, st.sampled_from([Wanted.TRAIT, Wanted.FOCUS]), names, st.just(0))
    | st.builds(Need, st.sampled_from([Wanted.ITEM, Wanted.POWER]), st.just(""), st.just(0))
)
ways = st.builds(
    Ways,
    few(st.builds(Challenge, pools, st.none() | numbers, numbers)),
    few(st.builds(Gate, few(needs, 1), numbers)),
    *[st.booleans()] * 5,
)
mechanics = gear | plain_ways | ways
