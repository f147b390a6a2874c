"""A stretch of open text that seems to be meant for the staff."""

from collections.abc import Iterable
from typing import NamedTuple

# A start and an end within a text.
Span = tuple[int, int]


class Note(NamedTuple):
    # The words or marks that show it to be a note, such as "GM only:".
    sign: Span
    # All that it may be hiding.
    whole: Span


def merged(notes: Iterable[Note], text: str) -> list[Note]:
    """In order. Several rules may find one note, and its line may hold further signs of it."""
    kept: list[Note] = []
    for note in sorted(notes):
        if (
            not kept
            or note.sign[0] >= kept[-1].whole[1]
            or "\n" in text[kept[-1].sign[1] : note.sign[0]]
        ):
            kept.append(note)
            continue
        sign, whole = kept[-1]
        is_same_sign = note.sign[0] < sign[1]
        kept[-1] = Note(
            _joined(sign, note.sign) if is_same_sign else sign, _joined(whole, note.whole)
        )
    return kept


def _joined(one: Span, other: Span) -> Span:
    return min(one[0], other[0]), max(one[1], other[1])
