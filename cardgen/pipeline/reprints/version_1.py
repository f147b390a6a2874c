"""Migrates a version 1 printed.json, whose fingerprints were made without laying anything out."""

import json
import re
from collections import defaultdict

from markupsafe import Markup

from cardgen.compose.formats import settings_of
from cardgen.compose.framed import text_variables
from cardgen.diagnostics import Diagnostic
from cardgen.pieces.piece import Piece
from cardgen.pieces.view import Room
from cardgen.pipeline.inspection import Inspected
from cardgen.pipeline.reprints.record import VERSION, PrintRecord
from cardgen.pipeline.reprints.version_1_pieces import game_as_then, pieces_as_then, sheet_template
from cardgen.text import digest
from cardgen.typeset.face import to_json
from cardgen.typeset.look import Look, is_as_built_in
from cardgen.typeset.prose.blocks import prose
from cardgen.typeset.templates import BUILT_IN, Templates

# Ratings were dots alone then.
UNSEEN = re.compile(
    r'<b class="numeral">[^<]*|<img[^>]*digest=(\w+)[^>]*>|<(?!/?(?:strong|em)>)[^>]*>'
)
WAS_MARKDOWN = re.compile(r"[*_\n]|^\s*(-|\d+[.)])\s")
ANY_ROOM = Room(width=200, large_print=False)
PARTS = ("sheet", "card", "note", "handout", "sign", "badge", "label", "fold", "pocket", "poster")
NOT_ON_PIECES = ("binder-", "legend", "calibrate", "picture")
LETTERS_PER_LINE, LINES_IN_SMALLEST_FOLD = 40, 3
# How the digests of that release's templates start.
# One that was ejected and left alone did not count.
ITS_TEMPLATES = (
    "fb89da81 161a961a 4fb0981a 91b83902 17e8f556 61d0677b 49132f62 d0aa76b2 5bec3c63 646648ce "
    "40cfb2c2 844bc2a4 26ced719 b944994a 3315a887 46e5425b bc1a72f0 e9c1c207 8331b4ae 0abe4e98 "
    "d2045080 ecae2b6c ae278bc3 8dbee432 6d253bf2 4824e3ca 5e992e99 ebf63918 79bbc99a cea9eba0 "
    "ce5fab06 ae228931 dcf94acd 9c170032 8a055d3a 320c3445 696ca889 "
)


def migrated(then: PrintRecord, now: PrintRecord, as_written: Inspected) -> PrintRecord:
    """`then`, with today's fingerprint for each unchanged piece of `now`, and none for the rest.

    It knew nothing of a command line's settings, so it is compared with the game `as_written`.
    """
    game = game_as_then(as_written.game)
    look, its_pieces = as_written.look._replace(labels=game.words.labels), pieces_as_then(game)
    recipe = _Recipe(Inspected(game, look, its_pieces))
    pieces = [piece for piece in its_pieces if piece.key in now.pieces]
    same = {
        one
        for one in pieces
        if one.key in then.pieces and recipe.of(one) == then.pieces[one.key].fingerprint
    }
    # Nor did it know the size of a fold, so twins are due together.
    due_twins = {piece.twins for piece in pieces if piece not in same and piece.twins}
    kept = {
        piece.key: now.pieces[piece.key].fingerprint
        for piece in same
        if piece.twins not in due_twins
    }
    return then._replace(
        pieces={
            key: printed._replace(fingerprint=kept.get(key, ""))
            for key, printed in then.pieces.items()
        },
        version=VERSION,
    )


class _Recipe:
    def __init__(self, inspected: Inspected) -> None:
        self.game, self.look, pieces = inspected
        self.templates = Templates(self.look._replace(own_sources=_sources_then(self.look)))
        self.templates.environment.filters["prose"] = _prose_as_escaped_then
        self.edited = {
            name: text for name, text in self.look.own_sources.items() if _is_edited(name, text)
        }
        self.fold_lines: dict[str, int] = defaultdict(lambda: LINES_IN_SMALLEST_FOLD)
        for piece in (piece for piece in pieces if piece.twins):
            lines = sum(
                len(line) // LETTERS_PER_LINE + 1 for line in vars(piece.inside)["text"].split("\n")
            )
            self.fold_lines[piece.twins] = max(self.fold_lines[piece.twins], lines)

    def of(self, piece: Piece) -> str:
        settings, description = settings_of(piece, self.game), piece.description
        view = to_json(text_variables(piece, ANY_ROOM) | vars(piece.inside or piece.view))
        words = []
        for template in ("fold-outside", "fold") if description.is_folded else (description.name,):
            if isinstance(html := self.templates.fill(template, view), Diagnostic):
                return ""
            words += UNSEEN.sub(lambda match: f" {match[1] or ''} ", html).split()
        has_back = settings.backs != "none" and description.has_printed_back
        seen = [
            words,
            piece.medallion.is_exceptional,
            piece.qr,
            self.fold_lines[piece.twins],
            settings.trim or settings.paper.size,
            settings.large_print,
            self.game.name if has_back else None,
            self._style(description.name, has_back),
        ]
        return digest(json.dumps(seen).encode())

    def _style(self, part: str, has_back: bool) -> str:
        """The theme, and the game's templates, styles and images that can show on this piece."""
        unused = [*(f"{other}." for other in PARTS if other != part), *NOT_ON_PIECES]
        unused += ["back."] * (not has_back) + ["fold-"] * (part != "fold")
        used = {
            name: text for name, text in self.edited.items() if not name.startswith(tuple(unused))
        }
        images = {
            path: version
            for path, version in self.look.own_files.items()
            if not path.endswith((".html", ".css"))
            and any(path.rpartition("/")[2] in text for text in used.values())
        }
        shows_logo = has_back or part in ("sheet", "poster")
        theme = {
            key: value for key, value in self.look.theme.items() if key != "logo" or shows_logo
        }
        return digest(json.dumps([theme, used, images]).encode())


def _sources_then(look: Look) -> dict[str, str]:
    """A game's own sheet that extends cardgen's must find the old one too."""
    return {
        "sheet.html": sheet_template(),
        f"{BUILT_IN}sheet.html": sheet_template(),
    } | look.own_sources


def _is_edited(name: str, text: str) -> bool:
    return not is_as_built_in(name, text) and digest(text.encode())[:8] not in ITS_TEMPLATES


def _prose_as_escaped_then(text: str, label: str = "") -> Markup:
    html = str(prose(text, label))
    return Markup(
        html.replace("&#39;", "'").replace("&#34;", "&quot;") if WAS_MARKDOWN.search(text) else html
    )
