"""Letters that must come from the game's own fonts, where Pango would look elsewhere first."""

import re
import unicodedata
from html import unescape

from cardgen.typeset.render_style import FONT_SUFFIXES, RenderStyle
from cardgen.typeset.resources.fonts import OWN_LETTER_CLASS, letters_in

PRIVATE_USE = re.compile("[\ue000-\uf8ff\U000f0000-\U0010ffff]")
AS_TEXT, AS_EMOJI = "\ufe0e", "\ufe0f"
JOINER, SKIN_TONES = "\u200d", "\U0001f3fb-\U0001f3ff"
TAG_OR_SYMBOL = re.compile(
    f"<[^>]*>|(?P<letter>[\xa9\xae\u203c-\U0010ffff])(?P<modifier>[{AS_TEXT}{AS_EMOJI}{SKIN_TONES}]?)"
)
OWN_SPAN = f'<span class="{OWN_LETTER_CLASS}">'


class OwnLetters:
    def __init__(self, render_style: RenderStyle) -> None:
        by_font = {
            path: letters_in(render_style.folder / path)
            for path in render_style.own_files
            if path.lower().endswith(FONT_SUFFIXES)
        }
        self._in_any_font = frozenset().union(*by_font.values())
        fallbacks = frozenset().union(
            *(found for path, found in by_font.items() if path.startswith("fonts/"))
        )
        # Where a template spells out a letter, its styles choose the font.
        self._to_steer = fallbacks.difference(
            *map(PRIVATE_USE.findall, render_style.own_sources.values())
        )

    def missing_from(self, html: str) -> set[str]:
        """A private-use letter means nothing in any font but the game's."""
        return (
            set(PRIVATE_USE.findall(unescape(html) if "&#" in html else html)) - self._in_any_font
        )

    def steered(self, html: str) -> str:
        if not self._to_steer or html.isascii():
            return html
        # A joined emoji is one glyph only within one element.
        return TAG_OR_SYMBOL.sub(self._steer, html).replace(f"</span>{JOINER}{OWN_SPAN}", JOINER)

    def _steer(self, found: re.Match[str]) -> str:
        letter, modifier = found["letter"], found["modifier"]
        if letter not in self._to_steer:
            return found[0]
        if PRIVATE_USE.match(letter):
            return f"{OWN_SPAN}{found[0]}</span>"
        # Pango takes an emoji from the computer's emoji font, unless it is marked as text.
        is_emoji = (
            unicodedata.east_asian_width(letter) == "W" and unicodedata.category(letter) == "So"
        )
        if is_emoji or modifier:
            return f"{OWN_SPAN}{letter}{AS_TEXT}{modifier.strip(AS_TEXT + AS_EMOJI)}</span>"
        return letter
