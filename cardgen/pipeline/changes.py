"""What must be printed, moved or thrown away for the envelopes to match the game."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace

from cardgen.diagnostics import Diagnostic
from cardgen.pipeline.inspection import Inspected, inspect
from cardgen.pipeline.record import NOBODY, Record, holder_id, read_record, record_of
from cardgen.views.binder import checklist, listed
from cardgen.views.piece import Piece
from cardgen.views.section import Section


def changes(
    inspected: Inspected, among: Collection[Piece] | None, *, is_overridden: bool
) -> tuple[list[Piece], list[Section], list[Diagnostic]]:
    """The pieces to print, and the slip."""
    game, words = inspected.game, inspected.game.words
    # `cardgen printed` knows nothing of a command line's settings, so they are no change.
    as_written = (inspect(game.folder, {})[0] if is_overridden else None) or inspected
    then, now = read_record(game.folder), record_of(as_written)
    if not isinstance(then, Record) or not isinstance(now, Record):
        return [], [], [one for one in (then, now) if isinstance(one, Diagnostic)]

    pieces = {piece.key: piece for piece in (inspected.pieces if among is None else among)}
    to_print: list[Piece] = []
    take_out: dict[str, list[tuple[str, str]]] = defaultdict(list)
    put_in: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for key in pieces if among is not None else now.pieces | then.pieces:
        old, new = then.pieces.get(key), now.pieces.get(key)
        had, needs = Counter(old.holders if old else {}), Counter(new.holders if new else {})
        is_same = bool(old and new and old.fingerprint == new.fingerprint)
        leaving, arriving = (had - needs, needs - had) if is_same else (had, needs)
        for who, count in leaving.items() if old else ():
            assert old
            take_out[who].append((words("take_out"), listed(old.title, old.code, count)))
        # A copy that leaves one envelope unchanged serves in another.
        loose, fresh = leaving.total() * is_same, Counter[str]()
        for who, count in arriving.items() if new else ():
            assert new
            moved = min(loose, count)
            loose, fresh[who] = loose - moved, count - moved
            for share, remark in ((moved, f" ({words('already_printed')})"), (fresh[who], "")):
                put_in[who] += [(words("put_in"), listed(new.title, new.code, share) + remark)] * bool(share)
        if fresh.total():
            holders = {holder: fresh[holder_id(holder)] for holder in pieces[key].holders}
            to_print.append(replace(pieces[key], holders={holder: count for holder, count in holders.items() if count}))

    envelopes = then.envelopes | now.envelopes | {NOBODY: (words("spare"), "")}
    opened = [who for who in envelopes | take_out if take_out[who] or put_in[who]]
    blocks = [checklist(*envelopes.get(who, (who, "")), take_out[who] + put_in[who]) for who in opened]
    return to_print, [Section(words("slip"), blocks, columns=2)] * bool(blocks), []
