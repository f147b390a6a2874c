"""What must be printed, moved or thrown away for the envelopes to match the game."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from cardgen.pipeline.reprints.record import NO_COPIES, Copies, PieceInEnvelope, PrintRecord

# In the order in which they are done. A cover is lifted off one thing and laid on another.
Action = Literal[
    "take_out", "take_out_envelope", "replace", "put_in", "put_in_envelope", "lift", "lay"
]


class Step(NamedTuple):
    """One thing to do with one envelope."""

    action: Action
    spot: PieceInEnvelope
    copies: Copies
    number: int
    # The leaves to replace, counted from 0. None stands for the whole piece.
    leaves: tuple[int, ...] | None = None
    # For a copy that only changes hands: the envelope that it goes to, or comes from.
    other_envelope: str | None = None

    @property
    def is_giving_away(self) -> bool:
        return self.action.startswith("take_out") and self.other_envelope is not None

    @property
    def needs_printing(self) -> bool:
        return self.action in ("replace", "put_in") and self.other_envelope is None


class Changes(NamedTuple):
    steps: list[Step]
    # What is at each spot once the steps are done.
    after: dict[PieceInEnvelope, Copies]


class Comparison(NamedTuple):
    """The paper that there is, against the paper that the game calls for."""

    on_paper: PrintRecord
    wanted: PrintRecord
    # These are being printed whole in any case.
    reprinted: Collection[PieceInEnvelope] = ()
    # The ids of entries whose paper must look as it would now, even if only cardgen has changed.
    must_match: Collection[str] = ()

    def changes(self, spots: Iterable[PieceInEnvelope]) -> Changes:
        """Brings these spots up to date."""
        by_key: dict[str, list[PieceInEnvelope]] = defaultdict(list)
        for spot in dict.fromkeys(spots):
            by_key[spot.key].append(spot)
        changes = Changes([], {})
        for its_spots in by_key.values():
            self._change_piece(its_spots, changes)
        return changes

    def _change_piece(self, spots: list[PieceInEnvelope], changes: Changes) -> None:
        old = {spot: self.on_paper.paper.get(spot, NO_COPIES) for spot in spots}
        new = {spot: self.wanted.paper.get(spot, NO_COPIES) for spot in spots}
        now = max(new.values())
        is_current = {spot: self._is_current(spot, old[spot], now) for spot in spots}
        surplus = Counter({spot: old[spot].number - new[spot].number for spot in spots})
        # A copy that leaves one envelope unchanged serves in another.
        reusable = (spot for spot in (+surplus).elements() if is_current[spot])
        for spot in spots:
            staying = min(old[spot].number, new[spot].number)
            looks = {old[spot].leaves if is_current[spot] else now.leaves} if staying else set()
            if staying and not is_current[spot]:
                changes.steps.extend(self._replacing(spot, old[spot], now, staying))
            elif staying and now.lies_on not in ("", old[spot].lies_on):
                changes.steps.append(Step("lay", spot, now, staying))
            if staying and old[spot].lies_on and not now.lies_on:
                changes.steps.append(
                    Step("lift", spot, old[spot]._replace(title=now.title), staying)
                )
            missing = new[spot].number - staying
            moved = Counter(islice(reusable, 0 if spot in self.reprinted else missing))
            for source, number in moved.items():
                surplus[source] -= number
                looks.add(old[source].leaves)
                changes.steps.append(
                    Step("take_out", source, old[source], number, None, spot.envelope)
                )
                changes.steps.append(Step("put_in", spot, now, number, None, source.envelope))
            if to_print := missing - moved.total():
                looks.add(now.leaves)
                changes.steps.append(Step("put_in", spot, now, to_print))
            changes.after[spot] = new[spot]._replace(leaves=looks.pop() if len(looks) == 1 else ())
        changes.steps.extend(Step("take_out", spot, old[spot], n) for spot, n in (+surplus).items())

    def _is_current(self, spot: PieceInEnvelope, old: Copies, now: Copies) -> bool:
        """It is, unless the author has changed something and that shows on some leaf."""
        if not now.number:
            return False
        may_look_older = spot not in self.reprinted and now.entry not in self.must_match
        return old.leaves == now.leaves or (may_look_older and old.authored == now.authored)

    def _replacing(
        self, spot: PieceInEnvelope, old: Copies, now: Copies, number: int
    ) -> Iterator[Step]:
        if (old.title, old.code) != (now.title, now.code):
            yield Step("take_out", spot, old, number)
            yield Step("put_in", spot, now, number)
            return
        differing = tuple(
            n for n, leaf in enumerate(now.leaves) if old.leaves[n : n + 1] != (leaf,)
        )
        has_same_length = len(old.leaves) == len(now.leaves)
        is_in_part = (
            has_same_length and len(differing) < len(now.leaves) and spot not in self.reprinted
        )
        yield Step("replace", spot, now, number, differing if is_in_part else None)
