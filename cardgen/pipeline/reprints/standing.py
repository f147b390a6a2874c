"""Where the week stands: what is built, what is on paper, and the one thing to do next.

It all follows from printed.json, the output folder and the game as it is now.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from cardgen.pipeline.game_digest import game_digest
from cardgen.pipeline.inspection import Inspected
from cardgen.pipeline.reprints.jobs import steps_due
from cardgen.pipeline.reprints.last_build import last_folder_of
from cardgen.pipeline.reprints.receipts import Receipt, RecordStamp, read_receipt
from cardgen.pipeline.reprints.record import (
    NOTHING_PRINTED,
    Copies,
    PieceInEnvelope,
    PrintRecord,
    Proposal,
    outside_of_absent,
)
from cardgen.pipeline.reprints.wanted import absent_ids
from cardgen.press.output import USUAL_FOLDER, Output
from cardgen.press.owner import Owner

NextStep = Literal["build", "print", "record", "reprint", "update", "send", "nothing"]


class Build(NamedTuple):
    receipt: Receipt
    # Whether the game still calls for what its files show.
    is_current: bool
    # What recording it would do, or None if that would not change the record.
    unrecorded: Proposal | None

    @property
    def is_usable(self) -> bool:
        return self.is_current and self.receipt.is_whole


class WeekStatus:
    """Holds for as long as the game and its record stay the same, whatever is built meanwhile."""

    def __init__(
        self,
        inspected: Inspected,
        overrides: Mapping[str, str],
        wanted: PrintRecord,
        record: PrintRecord | None,
        stamp: RecordStamp,
    ) -> None:
        """`overrides` are the settings that a build should have, and that `wanted` has."""
        self.inspected, self.overrides, self.wanted = inspected, overrides, wanted
        self.record, self.stamp = record, stamp
        self._digest, self._owner = game_digest(inspected), Owner.of(inspected.game)
        self._judged: dict[str, tuple[bool, Proposal | None]] = {}

    @cached_property
    def due(self) -> list[str]:
        """The title of each piece that must be printed, moved or taken out."""
        steps = steps_due(self.inspected, self.record, self.wanted) if self.record else []
        return list({step.spot.key: step.copies.title for step in steps}.values())

    @cached_property
    def is_from_an_earlier_release(self) -> bool:
        paper = (self.record or NOTHING_PRINTED).paper
        spots = outside_of_absent(paper, absent_ids(self.inspected.game))
        return any(paper[spot].is_unknown for spot in spots)

    def as_it_stands(self) -> Proposal:
        return Proposal("full", self.wanted, absent_ids(self.inspected.game))

    def last_builds(self) -> tuple[Build | None, Build | None]:
        """The full one and the reprint. A terminal may have put either in another folder."""
        game_folder = self.inspected.game.folder
        outputs = map(Output, {game_folder / USUAL_FOLDER, last_folder_of(game_folder)})
        folders = []
        for output in outputs:
            output.owner = self._owner
            folders += [] if output.holds_another_game() else [output.folder]

        def newest(is_partial: bool) -> Build | None:
            receipts = filter(
                None, (read_receipt(folder, is_partial=is_partial) for folder in folders)
            )
            receipt = max(receipts, key=lambda receipt: receipt.built_at, default=None)
            if receipt and receipt.id not in self._judged:
                self._judged[receipt.id] = self._judge(receipt)
            return Build(receipt, *self._judged[receipt.id]) if receipt else None

        return newest(False), newest(True)

    def next_step(self, full: Build | None, reprint: Build | None) -> tuple[NextStep, Build | None]:
        """With the build that it is about. Once there is a record, only reprints lead to Record."""
        waiting = reprint if self.record else full
        waiting = waiting if waiting and waiting.unrecorded else None
        if waiting and not waiting.receipt.not_downloaded:
            return "record", waiting
        if waiting and waiting.is_usable:
            return "print", waiting
        if not self.record:
            return "build", waiting
        if self.due:
            return "reprint", waiting
        if not (full and full.is_usable):
            return "update", waiting
        is_news = full.receipt.record.digest and not full.receipt.downloaded
        return ("send", full) if is_news else ("nothing", waiting)

    def recorded_at(self, *builds: Build | None) -> float:
        """Undo writes an old record anew, but a build remembers when it was first written."""
        stamps = [self.stamp, *(build.receipt.record for build in builds if build)]
        return min(stamp.written_at for stamp in stamps if stamp.digest == self.stamp.digest)

    def _judge(self, receipt: Receipt) -> tuple[bool, Proposal | None]:
        is_current = (
            receipt.game_digest == self._digest
            and self.overrides.items() <= receipt.overrides.items()
        )
        # A slip leads from one record to the next, and means nothing for any other.
        is_for_this_record = receipt.record.digest == self.stamp.digest
        if not self.record:
            return is_current, None if receipt.is_partial else receipt.proposal()
        if not (is_for_this_record and (proposal := receipt.proposal())):
            return is_current and not receipt.is_partial, None
        after = proposal.applied_to(self.record)
        if receipt.is_partial and not is_current:
            # An edit that shows on no piece leaves a reprint as good as it was.
            is_current = not steps_due(self.inspected, after, self.wanted)
        return is_current, proposal if _as_seen(after) != _as_seen(self.record) else None


def _as_seen(record: PrintRecord) -> dict[PieceInEnvelope, Copies]:
    return {spot: copies._replace(authored="") for spot, copies in record.paper.items()}
