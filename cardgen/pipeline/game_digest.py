"""One digest of all that a game says, so that a build can tell later whether it is out of date.

Comments, the spelling of the files, command-line settings and cardgen's release are no part of it.
"""

from collections.abc import Mapping
from dataclasses import fields

from cardgen.diagnostics import Place
from cardgen.model.entries import Entry, Picture
from cardgen.pipeline.inspection import Inspected
from cardgen.text import digest


def game_digest(inspected: Inspected) -> str:
    game, render_style, _ = inspected
    said = [sorted(game.settings.items()), game.theme.logo, render_style.own_files, game.entries]
    return digest(repr(_without_places(said)).encode())


def _without_places(value: object) -> object:
    if not value or isinstance(value, str):
        return value
    if isinstance(value, Place):
        return None
    if isinstance(value, Picture):
        return value.digest
    if isinstance(value, tuple | list):
        return list(map(_without_places, value))
    if isinstance(value, Mapping):
        return _without_places(list(value.items()))
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, Entry):
        values = {field.name: getattr(value, field.name) for field in fields(value)}
        # A sheet tells its story in the order in which the fields were written.
        values["places"] = [name for name in value.places if values.get(name)]
        # Each mention comes with the whole of its text, which is among the values already.
        values["mentions"] = [mentioned for _, mentioned in value.mentions]
        return digest(repr([value.kind, _without_places(list(values.values()))]).encode())
    return value
