"""Tiles as pixels, drawn from the same PDF that a printer would get."""

import io

import pypdfium2
from PIL import Image

from cardgen.compose.tile import Tile
from cardgen.press.document import Document
from cardgen.press.pdf import PdfMaker


def png_of(tile: Tile, press: PdfMaker, dpi: float) -> bytes:
    """Only ever call this from one thread: pdfium is not thread-safe."""
    with pypdfium2.PdfDocument(press.write(Document("", "", [tile], [], ""))) as document:
        bitmap = document[0].render(dpi / 72, rev_byteorder=True)
        image: Image.Image = bitmap.to_pil()
        image.save(out := io.BytesIO(), "PNG", compress_level=1, dpi=(dpi, dpi))
        bitmap.close()
    return out.getvalue()
