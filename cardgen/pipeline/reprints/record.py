"""The record of the paper: which copies of which pages are in which envelope.

A build proposes changes to it, and `cardgen printed` applies them.
"""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from cardgen.model.holding import Holder

# The id of the envelope of spares.
NOBODY = ""


class PieceInEnvelope(NamedTuple):
    """One piece in one envelope."""

    envelope: str
    # Such as "card/boat-hook".
    key: str

    @property
    def piece_type(self) -> str:
        return self.key.partition("/")[0]


class Copies(NamedTuple):
    """What is at a spot."""

    number: int
    title: str = ""
    code: str = ""
    # The id of the entry that the piece belongs to.
    entry: str = ""
    # The title of what it covers.
    lies_on: str = ""
    # A digest of all that the author wrote for it, or "" if that is not known.
    authored: str = ""
    # A digest of what is drawn on each leaf. None are known if the copies differ among themselves.
    leaves: tuple[str, ...] = ()

    @property
    def is_unknown(self) -> bool:
        """As in a record that an earlier cardgen wrote."""
        return self.number > 0 and not self.authored and not self.leaves


NO_COPIES = Copies(0)


class EnvelopeLabel(NamedTuple):
    name: str
    code: str


class Override(NamedTuple):
    """A setting from the command line."""

    value: str
    # What game.yaml said of that setting then. Once that is edited, it counts again.
    instead_of: str


class PrintRecord(NamedTuple):
    paper: dict[PieceInEnvelope, Copies]
    # By id.
    envelopes: dict[str, EnvelopeLabel]
    settings: dict[str, Override]

    @property
    def overrides(self) -> dict[str, str]:
        return {name: override.value for name, override in self.settings.items()}


NOTHING_PRINTED = PrintRecord({}, {}, {})


class Proposal(NamedTuple):
    """What printing a build does to the paper."""

    # A full build replaces everything. Extra copies change nothing.
    sort: Literal["full", "partial", "extra"]
    # What is then at each spot that it changes.
    changes: PrintRecord
    # The ids of the characters who are away. Their envelopes stay shut.
    absent: tuple[str, ...] = ()

    def applied_to(self, record: PrintRecord) -> PrintRecord:
        if self.sort == "extra":
            return record
        kept = {
            spot: copies
            for spot, copies in record.paper.items()
            if self.sort == "partial" or is_within(spot.envelope, self.absent)
        }
        paper = {
            spot: copies for spot, copies in (kept | self.changes.paper).items() if copies.number
        }
        return PrintRecord(paper, record.envelopes | self.changes.envelopes, self.changes.settings)


def envelope_id(holder: Holder | None) -> str:
    return holder.id if holder else NOBODY


def outside_of_absent(
    spots: Iterable[PieceInEnvelope], absent: Collection[str]
) -> list[PieceInEnvelope]:
    """The spots in envelopes that may be opened. An absent character's stays shut."""
    return [spot for spot in spots if not is_within(spot.envelope, absent)]


def is_within(envelope: str, holders: Collection[str]) -> bool:
    """Whether it is one of theirs, or lies inside one, even if the game no longer has it."""
    ends = (position for position, letter in enumerate(f"{envelope}>") if letter == ">")
    return bool(holders) and any(envelope[:end] in holders for end in ends)
