"""`cardgen new`, `cardgen schema` and `cardgen labels`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli.options import game_argument
from cardgen.cli.report import report
from cardgen.rules import RULESETS
from cardgen.text import as_argument

if TYPE_CHECKING:
    from cardgen.load.settings.game_file import Settings


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--ruleset",
    type=click.Choice(list(RULESETS), case_sensitive=False),
    default="met",
    show_default=True,
    help=" ".join(f"{name}: {rules.description}." for name, rules in RULESETS.items()),
)
@click.option(
    "--spreadsheet", is_flag=True, help="Keep the entries in one workbook instead of YAML files."
)
def new(folder: Path, ruleset: str, spreadsheet: bool) -> None:
    """Start a small, commented game that builds as it is."""
    from cardgen.load.finding import find_sources
    from cardgen.load.report import Report
    from cardgen.load.schemas import FOLDER, write_schemas
    from cardgen.load.starter import starter_files, starter_settings

    files = starter_files(ruleset, spreadsheet=spreadsheet)
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        present = {path.name.lower() for path in folder.iterdir()}
        found = Report().attempt(find_sources, folder, Report())
        sources = (
            [*found.settings, *(source.file for source in found.sources if source.kind)]
            if found
            else []
        )
        if taken := [name for name in (*files, FOLDER) if name in present] or sources:
            raise click.ClickException(
                f"{folder} already has {taken[0]}, so nothing was written. Choose a new folder."
            )
        for name, content in files.items():
            with (folder / name).open("xb") as file:
                file.write(content)
        write_schemas(folder, starter_settings(ruleset))
    click.echo(f"Started a game in {folder}: {', '.join(files)}")
    click.echo(f"Edit it, then run: cardgen build {as_argument(folder.as_posix())}")


@click.command()
@game_argument
def schema(game: Path) -> None:
    """Rewrite the editor schemas of GAME from its rules and fields."""
    from cardgen.load.schemas import FOLDER, write_schemas

    settings = _settings_or_exit(game)
    if (game / FOLDER).is_symlink():
        raise click.ClickException(
            f"{game / FOLDER} is a link to somewhere else, so nothing was written. Delete the "
            "link and try again."
        )
    with _writing(game):
        write_schemas(game, settings)
    click.echo(
        f"Wrote {game / FOLDER}. For your text editor to check a YAML file as you type, start the "
        "file with a line such as:"
    )
    click.echo(f"# yaml-language-server: $schema={FOLDER}/weapons.json")


@click.command()
@game_argument
def labels(game: Path) -> None:
    """List every printed word of GAME, to translate and paste into game.yaml."""
    from cardgen.load.settings.labels import labels_as_yaml

    settings = _settings_or_exit(game)
    click.echo(labels_as_yaml(settings.rules, settings.game["words"]), nl=False)


def _settings_or_exit(game: Path) -> "Settings":
    """Reads game.yaml alone, so that a mistake in an entry is no hindrance."""
    from cardgen.load.finding import find_sources
    from cardgen.load.report import Report
    from cardgen.load.sources import read_game_file

    problems = Report()
    found = problems.attempt(find_sources, game, Report())
    settings = problems.attempt(read_game_file, game, found, {}, problems) if found else None
    report(problems.in_order())
    assert settings
    return settings


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        raise click.ClickException(f"cannot write in {folder}: {failure.strerror}") from None
