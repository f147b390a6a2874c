"""The commands that check a game and put it on paper."""

import sys
from pathlib import Path
from typing import Any

import click

import cardgen
from cardgen.cli.options import game_argument, json_option, out_option, setting_options
from cardgen.cli.report import list_files, progress_bar, report
from cardgen.diagnostics import printable

NO_URL = (
    "The QR codes hold plain text. To make them links, publish site/ "
    "or run cardgen host, then build with --url."
)


@click.command()
@game_argument
@json_option
def check(game: Path, as_json: bool) -> None:
    """Find every mistake in a game."""
    result = cardgen.check(game)
    if as_json:
        import json

        click.echo(
            json.dumps(
                {
                    "ok": result.ok,
                    "diagnostics": [problem.as_json() for problem in result.diagnostics],
                },
                indent=2,
            )
        )
        sys.exit(not result.ok)
    report(result.diagnostics)
    click.echo("No errors.")


@click.command()
@game_argument
@out_option
@click.option(
    "--only",
    multiple=True,
    metavar="WHAT",
    help="Reprint a name, id, code, kind, location or packet:NAME.",
)
@click.option("--copies", type=int, metavar="N", help="With --only: this many of each.")
@click.option("--changed", is_flag=True, help="Reprint what differs since cardgen printed.")
@setting_options()
def build(
    game: Path, out: Path, only: tuple[str, ...], changed: bool, copies: int | None, **settings: Any
) -> None:
    """Check a game, then write its PDFs and its reference site."""
    with progress_bar() as progress:
        result = cardgen.build(
            game, out, only=only, changed=changed, copies=copies, progress=progress, **settings
        )
    report(result.diagnostics)
    if result.settings:
        from cardgen.pipeline.result import as_options

        click.echo(printable(f"Built like the full set, with {as_options(result.settings)}."))
    if not result.files:
        click.echo(
            f"Nothing{' among those' if only else ''} has changed on paper since cardgen printed."
        )
        return
    click.secho("Ready. Print at 100% (actual size):", bold=True)
    list_files(result.files)
    if result.is_extra:
        click.echo("These are extra copies. They replace nothing, so any edit to them stays due.")
    elif only and any(pdf.path.name == "slip.pdf" for pdf in result.files):
        click.echo("Once the slip is done, run cardgen printed. Other changes may be waiting.")
    elif changed:
        click.echo(
            "Once the slip is done, run cardgen printed again, and a full "
            "build for a binder that is up to date."
        )
    elif not only:
        click.echo(
            f"The QR codes link to {result.url}: publish {out / 'site'} there."
            if result.url
            else NO_URL
        )


@click.command()
@game_argument
@click.option(
    "-o",
    "--out",
    type=Path,
    help="The folder of the build that you printed.  [default: the last build]",
)
@click.option("--as-it-stands", is_flag=True, help="Record the game as it is now, without a build.")
@setting_options()
def printed(game: Path, out: Path | None, as_it_stands: bool, **settings: Any) -> None:
    """Record the last build as printed."""
    from cardgen.pipeline.reprints.marking import record_as_it_stands, record_last_build
    from cardgen.pipeline.reprints.record_file import FILE
    from cardgen.pipeline.result import as_options

    if (overrides := cardgen.as_typed(settings)) and not as_it_stands:
        raise click.UsageError("A build knows its settings. Give them only with --as-it-stands.")
    result = (
        record_as_it_stands(game, out, overrides) if as_it_stands else record_last_build(game, out)
    )
    report(result.diagnostics)
    if result.recorded:
        built_with = f", as built with {as_options(result.settings)}" if result.settings else ""
        click.echo(printable(f"Recorded {result.recorded} in {game / FILE}{built_with}."))
        click.echo("From now on, build --changed prints only what differs.")


@click.command()
@out_option
@setting_options("paper", "flip", "back_offset")
def calibrate(out: Path, **settings: str | None) -> None:
    """Make a two-sided page that tests your printer."""
    from cardgen.pipeline.calibration import calibrate

    result = calibrate(out, {name: value for name, value in settings.items() if value is not None})
    report(result.diagnostics)
    click.secho("Print this at 100% (actual size), then follow the steps on it:", bold=True)
    list_files(result.files)
