"""A quicker way through WeasyPrint for a line of plain Latin text. Only speed depends on it.

WeasyPrint has Pango shape each line about eight times, to find where it ends and to draw it. Here
the end is guessed from the widths of single letters, and one shaping shows whether the guess is
right by a safe margin. Every other line goes WeasyPrint's own way.
tests/printing/test_shortcuts.py holds the two ways to the same result.
"""

import re
import struct
from bisect import bisect_right
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import accumulate, filterfalse
from typing import Any, NamedTuple

from weasyprint.draw import text as drawing
from weasyprint.text import line_break
from weasyprint.text.ffi import FROM_UNITS, ffi, pango

# No letter here is from a script that runs from right to left, and none is a soft hyphen.
PLAIN_TEXT = re.compile("[ -~\xa0-\xac\xae-\u024f\u2010-\u2027]*")
# A line can always break at a space between two of these, and never inside one.
WORD = r"[A-Za-zÀ-ÖØ-öø-ɏ][A-Za-z0-9À-ÖØ-öø-ɏ’]*[.,;:!?]?[”’)]?[.,;:]?"
WORDS_AT_A_BREAK = re.compile(f"({WORD}) ({WORD})(?: |$)")
# In em. Kerning at a space changes a line's width by much less than these.
ROOM_TO_SPARE, SURE_OVERFLOW = 0.02, 0.25
# In letters for each em of a line's width: WeasyPrint looks no further ahead than this.
LOOK_AHEAD = 4
LINES_REMEMBERED = 1000
# In pixels. Pango cannot count much further.
WIDEST = 2**20
PLAIN_STYLE = {
    "white_space": "normal",
    "direction": "ltr",
    "letter_spacing": "normal",
    "word_spacing": 0,
    "word_break": "normal",
    "text_decoration_line": "none",
}
# Pango's record of one glyph: its number, its width, its two offsets, and flags.
GLYPH = struct.Struct("IiiiI")
# These read a record's number and width as one integer, or its two offsets.
NUMBER_AND_WIDTH, OFFSETS = "Q12x", "8xQ4x"


class Shaped(NamedTuple):
    width: float
    height: float
    baseline: float
    glyphs: bytes
    # For each glyph, where its letters start among the text's bytes.
    clusters: bytes


class Ruler(dict[str, float]):
    """Measures text in one font at one size. As a mapping it has the width of each letter."""

    def __init__(self, style: Any) -> None:
        self._pango = line_break.Layout(style)
        self._extents = ffi.new("PangoRectangle *")
        # This layout keeps the font alive, and with it the pointer.
        self._sample = line_break.Layout(style)
        self._sample.set_text("x")
        self.font = self._sample.get_first_line()[0].runs.data.item.analysis.font
        self.blank = line_break.Layout(style)
        self.blank.deactivate()
        # While a text is being edited, nearly all its lines are as they were.
        self.shaped = lru_cache(LINES_REMEMBERED)(self._shaped)
        self.drawn_in: Any = None
        self.operators: dict[int, str] = {}

    def __missing__(self, letter: str) -> float:
        shaped = self.shaped(letter)
        self[letter] = shaped.width if shaped else 0
        return self[letter]

    def advance_of(self, glyph: int) -> int:
        pango.pango_font_get_glyph_extents(self.font, glyph, ffi.NULL, self._extents)
        return int(self._extents.width)

    def _shaped(self, text: str) -> Shaped | None:
        """None if any of it is in another font."""
        layout = self._pango.layout
        pango.pango_layout_set_text(layout, text.encode(), -1)
        line = pango.pango_layout_get_line_readonly(layout, 0)
        run = line.runs
        if run == ffi.NULL or run.next != ffi.NULL or run.data.item.analysis.font != self.font:
            return None
        pango.pango_layout_line_get_extents(line, ffi.NULL, extents := self._extents)
        glyphs = run.data.glyphs
        return Shaped(
            extents.width * FROM_UNITS,
            extents.height * FROM_UNITS,
            pango.pango_layout_get_baseline(layout) * FROM_UNITS,
            ffi.buffer(glyphs.glyphs, glyphs.num_glyphs * GLYPH.size)[:],
            ffi.buffer(glyphs.log_clusters, glyphs.num_glyphs * ffi.sizeof("gint"))[:],
        )


def split_first_line(
    text: str, style: Any, context: Any, max_width: Any, spacing: float, **options: bool
) -> Any:
    """As WeasyPrint's function of this name."""
    ruler = None if spacing or "\xad" in text else _ruler_for(style)
    line = None
    if ruler is not None and max_width is None:
        line = text if PLAIN_TEXT.fullmatch(text) else None
    elif ruler is not None and max_width == 0 and options.get("minimum"):
        words = WORDS_AT_A_BREAK.match(text)
        line = words[1] if words and not _may_be_hyphenated(words[1], style) else None
    elif ruler is not None and LOOK_AHEAD * style["font_size"] <= max_width < WIDEST:
        line = _first_line(text, style, ruler, max_width)
    if ruler is None or not line or not (shaped := ruler.shaped(line)):
        return line_break.split_first_line(text, style, context, max_width, spacing, **options)
    layout = line_break.Layout.__new__(line_break.Layout)
    vars(layout).update(vars(ruler.blank), text=line, max_width=max_width)
    layout.cardgen_glyphs = ruler, shaped
    length = len(line.encode())
    return layout, length, None if line == text else length + 1, *shaped[:3]


