"""Faces through WeasyPrint.

A page costs WeasyPrint as much as a card's text does, so faces are laid out on top of each other
on one very long page, the galley. Only a face that has to continue is laid out on real pages.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from markupsafe import escape
from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration

from cardgen.colours import shades_of
from cardgen.diagnostics import Diagnostic, Place, error, has_errors
from cardgen.geometry import MM_PER_PIXEL, Box, Size
from cardgen.typeset.face import LARGE_TYPE, SMALLEST_TYPE, Batch, Face
from cardgen.typeset.html.markup import (
    prose_area,
    with_endless_words_cut,
    with_fences_sized,
    without_space_after_blocks,
)
from cardgen.typeset.html.stylesheets import stylesheets
from cardgen.typeset.html.templates import Templates
from cardgen.typeset.layout import weasy
from cardgen.typeset.layout.fitting import Part, fit
from cardgen.typeset.prose.blocks import NEW_PAGE
from cardgen.typeset.prose.quotes import with_curly_quotes
from cardgen.typeset.render_style import RenderStyle
from cardgen.typeset.resources.fetcher import SITE, GameFetcher
from cardgen.typeset.resources.fonts import letter_width
from cardgen.typeset.resources.own_letters import OwnLetters
from cardgen.typeset.shortcuts.needless_work import take_shortcuts

PICTURE_SHARE = 0.75
GALLEY = "@page {size: 2000mm 5000mm} body > * {position: absolute; top: 0; left: 0}"
# In millimetres. A float must end a hair before its page does.
HAIR, LEAST_ROOM = 0.01, 16
EMPTY_PAGE = '<div style="height: 1px; break-after: page"></div>'
ICON_ADDRESS = re.compile(r'src="/cardgen/icons/[\w-]+\?')
PAGE_BREAKS = ".new-page + :not(.new-page) {break-before: page}"

take_shortcuts()


class Layout:
    def __init__(self, render_style: RenderStyle) -> None:
        self.render_style = render_style
        self.templates = Templates(render_style)
        self.fonts = FontConfiguration()
        self.fetcher = GameFetcher(render_style, self.fonts)
        self.own_letters = OwnLetters(render_style)
        self.styles, self.style_problems = stylesheets(render_style, self.fonts, self.fetcher)
        # These three are of the batch at hand.
        self.html: dict[Face, str] = {}
        self.images: dict[str, Any] = {}
        self.document: Any = None

    def typeset(self, faces: Sequence[Face]) -> Batch:
        """Fills in each face's template, fits it, and writes them all as one PDF."""
        filled = {
            face: self.templates.fill(face.template, face.data, face.accent) for face in faces
        }
        mistakes = [html for html in filled.values() if isinstance(html, Diagnostic)]
        if has_errors([*self.style_problems, *mistakes]):
            return Batch.failed(faces, *self.style_problems, *mistakes)
        self.images.clear()
        self.html = {face: self._prepared(str(html)) for face, html in filled.items()}
        areas = {
            face: prose_area(self.html[face], letter_width(self.render_style)) for face in faces
        }
        paged = {face for face in faces if NEW_PAGE in self.html[face] and face.obeys_page_breaks}
        fitted = fit(areas, paged, self._on_galley, self._on_pages)
        numbers = _in_drawing_order(fitted)
        try:
            pdf, drawings = self._write(numbers)
        except weasy.FaceLost as lost:
            owner = next(face for face in fitted if lost.number in map(numbers.get, fitted[face]))
            return Batch.failed(faces, self._lost_error(owner))
        finally:
            self.document = None
        missing = weasy.missing_letters(weasy.LOG.take())
        return Batch(
            pdf,
            pages=[
                [(numbers[part], round(part.height, 3)) for part in fitted.get(face, ())]
                for face in faces
            ],
            drawings=drawings,
            problems=[*self.style_problems, *self.fetcher.take_problems()],
            missing_letters=missing | self.own_letters.missing_from("".join(self.html.values())),
        )

    def _prepared(self, html: str) -> str:
        if not self.render_style.is_customised:
            html = without_space_after_blocks(html)
        html = with_curly_quotes(html, self.render_style.language)
        return self.own_letters.steered(with_endless_words_cut(html))

    def _write(self, numbers: Mapping[Part, int]) -> tuple[bytes, dict[int, str]]:
        by_page: dict[Any, dict[int, int]] = defaultdict(dict)
        for part, number in numbers.items():
            by_page[part.page][part.position] = number
        return weasy.write_forms(self.document, by_page) if by_page else (b"", {})

    def _lost_error(self, face: Face) -> Diagnostic:
        message = f"the text of {face.template}.html cannot be found in what WeasyPrint drew"
        if not self.render_style.is_customised:
            hint = "install cardgen again, to get the WeasyPrint that it was tested with"
            return error(message, hint=hint)
        hint = f"remove any rule that sets the opacity of html, body, section or .{face.template}"
        return error(message, Place("templates/style.css"), hint)

    def _on_galley(self, sizes: Mapping[Face, float]) -> list[list[Part]]:
        def extent(face: Face) -> str:
            height = f";min-height:{face.area.height}mm" if face.is_drawing else ""
            return f"width:{face.area.width}mm{height}"

        return self._render(GALLEY, sizes, extent, 0)

    def _on_pages(self, face: Face, size: float, reserve: float) -> list[Part]:
        def page_rule(selector: str, area: Size) -> str:
            return f"@page {selector} {{size: {area.width}mm {max(area.height - reserve, 1)}mm}}"

        pages = page_rule("", face.more or face.area) + page_rule(":first", face.area)
        pages += PAGE_BREAKS if face.obeys_page_breaks else ""
        (parts,) = self._render(pages, {face: size}, lambda _: "", reserve)
        if face.keep_clear and parts[0].page is not self.document.pages[0]:
            # It begins with something too wide to go round the corner, such as a table.
            return self._on_pages(self._above_the_corner(face, face.keep_clear), size, reserve)
        return parts

    def _above_the_corner(self, face: Face, corner: Box) -> Face:
        """The same text with no floats. Its first page stays empty if there is little room."""
        above = face._replace(area=Size(face.area.width, max(corner.y, 1)), keep_clear=None)
        self.html[above] = ("" if corner.y >= LEAST_ROOM else EMPTY_PAGE) + self.html[face]
        return above

    def _render(
        self,
        page_rules: str,
        sizes: Mapping[Face, float],
        extent: Callable[[Face], str],
        reserve: float,
    ) -> list[list[Part]]:
        """Lays out one document that holds these faces, and gives the parts of each."""
        sections = ""
        for position, (face, size) in enumerate(sizes.items()):
            style = f"font-size:{size}pt;{extent(face)}{_picture_room(face)}{_own_colours(face)}"
            section = self._section(face, position, size, style)
            floats = "".join(f'<u style="{area}"></u>' for area in _floats(face, reserve))
            sections += (
                f'<div style="{extent(face)}">{floats}{section}</div>' if floats else section
            )
        language = escape(self.render_style.language)
        source = f'<html lang="{language}"><style>{page_rules}</style><body>{sections}'
        html = HTML(string=source, base_url=f"{SITE}/templates/", url_fetcher=self.fetcher)
        self.document = html.render(self.fonts, stylesheets=self.styles, cache=self.images)
        parts: list[list[Part]] = [[] for _ in sizes]
        for page in self.document.pages:
            for position, bottom in weasy.faces_on(page).items():
                heights = bottom * MM_PER_PIXEL, page.height * MM_PER_PIXEL
                parts[position].append(Part(page, position, *heights))
        return parts

    def _section(self, face: Face, position: int, size: float, style: str) -> str:
        html, is_large = self.html[face], face.sizes[-1] >= LARGE_TYPE
        classes = f"{face.template} large" if is_large else face.template
        if face.keep_clear:
            # Beside a float, WeasyPrint takes words with only a <br> between them for one word.
            html = html.replace("<br>", " <br>")
        if face.accent:
            html = ICON_ADDRESS.sub(rf"\g<0>colour={face.accent[1:]}&amp;", html)
        least = LARGE_TYPE if is_large else SMALLEST_TYPE
        return (
            f'<section {weasy.POSITION}={position} class="{classes}" style="{style}">'
            f"{with_fences_sized(html, face.area.width, size, least)}</section>"
        )


