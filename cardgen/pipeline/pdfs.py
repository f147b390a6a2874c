"""Documents into PDFs: in this process, or on the workers if there are many pages."""

from collections.abc import Collection, Mapping
from functools import cache, partial
from typing import TYPE_CHECKING

from cardgen.compose.tile import batches_in
from cardgen.press.document import Document
from cardgen.press.output import Planned
from cardgen.text import digest
from cardgen.typeset.cache import Cache
from cardgen.typeset.face import to_json
from cardgen.typeset.look import Look
from cardgen.typeset.pool import WorkerPool

if TYPE_CHECKING:
    from cardgen.press.pdf import PdfMaker

# Below this, loading the PDF library in each worker costs more than they save.
FEWEST_PAGES_FOR_WORKERS = 400


def planned_pdfs(documents: list[Document], look: Look, faces: Cache) -> dict[str, Planned]:
    press = cache(lambda: _new_press(faces.batches, look.language))

    def write(document: Document) -> bytes:
        return press().write(document)

    return {
        one.path: Planned(digest(to_json([look.fingerprint, one]).encode()), partial(write, one))
        for one in documents
    }


def written_by_workers(
    documents: list[Document], look: Look, faces: Cache, workers: WorkerPool, due: Collection[str]
) -> dict[str, bytes]:
    """Those that are due, if it is worth it. Any that a worker fails at is left out."""
    wanted = sorted((one for one in documents if one.path in due), key=lambda one: -len(one.pages))
    if sum(len(one.pages) for one in wanted[1:]) < FEWEST_PAGES_FOR_WORKERS:
        return {}

    def batches_of(document: Document) -> dict[str, bytes]:
        return {name: faces.batches[name] for page in document.pages for name in batches_in(page)}

    pdfs = workers.run([partial(_write, one, batches_of(one), look.language) for one in wanted])
    return {one.path: pdf for one, pdf in zip(wanted, pdfs, strict=True) if isinstance(pdf, bytes)}


def _write(document: Document, batches: Mapping[str, bytes], language: str) -> bytes:
    press = _workers_press(language)
    press.batches = batches
    return press.write(document)


@cache
def _workers_press(language: str) -> "PdfMaker":
    return _new_press({}, language)


def _new_press(batches: Mapping[str, bytes], language: str) -> "PdfMaker":
    from cardgen.press.pdf import PdfMaker

    return PdfMaker(batches, language)
