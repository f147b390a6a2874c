"""Any mechanics that a piece could carry, with names from the rules, from house rules and in any
script.
"""

from hypothesis import strategies as st

from cardgen.rules.fragment import NAME_CODES
from cardgen.rules.mechanics import Challenge, Damage, Gate, Gear, Ways

coded = st.sampled_from(list(NAME_CODES))
free = st.text(st.sampled_from("abZ 9-_.()é"), min_size=1, max_size=6) | st.text(
    min_size=1, max_size=5
)
names = coded | free | st.builds("{} ({})".format, coded, free)
numbers = st.integers(0, 40) | st.integers(0, 10**6)


def few(members):
    return st.lists(members, max_size=3).map(tuple)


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
)
ways = st.builds(
    Ways,
    challenges=few(st.builds(Challenge, names, names, numbers)),
    gates=few(st.builds(Gate, names, numbers)),
    automatic_success=st.booleans(),
    success_fold=st.booleans(),
    failure_fold=st.booleans(),
)
mechanics = gear | ways
