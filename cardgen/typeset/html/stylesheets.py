"""The stylesheets that every face is laid out with."""

from typing import Any

from weasyprint import CSS

from cardgen.diagnostics import Diagnostic, Place, error, warning
from cardgen.typeset.layout import weasy
from cardgen.typeset.render_style import OWN, OWN_STYLE, RenderStyle
from cardgen.typeset.resources.fetcher import SITE, GameFetcher
from cardgen.typeset.resources.fonts import font_rules

# These hold whatever a game's own styles say or leave out. Each face must stay one group, at the
# top left of its page.
GUARANTEES = """
@page {margin: 0 !important; padding: 0 !important; border: 0 !important;
  background: none !important}
html, body {margin: 0 !important; padding: 0 !important; border: 0 !important;
  background: none !important; opacity: 1 !important; display: block !important}
body > section, body > div > section {display: block !important; margin: 0 !important;
  z-index: 0 !important; height: auto !important; max-height: none !important;
  box-sizing: border-box !important; float: none !important}
body > div, body > div > u {margin: 0 !important; padding: 0 !important; border: 0 !important}
body > div > u {float: right !important; clear: right !important}
pre {white-space: pre-wrap}
svg, img {overflow: visible}
.to-write-on {height: 8mm; border-bottom: 0.15mm solid #555}
.verse {display: block; padding-left: 1em; text-indent: -1em}
"""
NO_CLIPPING = """
* {text-overflow: clip !important; max-lines: none !important; continue: auto !important;
  block-ellipsis: none !important; clip: auto !important; overflow: visible !important}
"""
STYLESHEETS = (
    "base.css",
    "card-layout.css",
    "note-layout.css",
    "sheet-layout.css",
    "binder-layout.css",
    "page-marks.css",
)
COLOURS = ("accent", "ink", "tint", "midtone")
FONT_FAILURE = error(
    "the theme's fonts cannot be loaded",
    hint="check whether the disk is full, or a file in the game's fonts/ folder is damaged. If "
    "neither is, install cardgen again",
)


def stylesheets(
    render_style: RenderStyle, fonts: Any, fetcher: GameFetcher
) -> tuple[list[CSS], list[Diagnostic]]:
    """The fonts and guarantees, cardgen's styles, the theme's and the game's; and any problems."""
    sheets, problems = [], []

    def add(own_file: str, **source: str) -> None:
        base = source.get("url", SITE)
        sheets.append(CSS(**source, base_url=base, font_config=fonts, url_fetcher=fetcher))
        problems.extend(_problems(own_file, fetcher))

    colours = (
        ":root {" + ";".join(f"--{name}: {render_style.theme[name]}" for name in COLOURS) + "}"
    )
    guarantees = (
        GUARANTEES + weasy.MARKING_RULE + (NO_CLIPPING if render_style.is_customised else "")
    )
    add("", string=font_rules(render_style) + colours + guarantees)
    for name in (*STYLESHEETS, f"{render_style.theme['name']}.css", OWN_STYLE):
        if name in render_style.own_sources:
            add(OWN + name, url=f"{SITE}/{OWN}{name}")
        elif name != OWN_STYLE:
            add("", url=f"{SITE}/cardgen/{name}")
    return sheets, problems


def _problems(own_file: str, fetcher: GameFetcher) -> list[Diagnostic]:
    """What went wrong in the stylesheet just loaded. `own_file` is "" for one of cardgen's."""
    problems = [
        problem if problem.place.file else problem._replace(place=Place(own_file))
        for problem in fetcher.take_problems()
    ]
    for record in weasy.LOG.take():
        if weasy.is_font_failure(record) and not own_file:
            problems.append(FONT_FAILURE)
        elif not weasy.is_fetch_failure(record):
            line = next((value for value in record.args or () if isinstance(value, int)), 0)
            problems.append(warning(record.getMessage(), Place(own_file, line)))
    return problems
