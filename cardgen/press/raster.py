"""Tiles as pixels, drawn from the same PDF that a printer would get."""

import io

import pypdfium2
from PIL import Image

from cardgen.compose.tile import Tile
from cardgen.press.document import Document
from cardgen.press.pdf import PdfMaker


def png_of(tile: Tile, press: PdfMaker, pixels_across: int) -> bytes:
    """Only ever call this from one thread: pdfium is not thread-safe."""
    with pypdfium2.PdfDocument(press.write(Document("", "", [tile], [], ""))) as document:
        scale = pixels_across / document[0].get_width()
        bitmap = document[0].render(scale, rev_byteorder=True)
        image: Image.Image = bitmap.to_pil()
        image.save(out := io.BytesIO(), "PNG", compress_level=1, dpi=(72 * scale, 72 * scale))
        bitmap.close()
    return out.getvalue()
