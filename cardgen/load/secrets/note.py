"""A stretch of open text that seems to be meant for the staff."""

from typing import NamedTuple

# A start and an end within a text.
Span = tuple[int, int]


class Note(NamedTuple):
    # The words or marks that show it to be a note, such as "GM only:".
    sign: Span
    # All that it may be hiding.
    whole: Span
