"""The games that were opened lately. Each has its own note, so two servers never clash."""

import os
from contextlib import suppress
from pathlib import Path

from cardgen.load.finding import find_sources, is_game
from cardgen.load.report import Mistake, Report
from cardgen.load.sources import read_game_file
from cardgen.paths import state_file, state_folder, write_state

MOST_RECENT = 12


def remember(folder: Path) -> None:
    write_state(state_file(folder, ".recent"), os.fsencode(folder.resolve()))


def recent_games() -> list[Path]:
    """Newest first. A game that was moved or deleted is left out."""
    opened = []
    for note in state_folder().glob("*.recent"):
        with suppress(OSError, ValueError):
            if has_game(folder := Path(os.fsdecode(note.read_bytes()))):
                opened.append((note.stat().st_mtime_ns, folder))
    return [folder for _, folder in sorted(opened, reverse=True)[:MOST_RECENT]]


def has_game(folder: Path) -> bool:
    """A folder that cannot be read has none."""
    with suppress(OSError, ValueError):
        return is_game(folder)
    return False


def name_of(folder: Path) -> str:
    """The game's name, or its folder's while the settings cannot be read."""
    with suppress(Mistake):
        if settings := read_game_file(folder, find_sources(folder, Report()), {}, Report()):
            return str(settings.game.get("name") or folder.name)
    return folder.name
