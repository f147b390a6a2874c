"""Everything besides its own data that decides how a face looks."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from cardgen.paths import TEMPLATES, is_inside
from cardgen.text import digest

OWN, OWN_STYLE = "templates/", "style.css"
SOURCE_SUFFIXES = (".html", ".css")
BITMAP_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")
USABLE = (*SOURCE_SUFFIXES, ".svg", *BITMAP_SUFFIXES, *FONT_SUFFIXES)
LIBRARIES = (
    "fonticon",
    "weasyprint",
    "pydyf",
    "pyphen",
    "jinja2",
    "pillow",
    "qrcode",
    "fontpkg",
    "pikepdf",
)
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


class OwnFiles(NamedTuple):
    """A folder's own templates, styles and fonts, and the images that those may use."""

    folder: Path
    # By path.
    digests: dict[str, str]
    # The text of the templates and styles, by name within templates/.
    sources: dict[str, str]


class RenderStyle(NamedTuple):
    title: str
    language: str
    # The theme's name, logo, colours and fonts.
    theme: dict[str, str]
    labels: Mapping[str, str]
    # For a game's own templates, the labels as they were when those may have been written.
    former_labels: Mapping[str, str]
    folder: Path
    own_files: dict[str, str]
    own_sources: dict[str, str]
    # Of all the above, and of this installation.
    fingerprint: str

    @property
    def is_customised(self) -> bool:
        return any(path.startswith(OWN) for path in self.own_files)


def make_render_style(
    theme: dict[str, str],
    labels: Mapping[str, str],
    title: str = "",
    language: str = "en",
    own: OwnFiles | None = None,
    former_labels: Mapping[str, str] | None = None,
) -> RenderStyle:
    own, former = own or OwnFiles(Path(), {}, {}), former_labels or {}
    everything = (title, language, theme, labels, former, own.digests, _installation())
    return RenderStyle(
        title, language, theme, labels, former, *own, digest(repr(everything).encode())
    )


def own_files_in(folder: Path, read_text: Callable[[str], str]) -> OwnFiles:
    """`read_text` takes a path within the folder."""
    folder = folder.resolve()

    def usable(name: str) -> list[Path]:
        paths = _files(folder / name)
        return [path for path in paths if path.suffix.lower() in USABLE and is_inside(path, folder)]

    templates = usable("templates")
    uses_images = any(b"images/" in path.read_bytes() for path in templates)
    paths = [*templates, *usable("fonts"), *(usable("images") if uses_images else ())]
    digests = {path.relative_to(folder).as_posix(): digest(path.read_bytes()) for path in paths}
    sources = {
        path.removeprefix(OWN): read_text(path).replace("\r\n", "\n")
        for path in digests
        if path.startswith(OWN) and path.endswith(SOURCE_SUFFIXES)
    }
    return OwnFiles(folder, digests, sources)


@cache
def built_in_files() -> dict[str, Path]:
    """cardgen's templates and styles. They are known by name, whatever folder they lie in."""
    paths = (path for path in _files(TEMPLATES) if path.suffix in SOURCE_SUFFIXES)
    return {path.name: path for path in sorted(paths, key=lambda path: path.name)}


def built_in_source(name: str) -> str:
    return built_in_files()[name].read_text("utf-8")


def _files(root: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        visible = (name for name in names if not name.startswith(".") and not name.endswith("~"))
        yield from filter(Path.is_file, (Path(parent, name) for name in sorted(visible)))


def _installation() -> list[object]:
    """This program, its templates, the libraries it draws with, and the machine's fonts."""
    font_folders = (Path(root).expanduser() for root in SYSTEM_FONT_FOLDERS)
    fonts = sorted(sorted(names) for root in font_folders for _, _, names in os.walk(root))
    return [*_program(), fonts]


@cache
def _program() -> list[object]:
    own = dict.fromkeys([*_files(Path(__file__).parents[1]), *_files(TEMPLATES)])
    program = digest(b"".join(path.read_bytes() for path in own))
    # Reading folder names is many times faster than importlib.metadata.
    spec = find_spec("weasyprint")
    installed: Iterable[Path] = (
        Path(spec.origin).parents[1].iterdir() if spec and spec.origin else ()
    )
    versions = sorted(path.name for path in installed if path.name.lower().startswith(LIBRARIES))
    return [program, versions, sys.version_info[:2]]
