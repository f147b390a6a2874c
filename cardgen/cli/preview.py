"""`cardgen preview`: the game in the browser, as it will print, after every save."""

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
    """Show a game in the browser, updated as you save."""
    import signal
    import webbrowser
    from contextlib import suppress
    from threading import Thread

    from cardgen.cli.report import load_or_exit
    from cardgen.cli.serve import listen, serve
    from cardgen.typeset.pool import WorkerPool

    if not game.is_dir():
        load_or_exit(game)
    try:
        sock = listen(LOOPBACK, USUAL_PORT if port is None else port)
    except click.ClickException:
        if port is not None:
            raise
        sock = listen(LOOPBACK, 0)
    url = f"http://{LOOPBACK}:{sock.getsockname()[1]}/"
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), WorkerPool() as workers:
        from cardgen.preview.app import preview_app

        with preview_app(game, cardgen.as_typed(settings), workers) as app:
            click.echo(
                f"Previewing at {url}\nIt shows every secret, to this "
                "computer only. Press Ctrl-C to stop."
            )
            if not no_browser:
                # Some browsers do not return until they are closed.
                Thread(target=webbrowser.open, args=[url], daemon=True).start()
            serve(app, sock)
