"""Faces through WeasyPrint.

A page costs WeasyPrint as much as a card's text does, so faces are laid out on top of each other on one
very long page, the galley. Each is a transparency group, which WeasyPrint writes as a form XObject of its
own. Only a face that has to continue is laid out on real pages.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from markupsafe import escape
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration

from cardgen.diagnostics import Diagnostic, Place, error, has_errors, warning
from cardgen.model.settings import Size
from cardgen.render import weasy
from cardgen.render.appearance import Appearances
from cardgen.render.face import MM_PER_PIXEL, SMALLEST_TYPE, Batch, Face
from cardgen.render.fetcher import SITE, GameFetcher
from cardgen.render.fitting import Part, fit
from cardgen.render.fonts import font_rules
from cardgen.render.formats import LARGE_TYPE
from cardgen.render.look import Look
from cardgen.render.markup import quick_to_lay_out, with_fences_sized
from cardgen.render.own_letters import OwnLetters
from cardgen.render.templates import Templates

ANCHOR = "cardgen-face-"
GALLEY = "@page {size: 2000mm 5000mm} body > section {position: absolute; top: 0; left: 0}"
# These win over any stylesheet: no text may be hidden, and each face must stay one group.
GUARANTEES = """
@page {margin: 0 !important; padding: 0 !important; border: 0 !important; background: none !important}
html, body {margin: 0 !important; padding: 0 !important; border: 0 !important; background: none !important;
  opacity: 1 !important; display: block !important}
body > section {display: block !important; margin: 0 !important; z-index: 0 !important;
  height: auto !important; max-height: none !important; box-sizing: border-box !important; float: none !important}
pre {white-space: pre-wrap}
.verse {display: block; padding-left: 1em; text-indent: -1em}
"""
NO_CLIPPING = """
* {text-overflow: clip !important; max-lines: none !important; continue: auto !important;
  block-ellipsis: none !important; clip: auto !important; overflow: visible !important}
"""
FONT_FAILURE = error(
    "the theme's fonts cannot be loaded",
    hint="look for a damaged file in the game's fonts/ or a full disk; otherwise install cardgen again",
)


class Layout:
    def __init__(self, look: Look) -> None:
        self.look = look
        self.templates = Templates(look)
        self.fonts = FontConfiguration()
        self.fetcher = GameFetcher(look, self.fonts)
        self.own_letters = OwnLetters(look)
        self.appearances = Appearances(look, self.own_letters)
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
        for problem in self.fetcher.take_problems():
            self.style_problems.append(problem._replace(place=Place(problem.place.file or file)))
        for record in weasy.LOG.take():
            if weasy.is_font_failure(record) and not file:
                self.style_problems.append(FONT_FAILURE)
            elif not weasy.is_fetch_failure(record):
                line = next((value for value in record.args or () if isinstance(value, int)), 0)
                self.style_problems.append(warning(record.getMessage(), Place(file, line)))

    def typeset(self, faces: Sequence[Face]) -> Batch:
        filled = [self.templates.fill(face.template, face.data) for face in faces]
        problems = [*self.style_problems, *(html for html in filled if isinstance(html, Diagnostic))]
        if has_errors(problems):
            return Batch.failed(faces, *problems)
        self.images.clear()
        self.html = {
            face: self.own_letters.steered(quick_to_lay_out(str(html), face))
            for face, html in zip(faces, filled, strict=True)
        }
        fitted = fit(faces, self._on_galley, self._on_pages)
        # Numbered in the order in which they are drawn.
        on_pages: dict[Any, list[Part]] = {}
        for part in (part for parts in fitted.values() for part in parts):
            on_pages.setdefault(part.page, []).append(part)
        numbers = {part: number for number, part in enumerate(part for parts in on_pages.values() for part in parts)}
        wanted = {page: {part.position: numbers[part] for part in parts} for page, parts in on_pages.items()}
        try:
            pdf = weasy.write_forms(self.document, wanted) if wanted else b""
        except weasy.FaceLost as lost:
            owner = next(face for face, parts in fitted.items() if lost.number in map(numbers.get, parts))
            return Batch.failed(faces, self._lost_error(owner))
        pages = [[(numbers[part], round(part.height, 3)) for part in fitted.get(face, ())] for face in faces]
        missing = weasy.missing_letters(weasy.LOG.take())
        missing |= self.own_letters.missing_from("".join(self.html.values()))
        appearances = [self.appearances.of(face, str(html)) for face, html in zip(faces, filled, strict=True)]
        return Batch(pdf, pages, appearances, [*problems, *self.fetcher.take_problems()], missing)

    def _lost_error(self, face: Face) -> Diagnostic:
        message = f"the text of {face.template}.html cannot be found in what WeasyPrint drew"
        if not self.look.is_customised:
            return error(message, hint="install cardgen again, to get the WeasyPrint that it was tested with")
        hint = f"remove any rule that sets the opacity of html, body, section or .{face.template}, or hides them"
        return error(message, Place("templates/style.css"), hint)

    def _on_galley(self, sizes: Mapping[Face, float]) -> list[list[Part]]:
        def style(face: Face, size: float) -> str:
            height = f";min-height:{face.area.height}mm" if face.is_drawing else ""
            return f"font-size:{size}pt;width:{face.area.width}mm{height}"

        return self._render(GALLEY, sizes, style)

    def _on_pages(self, face: Face, size: float, reserve: float) -> list[Part]:
        def sized(selector: str, area: Size) -> str:
            return f"@page {selector} {{size: {area.width}mm {max(area.height - reserve, 1)}mm}}"

        pages = sized("", face.more or face.area) + sized(":first", face.area)
        return self._render(pages, {face: size}, lambda _, size: f"font-size:{size}pt")[0]

    def _render(
        self, page_style: str, sizes: Mapping[Face, float], style_of: Callable[[Face, float], str]
    ) -> list[list[Part]]:
        styles = {face: style_of(face, size) for face, size in sizes.items()}
        # A class is parsed once, and a style attribute for each face.
        classes = {style: f"cardgen-{number}" for number, style in enumerate(dict.fromkeys(styles.values()))}
        rules = page_style + "".join(f".{name} {{{style}}}" for style, name in classes.items())
        sections = ""
        for number, (face, style) in enumerate(styles.items()):
            states = {"large": face.sizes[-1] >= LARGE_TYPE, "untagged": 'class="tag' not in self.html[face]}
            names = " ".join([face.template, classes[style], *(name for name in states if states[name])])
            attributes = f'id={ANCHOR}{number} class="{names}" style="{weasy.marking_style(number)}"'
            least = LARGE_TYPE if states["large"] else SMALLEST_TYPE
            content = with_fences_sized(self.html[face], face.area.width, sizes[face], least)
            sections += f"<section {attributes}>{content}</section>"
        source = f'<html lang="{escape(self.look.game["language"])}"><style>{rules}</style><body>{sections}'
        html = HTML(string=source, base_url=f"{SITE}/templates/", url_fetcher=self.fetcher)
        self.document = html.render(self.fonts, stylesheets=self.styles, cache=self.images)
        parts: list[list[Part]] = [[] for _ in styles]
        for page in self.document.pages:
            bottoms = {
                int(name.removeprefix(ANCHOR)): box[3] for name, box in page.anchors.items() if name.startswith(ANCHOR)
            }
            for number, bottom in bottoms.items():
                parts[number].append(Part(page, number, bottom * MM_PER_PIXEL, page.height * MM_PER_PIXEL))
        return parts
