"""Views: all that a template gets. A field of an entry is secret until a view holds it."""

from dataclasses import dataclass
from typing import NamedTuple, TypeVar, dataclass_transform

from cardgen.geometry import MM_PER_POINT

T = TypeVar("T")
# In em: a little more than the average letter of any theme's headings.
HEADING_LETTER = 0.6


@dataclass_transform(frozen_default=True)
def view(fields: type[T]) -> type[T]:
    """Makes a class of annotated fields a dataclass that mypy holds frozen.

    Each method that is generated, and a missing docstring, costs time at every start.
    """
    fields.__doc__ = fields.__doc__ or fields.__name__
    return dataclass(eq=False, repr=False)(fields)


class Room(NamedTuple):
    """What is known of a piece's text area only once its size is chosen."""

    width: float
    large_print: bool
    # How far the QR code reaches into the top right corner, if it is there.
    corner: float = 0

    def beside_the_code(self, *, at_least: float) -> float:
        """The width that the QR code leaves, less a small gap, or 0 if that is too little."""
        left = self.width - self.corner
        return left - 1 if left > at_least else 0


class View:
    def for_room(self, room: Room) -> dict[str, object]:
        """Further variables for the template, which depend on the room that it has."""
        return {}

    def ways_to_save_room(self) -> list[dict[str, object]]:
        """Variables that leave out more and more, to try before the piece takes more paper."""
        return []


@dataclass(frozen=True)
class Row(View):
    """Equal rows share a face."""

    label: str
    value: str
    # Whether the value starts with the number that matters most on the piece.
    leads: bool = False


@view
class EntryView(View):
    """What the face of any entry may show."""

    kind: str
    name: str
    code: str
    description: str
    image: str
    extras: tuple[Row, ...]


def largest_heading(name: str, width: float, lines: float) -> float:
    """The size in points at which no word of a name breaks, and it takes about this many lines."""
    letters = max(1, _letters_wide(name) / lines, *map(_letters_wide, name.split()))
    return width / letters / HEADING_LETTER / MM_PER_POINT


def _letters_wide(text: str) -> float:
    """Capitals, and the letters M and W, count for more than one."""
    return (
        len(text) + 0.33 * sum(map(str.isupper, text)) + 0.35 * sum(map(text.lower().count, "mw"))
    )


def heading_size(name: str, width: float, lines: float, least: int, most: int) -> int:
    """In points: as large as `largest_heading` allows, within these bounds."""
    return min(max(int(largest_heading(name, width, lines)), least), most)


def rows(*pairs: tuple[str, object]) -> tuple[Row, ...]:
    """The rows that have something to say."""
    return tuple(Row(label, str(value)) for label, value in pairs if value not in (None, ""))


def times(count: int, name: str) -> str:
    return f"{count} × {name}" if count > 1 else name
