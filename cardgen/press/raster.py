"""Tiles as pixels, drawn from the same PDF that a printer would get."""

import io

import pypdfium2
from PIL import Image

from cardgen.compose.tile import Tile
from cardgen.press.document import Document
from cardgen.press.pdf import PdfMaker


def png_of(tile: Tile, press: PdfMaker, pixels_across: int, dpi: float = 0) -> bytes:
    """Only ever call this from one thread: pdfium is not thread-safe."""
    with pypdfium2.PdfDocument(press.write(Document("", "", [tile], [], ""))) as document:
        scale = pixels_across / document[0].get_width()
        bitmap = document[0].render(scale, rev_byteorder=True)
        # pdfium rounds up, so the least error in a float would add a row or a column.
        down = round(pixels_across * tile.size.height / tile.size.width)
        image: Image.Image = bitmap.to_pil().crop((0, 0, pixels_across, min(down, bitmap.height)))
        image.save(out := io.BytesIO(), "PNG", compress_level=1, dpi=(dpi or 72 * scale,) * 2)
        bitmap.close()
    return out.getvalue()
