"""Serves a game's rules site to the venue's network, as `cardgen host` does.

It has a server of its own, so no phone can reach the preview.
"""

import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from threading import Event, Lock, Thread

from cardgen.diagnostics import Place
from cardgen.load.report import Mistake
from cardgen.preview.serving import listening_socket, serve_until
from cardgen.site.app import site_app
from cardgen.site.network import USUAL_PORT, reachable_addresses, url_at

PORTS = range(USUAL_PORT, USUAL_PORT + 10)


class Venue:
    def __init__(self, bind: str) -> None:
        self._bind, self._port = bind, 0
        self._thread: Thread | None = None
        self._stop, self._lock = Event(), Lock()

    @property
    def urls(self) -> list[str]:
        """Likeliest first, and none while it is stopped. They change with the network."""
        port = self._port
        return [url_at(address, port) for address in reachable_addresses(self._bind) if port]

    def start(self, files: Callable[[], Mapping[str, bytes]], printed_port: int | None) -> None:
        """The port that is in the codes already is tried first."""
        with self._lock:
            if self._thread:
                return
            app = site_app(files)
            sock = self._listen([printed_port, *PORTS] if printed_port else [*PORTS])
            self._stop, self._port = Event(), sock.getsockname()[1]
            self._thread = Thread(target=serve_until, args=[self._stop, app, sock], daemon=True)
            self._thread.start()

    def close(self) -> None:
        with self._lock:
            if self._thread:
                self._stop.set()
                self._thread.join()
            self._thread, self._port = None, 0

    def _listen(self, ports: list[int]) -> socket.socket:
        for port in ports:
            with suppress(OSError):
                return listening_socket(self._bind, port)
        hint = "Close any other program that serves web pages, and try again."
        raise Mistake("This computer would not let cardgen serve the site.", Place(), hint)
