"""Where cardgen's own templates and games are."""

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
