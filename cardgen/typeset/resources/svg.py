"""An SVG as pixels, so that what it hides off its edge or behind a shape stays out of the PDF."""

from base64 import b64encode
from typing import Any
from xml.etree import ElementTree

import pypdfium2
from markupsafe import Markup
from weasyprint import HTML

from cardgen.typeset.layout.weasy import LOG, is_fetch_failure, is_svg_failure, missing_letters
from cardgen.typeset.resources.bitmaps import as_png

SIZING_ATTRIBUTES = ("width", "height", "preserveAspectRatio")
PAGE = Markup(
    "<style>@page {{size: {width}px {height}px; margin: 0}} body "
    "{{margin: 0}} img {{display: block; {size}}}</style>"
    '<img id="picture" src="{url}">'
)
ROOM_TO_MEASURE = 1000


class Undrawable(Exception):
    """Its arguments are a message and a hint."""


def flattened(svg: bytes, url: str, pixels: int, fetcher: Any, fonts: Any) -> bytes:
    """An SVG that takes the same room and holds one bitmap.

    `fetcher` gives the original for `url`.
    """

    def laid_out(width: float, height: float, size: str = "") -> Any:
        page = PAGE.format(width=width, height=height, size=size, url=url)
        return HTML(string=page, url_fetcher=fetcher).render(fonts)

    earlier = LOG.take()
    try:
        *_, width, height = laid_out(ROOM_TO_MEASURE, ROOM_TO_MEASURE).pages[0].anchors["picture"]
        pdf = laid_out(width, height, f"width: {width}px; height: {height}px").write_pdf()
    except Exception as failure:  # A strange SVG can make WeasyPrint raise anything.
        raise Undrawable(
            f"this picture cannot be drawn: {failure!r:.200}", "export it as a PNG"
        ) from None
    finally:
        records, LOG.records = LOG.records, earlier
    if not (width and height) or any(
        is_svg_failure(record) or is_fetch_failure(record) for record in records
    ):
        message = (
            "this picture cannot be drawn: it is damaged, or links to a file that cannot be used"
        )
        raise Undrawable(message, "export it as a PNG")
    if missing_letters(records):
        raise Undrawable(
            "this picture has letters that no font can print",
            "in your drawing program, turn its text into paths (outlines), and save it again",
        )
    png = _rasterised(pdf, pixels)
    return _wrapped(png, width, height, ElementTree.fromstring(svg))


def _rasterised(pdf: bytes, pixels: float) -> bytes:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        bitmap = page.render(
            pixels / max(page.get_size()), fill_color=(255, 255, 255, 0), rev_byteorder=True
        )
        return as_png(bitmap.to_pil().copy())


def _wrapped(png: bytes, width: float, height: float, original: ElementTree.Element) -> bytes:
    sizing = {name: value for name, value in original.items() if name in SIZING_ATTRIBUTES}
    root = ElementTree.Element(
        "svg", sizing, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}"
    )
    link = "data:image/png;base64," + b64encode(png).decode()
    ElementTree.SubElement(
        root, "image", href=link, width=str(width), height=str(height), preserveAspectRatio="none"
    )
    wrapped: bytes = ElementTree.tostring(root)
    return wrapped
