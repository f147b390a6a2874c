"""The fonts a game prints with: its theme's, its own, and the installed fallbacks."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from cardgen.diagnostics import Diagnostic, Place, did_you_mean, error
from cardgen.text import comparable
from cardgen.typeset.render_style import FONT_SUFFIXES, RenderStyle

# With the width of an average letter of English, in em.
INSTALLED = {
    "Spectral": 0.43,
    "Alegreya Sans": 0.38,
    "Fira Sans": 0.45,
    "IBM Plex Mono": 0.6,
    "Marcellus": 0.44,
    "Chakra Petch": 0.46,
}
# Narrower than any font for reading.
UNKNOWN_LETTER_WIDTH = 0.25
STYLES = {
    "Regular": (400, False),
    "Italic": (400, True),
    "Bold": (700, False),
    "BoldItalic": (700, True),
}
# Spectral has the dots and boxes; the other two have Greek.
SYMBOLS, GREEK = "Spectral", ("Alegreya Sans", "Fira Sans")
TYPEWRITER = "IBM Plex Mono"
OWN_LETTER_CLASS = "own-letter"


class Font(NamedTuple):
    family: str
    weight: int
    italic: bool
    url: str


def installed_file(family: str, style: str) -> Path:
    spec = find_spec("fontpkg_" + family.lower().replace(" ", "_"))
    assert spec and spec.origin, f"the {family} font is not installed"
    return Path(spec.origin).parent / "files" / f"{family.replace(' ', '')}-{style}.ttf"


def letter_width(render_style: RenderStyle) -> float:
    """Of the text font, unless the game's own styles may change that."""
    known = INSTALLED.get(render_style.theme["text_font"])
    return known if known and not render_style.is_customised else UNKNOWN_LETTER_WIDTH


def own_fonts(render_style: RenderStyle) -> Iterator[Font | Diagnostic]:
    for path in render_style.own_files:
        if path.startswith("fonts/") and path.lower().endswith(FONT_SUFFIXES):
            from fontTools.ttLib import TTFont

            try:
                with TTFont(render_style.folder / path, lazy=True) as font:
                    family, metrics = font["name"].getBestFamilyName(), font["OS/2"]
                    yield Font(
                        str(family),
                        metrics.usWeightClass,
                        bool(metrics.fsSelection & 1),
                        f"/{quote(path)}",
                    )
            except Exception:  # fontTools raises whatever a damaged table leads to.
                yield error(
                    "this font is damaged",
                    Place(path),
                    "copy it into fonts/ again, as .ttf or .otf",
                )


def letters_in(path: Path) -> frozenset[str]:
    from fontTools.ttLib import TTFont

    try:
        with TTFont(path, lazy=True) as font:
            return frozenset(chr(code) for table in font["cmap"].tables for code in table.cmap)
    except Exception:  # A damaged font is reported when it is loaded.
        return frozenset()


def font_mistakes(render_style: RenderStyle, theme_place: Place) -> list[Diagnostic]:
    found = list(own_fonts(render_style))
    families = [*INSTALLED, *sorted({font.family for font in found if isinstance(font, Font)})]
    hint = f"put its files in the game's fonts/ folder, or choose from {', '.join(families)}"
    return [problem for problem in found if isinstance(problem, Diagnostic)] + [
        error(f'there is no font "{name}"', theme_place, did_you_mean(name, families) or hint)
        for name in dict.fromkeys(
            [render_style.theme["display_font"], render_style.theme["text_font"]]
        )
        if comparable(name) not in map(comparable, families)
    ]


def font_rules(render_style: RenderStyle) -> str:
    """CSS that loads the fonts and sets `--text-font` and `--display-font`."""
    own = [font for font in own_fonts(render_style) if isinstance(font, Font)]
    text, display = render_style.theme["text_font"], render_style.theme["display_font"]
    greek = text if text in GREEK else GREEK[0]
    own_families = list(dict.fromkeys(comparable(font.family) for font in own))
    chain = list(dict.fromkeys([*map(comparable, [text, greek, SYMBOLS]), *own_families]))
    installed = [
        Font(family, weight, italic, f"/cardgen/fonts/{quote(family)}/{style}")
        for family in INSTALLED
        for style, (weight, italic) in STYLES.items()
        if comparable(family) not in own_families
        and (
            comparable(family) in (*chain, comparable(display))
            or (family, style) == (TYPEWRITER, "Regular")
        )
        # Marcellus has no bold or italic.
        and installed_file(family, style).exists()
    ]
    # Private names, so that a system font of the same name never steps in.
    families = dict.fromkeys([*chain, comparable(display), comparable(TYPEWRITER)])
    names = {family: f"cardgen{number}" for number, family in enumerate(families)}
    rules = [
        f"@font-face {{font-family: {names[comparable(font.family)]}; src: url('{font.url}');"
        f"font-weight: {min(max(round(font.weight, -2), 100), 900)};"
        f"font-style: {'italic' if font.italic else 'normal'}}}"
        for font in [*installed, *own]
    ]
    fallbacks = ", ".join(names[family] for family in chain)
    rules.append(
        f":root {{--text-font: {fallbacks}; --display-font: "
        f"{names[comparable(display)]}, {fallbacks}}}"
    )
    rules.append(f"pre {{font-family: {names[comparable(TYPEWRITER)]}, {fallbacks}}}")
    if own:
        preferred = ", ".join(names[family] for family in chain if family in own_families)
        rules.append(f".{OWN_LETTER_CLASS} {{font-family: {preferred}}}")
    return "".join(rules)
