"""Entries whose paper must be brought up to date together, or a secret would show."""

from collections import defaultdict
from collections.abc import Iterable

from cardgen.model.entries import Handout
from cardgen.model.game import Game
from cardgen.pipeline.reprints.record import Copies, PieceInEnvelope, PrintRecord, is_within


def companions_of(entries: Iterable[str], game: Game) -> set[str]:
    """The ids of the twins of these entries, and of whatever lies on them.

    An entry that has twins is among its own companions, as all its copies must look alike too.
    """
    covers = defaultdict(list)
    for cover in game.all(Handout):
        covers[cover.covers.target if cover.covers else ""].append(cover.id)
    found: set[str] = set()
    waiting = [key for key in entries if key in game.by_id]
    for key in waiting:
        family = game.family[game.by_id[key]]
        twins = [entry.id for entry in family.members] if family.name and key not in found else []
        new = {*twins, *covers[key]} - found
        found |= new
        waiting += new
    return found


def to_check_on_return(
    on_paper: PrintRecord, entries: set[str], absent: tuple[str, ...]
) -> dict[PieceInEnvelope, Copies]:
    """The copies of these entries that stay in shut envelopes while the others are replaced.

    They lose their digest of what was written, so that they will be compared by their look.
    """
    return {
        spot: copies._replace(authored="")
        for spot, copies in on_paper.paper.items()
        if copies.entry in entries and copies.leaves and is_within(spot.envelope, absent)
    }
