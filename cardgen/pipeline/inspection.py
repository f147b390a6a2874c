"""Everything that can be found wrong with a game without laying it out."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cardgen.checks.load import load
from cardgen.diagnostics import Diagnostic, Place, error, has_errors
from cardgen.model.game import Game
from cardgen.press.documents import paper_mistakes
from cardgen.render.fonts import font_mistakes
from cardgen.render.look import Look, look_of
from cardgen.sources.report import Mistake
from cardgen.views.piece import Piece
from cardgen.views.pieces import pieces_of


class Inspected(NamedTuple):
    game: Game
    look: Look
    pieces: list[Piece]


def inspect(folder: Path, overrides: Mapping[str, str]) -> tuple[Inspected | None, list[Diagnostic]]:
    game, problems = load(folder, overrides)
    if not game:
        return None, problems
    try:
        look = look_of(game)
    except Mistake as mistake:
        return None, [*problems, mistake.diagnostic]
    except OSError as failure:
        return None, [*problems, error(f"cannot read this file: {failure.strerror}", Place(str(failure.filename)))]
    pieces = pieces_of(game)
    problems += [*dict.fromkeys(paper_mistakes(game, pieces)), *font_mistakes(look, game.theme.place)]
    if look.is_customised:
        from cardgen.render.templates import Templates

        problems += Templates(look).mistakes()
    return None if has_errors(problems) else Inspected(game, look, pieces), problems
