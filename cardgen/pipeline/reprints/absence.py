"""An absent character's envelope stays shut: what it holds is remembered until they return."""

from cardgen.pipeline.reprints.record import PrintRecord


def without_absent(record: PrintRecord, absent: frozenset[str]) -> PrintRecord:
    pieces = {
        key: printed._replace(holders=holders)
        for key, printed in record.pieces.items()
        if (holders := {who: count for who, count in printed.holders.items() if who not in absent})
    }
    return record._replace(pieces=pieces)


def with_absent(record: PrintRecord, before: PrintRecord, absent: frozenset[str]) -> PrintRecord:
    """`record`, and what the absent held `before`.

    A copy that the others have had replaced gets a key that no piece has, so it is taken out later.
    """
    pieces = without_absent(record, absent).pieces
    for key, old in before.pieces.items():
        for who in sorted(absent.intersection(old.holders)):
            is_current = pieces.get(key, old).fingerprint == old.fingerprint
            its_key = key if is_current else f"{key}@{who}"
            kept = pieces.get(its_key, old._replace(holders={}))
            pieces[its_key] = kept._replace(holders=kept.holders | {who: old.holders[who]})
    return record._replace(pieces=pieces, envelopes=before.envelopes | record.envelopes)
