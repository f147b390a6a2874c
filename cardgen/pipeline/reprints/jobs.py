"""A partial build: what it prints, and what it proposes for the record."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardgen.compose.composing import composed
from cardgen.compose.formats import settings_of
from cardgen.compose.leaves import leaves_of, with_only
from cardgen.compose.tile import Composed
from cardgen.model.game import Game
from cardgen.pieces.label import LABEL
from cardgen.pieces.piece import Piece
from cardgen.pipeline.editions import Edition, reprint
from cardgen.pipeline.inspection import Inspected
from cardgen.pipeline.reprints.changes import Changes, Comparison, Step
from cardgen.pipeline.reprints.companions import companions_of, to_check_on_return
from cardgen.pipeline.reprints.record import (
    NO_COPIES,
    NOTHING_PRINTED,
    PrintRecord,
    Proposal,
    Spot,
    envelope_id,
    is_within,
)
from cardgen.pipeline.reprints.selection import Selection
from cardgen.pipeline.reprints.slip import slip_sections
from cardgen.pipeline.reprints.wanted import absent_ids, wanted_paper
from cardgen.pipeline.typesetting import Outcome
from cardgen.press.imposition import Copy
from cardgen.typeset.cache import Cache
from cardgen.typeset.typesetter import Composing

# How many to print of these leaves, or of the whole piece, for a spot.
ToPrint = Counter[tuple[Spot, tuple[int, ...] | None]]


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
    game, look, _ = request.inspected
    ready, problems = yield from composed(game, _pieces_needed(request), cache)
    if problems:
        return [], problems
    by_key = {one.piece.key: one for one in ready}
    wanted = wanted_paper(game, look, ready, request.overrides)
    asked = _asked_for(request)
    to_print: ToPrint = Counter({(spot, None): count for spot, count in asked.items()})
    slip, proposal = [], Proposal("extra", NOTHING_PRINTED)
    if not request.is_extra:
        comparison, changes = _compared(request, wanted, asked)
        to_print |= _to_print_for(changes.steps)
        slip = slip_sections(game, comparison, changes.steps, by_key) if request.on_paper else []
        if changes.after or request.only_if_changed:
            proposal = _proposal(game, comparison, changes)
    documents, problems = yield from reprint(game, _copies(game, by_key, to_print), slip)
    return [Edition(documents, proposal)], problems


def _pieces_needed(request: Reprint) -> list[Piece]:
    game, _, pieces = request.inspected
    if not request.selection:
        return pieces
    selected = request.selection.copies
    companions = companions_of((piece.entry.id for piece in selected if piece.entry), game)
    needed = (
        one for one in pieces if one in selected or (one.entry and one.entry.id in companions)
    )
    return [*needed, *(piece for piece in selected if piece.description.is_on_request)]


def _asked_for(request: Reprint) -> dict[Spot, int]:
    """The copies to print whether or not they have changed."""
    return {} if request.only_if_changed or not request.selection else request.selection.spots


def _compared(
    request: Reprint, wanted: PrintRecord, asked: Mapping[Spot, int]
) -> tuple[Comparison, Changes]:
    game, on_paper = request.inspected.game, request.on_paper or NOTHING_PRINTED
    absent = absent_ids(game)
    everything = on_paper.paper | wanted.paper
    unshut = [spot for spot in everything if not is_within(spot.envelope, absent)]
    chosen = _chosen(request, on_paper, wanted, unshut)
    comparison = Comparison(on_paper, wanted, reprinted=asked)
    changes = comparison.changes(chosen)
    touched = [step.copies.entry for step in changes.steps]
    keys = {spot.key for spot in asked}
    touched += [copies.entry for spot, copies in wanted.paper.items() if spot.key in keys]
    if not request.on_paper or not (companions := companions_of(touched, game)):
        return comparison, changes
    comparison = comparison._replace(must_match=companions)
    theirs = (spot for spot in unshut if everything[spot].entry in companions)
    return comparison, comparison.changes([*chosen, *theirs])


def _chosen(
    request: Reprint, on_paper: PrintRecord, wanted: PrintRecord, spots: list[Spot]
) -> list[Spot]:
    """The spots that the selection brings up to date."""
    if not (selection := request.selection):
        return spots
    # A few copies, to replace what was lost, do not.
    whole = {
        spot
        for spot, count in selection.spots.items()
        if spot in wanted.paper and count >= wanted.paper[spot].number
    }
    keys, pieces = {spot.key for spot in whole}, request.inspected.pieces
    # A fold that an entry no longer has goes only if the folds that it has now are printed.
    in_part = {one.entry.id for one in pieces if one.entry and one.holders and one.key not in keys}
    entries = {wanted.paper[spot].entry for spot in whole} - in_part - {""}
    packets = [holder.id for holder in selection.packets]
    in_the_game = {
        Spot(envelope_id(holder), piece.key) for piece in pieces for holder in piece.holders
    }

    def is_left_behind(spot: Spot) -> bool:
        entry = on_paper.paper.get(spot, NO_COPIES).entry
        is_selected = spot.key in keys or entry in entries or is_within(spot.envelope, packets)
        return is_selected and spot not in in_the_game

    return [spot for spot in spots if spot in whole or is_left_behind(spot)]


def _to_print_for(steps: Iterable[Step]) -> ToPrint:
    to_print: ToPrint = Counter()
    for step in (step for step in steps if step.needs_printing):
        to_print[step.spot, step.leaves] += step.number
    return to_print


def _proposal(game: Game, comparison: Comparison, changes: Changes) -> Proposal:
    on_paper, wanted = comparison.on_paper, comparison.wanted
    shut = to_check_on_return(on_paper, set(comparison.must_match), absent_ids(game))
    # An envelope keeps its old name until it gets its new label.
    relabelled = {spot.envelope for spot in changes.after if spot.key.startswith(f"{LABEL.name}/")}
    new_labels = {who: label for who, label in wanted.envelopes.items() if who in relabelled}
    envelopes = wanted.envelopes | on_paper.envelopes | new_labels
    return Proposal("partial", PrintRecord(changes.after | shut, envelopes, wanted.settings))


def _copies(game: Game, ready: Mapping[str, Composed], to_print: ToPrint) -> list[Copy]:
    """In the order of the envelopes, and within each in the order of the pieces."""
    holders = {envelope_id(holder): holder for holder in game.all_holders()}
    envelope_order, piece_order = (
        {key: n for n, key in enumerate(one)} for one in (holders, ready)
    )
    copies = []
    for spot, leaves in sorted(
        to_print, key=lambda one: (envelope_order[one[0].envelope], piece_order[one[0].key])
    ):
        piece = ready[spot.key]
        if leaves is not None:
            all_leaves = leaves_of(piece, settings_of(piece.piece, game))
            piece = with_only(piece, [all_leaves[number] for number in leaves])
        copies += [Copy(piece, holders[spot.envelope])] * to_print[spot, leaves]
    return copies
