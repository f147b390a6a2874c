"""Every picture must be a whole image, of a sane size, inside the game's folder."""

import io
import re
import warnings
from collections.abc import Sequence
from functools import lru_cache, partial
from hashlib import file_digest, sha256
from os.path import isfile, realpath
from pathlib import Path
from typing import BinaryIO

from cardgen.diagnostics import did_you_mean
from cardgen.geometry import MM_PER_POINT, Size
from cardgen.load import limits
from cardgen.load.files import reading
from cardgen.load.report import Mistake, Report, quoted
from cardgen.model.entries import Embedded, Entry, Handout, Picture
from cardgen.model.settings import Theme
from cardgen.paths import is_inside
from cardgen.text import comparable

FORMATS = ["PNG", "JPEG", "WEBP"]
TOO_LARGE = f"is over the limit of {limits.PIXELS // 1_000_000} megapixels"
DAMAGED = "is damaged, or is not a PNG, JPEG, WebP or SVG image"
PDF, DAMAGED_PDF, LOCKED = ".pdf", "is damaged, or is not a PDF", "needs a password"
TOO_LONG = f"is over the limit of {limits.PDF_PAGES} pages"
REMEDIES = {
    TOO_LARGE: "make the picture smaller in an image editor",
    TOO_LONG: "divide it between several handouts",
    LOCKED: "save a copy that has no password",
}
MOST_HINTS = 50


def check_pictures(folder: Path, entries: Sequence[Entry], theme: Theme, report: Report) -> Theme:
    """Completes each entry's picture in place, and returns the theme with its logo completed."""
    for entry in entries:
        if entry.image:
            check = partial(
                checked_picture, may_be_pdf=isinstance(entry, Handout) and not entry.booklet
            )
            entry.image = report.attempt(check, entry.image, folder, len(report) < MOST_HINTS)
    return theme._replace(
        logo=theme.logo and report.attempt(checked_picture, theme.logo, folder, True)
    )


def checked_picture(
    picture: Picture, folder: Path, with_hint: bool, *, may_be_pdf: bool = False
) -> Picture:
    if picture.embedded:
        return _checked_in_workbook(picture, picture.embedded)
    what = f"the image {quoted(picture.path)}"
    typed = picture.path.replace("\\", "/")
    if re.match("https?://", typed):
        hint = "download it into images/, and write the file's name here"
        raise Mistake(f"{what} is on the web, and cardgen reads only files", picture.place, hint)
    if re.match(r"\w+:/", typed) or "\0" in typed or not is_inside(folder / typed, folder):
        raise Mistake(
            f"{what} is outside the game's folder",
            picture.place,
            "copy it into images/, and write the file's name here",
        )
    with reading(what, picture.place):
        path = next(filter(isfile, [folder / typed, folder / "images" / typed]), None)
        if path is None:
            raise Mistake(
                f"{what} is missing", picture.place, _hint(typed, folder) if with_hint else ""
            )
        if not is_inside(path, folder):
            raise Mistake(
                f"{what} is a link to a file outside the game's folder",
                picture.place,
                "copy it into images/",
            )
        path = Path(realpath(path))
        status = path.stat()
        if path.suffix.lower() == PDF and not may_be_pdf:
            hint = "save it as a PNG picture. A PDF works only on a handout that is not a booklet"
            raise Mistake(
                f"{what} is a PDF, and only a handout can have a PDF as its image",
                picture.place,
                hint,
            )
        fault, digest, pages = _inspect(path, status.st_size, status.st_mtime_ns)
    if fault:
        raise Mistake(
            f"{what} {fault}",
            picture.place,
            REMEDIES.get(fault, "save or export it again from the program that made it"),
        )
    return Picture(path.relative_to(realpath(folder)).as_posix(), picture.place, digest, pages)


