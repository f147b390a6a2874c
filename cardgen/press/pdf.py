"""Writes pages as a PDF.

A face is copied in once, however often it is drawn, and nothing undrawn comes along.
"""

import io
import zlib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

import pikepdf
from pikepdf import Dictionary, Name, Object

from cardgen.compose.qr import QUIET_MODULES, Qr
from cardgen.compose.tile import Layer, Lines, Tile, batches_in
from cardgen.geometry import MM_PER_INCH, MM_PER_PIXEL
from cardgen.press.document import Document
from cardgen.typeset.face import FacePage, form_name

POINTS_PER_MM = 72 / MM_PER_INCH
# How far a face may draw outside its area, in its own pixels: descenders, and frames around bleed.
OVERHANG = 12
# A viewer blurs an image's pixels, so a module is eight of them across: one byte.
MODULE_BYTES = bytes.maketrans(b"01", b"\xff\x00")
MOST_KEPT_OPEN = 200


class _Batch(NamedTuple):
    pdf: pikepdf.Pdf
    forms: Object
    ready: dict[FacePage, Object]


class PdfMaker:
    """Keeps batches open from one document to the next."""

    def __init__(self, batches: Mapping[str, bytes], language: str) -> None:
        self.batches, self.language = batches, language
        self._opened: dict[str, _Batch] = {}

    def form(self, art: FacePage) -> Object:
        if art.batch not in self._opened:
            pdf = pikepdf.open(io.BytesIO(self.batches[art.batch]))
            self._opened[art.batch] = _Batch(pdf, pdf.pages[0].Resources.XObject, {})
        _, drawn, ready = self._opened[art.batch]
        if art not in ready:
            form = ready[art] = drawn[f"/{form_name(art.number)}"]
            # The group only served to make WeasyPrint write a form, and printers are slow with
            # transparency.
            del form["/Group"]
            width, height = (side / MM_PER_PIXEL + OVERHANG for side in (art.width, art.height))
            form["/BBox"] = Object.parse(
                b"[%d %d %.2f %.2f]" % (-OVERHANG, -OVERHANG, width, height)
            )
        return ready[art]

    def write(self, document: Document) -> bytes:
        with pikepdf.new() as pdf:
            pages = list(self._pages(document.pages, _Writer(pdf, self)))
            if document.bleed is not None:
                _mark_the_cut(pages, document.bleed * POINTS_PER_MM)
            pdf.Root.Pages.Kids, pdf.Root.Pages.Count = pikepdf.Array(pages), len(pages)
            _add_bookmarks(pdf, [(title, pages[page]) for title, page in document.bookmarks])
            duplex = f"/DuplexFlip{document.flip.title()}Edge" if document.flip else "/Simplex"
            pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=Name(duplex))
            pdf.Root.Lang = self.language
            pdf.docinfo.Title, pdf.docinfo.Creator = document.title, "cardgen"
            streams = pikepdf.ObjectStreamMode.generate
            pdf.save(
                out := io.BytesIO(),
                min_version="1.7",
                deterministic_id=True,
                object_stream_mode=streams,
            )
            return out.getvalue()

    def _pages(self, tiles: list[Tile], writer: "_Writer") -> Iterator[Object]:
        last_use = {name: number for number, tile in enumerate(tiles) for name in batches_in(tile)}
        for number, tile in enumerate(tiles):
            # To open one again for the same document would copy its fonts again.
            if len(self._opened) > MOST_KEPT_OPEN:
                for name in [batch for batch in self._opened if last_use.get(batch, -1) < number]:
                    del self._opened[name]
            yield writer.add_page(tile)


def _mark_the_cut(pages: list[Object], bleed: float) -> None:
    for page in pages:
        width, height = (float(side) for side in page.MediaBox.as_list()[2:])
        page.BleedBox = pikepdf.Array([0, 0, width, height])
        page.TrimBox = pikepdf.Array(
            [round(edge, 3) for edge in (bleed, bleed, width - bleed, height - bleed)]
        )


def _add_bookmarks(pdf: pikepdf.Pdf, bookmarks: list[tuple[str, Object]]) -> None:
    if bookmarks:
        with pdf.open_outline() as outline:
            outline.root.extend(
                pikepdf.OutlineItem(title, pikepdf.Array([page, Name.Fit]))
                for title, page in bookmarks
            )


