"""Where cardgen's own templates, games and notes are."""

import os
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


def state_file(game_folder: Path, suffix: str) -> Path:
    """Among the user's own files, one for what is remembered of this game."""
    from platformdirs import user_state_path

    name = sha256(os.fsencode(game_folder.resolve())).hexdigest()[:32]
    return user_state_path("cardgen", appauthor=False) / f"{name}{suffix}"
