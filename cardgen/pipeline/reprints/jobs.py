"""A partial build: what it prints, and what is on paper afterwards."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.compose.composing import composed
from cardgen.compose.tile import Composed
from cardgen.model.entries import Entry
from cardgen.model.game import Game
from cardgen.pieces.piece import Piece
from cardgen.pieces.sealed import fold_key
from cardgen.pipeline.editions import Edition, reprint
from cardgen.pipeline.inspection import Inspected, inspect
from cardgen.pipeline.reprints.absence import with_absent
from cardgen.pipeline.reprints.changes import Changes, changes
from cardgen.pipeline.reprints.record import VERSION, PrintRecord, holder_id, record_of
from cardgen.pipeline.reprints.selection import Selection
from cardgen.pipeline.typesetting import Outcome
from cardgen.typeset.cache import Cache
from cardgen.typeset.typesetter import Composing


class Reprint(NamedTuple):
    inspected: Inspected
    overrides: Mapping[str, str]
    # None stands for the whole game.
    selection: Selection | None
    # What `cardgen printed` recorded, or else what was last built.
    on_paper: PrintRecord | None


def changed_pieces(request: Reprint, cache: Cache) -> Composing[Outcome[Edition]]:
    game, _, pieces = request.inspected
    ready, problems = yield from composed(game, pieces, cache)
    if problems:
        return [], problems
    then, now = _then_and_now(request, ready)
    keys, leaving = list(now.pieces), list(then.pieces)
    if selection := request.selection:
        twin_folds = _twin_fold_keys(game, selection.copies, then, now)
        keys = [*(piece.key for piece in selection.copies), *twin_folds]
        packets = {holder.id for holder in selection.packets}
        leaving = [
            key for key, printed in then.pieces.items() if not packets.isdisjoint(printed.holders)
        ]
    return (yield from _printed(game, ready, changes(then, now, keys, leaving, game.words)))


def selected_pieces(request: Reprint, cache: Cache) -> Composing[Outcome[Edition]]:
    """What was asked for, and any twin's fold that would no longer match it."""
    assert request.selection
    (game, _, pieces), wanted = request.inspected, request.selection.copies
    twins = _twins(game, wanted)
    needed = [
        piece for piece in pieces if piece in wanted or (piece.twins and piece.entry in twins)
    ]
    needed += [piece for piece in wanted if piece.description.is_on_request]
    ready, problems = yield from composed(game, needed, cache)
    if problems:
        return [], problems
    then, now = _then_and_now(request, ready)
    twin_folds = _twin_fold_keys(game, wanted, then, now) if request.on_paper else []
    to_print, slip, _ = changes(then, now, twin_folds, (), game.words)
    for piece, holders in wanted.items():
        copies = Counter({holder_id(holder): count for holder, count in holders.items()})
        to_print[piece.key] = to_print.get(piece.key, Counter()) | copies
    # A copy in another size or type is an extra, and no part of the set.
    is_of_the_set = request.on_paper and request.on_paper.overrides == now.overrides
    is_known = request.on_paper and request.on_paper.version == VERSION
    whole = [key for key, one in now.pieces.items() if to_print.get(key) == Counter(one.holders)]
    after = _with_new_printings(then, now, whole) if is_of_the_set and is_known else None
    editions, problems = yield from _printed(game, ready, Changes(to_print, slip, now))
    return [edition._replace(record=after) for edition in editions], problems


def _then_and_now(request: Reprint, ready: Sequence[Composed]) -> tuple[PrintRecord, PrintRecord]:
    game = request.inspected.game
    then, now = (
        request.on_paper or PrintRecord({}, {}, {}),
        record_of(game, ready, request.overrides),
    )
    if then.version < VERSION:
        from cardgen.pipeline.reprints.version_1 import migrated

        as_written = (
            inspect(game.folder, {})[0] if request.overrides else None
        ) or request.inspected
        then = migrated(then, now, as_written)
    return then, now


def _twins(game: Game, pieces: Collection[Piece]) -> set[Entry]:
    """These pieces' entries and their twins, where they have any."""
    entries = {piece.entry for piece in pieces}
    families = (family.members for family in game.family.values() if len(family.members) > 1)
    return {twin for members in families if not entries.isdisjoint(members) for twin in members}


def _twin_fold_keys(
    game: Game, pieces: Collection[Piece], then: PrintRecord, now: PrintRecord
) -> list[str]:
    starts = {fold_key(twin, "") for twin in _twins(game, pieces)}
    return [key for key in now.pieces | then.pieces if key.rpartition("/")[0] + "/" in starts]


def _with_new_printings(record: PrintRecord, now: PrintRecord, keys: Sequence[str]) -> PrintRecord:
    """A piece that has only changed hands is still to be moved."""
    changed = (
        key
        for key in keys
        if key not in record.pieces or record.pieces[key].fingerprint != now.pieces[key].fingerprint
    )
    pieces = record.pieces | {key: now.pieces[key] for key in changed}
    after = record._replace(pieces=pieces, envelopes=record.envelopes | now.envelopes)
    return with_absent(after, record, now.absent)


def _printed(game: Game, ready: Sequence[Composed], due: Changes) -> Composing[Outcome[Edition]]:
    chosen = []
    for one in ready:
        if copies := due.to_print.get(one.piece.key):
            holders = Counter(
                {holder: copies[holder_id(holder)] for holder in (*one.piece.holders, None)}
            )
            chosen.append(one._replace(piece=replace(one.piece, holders=+holders)))
    documents, problems = yield from reprint(game, chosen, due.slip)
    return [Edition(documents, due.after)], problems
