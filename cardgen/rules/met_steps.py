"""How to run a `met` challenge, with the ratings and numbers of one obstacle."""

from collections.abc import Callable

from cardgen.rules import met
from cardgen.rules.mechanics import Challenge, Pool, Ways
from cardgen.rules.met import Outcome, Throw
from cardgen.rules.ruleset import Steps
from cardgen.rules.words import Words


def steps_for(ways: Ways, words: Words) -> Steps:
    challenges = ways.challenges
    is_hidden = any(challenge.difficulty is None for challenge in challenges)
    adding = [_what_to_add(ways, words), *([words("note_hidden")] if is_hidden else [])]
    automatic = _pools_needed(ways, words, lambda difficulty: met.AUTOMATIC_FACTOR * difficulty)
    throwing = words("step_throw")
    if automatic and ways.automatic_success:
        adding.append(words("step_automatic", pool=automatic))
        throwing = words("step_throw_otherwise")

    above = _pools_needed(ways, words, lambda difficulty: difficulty + 1)
    tie = words("tie_succeeds_with", pool=words("above_the_difficulty") if is_hidden else above)
    has_one_number = not is_hidden and len({challenge.difficulty for challenge in challenges}) == 1
    questions = {
        Outcome.EXCEPTIONAL_SUCCESS.value: words("ask_exceptional", pool=above)
        if has_one_number
        else words("ask_exceptional_by_box")
    }
    if any(challenge.names_a_skill for challenge in challenges):
        questions[Outcome.CRITICAL_FAILURE.value] = _critical_question(challenges, words)
    return Steps(
        before_the_throw=[" ".join(adding), throwing],
        table=[[words(throw) for throw in Throw], [words("you_succeed"), tie, words("you_fail")]],
        retest=words("step_retest"),
        rare_outcomes=questions,
    )


def _what_to_add(ways: Ways, words: Words) -> str:
    (pool, *others) = {challenge.pool for challenge in ways.challenges}
    if others:
        return words("step_choose")
    return words("step_add", ratings=", ".join(map(words.better_of, pool)))


def _pools_needed(ways: Ways, words: Words, least_pool: Callable[[int], int]) -> str:
    """Such as "16+", or "16+ in box 1 or 22+ in box 2". A hidden difficulty is left out."""
    needed = {
        box: words("or_more", number=least_pool(challenge.difficulty))
        for box, challenge in enumerate(ways.challenges, 1)
        if challenge.difficulty
    }
    if len(needed) == len(ways.challenges) and len(set(needed.values())) == 1:
        return needed[1]
    return words.either(words("in_box", number=pool, box=box) for box, pool in needed.items())


def _critical_question(challenges: tuple[Challenge, ...], words: Words) -> str:
    (skills, *others) = set(map(_skills_of, challenges))
    if others and not all(challenge.names_a_skill for challenge in challenges):
        # A pool with no skill cannot fail critically, so the other boxes are named.
        boxes = (
            words("in_box", number=words.pool(_skills_of(challenge)), box=box)
            for box, challenge in enumerate(challenges, 1)
            if challenge.names_a_skill
        )
        return words("ask_critical", skill=words.either(boxes))
    if others or len(skills) > 1:
        return words("ask_critical_by_box")
    return words("ask_critical", skill=words.pool(skills))


def _skills_of(challenge: Challenge) -> Pool:
    return tuple(term for term in challenge.pool if term.is_skill)
