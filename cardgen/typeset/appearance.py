"""A digest of what a reader sees of a face.

Records of what was printed hold these: see docs/reprints.md.
"""

import json
import re
from urllib.parse import unquote

from cardgen.text import comparable, digest
from cardgen.typeset.face import Face
from cardgen.typeset.fonts import Font, own_fonts
from cardgen.typeset.look import Look, is_as_built_in
from cardgen.typeset.own_letters import OwnLetters
from cardgen.typeset.templates import Templates

# cardgen's markup changes from one release to the next.
# These parts of it follow from what was typed.
SEEN = re.compile(
    r"<img[^>]*digest=(\w+)[^>]*>|(<pre).*?>(.*?)</pre>"
    r'|(</?(?:strong|em|br|p|ul|ol|tr|span class="verse)\b)[^>]*>|<[^>]*>',
    re.DOTALL,
)
SPACE = re.compile(r"[ \t\n]{2,}|[\t\n]")


class Appearances:
    def __init__(self, look: Look, own_letters: OwnLetters) -> None:
        self.look, self.letters_by_font = look, own_letters.by_font
        has_templates = any(name.endswith(".html") for name in look.own_sources)
        self.built_in = Templates(look._replace(own_sources={})) if has_templates else None
        self.styles = "".join(
            text
            for name, text in look.own_sources.items()
            if name.endswith(".css") and not is_as_built_in(name, text)
        )
        families = {comparable(look.theme[role]) for role in ("text_font", "display_font")}
        fonts = [font for font in own_fonts(look) if isinstance(font, Font)]
        self.theme_fonts = {
            unquote(font.url[1:]) for font in fonts if comparable(font.family) in families
        }
        theme = {key: value for key, value in look.theme.items() if key != "logo"}
        self.shared = digest(json.dumps([theme, self.styles]).encode())

    def of(self, face: Face, html: str) -> str:
        seen = SPACE.sub(" ", SEEN.sub(_kept, html)).strip()
        # Any part of the game's own markup may show.
        is_own = self.built_in and self.built_in.fill(face.template, face.data) != html
        files = [
            version for path, version in self.look.own_files.items() if self._shows(path, html)
        ]
        return digest(
            json.dumps([self.shared, seen, SPACE.sub(" ", html) if is_own else "", files]).encode()
        )

    def _shows(self, path: str, html: str) -> bool:
        """Whether this font or image of the game's can show on the face."""
        if path.endswith((".html", ".css")):
            return False
        name, letters = path.rpartition("/")[2], self.letters_by_font.get(path, ())
        has_letter = bool(letters) and any(
            letter in letters for letter in set(html) if not letter.isascii()
        )
        return (
            has_letter or path in self.theme_fonts or name in self.styles or name in unquote(html)
        )


def _kept(markup: re.Match[str]) -> str:
    picture, fence, fenced, tag = markup.groups("")
    return f" {picture}{fence}{fenced.encode().hex()}{tag} "
