"""How a field of an entry is declared.

Reading, the editor schemas, workbook columns, cards and the binder all walk these declarations.
"""

from collections.abc import Callable
from dataclasses import field, fields
from enum import Enum, auto
from functools import cache
from inspect import get_annotations
from typing import Any, NamedTuple

from cardgen.model.field_types import Handling, Printed, Type


class Audience(Enum):
    OPEN = auto()
    # Whoever holds the piece, and no other player.
    HOLDER = auto()
    SEALED = auto()
    STORYTELLER = auto()


class Declaration(NamedTuple):
    type: Type
    # For editors and workbook headings.
    help: str
    audience: Audience = Audience.OPEN
    # Other spellings of its name.
    also: tuple[str, ...] = ()
    # The key of its printed label, if that is not its name.
    label: str = ""
    # For a reference, the kinds that it may name. It is a function, as they are defined later.
    refers_to: Callable[[], tuple[str, ...]] = tuple
    # Kinds that it may name too, where none of those has the name.
    other_targets: tuple[str, ...] = ()
    # False if the binder shows it in a heading or a list of its own, and not under the entry.
    listed: bool = True
    # Whether a game's own field of this name takes its place, as games had the name first.
    own_field_may_replace: bool = False

    @property
    def targets(self) -> tuple[str, ...]:
        return self.refers_to()

    @property
    def handling(self) -> Handling:
        return self.type.value

    @property
    def is_line(self) -> bool:
        return self.handling.printed is Printed.AS_A_LINE

    @property
    def is_prose(self) -> bool:
        return self.handling.printed is Printed.AS_PROSE

    def in_words(self, value: object) -> list[str]:
        return [] if value is None else list(self.handling.in_words(value))

    @property
    def is_hidden(self) -> bool:
        return self.audience in (Audience.SEALED, Audience.STORYTELLER)


def declared(type: Type, help: str, empty: Any = "", **more: Any) -> Any:
    """A dataclass field that a game can write. `empty` is its value if the game does not."""
    metadata = {Declaration: Declaration(type, help, **more)}
    if isinstance(empty, dict):
        return field(default_factory=dict, metadata=metadata)
    return field(default=empty, metadata=metadata)


def _fields_of(kind: type) -> dict[str, Declaration]:
    declarations = {
        member.name: member.metadata[Declaration] for member in fields(kind) if member.metadata
    }
    order = ["name", *(name for base in kind.__mro__ for name in get_annotations(base))]
    return {name: declarations[name] for name in order if name in declarations}


def _prose_fields_of(kind: type) -> list[tuple[str, Audience]]:
    return [
        (name, declaration.audience)
        for name, declaration in fields_of(kind).items()
        if declaration.is_prose
    ]


# A kind's declarations by name: `name`, then its own fields, then those it shares with others.
fields_of: Callable[[type], dict[str, Declaration]] = cache(_fields_of)
prose_fields_of: Callable[[type], list[tuple[str, Audience]]] = cache(_prose_fields_of)
