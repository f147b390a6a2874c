"""The fonts and number formats of an xlsx file, and the text that a format gives."""

import re
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from xlfmt import format_value

from cardgen.load.tables.cells import INVISIBLE, PLAIN, STRUCK, Run, Style

GENERAL, LONGEST_FORMAT = "General", 255
# A file gives only the number of these. Where the format depends on the reader's country, money
# is in dollars and a date starts with its year.
BUILT_IN_FORMATS = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    **dict.fromkeys([5, 6], '"$"#,##0;("$"#,##0)'),
    **dict.fromkeys([7, 8], '"$"#,##0.00;("$"#,##0.00)'),
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    **dict.fromkeys([37, 38], "#,##0;(#,##0)"),
    **dict.fromkeys([39, 40], "#,##0.00;(#,##0.00)"),
    41: '#,##0;(#,##0);"-"',
    42: '"$"#,##0;"$"(#,##0);"$-"',
    43: '#,##0.00;(#,##0.00);"-"',
    44: '"$"#,##0.00;"$"(#,##0.00);"$-"',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
}
FONT_TAGS = {"b": "b", "i": "i", "strike": STRUCK, "superscript": "sup", "subscript": "sub"}
# How the file writes a letter that XML cannot hold.
ESCAPED_LETTER = re.compile("_x([0-9A-Fa-f]{4})_")
WHITE, BLACK = "FFFFFF", "000000"
# A file names a colour by its digits, or by its place in the theme or in the old palette.
NAMED_COLOURS = {
    **dict.fromkeys([("theme", "0"), ("indexed", "1"), ("indexed", "9")], WHITE),
    **dict.fromkeys([("theme", "1"), ("indexed", "0"), ("indexed", "8")], BLACK),
}


class CellStyle(NamedTuple):
    font: Style = PLAIN
    number_format: str = GENERAL
    background: str = WHITE


def cell_styles(styles: Element) -> list[CellStyle]:
    formats = BUILT_IN_FORMATS | {
        int(number_format.get("numFmtId", 0)): number_format.get("formatCode", "")[:LONGEST_FORMAT]
        for number_format in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    fonts = dict(enumerate(styles.iterfind("{*}fonts/{*}font")))
    backgrounds = dict(enumerate(map(_background_of, styles.iterfind("{*}fills/{*}fill"))))

    def style_of(cell_format: Element) -> CellStyle:
        font = fonts.get(int(cell_format.get("fontId", 0)))
        background = backgrounds.get(int(cell_format.get("fillId", 0)), WHITE)
        number_format = formats.get(int(cell_format.get("numFmtId", 0))) or GENERAL
        font_style = PLAIN if font is None else _style_of(font, background)
        return CellStyle(font_style, number_format, background)

    return list(map(style_of, styles.iterfind("{*}cellXfs/{*}xf")))


def runs_in(text: Element, cell: CellStyle) -> list[Run]:
    """A run that names no font has the cell's."""
    runs = []
    for run in (text, *text.iterfind("{*}r")):
        font = run.find("{*}rPr")
        letters = ESCAPED_LETTER.sub(lambda code: chr(int(code[1], 16)), run.findtext("{*}t", ""))
        runs.append(Run(letters, cell.font if font is None else _style_of(font, cell.background)))
    return [run for run in runs if run.text]


@lru_cache(maxsize=4096)
def formatted(value: float | str, number_format: str, counts_from_1904: bool) -> str | None:
    """None if the format cannot show this value, as when it is too large for a date."""
    try:
        return str(format_value(value, number_format, date1904=counts_from_1904))
    except (ArithmeticError, ValueError, LookupError):
        return None


def _colour_of(colour: Element | None) -> str:
    """Equal colours give equal text. With no element, it is the usual colour of text."""
    if colour is None:
        return BLACK
    if float(colour.get("tint", 0)):
        return repr(sorted(colour.items()))
    if digits := colour.get("rgb"):
        return digits[-6:].upper()
    named = [(key, value) for key, value in colour.items() if key in ("theme", "indexed")]
    return NAMED_COLOURS.get(named[0], repr(named)) if named else BLACK


def _background_of(fill: Element) -> str:
    """A pattern or a gradient has no one colour, and gives an empty text."""
    pattern = fill.find("{*}patternFill")
    kind = "gradient" if pattern is None else pattern.get("patternType", "none")
    colour = fill.find("{*}patternFill/{*}fgColor")
    if kind == "solid" and colour is not None:
        return _colour_of(colour)
    return WHITE if kind == "none" else ""


def _style_of(font: Element, background: str) -> Style:
    tags = {INVISIBLE if _colour_of(font.find("{*}color")) == background else None}
    for setting in font:
        name, value = setting.tag.rpartition("}")[2], setting.get("val", "true")
        if value not in ("0", "false"):
            tags.add(FONT_TAGS.get(value if name == "vertAlign" else name))
    return Style(filter(None, tags))
