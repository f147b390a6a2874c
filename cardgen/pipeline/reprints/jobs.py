"""A partial build: what it prints, and what it proposes for the record."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardgen.compose.composing import composed
from cardgen.compose.formats import settings_of
from cardgen.compose.leaves import leaves_of, with_only
from cardgen.compose.tile import Composed
from cardgen.model.game import Game
from cardgen.pieces.piece import Piece
from cardgen.pipeline.editions import Edition, reprint
from cardgen.pipeline.inspection import Inspected
from cardgen.pipeline.reprints.blank_handouts import with_blank_handouts
from cardgen.pipeline.reprints.changes import Changes, Comparison, Step
from cardgen.pipeline.reprints.companions import companions_of, to_check_on_return
from cardgen.pipeline.reprints.envelopes import labels_after, with_envelopes_moved
from cardgen.pipeline.reprints.record import (
    NO_COPIES,
    NOTHING_PRINTED,
    PieceInEnvelope,
    PrintRecord,
    Proposal,
    envelope_id,
    is_within,
    outside_of_absent,
)
from cardgen.pipeline.reprints.selection import Selection
from cardgen.pipeline.reprints.slip import slip_sections
from cardgen.pipeline.reprints.wanted import absent_ids, wanted_paper
from cardgen.pipeline.typesetting import Outcome
from cardgen.press.imposition import Copy
from cardgen.typeset.cache import Cache
from cardgen.typeset.typesetter import Composing

# How many to print of these leaves, or of the whole piece, for a spot.
ToPrint = Counter[tuple[PieceInEnvelope, tuple[int, ...] | None]]


class Reprint(NamedTuple):
    inspected: Inspected
    overrides: Mapping[str, str]
    # None stands for the whole game.
    selection: Selection | None
    # Otherwise all that is selected is printed, changed or not.
    only_if_changed: bool
    # What `cardgen printed` recorded, or else the last full build. None if there is neither.
    on_paper: PrintRecord | None
    # Whether it has other settings than the set, and so is no part of it.
    is_extra: bool = False


def partial_build(request: Reprint, cache: Cache) -> Composing[Outcome[Edition]]:
    game, render_style, _ = request.inspected
    ready, problems = yield from composed(game, _pieces_needed(request), cache)
    if problems:
        return [], problems
    by_key = {ready_piece.piece.key: ready_piece for ready_piece in ready}
    wanted = wanted_paper(game, render_style, ready, request.overrides)
    asked = _asked_for(request)
    to_print: ToPrint = Counter({(spot, None): count for spot, count in asked.items()})
    slip, proposal = [], Proposal("extra", NOTHING_PRINTED)
    if not request.is_extra:
        comparison, changes = _compared(request, wanted, asked)
        to_print |= _to_print_for(changes.steps)
        slip = (
            slip_sections(request.inspected, comparison, changes.steps, by_key)
            if request.on_paper
            else []
        )
        if changes.after or request.only_if_changed:
            proposal = _proposal(game, comparison, changes)
    documents, problems = yield from reprint(game, _copies(game, by_key, to_print), slip)
    return [Edition(documents, proposal)], problems


def steps_due(inspected: Inspected, on_paper: PrintRecord, wanted: PrintRecord) -> list[Step]:
    """What the slip of `--changed` would say."""
    request = Reprint(inspected, wanted.overrides, None, only_if_changed=True, on_paper=on_paper)
    return _compared(request, wanted, {})[1].steps


def _pieces_needed(request: Reprint) -> list[Piece]:
    game, _, pieces = request.inspected
    if not request.selection:
        return pieces
    selected = request.selection.copies
    companions = companions_of((piece.entry.id for piece in selected if piece.entry), game)
    needed = (
        piece
        for piece in pieces
        if piece in selected or (piece.entry and piece.entry.id in companions)
    )
    return [*needed, *(piece for piece in selected if piece.type.is_on_request)]


def _asked_for(request: Reprint) -> dict[PieceInEnvelope, int]:
    """The copies to print whether or not they have changed."""
    return {} if request.only_if_changed or not request.selection else request.selection.spots


def _compared(
    request: Reprint, wanted: PrintRecord, asked: Mapping[PieceInEnvelope, int]
) -> tuple[Comparison, Changes]:
    game, recorded = request.inspected.game, request.on_paper or NOTHING_PRINTED
    absent, selection = absent_ids(game), request.selection
    on_paper, moves = (
        (recorded, []) if selection else with_envelopes_moved(recorded, wanted, absent)
    )
    on_paper, wanted = with_blank_handouts(request.inspected, on_paper, wanted)
    everything = on_paper.paper | wanted.paper
    unshut = outside_of_absent(everything, absent)
    chosen = (
        _chosen(selection, request.inspected, on_paper, wanted, unshut) if selection else unshut
    )
    comparison = Comparison(on_paper, wanted, reprinted=asked)
    changes = comparison.changes(chosen)
    keys = {spot.key for spot in asked}
    touched = [step.copies.entry for step in changes.steps]
    touched += [copies.entry for spot, copies in wanted.paper.items() if spot.key in keys]
    if request.on_paper and (companions := companions_of(touched, game)):
        comparison = comparison._replace(must_match=companions)
        theirs = (spot for spot in unshut if everything[spot].entry in companions)
        changes = comparison.changes([*chosen, *theirs])
    emptied = dict.fromkeys(
        (spot for spot in recorded.paper if spot not in on_paper.paper), NO_COPIES
    )
    return comparison, Changes(moves + changes.steps, emptied | changes.after)


def _chosen(
    selection: Selection,
    inspected: Inspected,
    on_paper: PrintRecord,
    wanted: PrintRecord,
    spots: list[PieceInEnvelope],
) -> list[PieceInEnvelope]:
    """The spots that the selection brings up to date, and those that it leaves behind."""
    game, _, pieces = inspected
    # A few copies, to replace what was lost, bring nothing up to date.
    whole = {
        spot
        for spot, count in selection.spots.items()
        if spot in wanted.paper and count >= wanted.paper[spot].number
    }
    keys, packets = {spot.key for spot in whole}, {holder.id for holder in selection.packets}
    in_the_game = {
        PieceInEnvelope(envelope_id(holder), piece.key)
        for piece in pieces
        for holder in piece.holders
    }
    entries = {wanted.paper[spot].entry for spot in whole} - {""}
    unprinted = {
        (piece.entry.id, piece.type.name)
        for piece in pieces
        if piece.entry and piece.holders and piece.key not in keys
    }
    filled = {(spot.envelope, spot.piece_type) for spot in whole}

    def has_a_successor(spot: PieceInEnvelope) -> bool:
        """An old piece goes only when whatever takes its place is printed."""
        entry = on_paper.paper[spot].entry
        if entry not in game.by_id:
            # It may have been renamed.
            return (spot.envelope, spot.piece_type) in filled
        return spot.key in keys or (entry in entries and (entry, spot.piece_type) not in unprinted)

    left = (spot for spot in spots if spot not in in_the_game)
    return [
        *(spot for spot in spots if spot in whole),
        *(spot for spot in left if has_a_successor(spot) or is_within(spot.envelope, packets)),
    ]


def _to_print_for(steps: Iterable[Step]) -> ToPrint:
    to_print: ToPrint = Counter()
    for step in (step for step in steps if step.needs_printing):
        to_print[step.spot, step.leaves] += step.number
    return to_print


def _proposal(game: Game, comparison: Comparison, changes: Changes) -> Proposal:
    on_paper, wanted = comparison.on_paper, comparison.wanted
    shut = to_check_on_return(on_paper, set(comparison.must_match), absent_ids(game))
    envelopes = labels_after(on_paper, wanted, changes.steps)
    return Proposal("partial", PrintRecord(changes.after | shut, envelopes, wanted.settings))


def _copies(game: Game, ready: Mapping[str, Composed], to_print: ToPrint) -> list[Copy]:
    """In the order of the envelopes, and within each in the order of the pieces."""
    holders = {envelope_id(holder): holder for holder in game.all_holders()}
    envelope_order, piece_order = (
        {key: n for n, key in enumerate(ordered)} for ordered in (holders, ready)
    )
    copies = []
    for spot, leaves in sorted(
        to_print, key=lambda pair: (envelope_order[pair[0].envelope], piece_order[pair[0].key])
    ):
        piece = ready[spot.key]
        if leaves is not None:
            all_leaves = leaves_of(piece, settings_of(piece.piece, game))
            piece = with_only(piece, [all_leaves[number] for number in leaves])
        copies += [Copy(piece, holders[spot.envelope])] * to_print[spot, leaves]
    return copies
