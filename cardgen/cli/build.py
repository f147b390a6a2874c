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
    "The QR codes hold plain text. To make them open the rules on a phone, put the site/ folder "
    "on the web or run cardgen host. Then build again with --url and the site's address."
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
    help="Print only this: a name, id, code, kind (such as weapons) or location. Use packet:NAME "
    "for everything in one character's envelope.",
)
@click.option(
    "--copies", type=int, metavar="N", help="With --only, how many copies of each to print."
)
@click.option(
    "--changed",
    is_flag=True,
    help='Print only what has changed since you last ran "cardgen printed".',
)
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

        click.echo(
            printable(
                f"Built with the same settings as the full set: {as_options(result.settings)}."
            )
        )
    if not result.files:
        click.echo(
            f"Nothing{' among those' if only else ''} has changed on paper since you last ran "
            "cardgen printed."
        )
        return
    click.secho("Ready. Print at 100% (actual size):", bold=True)
    list_files(result.files)
    if result.is_extra:
        click.echo(
            "These are extra copies, and do not replace the ones in the envelopes. If you have "
            "edited them, the ones in the envelopes still need reprinting."
        )
    elif only and any(pdf.path.name == "slip.pdf" for pdf in result.files):
        click.echo(
            "Follow the steps in slip.pdf, then run cardgen printed. Other things may still need "
            "reprinting: build --changed finds them."
        )
    elif changed:
        click.echo(
            "Follow the steps in slip.pdf, then run cardgen printed again. To bring the binder up "
            "to date too, build without --changed."
        )
    elif not only:
        click.echo(
            f"The QR codes link to {result.url}, so publish the folder {out / 'site'} at that "
            "address."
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
        raise click.UsageError(
            "cardgen remembers the settings of the last build, so leave them out. They are needed "
            "only with --as-it-stands."
        )
    result = (
        record_as_it_stands(game, out, overrides) if as_it_stands else record_last_build(game, out)
    )
    report(result.diagnostics)
    if result.recorded:
        built_with = f", as built with {as_options(result.settings)}" if result.settings else ""
        click.echo(printable(f"Recorded {result.recorded} in {game / FILE}{built_with}."))
        click.echo("From now on, build --changed prints only what you change after this.")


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
