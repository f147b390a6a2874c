"""The only way WeasyPrint reaches a file. It sees a pretend site that holds the game's assets and ours."""

import io
from functools import lru_cache
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

from PIL import Image, ImageOps
from weasyprint.urls import URLFetcher, URLFetcherResponse

from cardgen.assets import TEMPLATES
from cardgen.render.fonts import INSTALLED, STYLES, installed_file
from cardgen.render.look import BITMAP_SUFFIXES, FONT_SUFFIXES, Look
from cardgen.render.templates import built_in_names
from cardgen.sources.files import is_inside, read_text

SITE = "http://game.invalid"
LARGEST_PIXELS = 2400
Image.MAX_IMAGE_PIXELS = 100_000_000


class GameFetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, look: Look) -> None:
        super().__init__(allowed_protocols={"data"})
        self.look = look
        self.refused: list[str] = []

    def fetch(self, url: str, headers: dict[str, str] | None = None) -> URLFetcherResponse:
        if url.startswith("data:"):
            return super().fetch(url, headers)
        try:
            body, content_type = self._read(url)
        except (OSError, ValueError):
            self.refused.append(unquote(url.removeprefix(SITE + "/")))
            raise
        return URLFetcherResponse(url, body, {"Content-Type": content_type})

    def _read(self, url: str) -> tuple[bytes, str]:
        if not url.startswith(SITE + "/"):
            raise ValueError(url)
        parts = urlsplit(url)
        name, query = unquote(parts.path[1:]), parse_qs(parts.query)
        match name.split("/"):
            case ["cardgen", "fonts", family, style] if family in INSTALLED and style in STYLES:
                return installed_file(family, style).read_bytes(), "font/ttf"
            case ["cardgen", file] if file in built_in_names() and file.endswith(".css"):
                return (TEMPLATES / file).read_bytes(), "text/css; charset=utf-8"
        path = self.look.folder / name
        suffix = Path(name).suffix.lower()
        is_picture = "digest" in query and is_inside(path, self.look.folder)
        if name in self.look.own_files and suffix == ".css":
            return read_text(self.look.folder, name).encode(), "text/css; charset=utf-8"
        if name in self.look.own_files and suffix in FONT_SUFFIXES:
            return path.read_bytes(), "font/ttf"
        if (is_picture or name in self.look.own_files) and suffix == ".svg":
            return path.read_bytes(), "image/svg+xml"
        if is_picture or (name in self.look.own_files and suffix in BITMAP_SUFFIXES):
            version = query["digest"][0] if is_picture else self.look.own_files[name]
            return _print_ready(path, version, int(query.get("pixels", [LARGEST_PIXELS])[0]))
        raise ValueError(url)


@lru_cache(maxsize=64)
def _print_ready(path: Path, _version: str, pixels: int) -> tuple[bytes, str]:
    """The picture upright, no larger than print needs, and with none of its metadata."""
    with Image.open(path, formats=["PNG", "JPEG", "WEBP"]) as opened:
        is_photo = opened.format != "PNG"
        shrink = min(1, pixels / max(opened.size))
        opened.draft("RGB", (max(1, int(opened.width * shrink)), max(1, int(opened.height * shrink))))
        image = ImageOps.exif_transpose(opened)
    if image.mode.startswith("I"):  # 16 bits would print black
        image = image.point(lambda level: level / 257)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((pixels, pixels), Image.Resampling.BICUBIC)
    image.info.clear()
    is_photo = image.mode == "RGB" and (is_photo or image.getcolors(4096) is None)
    image.save(buffer := io.BytesIO(), "JPEG" if is_photo else "PNG", quality=88)
    return buffer.getvalue(), "image/jpeg" if is_photo else "image/png"
