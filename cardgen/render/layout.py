"""Faces through WeasyPrint, fitted to their areas.

A page costs WeasyPrint as much as a card's text does, so faces are laid out on top of each other on one
very long page, the galley. Each is a transparency group, which WeasyPrint writes as a form XObject of its
own. Only a face that has to continue is laid out on real pages.
"""

import logging
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from markupsafe import escape
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration

from cardgen.diagnostics import Diagnostic, Place, error
from cardgen.model.settings import Size
from cardgen.render.face import Batch, Face
from cardgen.render.fetcher import SITE, GameFetcher
from cardgen.render.fonts import font_rules
from cardgen.render.formats import LARGE_TYPE
from cardgen.render.look import Look
from cardgen.render.templates import Templates

MM_PER_PIXEL = 25.4 / 96
TOLERANCE = 0.05
GALLEY = "@page {size: 2000mm 5000mm} body > section {position: absolute; top: 0; left: 0}"
# No letter takes less room than this, in square millimetres.
LEAST_ROOM_PER_LETTER = 1.5
# These win over any stylesheet: no text may be hidden, and each face must stay one group.
GUARANTEES = """
@page {margin: 0 !important; padding: 0 !important; border: 0 !important; background: none !important}
html, body {margin: 0 !important; padding: 0 !important; border: 0 !important; background: none !important;
  opacity: 1 !important; display: block !important}
body > section {opacity: 0.5 !important; display: block !important; margin: 0 !important; z-index: 0 !important;
  height: auto !important; max-height: none !important; box-sizing: border-box !important; float: none !important}
"""
NO_CLIPPING = """
* {text-overflow: clip !important; max-lines: none !important; continue: auto !important;
  block-ellipsis: none !important; clip: auto !important; overflow: visible !important}
"""


class Attempt(NamedTuple):
    """A face at one size: the page each part is on, its number there, and its height."""

    parts: list[tuple[Any, int, float]]

    @property
    def height(self) -> float:
        return sum(height for _, _, height in self.parts)


class Complaints(logging.Handler):
    """WeasyPrint tells of missing letters and unreadable images only in its log."""

    def __init__(self) -> None:
        super().__init__()
        self.records: list[logging.LogRecord] = []
        logging.getLogger("weasyprint").addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)

    def take(self) -> list[logging.LogRecord]:
        taken, self.records = self.records, []
        return taken


COMPLAINTS = Complaints()


