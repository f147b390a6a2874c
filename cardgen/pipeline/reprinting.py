"""A partial build: what it prints, and what is on paper afterwards."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.model.entries import Entry
from cardgen.model.game import Game
from cardgen.pipeline.changes import Changes, changes
from cardgen.pipeline.editions import Edition, Outcome, reprint
from cardgen.pipeline.inspection import Inspected, inspect
from cardgen.pipeline.record import VERSION, Record, holder_id, record_of
from cardgen.pipeline.selection import Selection
from cardgen.render.cache import Cache
from cardgen.render.props import props_of
from cardgen.render.tile import Prop
from cardgen.render.typesetter import Composing
from cardgen.views.folds import fold_key
from cardgen.views.piece import Piece


class Reprint(NamedTuple):
    inspected: Inspected
    overrides: Mapping[str, str]
    # None stands for the whole game.
    selection: Selection | None
    # What `cardgen printed` recorded, or else what was last built.
    on_paper: Record | None


def changed_pieces(request: Reprint, cache: Cache) -> Composing[Outcome[Edition]]:
    game, _, pieces = request.inspected
    props, problems = yield from props_of(game, pieces, cache)
    if problems:
        return [], problems
    then, now = _then_and_now(request, props)
    keys, leaving = list(now.pieces), list(then.pieces)
    if selection := request.selection:
        twin_folds = _twin_fold_keys(game, selection.copies, then, now)
        keys = [*(piece.key for piece in selection.copies), *twin_folds]
        packets = {holder.id for holder in selection.packets}
        leaving = [key for key, printed in then.pieces.items() if not packets.isdisjoint(printed.holders)]
    return (yield from _printed(game, props, changes(then, now, keys, leaving, game.words)))


def selected_pieces(request: Reprint, last_build: Record | None, cache: Cache) -> Composing[Outcome[Edition]]:
    """What was asked for, and any twin's fold that would no longer match it."""
    assert request.selection
    (game, _, pieces), wanted = request.inspected, request.selection.copies
    twins = _twins(game, wanted)
    needed = [piece for piece in pieces if piece in wanted or (piece.twins and piece.entry in twins)]
    props, problems = yield from props_of(game, needed, cache)
    if problems:
        return [], problems
    then, now = _then_and_now(request, props)
    twin_folds = _twin_fold_keys(game, wanted, then, now) if request.on_paper else []
    to_print, slip, _ = changes(then, now, twin_folds, (), game.words)
    for piece, holders in wanted.items():
        copies = Counter({holder_id(holder): count for holder, count in holders.items()})
        to_print[piece.key] = to_print.get(piece.key, Counter()) | copies
    # A copy in another size or type is an extra, and no part of the set.
    is_of_the_set = last_build and last_build.version == VERSION and last_build.overrides == now.overrides
    whole = [key for key, printed in now.pieces.items() if to_print.get(key) == Counter(printed.holders)]
    after = _with_new_printings(last_build, now, whole) if last_build and is_of_the_set else None
    editions, problems = yield from _printed(game, props, Changes(to_print, slip, now))
    return [edition._replace(record=after) for edition in editions], problems


def _then_and_now(request: Reprint, props: Sequence[Prop]) -> tuple[Record, Record]:
    game = request.inspected.game
    then, now = request.on_paper or Record({}, {}, {}), record_of(game, props, request.overrides)
    if then.version < VERSION:
        from cardgen.pipeline.record_version_1 import migrated

        as_written = (inspect(game.folder, {})[0] if request.overrides else None) or request.inspected
        then = migrated(then, now, as_written)
    return then, now


def _twins(game: Game, pieces: Collection[Piece]) -> set[Entry]:
    """These pieces' entries and their twins, where they have any."""
    entries = {piece.entry for piece in pieces}
    families = (family.members for family in game.families if len(family.members) > 1)
    return {twin for members in families if not entries.isdisjoint(members) for twin in members}


def _twin_fold_keys(game: Game, pieces: Collection[Piece], then: Record, now: Record) -> list[str]:
    starts = {fold_key(twin, "") for twin in _twins(game, pieces)}
    return [key for key in now.pieces | then.pieces if key.rpartition("/")[0] + "/" in starts]


def _with_new_printings(record: Record, now: Record, keys: Sequence[str]) -> Record:
    """A piece that has only changed hands is still to be moved."""
    changed = (
        key for key in keys if key not in record.pieces or record.pieces[key].fingerprint != now.pieces[key].fingerprint
    )
    pieces = record.pieces | {key: now.pieces[key] for key in changed}
    return record._replace(pieces=pieces, envelopes=record.envelopes | now.envelopes)


def _printed(game: Game, props: Sequence[Prop], due: Changes) -> Composing[Outcome[Edition]]:
    chosen = []
    for prop in props:
        if copies := due.to_print.get(prop.piece.key):
            holders = Counter({holder: copies[holder_id(holder)] for holder in prop.piece.holders})
            chosen.append(prop._replace(piece=replace(prop.piece, holders=+holders)))
    documents, problems = yield from reprint(game, chosen, due.slip)
    return [Edition(documents, due.after)], problems
