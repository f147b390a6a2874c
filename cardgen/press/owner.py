"""Which game an output folder holds."""

import os
from contextlib import suppress
from pathlib import Path

from cardgen.load.finding import find_sources, is_game
from cardgen.load.report import Mistake, Report
from cardgen.load.sources import read_game_file


def path_to(game_folder: Path, out: Path) -> str:
    """Relative where it can be, so that the two folders can move together."""
    with suppress(ValueError):
        return os.path.relpath(game_folder.resolve(), out.resolve())
    return str(game_folder.resolve())


def title_of(folder: Path) -> str:
    with suppress(Mistake):
        if settings := read_game_file(folder, find_sources(folder, Report()), {}, Report()):
            return str(settings.game["name"])
    return ""


def is_same_game(folder: Path, name: str, earlier_folder: Path | None, earlier_name: str) -> bool:
    """A game may be retitled or moved, but two games may share a title. What is not known is ""."""
    if earlier_folder and is_game(earlier_folder):
        return folder.exists() and folder.samefile(earlier_folder)
    return not name or not earlier_name or name == earlier_name