class _Writer:
    def __init__(self, pdf: pikepdf.Pdf, press: PdfMaker) -> None:
        self.pdf, self.press = pdf, press
        self.objects: dict[FacePage | Qr, tuple[str, Object]] = {}
        self.images: dict[str, Object] = {}
        self.on_page: dict[str, Object] = {}
        self.has_images = cache(lambda batch: b"/Image" in press.batches[batch])

    def add_page(self, tile: Tile) -> Object:
        width, height = (round(side * POINTS_PER_MM, 3) for side in tile.size)
        self.on_page = {}
        # From here on, millimetres from the top left.
        drawing = [
            f"{POINTS_PER_MM:.7f} 0 0 {-POINTS_PER_MM:.7f} 0 {height} cm",
            *self._draw(Layer(tile)),
        ]
        contents = self.pdf.make_stream("\n".join(drawing).encode())
        resources = Dictionary(XObject=Dictionary(self.on_page))
        box = [0, 0, width, height]
        page = Dictionary(
            Type=Name.Page,
            Parent=self.pdf.Root.Pages,
            MediaBox=box,
            Contents=contents,
            Resources=resources,
        )
        return self.pdf.make_indirect(page)

    def _draw(self, layer: Layer) -> Iterator[str]:
        content, x, y, scale, turns, clip = layer
        if isinstance(content, FacePage):
            size = f"{scale * MM_PER_PIXEL:.7f}"
            yield f"q {size} 0 0 {size} {x:.3f} {y:.3f} cm {self._name(content)} Do Q"
        elif isinstance(content, Qr):
            whole, inner, quiet = (
                content.side(scale),
                len(content.rows) * scale,
                QUIET_MODULES * scale,
            )
            yield f"q 1 g {x:.3f} {y:.3f} {whole:.3f} {whole:.3f} re f 0 g"
            yield (
                f"{inner:.3f} 0 0 {-inner:.3f} {x + quiet:.3f} "
                f"{y + quiet + inner:.3f} cm {self._name(content)} Do Q"
            )
        elif isinstance(content, Lines):
            strokes = " ".join(
                "{:.3f} {:.3f} m {:.3f} {:.3f} l".format(*segment) for segment in content.segments
            )
            if strokes:
                yield (
                    f"q 0.12 w {content.grey} G "
                    f"[{'1.5 1.5' if content.dashed else ''}] 0 d "
                    f"{strokes} S Q"
                )
        else:
            width, height = content.size
            turn = ("1 0 0 1", "0 1 -1 0", "-1 0 0 -1", "0 -1 1 0")[turns]
            across, down = ((0, 0), (height, 0), (width, height), (0, width))[turns]
            yield "q {:.3f} {:.3f} {:.3f} {:.3f} re W n".format(*clip) if clip else "q"
            yield f"{turn} {x + across:.3f} {y + down:.3f} cm"
            for part in content.layers:
                yield from self._draw(part)
            yield "Q"

    def _name(self, content: FacePage | Qr) -> str:
        if content not in self.objects:
            made = self._form(content) if isinstance(content, FacePage) else self._mask(content)
            self.objects[content] = f"/X{len(self.objects)}", made
        name, self.on_page[name] = self.objects[content]
        return name

    def _form(self, art: FacePage) -> Object:
        form = self.pdf.copy_foreign(self.press.form(art))
        if self.has_images(art.batch):
            self._share_images(form)
        return form

    def _share_images(self, form: Object) -> None:
        """WeasyPrint names an image after its URL, so the same name in two batches is the same
        image.
        """
        drawn = form.Resources.get("/XObject", Dictionary())
        for name, part in drawn.items():
            if part.get("/Subtype") == Name.Image:
                drawn[name] = self.images.setdefault(name, part)
            elif "/Resources" in part:
                self._share_images(part)

    def _mask(self, qr: Qr) -> Object:
        pixels = b"".join(row.encode().translate(MODULE_BYTES) * 8 for row in qr.rows)
        side = 8 * len(qr.rows)
        mask = Dictionary(Type=Name.XObject, Subtype=Name.Image, ImageMask=True, BitsPerComponent=1)
        mask.Width, mask.Height, mask.Filter = side, side, Name.FlateDecode
        return self.pdf.make_stream(zlib.compress(pixels, 1), mask)
