"""Which game an output folder holds."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.load.finding import find_sources, is_game
from cardgen.load.report import Mistake, Report
from cardgen.load.sources import read_game_file
from cardgen.model.game import Game
from cardgen.saving import when_free

CODES_KEPT = 100


class Owner(NamedTuple):
    """What tells one game from another. Any part may be unknown."""

    folder: Path | None = None
    title: str = ""
    codes: frozenset[str] = frozenset()

    @classmethod
    def of(cls, game: Game) -> "Owner":
        return cls(game.folder, game.name, frozenset(entry.code for entry in game.entries))

    @classmethod
    def in_folder(cls, folder: Path) -> "Owner":
        """From game.yaml alone."""
        with suppress(Mistake):
            if settings := read_game_file(folder, find_sources(folder, Report()), {}, Report()):
                return cls(folder, settings.game["name"])
        return cls(folder)

    @classmethod
    def read(cls, file: Path, out: Path, title: str) -> "Owner":
        with suppress(OSError, ValueError, KeyError, TypeError):
            stored = json.loads(file.read_bytes())
            return cls(out.resolve() / stored["folder"], title, frozenset(stored["codes"]))
        return cls(title=title)

    def write(self, file: Path, out: Path) -> None:
        assert self.folder
        folder = str(self.folder.resolve())
        # Relative where it can be, so that the two folders can move together.
        with suppress(ValueError):
            folder = os.path.relpath(folder, out.resolve())
        when_free(
            file.write_text,
            json.dumps({"folder": folder, "codes": sorted(self.codes)[:CODES_KEPT]}),
        )

    def is_same_game_as(self, earlier: "Owner") -> bool:
        """A game may be retitled or moved, but two games may share a title, or a folder in turn."""
        is_retitled = bool(self.title and earlier.title) and self.title != earlier.title
        if not (self.folder and earlier.folder and is_game(earlier.folder)):
            return not is_retitled
        is_rewritten = bool(self.codes and earlier.codes) and self.codes.isdisjoint(earlier.codes)
        is_same_folder = self.folder.exists() and self.folder.samefile(earlier.folder)
        return is_same_folder and not (is_retitled and is_rewritten)
