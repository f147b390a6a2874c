"""Finds an icon by its name: among the game's own files, or else in cardgen's library."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from cardgen.diagnostics import Place, did_you_mean
from cardgen.icons import (
    MATERIAL,
    game_icons,
    icon_called,
    library_url,
    material_icons,
    name_to_type,
)
from cardgen.load.checks.pictures import MOST_HINTS, checked_picture
from cardgen.load.report import Report, quoted
from cardgen.model.entries import Entry, Picture
from cardgen.model.icon_words import icon_for_word
from cardgen.model.pictures import picture_url
from cardgen.text import comparable

NO_ICON = ("none", "no")
ICON_PIXELS = 400


def _key(name: str) -> str:
    return re.sub("[ _]", "-", comparable(name))


class Icons:
    def __init__(self, folder: Path, report: Report) -> None:
        self.folder, self.report = folder, report

    def url_of(self, name: str, place: Place) -> str:
        """Empty if there is no such icon."""
        key = _key(name)
        if path := self._own.get(key):
            found = self.report.attempt(checked_picture, Picture(path, place), self.folder, False)
            return picture_url(found, ICON_PIXELS)
        known = icon_called(key) or icon_for_word(name)
        return library_url(known) if known else ""

    def check(self, entries: Sequence[Entry]) -> None:
        """Replaces the name of each entry's icon by its address."""
        for entry in entries:
            if entry.icon:
                entry.icon_name = entry.icon
                entry.icon = self._chosen_url(entry.icon, entry.place_of("icon"))

    def _chosen_url(self, name: str, place: Place) -> str:
        if comparable(name) in NO_ICON:
            return ""
        if url := self.url_of(name, place):
            return url
        may_hint = len(self.report) < MOST_HINTS
        hint = did_you_mean(_key(name), self._names) if may_hint else ""
        advice = (
            'put an SVG picture with that name in the game\'s icons/ folder, or write "none" for '
            "no icon"
        )
        self.report.error(f"there is no icon called {quoted(name)}", place, hint or advice)
        return ""

    @cached_property
    def _names(self) -> list[str]:
        material = sorted(material_icons())
        # A bare Material name works too, and is nearer to most of what people type.
        bare = [name.removeprefix(MATERIAL) for name in material]
        return [*self._own, *map(name_to_type, sorted(game_icons())), *material, *bare]

    @cached_property
    def _own(self) -> dict[str, str]:
        paths = [*sorted(self.folder.glob("images/*")), *sorted(self.folder.glob("icons/**/*"))]
        usable = (path for path in paths if path.suffix.lower() in (".svg", ".png"))
        return {_key(path.stem): path.relative_to(self.folder).as_posix() for path in usable}
