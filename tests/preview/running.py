"""`cardgen preview` as a user starts it."""

import re
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple


class Running(NamedTuple):
    url: str
    process: subprocess.Popen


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
