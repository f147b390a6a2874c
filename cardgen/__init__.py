"""Sheets, cards and obstacle notes for live-action role-playing games."""

from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.pipeline.result import Result

__all__ = ["build", "check"]


def check(game: str | PathLike[str] = ".", **settings: object) -> "Result":
    """Finds a game's mistakes. `settings` are as for `build`."""
    from cardgen.pipeline.inspection import inspect
    from cardgen.pipeline.result import Result

    return Result(inspect(Path(game), as_typed(settings))[1])


def build(
    game: str | PathLike[str] = ".",
    out: str | PathLike[str] = "output",
    *,
    only: str | Iterable[str] = (),
    changed: bool = False,
    copies: int | None = None,
    progress: Callable[[int, int], None] | None = None,
    **settings: object,
) -> "Result":
    """Checks a game, then writes its files.

    `settings` win over game.yaml: `url`, `paper`, `card` and the like.
    """
    from cardgen.typeset.workers.pool import WorkerPool

    # Started before anything else is imported, so that WeasyPrint loads while the game is read.
    is_cold = not (only or changed or Path(out, ".cache").exists())
    with WorkerPool(2 if is_cold else 1) as workers:
        from cardgen.pipeline.building import Request, build_game

        wanted = (only,) if isinstance(only, str) else tuple(only)
        return build_game(
            Request(Path(game), Path(out), as_typed(settings), wanted, changed, copies),
            workers,
            progress,
        )


def as_typed(settings: dict[str, object]) -> dict[str, str]:
    """Settings as the command line would give them."""
    from cardgen.model.settings import OVERRIDABLE

    if unknown := settings.keys() - OVERRIDABLE:
        raise TypeError(f"unknown setting {min(unknown)!r}: choose from {', '.join(OVERRIDABLE)}")
    return {
        name: ",".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
        for name, value in settings.items()
        if value is not None
    }
