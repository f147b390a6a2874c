"""Everything that can be found wrong with a game without laying it out."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cardgen.checks.load import load
from cardgen.diagnostics import Diagnostic, Place, error, has_errors
from cardgen.model.game import Game
from cardgen.model.settings import OVERRIDABLE
from cardgen.pipeline.record import Record
from cardgen.press.documents import paper_mistakes
from cardgen.render.fonts import font_mistakes
from cardgen.render.look import Look, look_of
from cardgen.sources.report import Mistake, Report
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
        look = look_of(game, found := Report())
    except Mistake as mistake:
        return None, [*problems, mistake.diagnostic]
    except OSError as failure:
        return None, [*problems, error(f"cannot read this file: {failure.strerror}", Place(str(failure.filename)))]
    pieces = pieces_of(game)
    problems += [*found, *dict.fromkeys(paper_mistakes(game, pieces)), *font_mistakes(look, game.theme.place)]
    if look.is_customised:
        from cardgen.render.templates import Templates

        problems += Templates(look).mistakes()
    return None if has_errors(problems) else Inspected(game, look, pieces), problems


def inspect_as_before(
    folder: Path, before: Record | None, overrides: Mapping[str, str]
) -> tuple[Inspected | None, dict[str, str], list[Diagnostic]]:
    """With the settings that `before` was built with, unless `overrides` or an edit of game.yaml replaces them."""
    earlier = before.settings if before else {}
    settings = {name: override.value for name, override in earlier.items() if name in OVERRIDABLE} | dict(overrides)
    inspected, problems = inspect(folder, settings)
    written = inspected.game.as_written if inspected else {}
    if edited := {name for name in written.keys() & earlier if earlier[name].instead_of != written[name]} - {
        *overrides
    }:
        settings = {name: value for name, value in settings.items() if name not in edited}
        inspected, problems = inspect(folder, settings)
    return inspected, settings, problems
