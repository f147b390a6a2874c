"""What must be printed, moved or thrown away for the envelopes to match the game."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain, repeat
from typing import NamedTuple

from cardgen.pieces.binder.blocks import Block, Checklist, Line, Section, listed
from cardgen.pipeline.reprints.absence import with_absent, without_absent
from cardgen.pipeline.reprints.record import NOBODY, Printed, PrintRecord
from cardgen.rules.words import Words

NEVER = Printed("", "", "", {})
# By envelope: what to do, and with what.
Steps = dict[str, list[Line]]


class Changes(NamedTuple):
    # For each piece's key, the copies to print by envelope.
    to_print: dict[str, Counter[str]]
    slip: list[Section]
    # What is on paper once the slip is done.
    after: PrintRecord


def changes(
    then: PrintRecord,
    now: PrintRecord,
    keys: Iterable[str],
    leaving_only: Iterable[str],
    words: Words,
) -> Changes:
    """Brings the pieces with these `keys` up to date.

    Of those `leaving_only`, it only takes out what must go.
    """
    envelopes = then.envelopes | now.envelopes | {NOBODY: (words("spare"), "")}
    wanted = dict.fromkeys(keys)
    to_print: dict[str, Counter[str]] = defaultdict(Counter)
    present = without_absent(then, now.absent).pieces
    after = dict(present)
    take_out: Steps = defaultdict(list)
    put_in: Steps = defaultdict(list)
    for key in wanted | dict.fromkeys(leaving_only):
        old, new = present.get(key, NEVER), now.pieces.get(key, NEVER)
        had, needs, is_same = (
            Counter(old.holders),
            Counter(new.holders),
            old.fingerprint == new.fingerprint,
        )
        leaving, arriving = (had - needs, needs - had) if is_same else (had, needs)
        for who, count in leaving.items():
            take_out[who].append(Line(words("take_out"), listed(old.title, old.code, count)))
        after[key] = new if key in wanted else old._replace(holders=dict(had - leaving))
        if key not in wanted:
            continue
        # A copy that leaves one envelope unchanged serves in another.
        # None is a copy still to be printed.
        sources = chain(leaving.elements() if is_same else (), repeat(None))
        for (who, source), count in Counter(
            zip(arriving.elements(), sources, strict=False)
        ).items():
            remark = (
                ""
                if source is None
                else f" ({words('already_printed', holder=envelopes[source][0])})"
            )
            put_in[who].append(Line(words("put_in"), listed(new.title, new.code, count) + remark))
            if source is None:
                to_print[key][who] = count

    steps = {who: take_out[who] + put_in[who] for who in envelopes}
    blocks = [
        Block(Checklist(name, code, steps[who]))
        for who, (name, code) in envelopes.items()
        if steps[who]
    ]
    slip = [Section(words("slip"), blocks, note=words("slip_note"))] if blocks else []
    on_paper = {key: printed for key, printed in after.items() if printed.holders}
    record = with_absent(PrintRecord(on_paper, envelopes, now.settings), then, now.absent)
    return Changes(dict(to_print), slip, record)
