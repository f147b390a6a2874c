"""Finds an icon by its name: among the game's own files, or else in cardgen's library."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from cardgen.diagnostics import Place, did_you_mean
from cardgen.icons import library, library_url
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
        if path := self._own.get(_key(name)):
            found = self.report.attempt(checked_picture, Picture(path, place), self.folder, False)
            return picture_url(found, ICON_PIXELS)
        known = _key(name) if _key(name) in library() else icon_for_word(name)
        return library_url(known) if known else ""

    def check(self, entries: Sequence[Entry]) -> None:
        """Replaces the name of each entry's icon by its address."""
        for entry in entries:
            if not (name := entry.icon):
                continue
            entry.icon = (
                "" if comparable(name) in NO_ICON else self.url_of(name, entry.place_of("icon"))
            )
            if not entry.icon and comparable(name) not in NO_ICON:
                hint = (
                    did_you_mean(_key(name), [*self._own, *library()])
                    if len(self.report) < MOST_HINTS
                    else ""
                )
                advice = 'put an SVG of that name in icons/, or write "none"'
                self.report.error(
                    f"there is no icon called {quoted(name)}",
                    entry.place_of("icon"),
                    hint or advice,
                )

    @cached_property
    def _own(self) -> dict[str, str]:
        paths = [*sorted(self.folder.glob("images/*")), *sorted(self.folder.glob("icons/**/*"))]
        usable = (path for path in paths if path.suffix.lower() in (".svg", ".png"))
        return {_key(path.stem): path.relative_to(self.folder).as_posix() for path in usable}
