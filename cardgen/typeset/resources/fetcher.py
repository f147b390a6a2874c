"""The only way WeasyPrint reaches a file.

It sees a pretend site that holds the game's assets and ours.
"""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

from weasyprint.urls import URLFetcher, URLFetcherResponse

from cardgen.diagnostics import Diagnostic, Place, error
from cardgen.icons import is_in_library, library_svg
from cardgen.paths import is_inside
from cardgen.typeset.render_style import (
    BITMAP_SUFFIXES,
    FONT_SUFFIXES,
    OWN,
    RenderStyle,
    built_in_files,
)
from cardgen.typeset.resources.bitmaps import page_of_pdf, picture_in_workbook, print_ready
from cardgen.typeset.resources.fonts import INSTALLED, STYLES, installed_file

SITE = "http://game.invalid"
LARGEST_PIXELS = 2400
# game-icons.net draws in white on a black square, which would use up a home printer's ink.
BLACK_SQUARE = re.compile(rb'<path d="M0 0h512v512H0z"[^>]*(?:/>|></path>)')
WHITE = re.compile(rb'fill="#fff(?:fff)?"')
REFUSAL_HINT = (
    "templates and pictures can use only images, fonts and styles that are in the game's "
    "templates/, images/ or fonts/ folder"
)


class GameFetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, render_style: RenderStyle, fonts: Any, *, flattens: bool = True) -> None:
        """`flattens` is off only in the fetcher that serves an SVG to be turned into pixels."""
        super().__init__(allowed_protocols={"data"})
        self.render_style, self.fonts, self.flattens = render_style, fonts, flattens
        self._problems: list[Diagnostic] = []
        self._svg = lru_cache(maxsize=64)(self._read_svg)

    def take_problems(self) -> list[Diagnostic]:
        taken, self._problems = self._problems, []
        return list(dict.fromkeys(taken))

    def fetch(self, url: str, headers: dict[str, str] | None = None) -> URLFetcherResponse:
        if url.startswith("data:"):
            return super().fetch(url, headers)
        try:
            body, content_type = self._read(url)
        except (OSError, ValueError):
            name = unquote(url.removeprefix(SITE + "/"))
            self._problems.append(
                error(f'cannot use "{name[:200]}"', self._mention_of(name), REFUSAL_HINT)
            )
            raise
        return URLFetcherResponse(url, body, {"Content-Type": content_type})

    def _mention_of(self, name: str) -> Place:
        """The first line of the game's own styles and templates that names this file."""
        mention = re.compile(rf"(?<![\w.-]){re.escape(name.rpartition('/')[2])}")
        # Styles are loaded first, and then nothing more if they fail.
        for file, source in sorted(
            self.render_style.own_sources.items(), key=lambda source: ".css" not in source[0]
        ):
            for number, line in enumerate(source.split("\n"), 1):
                if found := mention.search(unquote(line)):
                    return Place(OWN + file, number, found.start() + 1, len(found[0]), line)
        return Place()

    def _read(self, url: str) -> tuple[bytes, str]:
        if not url.startswith(SITE + "/"):
            raise ValueError(url)
        parts = urlsplit(url)
        name, query = unquote(parts.path[1:]), parse_qs(parts.query)
        match name.split("/"):
            case ["cardgen", "fonts", family, style] if family in INSTALLED and style in STYLES:
                return installed_file(family, style).read_bytes(), "font/ttf"
            case ["cardgen", "icons", icon] if is_in_library(icon):
                colour = "".join(query.get("colour", [self.render_style.theme["accent"]])).lstrip(
                    "#"
                )
                return library_svg(
                    icon, f"#{bytes.fromhex(colour).hex()}"
                ).encode(), "image/svg+xml"
            case ["cardgen", file] if file in built_in_files() and file.endswith(".css"):
                return built_in_files()[file].read_bytes(), "text/css; charset=utf-8"
        path = self.render_style.folder / name
        suffix = Path(name).suffix.lower()
        is_picture = "digest" in query and is_inside(path, self.render_style.folder)
        pixels = int(query.get("pixels", [LARGEST_PIXELS])[0])
        if (
            name.removeprefix(OWN) in self.render_style.own_sources
            and name in self.render_style.own_files
            and suffix == ".css"
        ):
            return self.render_style.own_sources[
                name.removeprefix(OWN)
            ].encode(), "text/css; charset=utf-8"
        if name in self.render_style.own_files and suffix in FONT_SUFFIXES:
            return path.read_bytes(), "font/ttf"
        if (is_picture or name in self.render_style.own_files) and suffix == ".svg":
            return self._svg(name, url, pixels), "image/svg+xml"
        if is_picture and "member" in query:
            crop = tuple(map(int, query.get("crop", ())))
            return picture_in_workbook(path, query["digest"][0], query["member"][0], crop, pixels)
        if is_picture and suffix == ".pdf":
            return page_of_pdf(path, query["digest"][0], int(query.get("page", [0])[0]), pixels)
        if is_picture or (name in self.render_style.own_files and suffix in BITMAP_SUFFIXES):
            version = query["digest"][0] if is_picture else self.render_style.own_files[name]
            return print_ready(path, version, pixels)
        raise ValueError(url)

    def _read_svg(self, name: str, url: str, pixels: int) -> bytes:
        from cardgen.typeset.resources.svg import Undrawable, flattened

        svg = (self.render_style.folder / name).read_bytes()
        if name.startswith("icons/") and BLACK_SQUARE.search(svg):
            svg = WHITE.sub(
                f'fill="{self.render_style.theme["accent"]}"'.encode(), BLACK_SQUARE.sub(b"", svg)
            )
        if not self.flattens:
            # WeasyPrint would draw what is collapsed.
            return re.sub(rb"(visibility\W{1,3})collapse", rb"\1hidden", svg)
        try:
            return flattened(
                svg,
                url,
                pixels,
                GameFetcher(self.render_style, self.fonts, flattens=False),
                self.fonts,
            )
        except Undrawable as failure:
            message, hint = failure.args
            self._problems.append(error(message, Place(name), hint))
            raise
