"""Pictures as a PDF may hold them: only what shows, and no larger than print needs."""

import io
import zlib
from functools import lru_cache
from hashlib import sha256
from math import ceil
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from PIL import Image, ImageOps

Image.MAX_IMAGE_PIXELS = 100_000_000
# Out of 255. A soft eraser leaves this much behind, which no printer shows.
FAINTEST_VISIBLE = 12
CLEAR = (255, 255, 255, 0)
MOST_COLOURS_IN_A_DRAWING = 4096


@lru_cache(maxsize=64)
def print_ready(path: Path, _version: str, pixels: int) -> tuple[bytes, str]:
    """The picture upright, at most `pixels` across and without metadata; and its media type."""
    return _print_ready(path, pixels, ())


@lru_cache(maxsize=64)
def picture_in_workbook(
    path: Path, version: str, member: str, crop: tuple[int, ...], pixels: int
) -> tuple[bytes, str]:
    """As `print_ready`, less the thousandths that `crop` cuts from left, top, right and bottom."""
    try:
        with ZipFile(path) as workbook:
            content = workbook.read(member)
    except (BadZipFile, KeyError) as failure:
        raise ValueError(path) from failure
    # If the workbook was saved since it was read, another picture may have this name by now.
    if not version.startswith(sha256(content).hexdigest()):
        raise ValueError(path)
    return _print_ready(io.BytesIO(content), pixels, crop)


def _print_ready(file: Path | io.BytesIO, pixels: int, crop: tuple[int, ...]) -> tuple[bytes, str]:
    with Image.open(file, formats=["PNG", "JPEG", "WEBP"]) as opened:
        is_photo = opened.format != "PNG"
        shrink = 1 if crop else min(1, pixels / max(opened.size))
        opened.draft(
            "RGB", (max(1, int(opened.width * shrink)), max(1, int(opened.height * shrink)))
        )
        image = ImageOps.exif_transpose(opened)
    if crop:
        left, top, right, bottom = (
            ceil(side * cut / 1000) for side, cut in zip(image.size * 2, crop, strict=True)
        )
        right, bottom = max(image.width - right, left + 1), max(image.height - bottom, top + 1)
        image = image.crop((left, top, right, bottom))
    if image.mode.startswith("I"):  # 16 bits would print black
        image = image.point(lambda level: level / 257)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((pixels, pixels), Image.Resampling.BICUBIC)
    return _packed(image, is_photo)


@lru_cache(maxsize=8)
def page_of_pdf(path: Path, _version: str, number: int, pixels: int) -> tuple[bytes, str]:
    """As pixels, so that nothing goes in but what a viewer shows: no covered text, no comments."""
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(path) as pdf:
            pdf.init_forms()
            page = pdf[number]
            image = page.render(pixels / max(page.get_size())).to_pil().convert("RGB")
    except pypdfium2.PdfiumError as failure:
        raise ValueError(path) from failure
    red, green, blue = (channel.tobytes() for channel in image.split())
    return _packed(image.getchannel("R") if red == green == blue else image, is_photo=False)


def _packed(image: Image.Image, is_photo: bool) -> tuple[bytes, str]:
    image.info.clear()
    if image.mode == "RGB" and (is_photo or image.getcolors(MOST_COLOURS_IN_A_DRAWING) is None):
        image.save(buffer := io.BytesIO(), "JPEG", quality=88)
        return buffer.getvalue(), "image/jpeg"
    return as_png(image), "image/png"


def as_png(image: Image.Image) -> bytes:
    """Erasing only makes pixels transparent, so their colour is cleared here."""
    if image.mode == "RGBA":
        image.paste(
            CLEAR, mask=image.getchannel("A").point(lambda alpha: 255 * (alpha < FAINTEST_VISIBLE))
        )
    # WeasyPrint packs every PNG again, so the quickest packing will do.
    image.save(buffer := io.BytesIO(), "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    return buffer.getvalue()
