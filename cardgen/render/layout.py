"""Faces through WeasyPrint.

A page costs WeasyPrint as much as a card's text does, so faces are laid out on top of each other on one
very long page, the galley. Each is a transparency group, which WeasyPrint writes as a form XObject of its
own. Only a face that has to continue is laid out on real pages.
"""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import escape
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration

from cardgen.diagnostics import Diagnostic, Place, error, warning
from cardgen.model.settings import Size
from cardgen.render.face import MM_PER_PIXEL, Batch, Face
from cardgen.render.fetcher import SITE, GameFetcher
from cardgen.render.fitting import Part, fit
from cardgen.render.fonts import font_rules
from cardgen.render.formats import LARGE_TYPE
from cardgen.render.look import Look
from cardgen.render.markup import quick_to_lay_out
from cardgen.render.templates import Templates

ANCHOR = "cardgen-face-"
GALLEY = "@page {size: 2000mm 5000mm} body > section {position: absolute; top: 0; left: 0}"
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


class Complaints(logging.Handler):
    """WeasyPrint tells of missing letters and unknown styles only in its log."""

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
        self.styles: list[CSS] = []
        self.style_problems: list[Diagnostic] = []
        colours = f":root {{--accent: {look.theme['accent']}; --ink: {look.theme['ink']}}}"
        self._add_style(
            "", string=font_rules(look) + colours + GUARANTEES + (NO_CLIPPING if look.is_customised else "")
        )
        for name in ("base.css", f"{look.theme['name']}.css", "style.css"):
            if (own := f"templates/{name}") in look.own_files:
                self._add_style(own, url=f"{SITE}/{own}")
            elif name != "style.css":
                self._add_style("", url=f"{SITE}/cardgen/{name}")

    def _add_style(self, file: str, **source: str) -> None:
        base = source.get("url", SITE)
        self.styles.append(CSS(**source, base_url=base, font_config=self.fonts, url_fetcher=self.fetcher))
        self.style_problems += self._refusals(file)
        for record in COMPLAINTS.take():
            if "Failed to load" not in record.msg and "cannot be loaded" not in record.msg:
                line = next((value for value in record.args or () if isinstance(value, int)), 0)
                self.style_problems.append(warning(record.getMessage(), Place(file, line)))

    def _refusals(self, file: str) -> list[Diagnostic]:
        refused, self.fetcher.refused = self.fetcher.refused, []
        hint = "templates and pictures may use only images, fonts and styles in the game's templates/, images/, fonts/"
        return [error(f'cannot use "{name[:200]}"', Place(file), hint) for name in dict.fromkeys(refused)]

    def typeset(self, faces: Sequence[Face]) -> Batch:
        filled = [self.templates.fill(face.template, face.data) for face in faces]
        if mistakes := [html for html in filled if isinstance(html, Diagnostic)]:
            return Batch.failed(faces, *mistakes)
        self.images.clear()
        self.html = {face: quick_to_lay_out(str(html), face) for face, html in zip(faces, filled, strict=True)}
        fitted = fit(faces, self._on_galley, self._on_pages)
        # Forms are numbered as they are drawn: page by page, face by face.
        first_on_page: dict[Any, int] = {}
        forms = 0
        for page in dict.fromkeys(part.page for parts in fitted.values() for part in parts):
            first_on_page[page] = forms
            forms += sum(anchor.startswith(ANCHOR) for anchor in page.anchors)
        pages = [
            [(first_on_page[part.page] + part.position, round(part.height, 3)) for part in fitted.get(face, ())]
            for face in faces
        ]
        pdf = self.document.copy(list(first_on_page)).write_pdf() if first_on_page else b""
        undrawn = (record.args for record in COMPLAINTS.take() if ".notdef" in record.msg)
        missing = {str(arguments[0]) for arguments in undrawn if isinstance(arguments, tuple)}
        return Batch(pdf, pages, [*self.style_problems, *self._refusals("")], missing)

    def _on_galley(self, sizes: Mapping[Face, float]) -> list[list[Part]]:
        def style(face: Face, size: float) -> str:
            height = f";min-height:{face.area.height}mm" if face.is_drawing else ""
            return f"font-size:{size}pt;width:{face.area.width}mm{height}"

        return self._render(GALLEY, {face: style(face, size) for face, size in sizes.items()})

    def _on_pages(self, face: Face, size: float, reserve: float) -> list[Part]:
        def sized(selector: str, area: Size) -> str:
            return f"@page {selector} {{size: {area.width}mm {max(area.height - reserve, 1)}mm}}"

        pages = sized("", face.more or face.area) + sized(":first", face.area)
        return self._render(pages, {face: f"font-size:{size}pt"})[0]

    def _render(self, page_style: str, styles: Mapping[Face, str]) -> list[list[Part]]:
        # A class is parsed once, and a style attribute for each face.
        classes = {style: f"cardgen-{number}" for number, style in enumerate(dict.fromkeys(styles.values()))}
        rules = page_style + "".join(f".{name} {{{style}}}" for style, name in classes.items())
        sections = ""
        for number, (face, style) in enumerate(styles.items()):
            states = {"large": face.sizes[-1] >= LARGE_TYPE, "untagged": 'class="tag' not in self.html[face]}
            names = " ".join([face.template, classes[style], *(name for name in states if states[name])])
            sections += f'<section id={ANCHOR}{number} class="{names}">{self.html[face]}</section>'
        source = f'<html lang="{escape(self.look.game["language"])}"><style>{rules}</style><body>{sections}'
        html = HTML(string=source, base_url=f"{SITE}/templates/", url_fetcher=self.fetcher)
        self.document = html.render(self.fonts, stylesheets=self.styles, cache=self.images)
        parts: list[list[Part]] = [[] for _ in styles]
        for page in self.document.pages:
            bottoms = {
                int(name.removeprefix(ANCHOR)): box[3] for name, box in page.anchors.items() if name.startswith(ANCHOR)
            }
            for position, number in enumerate(sorted(bottoms)):
                parts[number].append(Part(page, position, bottoms[number] * MM_PER_PIXEL, page.height * MM_PER_PIXEL))
        return parts
