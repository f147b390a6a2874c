"""The named styles of an ods file, each with what it inherits."""

import re
from functools import cache
from xml.etree.ElementTree import Element

from cardgen.load.tables.cells import INVISIBLE, STRUCK, Style

OFFICE, TABLE, TEXT, STYLE, DRAW, FO, SVG = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in (
        *("office", "table", "text", "style", "drawing"),
        *("xsl-fo-compatible", "svg-compatible"),
    )
)
LENGTH = re.compile(r"(-?[0-9]{0,9}\.?[0-9]+)(cm|mm|in|pt|pc|px)")
POINTS_IN = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1, "pc": 12, "px": 0.75}
LINE_THROUGH = (f"{STYLE}text-line-through-style", f"{STYLE}text-line-through-type")
BOLD = ("bold", "600", "700", "800", "900")


class Styles:
    def __init__(self, *documents: Element) -> None:
        self._elements = {
            (style.get(f"{STYLE}family"), style.get(f"{STYLE}name")): style
            for document in documents
            for group in ("styles", "automatic-styles")
            for style in document.iterfind(f"{OFFICE}{group}/{STYLE}style")
        }
        self.of, self.text_style = cache(self._properties), cache(self._text_style)

    def has_format(self, cell_style: str | None) -> bool:
        return f"{STYLE}data-style-name" in self.of("table-cell", cell_style)

    def _properties(self, family: str, name: str | None) -> dict[str, str]:
        if (style := self._elements.get((family, name))) is None:
            return {}
        own = {key: value for element in (style, *style) for key, value in element.items()}
        # Either of these may be given alone, and then overrules both of an outer style's.
        if lines := [own[key] for key in LINE_THROUGH if key in own]:
            own[STRUCK] = "" if "none" in lines else "yes"
        if f"{FO}color" in own:
            own.setdefault(f"{STYLE}use-window-font-color", "false")
        parent = style.get(f"{STYLE}parent-style-name")
        return self.of(family, parent) | own if parent and parent != name else own

    def _text_style(self, cell_style: str | None, spans: tuple[str, ...]) -> Style:
        properties = self.of("table-cell", cell_style)
        background = properties.get(f"{FO}background-color", "transparent").lower()
        for span in spans:
            properties = properties | self.of("text", span)
        is_automatic = properties.get(f"{STYLE}use-window-font-color") == "true"
        colour = "" if is_automatic else properties.get(f"{FO}color", "").lower()
        # The height is a word or a percentage, as in "super 58%" and "-33% 58%".
        height = properties.get(f"{STYLE}text-position", "0").partition(" ")[0]
        is_lowered = height.startswith(("sub", "-"))
        tags = {
            "b": properties.get(f"{FO}font-weight") in BOLD,
            "i": properties.get(f"{FO}font-style") in ("italic", "oblique"),
            STRUCK: bool(properties.get(STRUCK)),
            INVISIBLE: colour == background.replace("transparent", "#ffffff"),
            "sub": is_lowered,
            "sup": not is_lowered and bool(height.strip("0.%")),
        }
        return Style(tag for tag, is_on in tags.items() if is_on)


def points(length: str | None) -> float:
    found = LENGTH.fullmatch(length or "")
    return float(found[1]) * POINTS_IN[found[2]] if found else 0
