"""The printer test page."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.compose.tile import Layer, Tile
from cardgen.diagnostics import error
from cardgen.geometry import Box
from cardgen.load.settings.printing import read_overrides
from cardgen.model.settings import PrintSettings, Theme
from cardgen.pieces.calibration import AREA, back_variables, front_variables
from cardgen.pieces.piece import PRINTER
from cardgen.pipeline.file_renderer import FileRenderer
from cardgen.pipeline.result import Result, written
from cardgen.pipeline.typesetting import theme_variables
from cardgen.press.backs import behind
from cardgen.press.document import Document, paper_for
from cardgen.press.grid import Cell
from cardgen.press.output import CALIBRATION, Output
from cardgen.typeset.face import face
from cardgen.typeset.render_style import make_render_style
from cardgen.typeset.typesetter import Composing, Typesetter
from cardgen.typeset.workers.pool import WorkerPool

TYPE_SIZE = 10.5


def calibrate(out: Path, overrides: Mapping[str, str]) -> Result:
    settings, problems = read_overrides(overrides)
    if problems:
        return Result(problems)
    if not settings.printable.holds(AREA):
        message = f"the test page needs {AREA}, but there is room for only {settings.printable}"
        return Result([error(message)])
    render_style, output = (
        make_render_style(theme_variables(Theme("plain")), labels={}),
        Output(out),
    )
    with WorkerPool() as workers:
        typesetter = Typesetter(render_style, output.cache, workers)
        document = typesetter.run(_test_page(settings._replace(backs="duplex")))
    if not document:
        return Result(typesetter.problems)
    renderer = FileRenderer({document.path: document}, render_style, output.cache.batches)
    problems = output.write(renderer.planned(), CALIBRATION)
    return Result(problems, written([document], out))


def _test_page(settings: PrintSettings) -> Composing[Document]:
    paper, (x, y) = settings.paper.size, settings.back_offset
    variables = {"flip": settings.flip, "x": x, "y": y, **AREA._asdict()}
    sides = yield [
        face("calibrate", variables | side, AREA, (TYPE_SIZE,), audience=PRINTER)
        for side in (front_variables(), back_variables(x, y))
    ]
    front, back = (Tile(AREA, (Layer(pages[0]),)) for pages in sides)
    cell = Cell(Box((paper.width - AREA.width) / 2, (paper.height - AREA.height) / 2, *AREA))
    # Upright whatever the flip: the offset is measured along that page's own axes.
    layers = Layer(front, cell.box.x, cell.box.y), behind(cell, back, settings)._replace(turns=0)
    pages = [Tile(paper, (layer,)) for layer in layers]
    path = f"{CALIBRATION[0]}/calibrate.pdf"
    return Document(path, "Printer test page", pages, [], *paper_for(settings))
