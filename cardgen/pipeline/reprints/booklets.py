"""On a slip, one step stands for a booklet whose cover and pages all take the same step."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from cardgen.pieces.catalogue import TYPES
from cardgen.pipeline.reprints.changes import Comparison, Step
from cardgen.pipeline.reprints.record import PrintRecord
from cardgen.rules.words import Words

STAPLED = {piece_type.name for piece_type in TYPES if piece_type.is_stapled}


def with_whole_booklets(
    steps: Sequence[Step], comparison: Comparison, words: Words
) -> tuple[list[Step], bool]:
    """The steps, and whether any booklet must still be taken apart."""
    before, after = map(_parts_of_booklets, (comparison.on_paper, comparison.wanted))
    alike: dict[object, list[Step]] = defaultdict(list)
    for number, step in enumerate(steps):
        same = step.spot.envelope, step.copies.entry, step.action, step.number, step.other_envelope
        alike[same if _changes_a_part(step) else number].append(step)
    joined, taken_apart = [], False
    for group in alike.values():
        first = group[0]
        booklet = first.spot.envelope, first.copies.entry
        if not _changes_a_part(first):
            joined.append(first)
            continue
        counts = {"take_out": [before], "put_in": [after]}.get(first.action, [before, after])
        if all(len(group) == parts[booklet] for parts in counts):
            # Each part's title is the booklet's name, with the part's own in parentheses.
            title = f"{first.copies.title.rpartition(' (')[0]} ({words('whole_booklet')})"
            lies_on = max(step.copies.lies_on for step in group)
            joined.append(
                first._replace(copies=first.copies._replace(title=title, lies_on=lies_on))
            )
        else:
            joined += group
            taken_apart = True
    return joined, taken_apart


def _changes_a_part(step: Step) -> bool:
    return step.spot.piece_type in STAPLED and step.action not in ("lift", "lay")


def _parts_of_booklets(record: PrintRecord) -> Counter[tuple[str, str]]:
    """How many each has, by its envelope and its entry."""
    return Counter(
        (spot.envelope, copies.entry)
        for spot, copies in record.paper.items()
        if spot.piece_type in STAPLED
    )
