"""The printer test page."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.diagnostics import error
from cardgen.model.game import Game
from cardgen.model.labels import default_labels
from cardgen.model.settings import PrintSettings, Size, Theme
from cardgen.pipeline.building import planned_pdfs
from cardgen.pipeline.editions import Outcome, typeset
from cardgen.pipeline.result import Pdf, Result
from cardgen.press.backs import behind
from cardgen.press.document import Document, paper_for
from cardgen.press.grid import Cell
from cardgen.press.output import CALIBRATION, Output
from cardgen.render.face import Box, face
from cardgen.render.look import look_of
from cardgen.render.tile import Layer, Tile
from cardgen.render.typesetter import Composing, Typesetter
from cardgen.render.workers import Workers
from cardgen.rules import RULESETS
from cardgen.rules.words import Words
from cardgen.sources.printing import read_overrides
from cardgen.sources.report import Report

AREA = Size(130, 190)


def calibrate(out: Path, overrides: Mapping[str, str]) -> Result:
    settings, problems = read_overrides(overrides)
    if problems:
        return Result(problems)
    rules = next(iter(RULESETS.values()))
    words, nowhere = Words(default_labels(rules), {}), Path(__file__).parent
    game = Game(folder=nowhere, name="", rules=rules, words=words, theme=Theme("plain"), printing={}, entries=[])
    look, output = look_of(game, Report()), Output(out)
    with Workers() as workers:
        job = _test_page(settings._replace(backs="duplex"))
        documents, problems = typeset(game, job, Typesetter(look, output.cache, workers))
    for document in documents:
        problems += output.write(planned_pdfs([document], game, look, output.cache), CALIBRATION)
    return Result(problems, [Pdf(out / one.path, len(one.pages), one.paper, one.flip) for one in documents])


def _test_page(settings: PrintSettings) -> Composing[Outcome[Document]]:
    paper = settings.paper.size
    if not settings.printable.holds(AREA):
        return [], [error(f"the test page needs {AREA}, and this paper has {settings.printable}")]
    x, y = settings.back_offset
    view = {"flip": settings.flip, "x": x, "y": y, "width": AREA.width, "height": AREA.height}
    sides = yield [face("calibrate", view | {"side": side}, AREA, (10.5,)) for side in ("front", "back")]
    front, back = (Tile(AREA, (Layer(pages[0]),)) for pages in sides)
    cell = Cell(Box((paper.width - AREA.width) / 2, (paper.height - AREA.height) / 2, *AREA))
    # Upright on its own page, whatever the flip: the offset is measured along that page's own axes.
    layers = Layer(front, cell.box.x, cell.box.y), behind(cell, back, settings)._replace(turns=0)
    pages = [Tile(paper, (layer,)) for layer in layers]
    return [Document(f"{CALIBRATION[0]}/calibrate.pdf", "Printer test page", pages, [], *paper_for(settings))], []
