"""Running a web application on a socket."""

import socket
from threading import Event, Thread
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from starlette.types import ASGIApp


def listening_socket(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family)


def serve_until(stop: Event, app: "ASGIApp", sock: socket.socket) -> None:
    """In the main thread, Ctrl-C stops it too."""
    import uvicorn

    config = uvicorn.Config(
        app,
        lifespan="off",
        # uvicorn's own logging needs a terminal, and a program started from a menu may have none.
        log_config=None,
        access_log=False,
        # An open stream never ends by itself, so it is cancelled at once, which uvicorn would log
        # as an error.
        timeout_graceful_shutdown=0,
        log_level="critical",
    )
    server = uvicorn.Server(config)

    def await_stop() -> None:
        stop.wait()
        server.should_exit = True

    Thread(target=await_stop, daemon=True).start()
    server.run(sockets=[sock])
