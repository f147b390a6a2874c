"""Everything that can be found wrong with a game without laying it out."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, Place, error, has_errors
from cardgen.load.game import load
from cardgen.load.report import Mistake, Report
from cardgen.model.game import Game
from cardgen.model.settings import OVERRIDABLE
from cardgen.pieces.catalogue import pieces_of
from cardgen.pieces.piece import Piece
from cardgen.pipeline.reprints.old_names import surviving_names
from cardgen.pipeline.reprints.record import PrintRecord
from cardgen.pipeline.typesetting import render_style_of
from cardgen.press.paper_check import paper_mistakes
from cardgen.typeset.render_style import RenderStyle
from cardgen.typeset.resources.fonts import font_mistakes


class Inspected(NamedTuple):
    game: Game
    render_style: RenderStyle
    pieces: list[Piece]


def inspect(
    folder: Path, overrides: Mapping[str, str]
) -> tuple[Inspected | None, list[Diagnostic]]:
    return inspect_loaded(*load(folder, overrides))


def inspect_loaded(
    game: Game | None, problems: list[Diagnostic]
) -> tuple[Inspected | None, list[Diagnostic]]:
    if not game:
        return None, problems
    try:
        render_style = render_style_of(game, found := Report())
    except Mistake as mistake:
        return None, [*problems, mistake.diagnostic]
    except OSError as failure:
        return None, [
            *problems,
            error(f"cannot read this file: {failure.strerror}", Place(str(failure.filename))),
        ]
    pieces = pieces_of(game)
    problems = [
        *problems,
        *found,
        *dict.fromkeys(paper_mistakes(game, pieces)),
        *surviving_names(game),
        *font_mistakes(render_style, game.theme.place),
    ]
    if render_style.is_customised:
        from cardgen.typeset.html.templates import Templates

        problems += Templates(render_style).mistakes()
    return None if has_errors(problems) else Inspected(game, render_style, pieces), problems


def inspect_as_before(
    folder: Path, before: PrintRecord | None, overrides: Mapping[str, str]
) -> tuple[Inspected | None, dict[str, str], list[Diagnostic]]:
    """With the settings of `before`, unless `overrides` or an edit of game.yaml replaces them."""
    earlier = before.settings if before else {}
    settings = {
        name: override.value for name, override in earlier.items() if name in OVERRIDABLE
    } | dict(overrides)
    inspected, problems = inspect(folder, settings)
    written = inspected.game.as_written if inspected else {}
    if edited := {
        name for name in written.keys() & earlier if earlier[name].instead_of != written[name]
    } - {*overrides}:
        settings = {name: value for name, value in settings.items() if name not in edited}
        inspected, problems = inspect(folder, settings)
    return inspected, settings, problems