def _first_line(text: str, style: Any, ruler: Ruler, max_width: float) -> str | None:
    """None unless it is certain."""
    em = style["font_size"]
    ahead = text[: int(max_width / em * LOOK_AHEAD)]
    if not PLAIN_TEXT.fullmatch(ahead):
        return None

    def surely_fits(line: str) -> bool:
        shaped = ruler.shaped(line)
        return bool(shaped and shaped.width <= max_width - ROOM_TO_SPARE * em)

    def surely_overflows(line: str) -> bool:
        """Pango may measure it with or without the kerning at the space that follows it."""
        alone, spaced = ruler.shaped(line), ruler.shaped(f"{line} ")
        width = min(alone.width, spaced.width - ruler[" "]) if alone and spaced else 0
        return bool(width >= max_width + ROOM_TO_SPARE * em)

    fitting = bisect_right(list(accumulate(map(ruler.__getitem__, ahead))), max_width)
    if fitting == len(text):
        return text if surely_fits(text) else None
    end = ahead.rfind(" ", 0, fitting + 1)
    while end > 0 and surely_fits(line := text[:end]):
        words = WORDS_AT_A_BREAK.match(text, line.rfind(" ") + 1)
        is_in_sight = words and (words.end(2) + 2 <= len(ahead) or ahead == text)
        if not (words and is_in_sight) or _may_be_hyphenated(words[2], style):
            return None
        shaped, next_word = ruler.shaped(line), ruler.shaped(f" {words[2]}")
        if not (shaped and next_word):
            return None
        if shaped.width + next_word.width >= max_width + SURE_OVERFLOW * em:
            return line
        # Kerning may have made room for one more word.
        end = words.end(2)
        if surely_overflows(text[:end]):
            return line
    return None


def _may_be_hyphenated(word: str, style: Any) -> bool:
    return bool(style["hyphens"] == "auto" and len(word) >= style["hyphenate_limit_chars"][0])


def _ruler_for(style: Any) -> Ruler | None:
    if not hasattr(style, "cardgen_ruler"):
        style.cardgen_ruler = None
        if style["font_size"] >= 1 and all(
            style[key] == usual for key, usual in PLAIN_STYLE.items()
        ):
            rulers = vars(style.font_config).setdefault("cardgen_rulers", {})
            key = line_break._font_style_cache_key(style), style["font_size"], style["font_kerning"]
            if key not in rulers:
                rulers[key] = Ruler(style)
            style.cardgen_ruler = rulers[key]
    ruler: Ruler | None = style.cardgen_ruler
    return ruler


def draw_text(stream: Any, box: Any, offset: float, overflow: str, ellipsis: Any) -> None:
    """As WeasyPrint's function of this name, from the glyphs that layout has shaped already."""
    ruler, shaped = getattr(box.pango_layout, "cardgen_glyphs", None) or _glyphs_of(box)
    is_whole = overflow != "ellipsis" and ellipsis == "none" and box.text.strip()
    if ruler is not None and shaped and is_whole and box.style["visibility"] == "visible":
        font, size = stream.add_font(ruler.font)
        if operators := _operators(ruler, shaped, box.pango_layout.text, font, size):
            stream.set_color(box.style["color"])
            stream.begin_text()
            stream.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
            stream.set_font_size(font.hash, size)
            stream.show_text(operators)
            stream.end_text()
            return
    drawing.draw_text(stream, box, offset, overflow, ellipsis)


def _glyphs_of(box: Any) -> tuple[Ruler | None, Shaped | None]:
    """For a line whose end WeasyPrint had to find."""
    layout = box.pango_layout
    is_plain = not layout.justification_spacing and PLAIN_TEXT.fullmatch(layout.text)
    ruler = _ruler_for(box.style) if is_plain else None
    return ruler, None if ruler is None else ruler.shaped(layout.text)


@cache
def _reader(part: str, count: int) -> Callable[[bytes], tuple[int, ...]]:
    return struct.Struct(f"={part * count}").unpack


def _operators(ruler: Ruler, shaped: Shaped, text: str, font: Any, size: float) -> str:
    """The line as a PDF has it, or "" if it has a glyph that is raised, shifted or missing."""
    count = len(shaped.glyphs) // GLYPH.size
    is_pictures = font.bitmap or font.svg or font.png or font.colr
    if is_pictures or any(_reader(OFFSETS, count)(shaped.glyphs)):
        return ""
    if ruler.drawn_in is not font:
        ruler.drawn_in, ruler.operators = font, {}
    records, known = _reader(NUMBER_AND_WIDTH, count)(shaped.glyphs), ruler.operators
    for record in filterfalse(known.__contains__, records):
        index = records.index(record)
        number, width, *_ = GLYPH.unpack_from(shaped.glyphs, index * GLYPH.size)
        if number >= pango.PANGO_GLYPH_EMPTY:
            return ""
        if number not in font.to_unicode:
            starts = [*memoryview(shaped.clusters).cast("i"), None]
            font.to_unicode[number] = text.encode()[starts[index] : starts[index + 1]].decode()
        if number not in font.widths:
            font.widths[number] = round(ruler.advance_of(number) * 1000 * FROM_UNITS / size)
        kerning = font.widths[number] - width * 1000 * FROM_UNITS / size
        known[record] = f"{number:04x}>{int(kerning)}<" if kerning else f"{number:04x}"
    line = "<" + "".join(map(known.__getitem__, records))
    return line[:-1] if line.endswith("<") else f"{line}>"
