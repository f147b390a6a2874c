"""`cardgen eject`: built-in templates, copied out for editing."""

from pathlib import Path

import click

from cardgen.cli.options import game_argument
from cardgen.diagnostics import did_you_mean

STYLE = "style.css"
EMPTY_STYLE = "/* These rules come after the theme's. For example: .card h1 { color: navy } */\n"


@click.command()
@game_argument
@click.argument("template", required=False)
def eject(game: Path, template: str | None) -> None:
    """Copy built-in templates into a game for editing.

    TEMPLATE is one name, such as card, sheet or style.css. With none, all are copied.
    """
    from cardgen.load.finding import is_game
    from cardgen.typeset.html.templates import file_for
    from cardgen.typeset.render_style import built_in_files, built_in_source

    if not is_game(game):
        raise click.ClickException(f"{game} is not a game's folder: it has no game.yaml")
    sources = {name: built_in_source(name) for name in built_in_files()} | {STYLE: EMPTY_STYLE}
    stem = Path(file_for(template or "")).stem.casefold()
    stems = {stem} if any(Path(name).stem == stem for name in sources) else {stem.removesuffix("s")}
    chosen = [name for name in sources if not template or Path(name).stem in stems]
    if not chosen:
        hint = (
            did_you_mean(stem, (Path(name).stem for name in sources))
            or f"choose from {', '.join(sources)}"
        )
        raise click.UsageError(f'there is no template "{template}"; {hint}')
    for name in chosen:
        path = game / "templates" / name
        try:
            path.parent.mkdir(exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                file.write(sources[name])
            click.echo(f"Wrote {path}")
        except FileExistsError:
            click.echo(f"Kept your own {path}")
        except OSError as failure:
            raise click.ClickException(f"cannot write {path}: {failure.strerror}") from None
    click.echo(
        "Delete any copies that you do not change, so that those keep getting cardgen's updates."
    )
