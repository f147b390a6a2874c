"""`cardgen preview`: write a game in the browser, and see it as it will print."""

import sys
from pathlib import Path

import click

import cardgen
from cardgen.cli.options import game_argument, setting_options

LOOPBACK, USUAL_PORT = "127.0.0.1", 8765


@click.command()
@game_argument
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port to serve on.  [default: {USUAL_PORT}, if free]",
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@setting_options()
def preview(game: Path, port: int | None, no_browser: bool, **settings: object) -> None:
    """Write, see and print a game in the browser. In a new folder, start one."""
    import signal
    import webbrowser
    from contextlib import suppress
    from threading import Thread

    from cardgen.cli.serve import listen, serve
    from cardgen.preview.access import Access
    from cardgen.typeset.pool import WorkerPool

    # A new folder is made once a game is started in it.
    if not (game.is_dir() if game.exists() else game.resolve().parent.is_dir()):
        raise click.ClickException(f"{game} is not a folder")
    try:
        sock = listen(LOOPBACK, USUAL_PORT if port is None else port)
    except click.ClickException:
        if port is not None:
            raise
        sock = listen(LOOPBACK, 0)
    origin, access = f"http://{LOOPBACK}:{sock.getsockname()[1]}", Access(game)
    # The page is answered sooner while another thread is reading or composing the game.
    sys.setswitchinterval(0.001)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), WorkerPool() as workers:
        from cardgen.preview.app import preview_app

        with preview_app(game, cardgen.as_typed(settings), workers, access) as app:
            click.echo(f"Previewing at {origin}/{access.secret}/")
            click.echo("Keep this address to yourself, and this window open. Ctrl-C stops it.")
            if not no_browser:
                # Some browsers do not return until they are closed.
                url = f"{origin}/{access.ticket}"
                Thread(target=webbrowser.open, args=[url], daemon=True).start()
            serve(app, sock)
