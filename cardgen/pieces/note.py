"""An obstacle's note: all that two players need to resolve it."""

from collections.abc import Collection, Iterator

from cardgen.model.entries import THROWN_OUTCOMES, Obstacle, own_fold
from cardgen.pieces.description import RULES_AND_LINK, Back, Description, Filler, Paper
from cardgen.pieces.maker import Maker
from cardgen.pieces.piece import Piece
from cardgen.pieces.view import EntryView, Row, View, view
from cardgen.rules.mechanics import Challenge, Gate, Ways
from cardgen.rules.words import Words

NOTE = Description(
    name="note",
    file="obstacles",
    is_main=True,
    is_exported=True,
    shows_settings=RULES_AND_LINK,
    papers=(Paper.QUARTER, Paper.WIDE_HALF, Paper.PAGE),
    outgrows_card=True,
    best_type=10.5,
    roomy_from=20_000,
    prefers_small_type=True,
    filler=Filler.EMBLEM,
    back=Back.EMBLEM,
    picture_share=0.3,
)

# By whether there is a fold for success, and one for failure.
FOLD_LABELS = {
    (True, False): "open_success",
    (False, True): "open_failure",
    (True, True): "open_either",
}


@view
class WayView(View):
    # What passing achieves, and the fold that it opens if not all ways open the same.
    to: str
    opens: str


@view
class ChallengeView(WayView):
    pool: str
    # Its first rating, and the rest.
    attribute: str
    ability: str
    # "?" if it is hidden.
    difficulty: int | str
    difficulty_name: str
    automatic_from: int | None


@view
class NeedView(View):
    name: str
    level: int | None


@view
class GateView(WayView):
    needs: tuple[NeedView, ...]
    # All up to its last level, and that level.
    ability: str
    level: int | None


@view
class NoteView(EntryView):
    location: str
    challenges: tuple[ChallengeView, ...]
    gates: tuple[GateView, ...]
    has_choice: bool
    outcomes: list[list[str]]
    folds: str


def notes(maker: Maker) -> Iterator[Piece]:
    for entry in maker.game.all(Obstacle):
        yield _note(entry, maker.game.family[entry].outcomes, maker)


def _note(obstacle: Obstacle, folds: Collection[str], maker: Maker) -> Piece:
    """`folds` names the outcomes that have one, decoys included."""
    game, words, rules = maker.game, maker.words, maker.rules
    ways = _mechanics(obstacle, folds)
    difficulties = {challenge.difficulty for challenge in ways.challenges}
    shared_difficulty = next(iter(difficulties)) if len(difficulties) == 1 else None
    opens = _folds_opened(ways, words)
    purposes = [words("gate_to", action=way.to) if way.to else "" for way in obstacle.ways]
    count = len(ways.challenges)
    tiers_of = {tuple(need.name for need in gate.needs) for gate in ways.gates}
    # Every copy is the same, so one that is found elsewhere would name the room too.
    has_one_place = len(game.owners(obstacle)) == 1
    shown = NoteView(
        **maker.common_fields(obstacle),
        location=game.names_of(obstacle.location) if has_one_place else "",
        challenges=tuple(
            _challenge(one, purposes[n], opens[n], ways.automatic_success, maker)
            for n, one in enumerate(ways.challenges)
        ),
        gates=tuple(
            _gate(one, purposes[n], opens[n], words) for n, one in enumerate(ways.gates, count)
        ),
        has_choice=count + len(tiers_of) > 1 and not any(purposes[:count]) and not any(opens),
        outcomes=rules.outcome_table(words, shared_difficulty) if ways.challenges else [],
        folds=_which_fold(folds, words, is_named=any(opens)),
    )
    reminders = [Row(topic.title, topic.text) for topic in rules.challenge_notes(words, ways)]
    if ways.gates:
        reminders.append(Row(words("gates_title"), words("gates")))
    return maker.main_piece(
        NOTE, obstacle, shown, (shown.location, folds), rows=tuple(reminders), qr=maker.qr(ways)
    )


def _mechanics(obstacle: Obstacle, folds: Collection[str]) -> Ways:
    tests = [
        way.test._replace(fold=number if own_fold(number) in folds else 0)
        for number, way in enumerate(obstacle.ways, 1)
    ]
    return Ways(
        tuple(test for test in tests if isinstance(test, Challenge)),
        tuple(test for test in tests if isinstance(test, Gate)),
        obstacle.automatic_success,
        *(name in folds for name in ("success", "failure", *THROWN_OUTCOMES)),
    )


def _folds_opened(ways: Ways, words: Words) -> list[str]:
    """For each way, a sentence that names its fold. None has one if they all open the same."""
    numbers = [one.fold for one in ways.challenges] + [one.fold for one in ways.gates]
    usual = "success" if ways.success_fold and any(numbers) else ""
    names = [own_fold(number) if number else usual for number in numbers]
    return [name and words("way_opens", fold=words.outcome(name)) for name in names]


def _challenge(
    challenge: Challenge, to: str, opens: str, automatic: bool, maker: Maker
) -> ChallengeView:
    words, rules, (pool, difficulty, _) = maker.words, maker.rules, challenge
    return ChallengeView(
        to,
        opens,
        pool=words.pool(pool),
        attribute=words.pool(pool[:1]),
        ability=words.pool(pool[1:]),
        difficulty=difficulty or "?",
        difficulty_name=words.term(rules.difficulty_name(difficulty)) if difficulty else "",
        automatic_from=rules.automatic_from(difficulty) if automatic and difficulty else None,
    )


def _gate(gate: Gate, to: str, opens: str, words: Words) -> GateView:
    *first, last = gate.needs
    return GateView(
        to or words("gate_pass"),
        opens,
        needs=tuple(NeedView(words.need(need), need.level or None) for need in gate.needs),
        ability=words.gate(Gate((*first, last._replace(level=0)))),
        level=last.level or None,
    )


def _which_fold(folds: Collection[str], words: Words, *, is_named: bool) -> str:
    """`is_named` if each way names its own fold."""
    sentences = [words("open_named")] if is_named else []
    if label := FOLD_LABELS.get(("success" in folds and not is_named, "failure" in folds)):
        sentences.append(words(label, success=words("success"), failure=words("failure")))
    if thrown := [words(name) for name in THROWN_OUTCOMES if name in folds]:
        sentences.append(words("open_also", outcomes=words.either(thrown)))
    return " ".join(sentences)