def _checked_in_workbook(picture: Picture, embedded: Embedded) -> Picture:
    fault, digest = _inspect_content(embedded.content)
    if fault == DAMAGED:
        message = "this picture is damaged, or is not a PNG, JPEG or WebP image"
        raise Mistake(message, picture.place, "save it as a PNG, and insert that in its place")
    if fault:
        raise Mistake(f"this picture {fault}", picture.place, REMEDIES[fault])
    # To crop a picture is to change it.
    digest = "-".join([digest, *map(str, embedded.crop)])
    return picture._replace(digest=digest, embedded=embedded._replace(content=b""))


@lru_cache(maxsize=16)
def _inspect_content(content: bytes) -> tuple[str, str]:
    """What is wrong with it, and its digest. Many rows may have the same picture."""
    return _raster_fault(io.BytesIO(content)), sha256(content).hexdigest()


def _hint(typed: str, folder: Path) -> str:
    paths = [path for pattern in ("*.*", "images/*.*") for path in folder.glob(pattern)]
    by_name = {comparable(path.name): path.relative_to(folder).as_posix() for path in paths}
    if other_case := by_name.get(comparable(Path(typed).name)):
        return f'did you mean "{other_case}"?'
    return (
        did_you_mean(Path(typed).name, [path.name for path in paths])
        or "put it in the game's images/ folder"
    )


@lru_cache(maxsize=4096)
def _inspect(path: Path, size: int, _modified: int) -> tuple[str, str, tuple[Size, ...]]:
    """What is wrong with the file, or else its digest and the sizes of any pages.

    The size and time make the cache notice an edit.
    """
    suffix, pages = path.suffix.lower(), tuple[Size, ...]()
    if suffix == PDF:
        fault, pages = _pages_of(path, size)
    elif suffix == ".svg":
        fault = _svg_fault(path, size)
    else:
        fault = _raster_fault(path.open("rb"))
    if fault:
        return fault, "", ()
    with path.open("rb") as file:
        return "", file_digest(file, "sha256").hexdigest(), pages


def _pages_of(path: Path, size: int) -> tuple[str, tuple[Size, ...]]:
    """What is wrong with a PDF, or else the size of each page as a viewer shows it."""
    import pikepdf

    def size_of(page: pikepdf.Page) -> Size:
        left, bottom, right, top = map(float, page.cropbox)
        box = Size(abs(right - left) * MM_PER_POINT, abs(top - bottom) * MM_PER_POINT)
        return box.turned() if int(page.obj.get("/Rotate", 0)) % 180 else box

    if size > limits.FILE_BYTES:
        return f"is over the limit of {limits.FILE_SIZE}", ()
    try:
        with pikepdf.open(path, attempt_recovery=False) as pdf:
            if len(pdf.pages) > limits.PDF_PAGES:
                return TOO_LONG, ()
            pages = tuple(map(size_of, pdf.pages))
    except pikepdf.PasswordError:
        return LOCKED, ()
    except (pikepdf.PdfError, ValueError, TypeError):
        return DAMAGED_PDF, ()
    return ("", pages) if pages and min(map(min, pages)) >= 1 else (DAMAGED_PDF, ())


def _svg_fault(path: Path, size: int) -> str:
    from xml.etree import ElementTree

    if size > limits.FILE_BYTES:
        return f"is over the limit of {limits.FILE_SIZE}"
    try:
        return "" if ElementTree.parse(path).getroot().tag.rpartition("}")[2] == "svg" else DAMAGED
    except (ElementTree.ParseError, ValueError, LookupError):
        return DAMAGED


def _raster_fault(file: BinaryIO) -> str:
    """Closes the file."""
    from PIL import Image, ImageFile

    # Importing WeasyPrint turns this on, and half a picture would then pass for a whole one.
    was_lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with file, warnings.catch_warnings(action="ignore"):
            try:
                image = Image.open(file, formats=FORMATS)
                if image.width * image.height > limits.PIXELS:
                    return TOO_LARGE
                if image.format == "PNG":
                    image.verify()
                else:
                    image.draft("L", (1, 1))
                    image.load()
            except Image.DecompressionBombError:
                return TOO_LARGE
            except (OSError, SyntaxError, ValueError, IndexError, EOFError):
                return DAMAGED
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = was_lenient
    return ""
