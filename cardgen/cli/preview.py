"""`cardgen preview`: write a game in the browser, and see it as it will print."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

import cardgen
from cardgen.cli.options import setting_options
from cardgen.site.network import EVERY_ADDRESS

if TYPE_CHECKING:
    from socket import socket

USUAL_PORT = 8765


@click.command()
@click.argument("game", required=False, type=click.Path(path_type=Path, readable=False))
@click.option("--games", is_flag=True, help="Open the list of games, even in a game's folder.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port to serve on.  [default: {USUAL_PORT}, if free]",
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.option(
    "--site-bind",
    default=EVERY_ADDRESS,
    metavar="ADDRESS",
    help="When asked to serve phones, use this address only.  [default: all]",
)
@setting_options()
def preview(
    game: Path | None,
    games: bool,
    port: int | None,
    no_browser: bool,
    site_bind: str,
    **settings: object,
) -> None:
    """Write, see and print a game in the browser. With no game, list your games."""
    overrides = cardgen.as_typed(settings)
    if not (game or games) and _is_in_game():
        game = Path()
    if game and games:
        raise click.UsageError("name a game or give --games, but not both")
    if not game:
        if overrides:
            raise click.UsageError("these settings need a game, so add the name of its folder")
        return _show_list(port, no_browser, site_bind)
    # A new folder is made once a game is started in it.
    if not (game.is_dir() if game.exists() else game.resolve().parent.is_dir()):
        raise click.ClickException(f"{game} is not a folder")
    return _serve(_listen(port), no_browser, site_bind, game, overrides)


def _is_in_game() -> bool:
    from cardgen.load.finding import is_game

    return is_game(Path())


def _show_list(port: int | None, no_browser: bool, site_bind: str) -> None:
    import webbrowser

    from cardgen.preview.access import LOOPBACK, secret_for_list
    from cardgen.preview.games.running import earlier_server, note_port

    with earlier_server() as earlier:
        if earlier:
            port, ticket = earlier
            click.echo(f"Already previewing at http://{LOOPBACK}:{port}/{secret_for_list()}/")
            if not no_browser:
                webbrowser.open(f"http://{LOOPBACK}:{port}/{ticket}")
        else:
            sock = _listen(port)
            note_port(sock.getsockname()[1])
            _serve(sock, no_browser, site_bind, None, {})


def _listen(port: int | None) -> "socket":
    from cardgen.cli.serve import listen
    from cardgen.preview.access import LOOPBACK

    try:
        return listen(LOOPBACK, USUAL_PORT if port is None else port)
    except click.ClickException:
        if port is not None:
            raise
        return listen(LOOPBACK, 0)


def _serve(
    sock: "socket",
    no_browser: bool,
    site_bind: str,
    game: Path | None,
    overrides: Mapping[str, str],
) -> None:
    import signal
    import webbrowser
    from contextlib import closing, suppress
    from threading import Thread

    from cardgen.cli.serve import serve
    from cardgen.typeset.workers.pool import WorkerPool

    origin = "http://{}:{}".format(*sock.getsockname())
    # The page is answered sooner while another thread is reading or composing the game.
    sys.setswitchinterval(0.001)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), WorkerPool() as workers:
        from cardgen.preview.games.open_games import OpenGames

        with closing(OpenGames(workers, site_bind)) as games:
            secret = games.open(game, overrides) if game else games.list_secret
            click.echo(f"Previewing at {origin}/{secret}/")
            click.echo("Keep this address to yourself, and this window open. Ctrl-C stops it.")
            if not no_browser:
                # Some browsers do not return until they are closed.
                url = f"{origin}/{games.tickets.issue(secret)}"
                Thread(target=webbrowser.open, args=[url], daemon=True).start()
            serve(games.app, sock, games.quit)
