"""An obstacle's note: all that two players need to resolve it."""

from collections.abc import Collection, Iterator

from cardgen.model.entries import THROWN_OUTCOMES, Obstacle
from cardgen.pieces.description import Back, Description, Filler
from cardgen.pieces.maker import Maker
from cardgen.pieces.piece import Piece
from cardgen.pieces.view import EntryView, Row, View, view
from cardgen.rules.mechanics import Challenge, Gate, Ways
from cardgen.rules.words import Words

NOTE = Description(
    name="note",
    file="obstacles",
    is_main=True,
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
class ChallengeView(View):
    attribute: str
    ability: str
    difficulty: int
    difficulty_name: str
    automatic_from: int | None


@view
class GateView(View):
    ability: str
    level: int
    to: str


@view
class NoteView(EntryView):
    location: str
    challenges: tuple[ChallengeView, ...]
    gates: tuple[GateView, ...]
    outcomes: list[list[str]]
    folds: str


def notes(maker: Maker) -> Iterator[Piece]:
    for family in maker.game.families:
        for entry in family.members:
            if isinstance(entry, Obstacle):
                yield _note(entry, family.outcomes, maker)


def _note(obstacle: Obstacle, folds: Collection[str], maker: Maker) -> Piece:
    """`folds` names the outcomes that have one, decoys included."""
    game, words, rules = maker.game, maker.words, maker.rules
    automatic = obstacle.automatic_success
    ways = Ways(
        obstacle.challenge, obstacle.requires, automatic, "success" in folds, "failure" in folds
    )
    difficulties = {challenge.difficulty for challenge in ways.challenges}
    shared_difficulty = min(difficulties) if len(difficulties) == 1 else None
    shown = NoteView(
        **maker.common_fields(obstacle),
        location=game.by_id[obstacle.location.target].name if obstacle.location else "",
        challenges=tuple(_challenge(one, automatic, maker) for one in ways.challenges),
        gates=tuple(_gate(gate, words) for gate in ways.gates),
        outcomes=rules.outcome_table(words, shared_difficulty) if ways.challenges else [],
        folds=_which_fold(folds, words),
    )
    reminders = [Row(topic.title, topic.text) for topic in rules.challenge_notes(words, ways)]
    if ways.gates:
        reminders.append(Row(words("gates_title"), words("gates")))
    return maker.main_piece(NOTE, obstacle, shown, rows=tuple(reminders), qr=maker.qr(ways))


def _challenge(challenge: Challenge, automatic: bool, maker: Maker) -> ChallengeView:
    words, rules = maker.words, maker.rules
    return ChallengeView(
        attribute=words.term(challenge.attribute),
        ability=words.term(challenge.ability),
        difficulty=challenge.difficulty,
        difficulty_name=words.term(rules.difficulty_name(challenge.difficulty)),
        automatic_from=rules.automatic_from(challenge.difficulty) if automatic else None,
    )


def _gate(gate: Gate, words: Words) -> GateView:
    purpose = words("gate_to", action=gate.to) if gate.to else words("gate_pass")
    return GateView(words.term(gate.ability), gate.level, purpose)


def _which_fold(folds: Collection[str], words: Words) -> str:
    sentences = []
    if label := FOLD_LABELS.get(("success" in folds, "failure" in folds)):
        sentences.append(words(label, success=words("success"), failure=words("failure")))
    if thrown := [words(name) for name in THROWN_OUTCOMES if name in folds]:
        sentences.append(words("open_also", outcomes=f" {words('or')} ".join(thrown)))
    return " ".join(sentences)
