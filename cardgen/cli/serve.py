"""Running a web application until Ctrl-C."""

import errno
import socket
from contextlib import suppress
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from starlette.types import ASGIApp


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, so that its address can be announced before serving starts.

    Port 0 takes any free one.
    """
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as problem:
        if problem.errno == errno.EADDRINUSE:
            raise click.ClickException(
                f"port {port} is already in use: choose another with --port"
            ) from None
        raise click.ClickException(
            f"cannot serve on {host}, port {port}: {problem.strerror}"
        ) from None


def serve(app: "ASGIApp", sock: socket.socket) -> None:
    import uvicorn

    # An open stream never ends by itself, so on Ctrl-C it is cancelled at once, which uvicorn would
    # log as an error.
    config = uvicorn.Config(
        app, log_level="critical", access_log=False, timeout_graceful_shutdown=0
    )
    with sock, suppress(KeyboardInterrupt):
        uvicorn.Server(config).run(sockets=[sock])
