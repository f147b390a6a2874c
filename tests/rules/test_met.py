from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.rules import MET, met
from cardgen.rules.met import Outcome, Retest, Throw

WIN, TIE, LOSS = Throw.WIN, Throw.TIE, Throw.LOSS
pools, difficulties, throws = st.integers(0, 70), st.integers(1, 40), st.sampled_from(Throw)


def test_named_difficulties():
    assert MET.difficulties == {
        "Easy": 5,
        "Standard": 8,
        "Difficult": 15,
        "Challenging": 20,
        "Epic": 30,
    }


def test_sheet_defaults():
    assert (MET.attributes.names, MET.attributes.lowest, MET.attributes.cap) == (
        ("Physical", "Social", "Mental"),
        1,
        10,
    )
    assert (len(MET.abilities.names), MET.abilities.lowest, MET.abilities.cap) == (26, 0, 5)
    assert (MET.willpower, MET.health) == (6, {"Healthy": 3, "Injured": 3, "Incapacitated": 3})
    assert MET.damage_types.names == ("Normal", "Aggravated")
    assert MET.automatic_success


def test_every_wild_card_adds_to_the_pool():
    assert met.pool(3, 5, [1]) == MET.pool(3, 5, 1) == 9
    assert met.pool(3, 5, [1, 1]) == 10


@pytest.mark.parametrize(
    ("throw", "first", "above", "equal_or_below"),
    [
        (WIN, True, Outcome.EXCEPTIONAL_SUCCESS, Outcome.SUCCESS),
        (WIN, False, Outcome.SUCCESS, Outcome.SUCCESS),
        (TIE, True, Outcome.SUCCESS, Outcome.FAILURE),
        (TIE, False, Outcome.SUCCESS, Outcome.FAILURE),
        (LOSS, True, Outcome.FAILURE, Outcome.FAILURE),
        (LOSS, False, Outcome.FAILURE, Outcome.FAILURE),
    ],
)
def test_what_each_throw_means(throw, first, above, equal_or_below):
    assert [met.outcome(pool, 8, throw, first=first) for pool in (9, 8, 7)] == [
        above,
        equal_or_below,
        equal_or_below,
    ]


def test_hands():
    wins = {("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")}
    for mine, other in product(["rock", "paper", "scissors"], repeat=2):
        expected = WIN if (mine, other) in wins else LOSS if (other, mine) in wins else TIE
        assert met.compare_hands(mine, other) is expected


def test_a_tie_on_a_willpower_retest_succeeds_plainly():
    assert met.play(9, 8, LOSS, [(Retest.WILLPOWER, TIE)]).outcome is Outcome.SUCCESS


def test_willpower_buys_one_retest_even_with_others_between():
    with pytest.raises(ValueError, match="no willpower retest"):
        met.play(
            9, 8, LOSS, [(Retest.WILLPOWER, LOSS), (Retest.MERIT, LOSS), (Retest.WILLPOWER, WIN)]
        )


@given(st.permutations(list(Retest)))
def test_retests_come_in_any_order(order):
    assert (
        met.play(16, 8, LOSS, zip(order, [LOSS, LOSS, WIN], strict=True)).outcome is Outcome.SUCCESS
    )


@pytest.mark.parametrize(("pool", "is_open"), [(7, False), (29, False), (30, True)])
def test_a_static_overbid_needs_twice_the_difficulty(pool, is_open):
    assert (Retest.OVERBID in met.play(pool, 15, LOSS).retests()) is is_open


def test_a_static_overbid_comes_once():
    standing = met.play(30, 15, LOSS, [(Retest.OVERBID, LOSS)])
    assert standing.retests() == [Retest.WILLPOWER, Retest.MERIT]


@pytest.mark.parametrize(
    ("attack", "defence"),
    [
        (("Physical", "Melee"), ("Physical", "Dodge")),
        (("Social", "Intimidation"), ("Social", "Willpower")),
        (("Mental", ""), ("Mental", "Willpower")),
    ],
)
def test_the_defence_follows_the_attribute(attack, defence):
    assert MET.resisting(*attack) == defence


@pytest.mark.parametrize("retest", Retest)
def test_a_success_cannot_be_retested(retest):
    with pytest.raises(ValueError, match="retest"):
        met.play(9, 8, TIE, [(retest, WIN)])