def _floats(face: Face, reserve: float) -> list[str]:
    """The styles of the floats that keep text out of `keep_clear`. One holds the other down."""
    if not (box := face.keep_clear) or face.is_drawing:
        return []
    height = min(box.height, face.area.height - reserve - box.y - HAIR)
    sizes = [Size(0, box.y), Size(face.area.width - box.x, height)]
    return [f"width:{size.width}mm;height:{size.height}mm" for size in sizes if size.height > 0]


def _own_colours(face: Face) -> str:
    shades = shades_of(face.accent) if face.accent else {}
    return "".join(f";--{name}:{shade}" for name, shade in shades.items())


def _picture_room(face: Face) -> str:
    """A picture in prose cannot be broken over pages, so it leaves room for a heading above it."""
    return (
        (f";--tallest-picture:{face.area.height * PICTURE_SHARE:.1f}mm")
        if "![" in face.data
        else ""
    )


def _in_drawing_order(fitted: Mapping[Face, list[Part]]) -> dict[Part, int]:
    """A number for each part. Those on one page follow each other."""
    by_page: dict[Any, list[Part]] = defaultdict(list)
    for parts in fitted.values():
        for part in parts:
            by_page[part.page].append(part)
    in_order = (part for parts in by_page.values() for part in parts)
    return {part: number for number, part in enumerate(in_order)}
