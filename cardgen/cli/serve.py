"""Running a web application until Ctrl-C."""

import errno
import socket
from contextlib import suppress
from threading import Event
from typing import TYPE_CHECKING

import click

from cardgen.preview.serving import listening_socket, serve_until

if TYPE_CHECKING:
    from starlette.types import ASGIApp


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, so that its address can be announced before serving starts.

    Port 0 takes any free one.
    """
    try:
        return listening_socket(host, port)
    except OSError as problem:
        if problem.errno == errno.EADDRINUSE:
            raise click.ClickException(
                f"port {port} is already in use: choose another with --port"
            ) from None
        raise click.ClickException(
            f"cannot serve on {host}, port {port}: {problem.strerror}"
        ) from None


def serve(app: "ASGIApp", sock: socket.socket, stop: Event | None = None) -> None:
    with sock, suppress(KeyboardInterrupt):
        serve_until(stop or Event(), app, sock)
