"""An obstacle's note: all that two players need to resolve it."""

from collections.abc import Collection, Iterator

from cardgen.model.entries import THROWN_OUTCOMES, Obstacle, own_fold
from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.note_steps import instructions_for
from cardgen.pieces.piece import Piece
from cardgen.pieces.piece_type import RULES_AND_LINK, Back, Paper, PieceType
from cardgen.pieces.view import EntryView, Room, View, heading_size, view
from cardgen.rules.mechanics import Challenge, Gate, Ways
from cardgen.rules.words import Words

NOTE = PieceType(
    name="note",
    file="obstacles",
    is_main=True,
    is_exported=True,
    shows_settings=RULES_AND_LINK,
    papers=(Paper.QUARTER, Paper.WIDE_HALF, Paper.PAGE),
    outgrows_card=True,
    best_type=12,
    prefers_small_type=True,
    has_icon=True,
    back=Back.EMBLEM,
    picture_share=0.3,
)
# The icon's width in millimetres, and the smallest and largest name in points.
ICON, NAME_SIZES = 22, (14, 22)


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
    icon: str
    # Numbered, and followed by the table of `outcomes`.
    steps: list[str]
    outcomes: list[list[str]]
    # Which note to open. The piece's rows say so too.
    folds: str

    def for_room(self, room: Room) -> dict[str, object]:
        beside_the_icon = room.width - ICON * bool(self.icon)
        return {
            "name_points": heading_size(self.name, beside_the_icon, 2, *NAME_SIZES),
            "is_tight": False,
        }

    def ways_to_save_room(self) -> list[dict[str, object]]:
        return [{"icon": "", "name_points": NAME_SIZES[0], "is_tight": True}]


def notes(maker: PieceMaker) -> Iterator[Piece]:
    for entry in maker.entries(Obstacle):
        yield _note(entry, maker.game.family[entry].outcomes, maker)


def _note(obstacle: Obstacle, folds: Collection[str], maker: PieceMaker) -> Piece:
    """`folds` names the outcomes that have one, decoys included."""
    game, words, rules = maker.game, maker.words, maker.rules
    ways = _mechanics(obstacle, folds)
    instructions = instructions_for(ways, folds, rules, words)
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
            _challenge(challenge, purposes[n], opens[n], ways.automatic_success, maker)
            for n, challenge in enumerate(ways.challenges)
        ),
        gates=tuple(
            _gate(gate, purposes[n], opens[n], words) for n, gate in enumerate(ways.gates, count)
        ),
        has_choice=count + len(tiers_of) > 1 and not any(purposes[:count]) and not any(opens),
        icon=maker.icon(obstacle) or "",
        steps=instructions.steps,
        outcomes=instructions.table,
        folds=" ".join(f"{row.label} {row.value}" for row in instructions.notes_to_open),
    )
    return maker.main_piece(
        NOTE,
        obstacle,
        shown,
        (shown.location, folds),
        rows=instructions.rows,
        has_rows_in_text=len(ways.gates) < 3 and not ways.challenges,
        qr=maker.qr(ways),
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
    """For each way, the words that name its fold. None has one if they all open the same."""
    numbers = [challenge.fold for challenge in ways.challenges] + [gate.fold for gate in ways.gates]
    usual = "success" if ways.success_fold and any(numbers) else ""
    names = [own_fold(number) if number else usual for number in numbers]
    return [name and words("box_opens", fold=words.outcome(name)) for name in names]


def _challenge(
    challenge: Challenge, to: str, opens: str, automatic: bool, maker: PieceMaker
) -> ChallengeView:
    words, rules, (pool, difficulty, _) = maker.words, maker.rules, challenge
    return ChallengeView(
        to,
        opens,
        pool=" + ".join(map(words.better_of, pool)),
        attribute=words.pool(pool[:1]),
        ability=words.pool(pool[1:]),
        difficulty=difficulty or "?",
        difficulty_name=words.term(rules.difficulty_name(difficulty)) if difficulty else "",
        automatic_from=rules.automatic_from(difficulty) if automatic and difficulty else None,
    )


def _gate(gate: Gate, to: str, opens: str, words: Words) -> GateView:
    *first, last = gate.needs
    return GateView(
        to,
        opens,
        needs=tuple(NeedView(words.need(need), need.level or None) for need in gate.needs),
        ability=words.gate(Gate((*first, last._replace(level=0)))),
        level=last.level or None,
    )
