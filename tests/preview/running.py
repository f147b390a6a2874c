"""`cardgen preview` as a user starts it, and its server alone, which starts much sooner."""

import re
import subprocess
import sys
from contextlib import closing, contextmanager
from threading import Thread
from typing import NamedTuple

from cardgen.cli.serve import listen, serve
from cardgen.preview.games.open_games import OpenGames
from cardgen.typeset.workers.pool import WorkerPool


class Running(NamedTuple):
    url: str
    process: subprocess.Popen | None


@contextmanager
def previewing(folder, *options, opens_browser=False):
    """With None for the folder, no game is named."""
    command = [sys.executable, "-m", "cardgen", "preview", *filter(None, [folder])]
    command += ["--port", "0", "--site-bind", "127.0.0.1", *options]
    command += [] if opens_browser else ["--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            announcement = process.stdout.readline()
            url = re.search(r"http://\S+", announcement)
            assert url, announcement + process.stdout.read()
            yield Running(url[0], process)
        finally:
            process.terminate()


@contextmanager
def previewing_here(folder):
    """The same server on a thread of this process."""
    sock, interval = listen("127.0.0.1", 0), sys.getswitchinterval()
    with WorkerPool() as workers, closing(OpenGames(workers, "127.0.0.1")) as games:
        url = f"http://127.0.0.1:{sock.getsockname()[1]}/{games.open(folder)}/"
        server = Thread(target=serve, args=[games.app, sock, games.quit])
        server.start()
        sys.setswitchinterval(0.001)
        try:
            yield Running(url, None)
        finally:
            sys.setswitchinterval(interval)
            games.quit.set()
            server.join()
