"""Choosing a game's folder. A browser's own file dialog never tells a page where a folder is."""

import re
from itertools import count
from pathlib import Path

from cardgen.diagnostics import Place
from cardgen.load.report import Mistake
from cardgen.paths import new_games_folder
from cardgen.preview.access import kept_secret
from cardgen.preview.games.recent import has_game
from cardgen.preview.listing import Json

MOST_FOLDERS, LONGEST_NAME = 500, 50
# Windows allows no folder with one of these names.
DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def folder_at(typed: str) -> Path:
    """A file stands for its folder, and nothing for the user's home."""
    try:
        # Windows puts quotes round a path that is copied.
        path = (Path.home() / Path(typed.strip().strip('"')).expanduser()).resolve(strict=True)
    except (OSError, ValueError, RuntimeError):
        raise Mistake("There is no such folder on this computer.", Place()) from None
    return path if path.is_dir() else path.parent


def folder_listing(path: str) -> Json:
    folder = folder_at(path)
    try:
        inside = list(filter(_is_listed, folder.iterdir()))
    except OSError:
        raise Mistake("cardgen is not allowed to look into that folder.", Place()) from None
    inside.sort(key=lambda child: child.name.casefold())
    return {
        "path": str(folder),
        "parent": str(folder.parent) if folder.parent != folder else "",
        "isGame": has_game(folder),
        "folders": [
            {"name": child.name, "path": str(child), "isGame": has_game(child)}
            for child in inside[:MOST_FOLDERS]
        ],
        "isWhole": len(inside) <= MOST_FOLDERS,
    }


def make_game_folder(name: str) -> Path:
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", name))
    stem = " ".join(words)[:LONGEST_NAME].strip() or "Game"
    folders = (new_games_folder() / (f"{stem} {n}" if n > 1 else stem) for n in count(1))
    try:
        # A tab may still be open on a game that was deleted, so its folder is not used again.
        folder = next(
            folder
            for folder in folders
            if not (DEVICE.fullmatch(folder.name) or folder.exists() or kept_secret(folder))
        )
        folder.mkdir(parents=True)
    except OSError as failure:
        message = f"cardgen cannot make a folder in {new_games_folder()}: {failure.strerror}."
        raise Mistake(message, Place()) from None
    return folder


def can_be_shown(path: Path) -> bool:
    """A name in an old encoding cannot be sent to the page."""
    return not re.search("[\ud800-\udfff]", str(path))


def _is_listed(path: Path) -> bool:
    try:
        return not path.name.startswith(".") and can_be_shown(path) and path.is_dir()
    except OSError:
        return False
