"""The `cardgen` command. Each command imports what it needs only once it runs."""

import atexit
import gc
import io
import os
import sys

import click

from cardgen.cli.audit import audit
from cardgen.cli.build import build, calibrate, check, printed
from cardgen.cli.eject import eject
from cardgen.cli.export import export
from cardgen.cli.host import host
from cardgen.cli.new import labels, new, schema
from cardgen.cli.preview import preview
from cardgen.cli.shortcut import shortcut


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="cardgen")
def commands() -> None:
    """Sheets, cards and obstacle notes for live-action role-playing games.

    Start with: cardgen preview
    """


for command in (
    new,
    check,
    build,
    export,
    preview,
    shortcut,
    audit,
    printed,
    host,
    calibrate,
    eject,
    labels,
    schema,
):
    commands.add_command(command)


def main() -> None:
    # A game's objects live until the end, so looking often for garbage among them is wasted.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in its local code page, which loses letters.
            keeps_encoding = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if keeps_encoding else "utf-8", errors="replace")
    # Nor is there any point in doing so on the way out.
    atexit.register(gc.freeze)
    commands(prog_name="cardgen")
