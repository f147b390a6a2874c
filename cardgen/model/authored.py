"""What an author wrote, as plain data that is the same in every release of cardgen.

The record of what is printed holds digests of this, so a change to the recipe makes printed paper
due. A test on a stored record guards it. A new field changes nothing until a game uses it.
"""

import re
from collections.abc import Mapping
from dataclasses import fields
from enum import Enum
from functools import cache

from cardgen.model.entries import Entry, Picture, Way
from cardgen.model.field_types import Type
from cardgen.model.fields import Declaration, fields_of

# Those of an entry's undeclared attributes that show on none of its faces.
UNSEEN = ("annotated", "enclosed", "mentions", "place", "places")
# In a picture's address, the size and the choice among cardgen's own icons are cardgen's.
NOT_THE_AUTHORS = re.compile(r"/cardgen/icons/[^\s)]*|&pixels=\d+")


def shown_fields(entry: Entry, *, with_prose: bool = True) -> dict[str, object]:
    """The fields that its holder may see, apart from those that only say where it goes."""
    kind: type = type(entry)
    return {
        name: value
        for name, usual in _shown_fields_of(kind, with_prose).items()
        if (value := getattr(entry, name)) != usual and value != {}
    }


@cache
def _shown_fields_of(kind: type, with_prose: bool) -> dict[str, object]:
    """Each with the value that it has if the game does not give it."""

    def is_shown(declaration: Declaration | None) -> bool:
        if declaration is None:
            return True
        says_where = declaration.targets or declaration.type is Type.COPIES
        return not (declaration.is_hidden or says_where) and (
            with_prose or not declaration.is_prose
        )

    return {
        field.name: field.default
        for field in sorted(fields(kind), key=lambda field: field.name)
        if field.name not in (*UNSEEN, "absent") and is_shown(fields_of(kind).get(field.name))
    }


def as_plain_data(value: object) -> object:
    if isinstance(value, str):
        return NOT_THE_AUTHORS.sub("", value) if "pixels=" in value else value
    if isinstance(value, Picture):
        return value.digest
    if isinstance(value, Way):
        return as_plain_data([value.test, value.to, bool(value.success)])
    if isinstance(value, Mapping):
        return [[key, as_plain_data(member)] for key, member in value.items()]
    if isinstance(value, tuple | list):
        return list(map(as_plain_data, _without_defaults(value)))
    if isinstance(value, set | frozenset):
        return sorted(value)
    return value.name if isinstance(value, Enum) else value


def _without_defaults(members: tuple[object, ...] | list[object]) -> list[object]:
    """So that a named tuple may gain a field at its end."""
    kept, defaults = list(members), list(getattr(members, "_field_defaults", {}).values())
    while defaults and kept[-1] == defaults.pop():
        kept.pop()
    return kept