class Layout:
    def __init__(self, look: Look) -> None:
        self.look = look
        self.templates = Templates(look)
        self.fonts = FontConfiguration()
        self.fetcher = GameFetcher(look)
        self.images: dict[str, Any] = {}
        self.styles, self.style_problems = [], []
        colours = f":root {{--accent: {look.theme['accent']}; --ink: {look.theme['ink']}}}"
        self._add_style("", string=font_rules(look) + colours + GUARANTEES + NO_CLIPPING * look.is_customised)
        for name in ("base.css", f"{look.theme['name']}.css", "style.css"):
            if (own := f"templates/{name}") in look.own_files:
                self._add_style(own, url=f"{SITE}/{own}")
            elif name != "style.css":
                self._add_style("", url=f"{SITE}/cardgen/{name}")

    def _add_style(self, file: str, **source: str) -> None:
        self.styles.append(
            CSS(**source, base_url=source.get("url", SITE), font_config=self.fonts, url_fetcher=self.fetcher)
        )
        self.style_problems += self._refusals(file)
        for record in COMPLAINTS.take():
            if "Failed to load" not in record.msg and "cannot be loaded" not in record.msg:
                line = next((value for value in record.args or () if isinstance(value, int)), 0)
                self.style_problems.append(Diagnostic("warning", record.getMessage(), Place(file, line)))

    def _refusals(self, file: str) -> list[Diagnostic]:
        refused, self.fetcher.refused = self.fetcher.refused, []
        hint = "templates and pictures may use only images, fonts and styles in the game's templates/, images/, fonts/"
        return [error(f'cannot use "{name[:200]}"', Place(file), hint) for name in dict.fromkeys(refused)]

    def typeset(self, faces: Sequence[Face]) -> Batch:
        filled = [self.templates.fill(face.template, face.data) for face in faces]
        if mistakes := [html for html in filled if isinstance(html, Diagnostic)]:
            return Batch(b"", [[] for _ in faces], mistakes, set())
        self.images.clear()
        self.html = dict(zip(faces, map(str, filled), strict=True))
        fitted = self._fit(faces)
        # Forms are numbered as they are drawn: page by page, face by face.
        first_on_page: dict[Any, int] = {}
        forms = 0
        for page in dict.fromkeys(page for attempt in fitted.values() for page, _, _ in attempt.parts):
            first_on_page[page] = forms
            forms += sum(anchor.startswith("cardgen-face-") for anchor in page.anchors)
        pages = [
            [(first_on_page[page] + number, round(height, 3)) for page, number, height in fitted[face].parts]
            if face in fitted
            else []
            for face in faces
        ]
        pdf = self.document.copy(list(first_on_page)).write_pdf() if first_on_page else b""
        records = COMPLAINTS.take()
        missing = {
            str(record.args[0]) for record in records if ".notdef" in record.msg and isinstance(record.args, tuple)
        }
        return Batch(pdf, pages, [*self.style_problems, *self._refusals("")], missing)

    def _fit(self, faces: Sequence[Face]) -> dict[Face, Attempt]:
        """Each face at the largest size that needs no more pages than the smallest would."""
        fitted: dict[Face, Attempt] = {}
        on_galley = {face: face.sizes[0] for face in faces if not _surely_overflows(face)}
        on_pages = {face: (face.sizes[-1], 1) for face in faces if face not in on_galley and face.more}
        while on_galley:
            attempts, tried, on_galley = self._galley(on_galley), on_galley, {}
            for face, attempt in attempts.items():
                size = tried[face]
                if len(attempt.parts) == 1 and attempt.height <= face.area.height + TOLERANCE:
                    fitted[face] = attempt
                    continue
                # Height falls at most with the square of the size, so no size passed over here could fit.
                heights = {other: attempt.height * (other / size) ** 2 for other in face.sizes if other <= size}
                pages = {other: _pages_needed(face, height) for other, height in heights.items()}
                hopeful = [other for other in pages if other < size and pages[other] == 1]
                if hopeful and len(attempt.parts) == 1:
                    on_galley[face] = hopeful[0]
                elif face.more:
                    fewest = min(pages.values())
                    on_pages[face] = (next(other for other in pages if pages[other] == fewest), fewest)
        for face, (size, fewest) in on_pages.items():
            attempt = self._pages(face, size)
            if len(attempt.parts) > fewest and size > face.sizes[-1]:
                smallest = self._pages(face, face.sizes[-1])
                attempt = smallest if len(smallest.parts) < len(attempt.parts) else attempt
            if all(height <= page.height * MM_PER_PIXEL + TOLERANCE for page, _, height in attempt.parts):
                fitted[face] = attempt
        return fitted

    def _galley(self, sizes: dict[Face, float]) -> dict[Face, Attempt]:
        sections = [
            self._section(face, number, f"font-size:{size}pt;width:{face.area.width}mm")
            for number, (face, size) in enumerate(sizes.items())
        ]
        return dict(zip(sizes, self._render(GALLEY, sections), strict=True))

    def _pages(self, face: Face, size: float) -> Attempt:
        def sized(selector: str, area: Size) -> str:
            return f"@page {selector} {{size: {area.width}mm {area.height}mm}}"

        style = sized("", face.more or face.area) + sized(":first", face.area)
        return self._render(style, [self._section(face, 0, f"font-size:{size}pt")])[0]

    def _section(self, face: Face, number: int, style: str) -> str:
        classes = face.template + " large" * (face.sizes[-1] >= LARGE_TYPE)
        return f'<section id="cardgen-face-{number}" class="{classes}" style="{style}">{self.html[face]}</section>'

    def _render(self, style: str, sections: list[str]) -> list[Attempt]:
        source = f'<html lang="{escape(self.look.game["language"])}"><style>{style}</style><body>{"".join(sections)}'
        html = HTML(string=source, base_url=f"{SITE}/templates/", url_fetcher=self.fetcher)
        self.document = html.render(self.fonts, stylesheets=self.styles, cache=self.images)
        attempts = [Attempt([]) for _ in sections]
        for page in self.document.pages:
            prefix = "cardgen-face-"
            found = sorted(
                (int(name[len(prefix) :]), box[3]) for name, box in page.anchors.items() if name.startswith(prefix)
            )
            for position, (number, bottom) in enumerate(found):
                attempts[number].parts.append((page, position, bottom * MM_PER_PIXEL))
        return attempts


def _surely_overflows(face: Face) -> bool:
    return len(face.data) > 5000 and len(face.data) * LEAST_ROOM_PER_LETTER > 6 * face.area.width * face.area.height


def _pages_needed(face: Face, height: float) -> int:
    more = face.more or face.area
    return 1 + math.ceil(max(0, height - face.area.height) * face.area.width / more.width / more.height)
