"""What an obstacle's note tells a player to do, in the order in which they do it."""

from collections.abc import Collection
from typing import NamedTuple

from cardgen.model.entries import THROWN_OUTCOMES
from cardgen.pieces.view import Row
from cardgen.rules.mechanics import Ways
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.words import Words


class Instructions(NamedTuple):
    steps: list[str]
    table: list[list[str]]
    # Each is a question and what to do if the answer is yes.
    rows: tuple[Row, ...]
    # Those of the rows that say which folded note to open after a success or a failure.
    notes_to_open: list[Row]


def instructions_for(
    ways: Ways, folds: Collection[str], rules: Ruleset, words: Words
) -> Instructions:
    """`folds` names the outcomes that have one."""
    on_success = _what_success_opens(ways, words)
    on_failure = words("open_note", fold=words("failure")) if ways.failure_fold else ""
    is_only_checked = bool(ways.gates) and not ways.challenges
    lacking = "ask_lacking_all" if len(ways.gates) > 1 else "ask_lacking"
    failed = words(lacking if is_only_checked else "ask_failed")
    pairs = ((words("ask_succeeded"), on_success), (failed, on_failure))
    notes_to_open = [Row(question, answer) for question, answer in pairs if answer]

    if is_only_checked:
        tiers = words("every_box_counts") if len(ways.gates) > 1 else ""
        passing = " ".join(filter(None, [words("you_pass"), tiers, on_success]))
        rows = (
            Row(_gate_question(ways, words), passing),
            Row(failed, on_failure or words("find_someone")),
        )
        return Instructions([words("step_check")], [], rows, notes_to_open)
    if not ways.challenges:
        return Instructions([], [], tuple(notes_to_open), notes_to_open)

    steps = rules.steps(words, ways)
    numbered = steps.before_the_throw
    if ways.gates:
        boxes = words.either(str(box) for box, _ in enumerate(ways.challenges, 1))
        passing = f"{words('you_pass_without_test')} {words('use_other_box', boxes=boxes)}"
        numbered = [f"{_gate_question(ways, words)} {passing}", *numbered]
    # "Failed?" is asked once, so that nobody opens the note before they have thought of a retest.
    failing = steps.retest
    if on_failure:
        failing += " " + words("open_note_if_failed", fold=words("failure"))
    succeeding = [Row(words("ask_succeeded"), on_success)] if on_success else []
    rare = {
        name: [Row("", f"{question} {_what_a_rare_outcome_means(name, folds, words)}")]
        for name, question in steps.rare_outcomes.items()
    }
    after_success, after_failure = (rare.get(name, []) for name in THROWN_OUTCOMES)
    results = (*succeeding, *after_success, Row(failed, failing), *after_failure)
    return Instructions(numbered, steps.table, results, notes_to_open)


def _what_success_opens(ways: Ways, words: Words) -> str:
    if any(challenge.fold for challenge in ways.challenges) or any(
        gate.fold for gate in ways.gates
    ):
        return words("open_note_in_box" if ways.challenges else "open_notes_in_boxes")
    return words("open_note", fold=words("success")) if ways.success_fold else ""


def _what_a_rare_outcome_means(name: str, folds: Collection[str], words: Words) -> str:
    return words("open_note_as_well", fold=words(name)) if name in folds else words(f"is_{name}")


def _gate_question(ways: Ways, words: Words) -> str:
    if len(ways.gates) > 1 and not ways.challenges:
        return words("ask_have_a_box")
    if len(ways.gates) > 1:
        first = len(ways.challenges) + 1
        boxes = words.either(map(str, range(first, first + len(ways.gates))))
        return words("ask_have_box", boxes=boxes)
    (gate,) = ways.gates
    (need, *others) = gate.needs
    if need.level and not others:
        return words("ask_have_level", rating=words.need(need), level=need.level)
    return words("ask_have", needs=words.gate(gate))
