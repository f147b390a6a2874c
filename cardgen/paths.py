"""Where cardgen's own templates, games and notes are."""

import os
from contextlib import suppress
from hashlib import sha256
from os.path import realpath
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
THEMES = TEMPLATES / "themes"
DATA = _ROOT / "data"


def is_inside(path: Path, folder: Path) -> bool:
    return Path(realpath(path)).is_relative_to(realpath(folder))


def state_folder() -> Path:
    """Among the user's own files, where cardgen keeps what it remembers."""
    from platformdirs import user_state_path

    return user_state_path("cardgen", appauthor=False)


def state_file(game_folder: Path, suffix: str) -> Path:
    """A file for something that is remembered of this game."""
    name = sha256(os.fsencode(game_folder.resolve())).hexdigest()[:32]
    return state_folder() / f"{name}{suffix}"


def write_state(file: Path, content: bytes) -> None:
    """Only this account can read it. cardgen works without its state, so a failure is ignored."""
    with suppress(OSError):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with open(file, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as written:
            written.write(content)


def new_games_folder() -> Path:
    """Where the games go that are started from the list of games."""
    from platformdirs import user_documents_path

    return user_documents_path() / "cardgen games"
