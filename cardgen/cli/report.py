"""Problems, progress and summaries on the terminal."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.diagnostics import Diagnostic, has_errors, printable

if TYPE_CHECKING:
    from cardgen.model.game import Game
    from cardgen.pipeline.result import Pdf

COLOURS = {"error": "red", "warning": "yellow"}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def report(problems: Sequence[Diagnostic]) -> None:
    """Shows the problems, and ends the program if any is an error."""
    for problem in problems:
        severity = click.style(f"{problem.severity}:", fg=COLOURS[problem.severity], bold=True)
        click.echo(str(problem).replace(f"{problem.severity}:", severity, 1) + "\n", err=True)
    if has_errors(problems):
        click.echo(
            counted(sum(problem.severity == "error" for problem in problems), "error") + ".",
            err=True,
        )
        sys.exit(1)


def load_or_exit(folder: Path) -> "Game":
    from cardgen.load.game import load

    game, problems = load(folder)
    report(problems)
    assert game
    return game


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """It appears once there is something to lay out, and only on a terminal."""
    with ExitStack() as stack:

        @cache
        def bar() -> Callable[..., None]:
            from rich.console import Console
            from rich.progress import Progress

            progress = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
            return partial(progress.update, progress.add_task("Laying out"))

        yield (
            lambda done, total: bar()(completed=done, total=total) if sys.stderr.isatty() else None
        )


def list_files(files: Sequence["Pdf"]) -> None:
    """A line for each PDF to print, and one for all the players' own."""
    players = [pdf for pdf in files if pdf.is_for_player]
    rows = [
        (str(pdf.path), counted(pdf.pages, "page"), f"{pdf.paper}, {_sides(pdf.flip)}")
        for pdf in files
        if not pdf.is_for_player
    ]
    rows += [
        (f"{pdf.path.parent}/", counted(len(players), "file"), "one to send to each player")
        for pdf in players[:1]
    ]
    widths = [max(len(row[column]) for row in rows) for column in (0, 1)]
    for path, pages, paper in rows:
        click.echo(printable(f"  {path:{widths[0]}}  {pages:>{widths[1]}}  {paper}"))


def _sides(flip: str) -> str:
    return f"two-sided, flip on the {flip} edge" if flip else "one-sided"
