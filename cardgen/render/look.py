"""Everything besides its own data that decides how a face looks."""

import hashlib
import os
import sys
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.assets import TEMPLATES
from cardgen.model.game import Game
from cardgen.model.settings import Theme
from cardgen.rules.words import Words
from cardgen.sources.files import is_inside, read_text
from cardgen.sources.report import Report
from cardgen.views.pictures import picture_url

THEME_DEFAULTS = {
    "gothic": Theme(accent="#7a1222", ink="#161114", display_font="Spectral", text_font="Spectral"),
    "dossier": Theme(accent="#124f66", ink="#111619", display_font="IBM Plex Mono", text_font="Fira Sans"),
    "plain": Theme(accent="#000000", ink="#000000", display_font="Alegreya Sans", text_font="Alegreya Sans"),
}
OWN = "templates/"
LOGO_PIXELS = 600
BITMAP_SUFFIXES, FONT_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp"), (".ttf", ".otf", ".woff", ".woff2")
USABLE = (".html", ".css", ".svg", *BITMAP_SUFFIXES, *FONT_SUFFIXES)
LIBRARIES = ("weasyprint", "pydyf", "pyphen", "jinja2", "markdown_it", "pillow", "qrcode", "fontpkg", "pikepdf")
SYSTEM_FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "C:/Windows/Fonts",
    "~/AppData/Local/Microsoft/Windows/Fonts",
)


class Look(NamedTuple):
    folder: Path
    game: dict[str, Any]
    theme: dict[str, str]
    words: Words
    # The game's own templates, styles and fonts, and the images they may use: a digest for each path.
    own_files: dict[str, str]
    # The text of its templates and styles, by name within templates/.
    own_sources: dict[str, str]
    fingerprint: str

    @property
    def is_customised(self) -> bool:
        return any(path.startswith(OWN) for path in self.own_files)


def look_of(game: Game, report: Report) -> Look:
    defaults = THEME_DEFAULTS[game.theme.name]
    theme = {
        "name": game.theme.name,
        "logo": picture_url(game.theme.logo, LOGO_PIXELS),
        **{
            key: getattr(game.theme, key) or getattr(defaults, key)
            for key in ("accent", "ink", "display_font", "text_font")
        },
    }
    about = {"name": game.name, "language": game.language}
    folder = game.folder.resolve()
    own_files = {path.relative_to(folder).as_posix(): digest(path.read_bytes()) for path in _own_files(folder)}
    own_sources = {
        path.removeprefix(OWN): read_text(folder, path, report).replace("\r\n", "\n")
        for path in own_files
        if path.startswith(OWN) and path.endswith((".html", ".css"))
    }
    everything = (about, theme, game.words, own_files, _installation())
    return Look(folder, about, theme, game.words, own_files, own_sources, digest(repr(everything).encode()))


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def _own_files(folder: Path) -> list[Path]:
    def inside(name: str) -> list[Path]:
        return [path for path in _files(folder / name) if path.suffix.lower() in USABLE and is_inside(path, folder)]

    templates = inside("templates")
    uses_images = any(b"images/" in path.read_bytes() for path in templates)
    return [*templates, *inside("fonts"), *(inside("images") if uses_images else ())]


def _files(root: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith(".") and not name.endswith("~"))
        yield from filter(Path.is_file, paths)


def _installation() -> list[object]:
    """This program, its templates, the libraries it draws with, and the machine's fonts."""
    own = [*(path for path in _files(Path(__file__).parents[1]) if path.suffix == ".py"), *_files(TEMPLATES)]
    # Reading folder names is many times faster than importlib.metadata.
    spec = find_spec("weasyprint")
    installed: Iterable[str] = os.listdir(Path(spec.origin).parents[1]) if spec and spec.origin else ()  # noqa: PTH208
    versions = sorted(name for name in installed if name.lower().startswith(LIBRARIES))
    fonts = [sorted(names) for root in SYSTEM_FONT_FOLDERS for _, _, names in os.walk(Path(root).expanduser())]
    return [digest(b"".join(path.read_bytes() for path in own)), versions, sys.version_info[:2], sorted(fonts)]
