"""What must be printed, moved or thrown away for the envelopes to match the game."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace
from itertools import chain, repeat

from cardgen.diagnostics import Diagnostic
from cardgen.pipeline.inspection import Inspected, inspect
from cardgen.pipeline.record import NOBODY, Printed, Record, holder_id, read_record, record_of
from cardgen.views.binder import checklist, listed
from cardgen.views.piece import Piece
from cardgen.views.section import Section

NEVER = Printed("", "", "", {})
# By envelope: what to do, and with what.
Steps = dict[str, list[tuple[str, str]]]


def changes(
    inspected: Inspected, among: Collection[Piece] | None, packets: Collection[str], *, is_overridden: bool
) -> tuple[list[Piece], list[Section], list[Diagnostic]]:
    """The pieces to print, and the slip: for all pieces, or for those `among` and whatever left these `packets`."""
    game, words = inspected.game, inspected.game.words
    # `cardgen printed` knows nothing of a command line's settings, so they are no change.
    as_written = (inspect(game.folder, {})[0] if is_overridden else None) or inspected
    then, now = read_record(game.folder), record_of(as_written)
    if not isinstance(then, Record) or not isinstance(now, Record):
        return [], [], [one for one in (then, now) if isinstance(one, Diagnostic)]

    envelopes = then.envelopes | now.envelopes | {NOBODY: (words("spare"), "")}
    pieces = {piece.key: piece for piece in (inspected.pieces if among is None else among)}
    to_print: list[Piece] = []
    take_out: Steps = defaultdict(list)
    put_in: Steps = defaultdict(list)
    left = [key for key, old in then.pieces.items() if among is None or any(who in packets for who in old.holders)]
    for key in dict.fromkeys([*pieces, *left]):
        old, new = then.pieces.get(key, NEVER), now.pieces.get(key, NEVER)
        had, needs, is_same = Counter(old.holders), Counter(new.holders), old.fingerprint == new.fingerprint
        leaving, arriving = (had - needs, needs - had) if is_same else (had, needs)
        for who, count in leaving.items():
            take_out[who].append((words("take_out"), listed(old.title, old.code, count)))
        if key not in pieces:
            continue
        # A copy that leaves one envelope unchanged serves in another. None is a copy still to be printed.
        sources = chain(leaving.elements() if is_same else (), repeat(None))
        moves = Counter(zip(arriving.elements(), sources, strict=False))
        for (who, source), count in moves.items():
            remark = "" if source is None else f" ({words('already_printed', holder=envelopes[source][0])})"
            put_in[who].append((words("put_in"), listed(new.title, new.code, count) + remark))
        fresh = {holder: moves[holder_id(holder), None] for holder in pieces[key].holders}
        if any(fresh.values()):
            to_print.append(replace(pieces[key], holders=+Counter(fresh)))

    steps = {who: take_out[who] + put_in[who] for who in envelopes}
    blocks = [checklist(name, code, steps[who]) for who, (name, code) in envelopes.items() if steps[who]]
    return to_print, [Section(words("slip"), blocks, note=words("slip_note"))] if blocks else [], []
