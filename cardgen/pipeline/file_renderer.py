"""Documents into PDFs and tiles into PNGs: in this process, or on the workers if there are many."""

from collections.abc import Callable, Collection, Mapping
from functools import cache, partial
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TYPE_CHECKING

from cardgen.compose.tile import Tile, batches_in
from cardgen.press.document import Document
from cardgen.press.export.decks import Bitmap
from cardgen.press.output import PlannedFile
from cardgen.text import digest
from cardgen.typeset.face import to_json
from cardgen.typeset.render_style import RenderStyle
from cardgen.typeset.typesetter import Progress
from cardgen.typeset.workers.pool import WorkerPool

if TYPE_CHECKING:
    from cardgen.press.pdf import PdfMaker

Drawing = Document | Bitmap
# In milliseconds, roughly. A worker must first load the PDF library.
PAGE_COST, MEGAPIXEL_COST, WORTH_SHARING = 1, 25, 400


class FileRenderer:
    def __init__(
        self, files: Mapping[str, Drawing], render_style: RenderStyle, batches: dict[str, bytes]
    ) -> None:
        """`files` are by their paths."""
        self.files, self.render_style, self.batches = files, render_style, batches

    def planned(self) -> dict[str, PlannedFile]:
        press = cache(lambda: _new_press(self.batches, self.render_style.language))
        return {
            path: PlannedFile(
                digest(to_json([self.render_style.fingerprint, file]).encode()),
                partial(lambda file: _made(file, press()), file),
            )
            for path, file in self.files.items()
        }

    def on_workers(
        self, workers: WorkerPool, due: Collection[str], progress: Progress | None = None
    ) -> dict[str, Callable[[], bytes]]:
        """Those that are due, if that is worth it. Any that a worker fails at is left out."""
        costs = {path: _cost(self.files[path]) for path in due if path in self.files}
        paths = sorted(costs, key=lambda path: -costs[path])
        if (cost := sum(costs[path] for path in paths[1:])) < WORTH_SHARING:
            return {}
        workers.grow_to(1 + int(cost / WORTH_SHARING))
        finished: list[int] = []

        def advance(index: int | None) -> None:
            if progress and index is not None:
                finished.append(index)
                progress(len(finished), len(paths))

        calls = [
            partial(_made_by_a_worker, file, self._batches_of(file), self.render_style.language)
            for file in map(self.files.__getitem__, paths)
        ]
        made = zip(paths, workers.run(calls, advance), strict=True)
        return {path: file.read_bytes for path, file in made if isinstance(file, Path)}

    def _batches_of(self, file: Drawing) -> dict[str, bytes]:
        tiles: list[Tile] = file.pages if isinstance(file, Document) else [file.tile]
        return {name: self.batches[name] for tile in tiles for name in batches_in(tile)}


def _cost(file: Drawing) -> float:
    if isinstance(file, Document):
        return PAGE_COST * len(file.pages)
    width, height = file.tile.size
    return MEGAPIXEL_COST * file.pixels_across**2 * height / width / 1e6


def _made(file: Drawing, press: "PdfMaker") -> bytes:
    if isinstance(file, Document):
        return press.write(file)
    from cardgen.press.raster import png_of

    return png_of(file.tile, press, file.pixels_across, file.dpi)


def _made_by_a_worker(file: Drawing, batches: Mapping[str, bytes], language: str) -> Path:
    """Into the pool's own folder, so that no process holds all of a large game's files."""
    press = _workers_press(language)
    press.batches = batches
    with NamedTemporaryFile(delete=False) as made:
        made.write(_made(file, press))
    return Path(made.name)


@cache
def _workers_press(language: str) -> "PdfMaker":
    return _new_press({}, language)


def _new_press(batches: Mapping[str, bytes], language: str) -> "PdfMaker":
    from cardgen.press.pdf import PdfMaker

    return PdfMaker(batches, language)
