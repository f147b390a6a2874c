"""Games made of rules alone, and a static host on loopback."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

from cardgen.model.game import Game
from cardgen.model.labels import default_labels
from cardgen.model.settings import Theme
from cardgen.rules.words import Words
from cardgen.site.files import site_files


def bare_game(rules, labels=(), terms=(), accent=""):
    words = Words(default_labels(rules) | dict(labels), dict(terms))
    return Game(
        folder=Path(),
        name="Trial",
        rules=rules,
        words=words,
        theme=Theme(accent=accent),
        printing={},
        entries=(),
    )


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.signal.wait()
        super().do_GET()

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    """Serves a folder.

    While `signal` is cleared it takes requests and answers none, like a weak connection.
    """

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.folder, self.url = folder, f"http://127.0.0.1:{self.server_port}/"
        self.signal = Event()
        self.signal.set()
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def publish(self, game, path):
        """The URL of the game's site, put under this sub-path."""
        (self.folder / path).mkdir(parents=True, exist_ok=True)
        for name, content in site_files(game).items():
            (self.folder / path / name).write_bytes(content)
        return f"{self.url}{path}/"

    def stop(self):
        self.signal.set()
        self.shutdown()
        self.server_close()