@pytest.mark.parametrize(("pool", "automatic"), [(met.pool(6, 5), True), (10, True), (9, False)])
def test_automatic_success_starts_at_twice_the_difficulty(pool, automatic):
    assert met.is_automatic(pool, 5) is automatic
    assert (pool >= MET.automatic_from(5)) is automatic
    assert met.chance(pool, 5, automatic=True) == (1 if automatic else Fraction(2, 3))
    assert met.chance(pool, 5, automatic=False) == Fraction(2, 3)


def test_the_unskilled_fail_critically_on_a_loss_and_not_on_a_tie():
    assert met.play(3, 8, TIE, skilled=False).outcome is Outcome.FAILURE
    assert met.play(3, 8, LOSS, skilled=False).outcome is Outcome.CRITICAL_FAILURE


@pytest.mark.parametrize(
    ("pool", "plain", "retested"),
    [(9, "2/3", "8/9"), (8, "1/3", "5/9"), (3, "1/3", "5/9")],
    ids=str,
)
def test_exact_odds(pool, plain, retested):
    assert MET.odds(pool, 8, automatic=True, willpower=6) == (Fraction(plain), Fraction(retested))
    assert MET.odds(pool, 8, automatic=True, willpower=0) == (Fraction(plain), Fraction(plain))


def play_until_success(pool, difficulty, sequence, skilled=True):
    """The standing, and the throws that were needed."""
    for count in range(1, len(sequence) + 1):
        retests = [(Retest.MERIT, throw) for throw in sequence[1:count]]
        standing = met.play(pool, difficulty, sequence[0], retests, skilled=skilled)
        if standing.outcome.succeeded:
            break
    return standing, sequence[:count]


@given(pools, difficulties, st.lists(throws, min_size=1, max_size=4), st.booleans())
def test_the_last_throw_decides(pool, difficulty, sequence, skilled):
    standing, made = play_until_success(pool, difficulty, sequence, skilled)
    assert standing.outcome.succeeded == (
        made[-1] is WIN or (made[-1] is TIE and pool > difficulty)
    )
    assert (standing.outcome is Outcome.CRITICAL_FAILURE) == (made[-1] is LOSS and not skilled)
    assert (standing.outcome is Outcome.EXCEPTIONAL_SUCCESS) == (
        made == [WIN] and pool > difficulty
    )


@given(pools, difficulties, st.integers(0, 2))
def test_odds_match_playing_out_every_sequence(pool, difficulty, retests):
    sequences = list(product(Throw, repeat=retests + 1))
    won = sum(
        play_until_success(pool, difficulty, sequence)[0].outcome.succeeded
        for sequence in sequences
    )
    assert met.chance(pool, difficulty, retests=retests) == Fraction(won, len(sequences))


@given(pools, difficulties, st.booleans())
def test_a_larger_pool_never_hurts(pool, difficulty, automatic):
    assert met.chance(pool + 1, difficulty, automatic=automatic) >= met.chance(
        pool, difficulty, automatic=automatic
    )


@pytest.mark.parametrize(
    ("attacker", "throw", "outcome"),
    [
        (9, TIE, Outcome.FAILURE),
        (9, WIN, Outcome.SUCCESS),
        (10, TIE, Outcome.SUCCESS),
        (10, WIN, Outcome.EXCEPTIONAL_SUCCESS),
        (30, LOSS, Outcome.FAILURE),
    ],
)
def test_an_attack_on_a_defence_of_nine(attacker, throw, outcome):
    assert met.contest(attacker, 9, throw).outcome is outcome


def test_both_sides_share_one_willpower_retest():
    assert Retest.WILLPOWER in met.contest(10, 9, WIN).retests()
    after = met.contest(10, 9, LOSS, [(Retest.WILLPOWER, WIN)])
    assert (after.outcome, after.loser, after.retests()) == (
        Outcome.SUCCESS,
        "defender",
        [Retest.MERIT],
    )


@pytest.mark.parametrize(
    ("attacker", "defender", "throw", "may"),
    [(5, 10, WIN, True), (5, 9, WIN, False), (5, 10, LOSS, False), (10, 5, LOSS, True)],
)
def test_the_loser_may_overbid_with_twice_the_pool(attacker, defender, throw, may):
    assert (Retest.OVERBID in met.contest(attacker, defender, throw).retests()) is may


def test_an_overbid_is_free_only_once():
    assert met.contest(10, 5, LOSS, [(Retest.OVERBID, LOSS)]).retests() == [
        Retest.WILLPOWER,
        Retest.MERIT,
    ]


def test_a_defender_who_relents_loses_at_once():
    assert (met.relent(1, 20).loser, met.relent(1, 20).retests()) == ("defender", [])
