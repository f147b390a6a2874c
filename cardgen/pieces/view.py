"""Views: all that a template gets. A field of an entry is secret until a view holds it."""

from dataclasses import dataclass
from typing import NamedTuple, TypeVar, dataclass_transform

T = TypeVar("T")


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


class View:
    def for_room(self, room: Room) -> dict[str, object]:
        """Further variables for the template, which depend on the room that it has."""
        return {}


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


def rows(*pairs: tuple[str, object]) -> tuple[Row, ...]:
    """The rows that have something to say."""
    return tuple(Row(label, str(value)) for label, value in pairs if value not in (None, ""))


def times(count: int, name: str) -> str:
    return f"{count} × {name}" if count > 1 else name
