"""Tells whether two printings of a piece would differ on paper. Fingerprints are stored: see docs/reprints.md."""

import json
import re
from typing import get_args

from cardgen.diagnostics import Diagnostic
from cardgen.model.game import Game
from cardgen.render.face import to_json
from cardgen.render.formats import settings_of
from cardgen.render.look import Look, digest
from cardgen.render.props import WITH_BACKS
from cardgen.render.templates import Templates, built_in_names, built_in_source
from cardgen.views.piece import Part, Piece

# Markup may change from one release to the next; words, emphasis and pictures are what a reader sees.
UNSEEN = re.compile(r"<img[^>]*digest=(\w+)[^>]*>|<(?!/?(?:strong|em)>)[^>]*>")
ANY_SIZE = {"width": 200, "large_print": False, "picture_height": 0}
NOT_ON_PIECES = ("binder-", "legend", "calibrate", "picture")
# A text of fewer lines than this fits the smallest fold.
LETTERS_PER_LINE, LINES_IN_SMALLEST_FOLD = 40, 3


class Fingerprints:
    def __init__(self, game: Game, look: Look) -> None:
        self.game, self.look, self.templates = game, look, Templates(look)
        built_in = {name: built_in_source(name) for name in built_in_names() if name in look.own_sources}
        self.edited = {name: text for name, text in look.own_sources.items() if text != built_in.get(name)}
        self.styles: dict[tuple[str, bool], str] = {}
        self.fold_sizes: dict[int, int] = {}

    def of(self, piece: Piece) -> str | Diagnostic:
        settings, view = settings_of(piece, self.game), to_json({"rows": piece.rows} | ANY_SIZE | piece.view)
        words = []
        for template in ("fold-outside", "fold") if piece.part == "fold" else (piece.part,):
            if isinstance(html := self.templates.fill(template, view), Diagnostic):
                return html
            words += UNSEEN.sub(lambda match: f" {match[1] or ''} ", html).split()
        has_back = settings.backs != "none" and piece.part in WITH_BACKS
        seen = [
            words,
            piece.view.get("exceptional", False),
            piece.qr,
            self._fold_size(piece.twins),
            settings.trim or settings.paper.size,
            settings.large_print,
            self.game.name if has_back else None,
            self._style(piece.part, has_back),
        ]
        return digest(json.dumps(seen).encode())

    def _fold_size(self, twins: tuple[str, ...]) -> int:
        """Twins are as large as the longest among them, so when that grows all must be printed again."""
        if id(twins) not in self.fold_sizes:
            lengths = (sum(len(line) // LETTERS_PER_LINE + 1 for line in text.split("\n")) for text in twins)
            self.fold_sizes[id(twins)] = max([LINES_IN_SMALLEST_FOLD, *lengths])
        return self.fold_sizes[id(twins)]

    def _style(self, part: str, has_back: bool) -> str:
        """The theme, and those of the game's templates, styles and their images that can show on such a piece."""
        if (part, has_back) not in self.styles:
            others = [f"{other}." for other in get_args(Part) if other != part]
            unused = (
                *others,
                *NOT_ON_PIECES,
                *(() if has_back else ("back.",)),
                *(() if part == "fold" else ("fold-",)),
            )
            used = {name: text for name, text in self.edited.items() if not name.startswith(unused)}
            images = {
                path: version
                for path, version in self.look.own_files.items()
                if not path.endswith((".html", ".css"))
                and any(path.rpartition("/")[2] in text for text in used.values())
            }
            shows_logo = has_back or part in ("sheet", "poster")
            theme = {key: value for key, value in self.look.theme.items() if key != "logo" or shows_logo}
            self.styles[part, has_back] = digest(json.dumps([theme, used, images]).encode())
        return self.styles[part, has_back]
