"""What happens to the envelopes themselves: some change hands, and some get new labels."""

from collections.abc import Iterable

from cardgen.pieces.label import LABEL
from cardgen.pipeline.reprints.changes import Step
from cardgen.pipeline.reprints.record import EnvelopeLabel, PieceInEnvelope, PrintRecord, is_within

LABEL_KEY = f"{LABEL.name}/"


def with_envelopes_moved(
    on_paper: PrintRecord, wanted: PrintRecord, absent: tuple[str, ...]
) -> tuple[PrintRecord, list[Step]]:
    """The paper once each thing's envelope has gone with it to its new holder, and those steps."""
    paper, envelopes, steps = dict(on_paper.paper), dict(on_paper.envelopes), []
    in_use = {spot.envelope for spot in paper}
    arriving: dict[tuple[str, int], list[str]] = {}
    for (envelope, key), copies in wanted.paper.items():
        if key.startswith(LABEL_KEY) and envelope not in in_use:
            arriving.setdefault((key, copies.number), []).append(envelope)
    labels = (spot for spot in on_paper.paper if spot.key.startswith(LABEL_KEY))
    # An outer envelope has the shorter id, and takes those inside it along.
    for spot in sorted(labels, key=lambda spot: len(spot.envelope)):
        if spot not in paper or spot in wanted.paper or is_within(spot.envelope, absent):
            continue
        copies, old = paper[spot], spot.envelope
        places = (
            candidate
            for candidate in arriving.get((spot.key, copies.number), ())
            if candidate not in in_use
        )
        if (new := next(places, None)) is None:
            continue
        for inside in [spot for spot in paper if is_within(spot.envelope, [old])]:
            moved = new + inside.envelope.removeprefix(old)
            paper[PieceInEnvelope(moved, inside.key)] = paper.pop(inside)
            envelopes[moved] = wanted.envelopes.get(moved, envelopes[inside.envelope])
            in_use.add(moved)
        source, target = (
            key.removesuffix(f">{spot.key.removeprefix(LABEL_KEY)}") for key in (old, new)
        )
        whole = copies._replace(title=envelopes[old].name.rpartition(" › ")[2])
        steps.append(
            Step(
                "take_out_envelope",
                PieceInEnvelope(source, spot.key),
                whole,
                copies.number,
                None,
                target,
            )
        )
        steps.append(
            Step(
                "put_in_envelope",
                PieceInEnvelope(target, spot.key),
                whole,
                copies.number,
                None,
                source,
            )
        )
    return on_paper._replace(paper=paper, envelopes=envelopes), steps


def relabelled(steps: Iterable[Step]) -> set[str]:
    printed = (step.spot for step in steps if step.needs_printing)
    return {spot.envelope for spot in printed if spot.key.startswith(LABEL_KEY)}


def labels_after(
    on_paper: PrintRecord, wanted: PrintRecord, steps: Iterable[Step]
) -> dict[str, EnvelopeLabel]:
    """An envelope keeps its name until it, or one around it, gets a new label."""
    renamed = relabelled(steps)
    new = {
        envelope: label
        for envelope, label in wanted.envelopes.items()
        if label != on_paper.envelopes.get(envelope) and is_within(envelope, renamed)
    }
    return wanted.envelopes | on_paper.envelopes | new
