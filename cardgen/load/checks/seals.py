"""Files what comes with each sealed note under that note's seal."""

from collections.abc import Sequence

from cardgen.model.entries import Entry
from cardgen.model.twins import notes_by_key, seal_of


def seal_notes(entries: Sequence[Entry]) -> None:
    """A seal follows from what a note says outside, so references must be filled in first."""
    for entry in entries:
        for note_key, note in notes_by_key(entry).items():
            if any(note.enclosed):
                entry.enclosed = {**entry.enclosed, seal_of(note_key): note.enclosed}
