"""`cardgen shortcut`: an entry in the desktop's menu that opens the list of games."""

import re
import sys
from pathlib import Path

import click

# With -P, a folder named cardgen in the user's home is not taken for the program.
ARGUMENTS = "-P -m cardgen preview --games"
ICON = Path(__file__).parents[1] / "preview/static/icon.svg"


@click.command()
def shortcut() -> None:
    """Put cardgen in this computer's menu, to start it without a terminal."""
    from pyshortcuts import make_shortcut

    # macOS has no such menu, and only Linux can show an SVG icon.
    is_mac, is_linux = sys.platform == "darwin", sys.platform == "linux"
    if not make_shortcut:
        raise click.ClickException("cardgen can make a shortcut only on Linux, macOS and Windows")
    try:
        made = make_shortcut(
            ARGUMENTS,
            executable=_python(),
            name="cardgen",
            description="Write and print a live-action role-playing game",
            icon=str(ICON) if is_linux else None,
            terminal=False,
            desktop=is_mac,
            startmenu=not is_mac,
        )
    except OSError as failure:
        raise click.ClickException(f"cannot make the shortcut: {failure}") from None
    file = Path(made.desktop_dir if is_mac else made.startmenu_dir, made.target)
    place = "on your desktop" if is_mac else "in your menu of applications"
    click.echo(f"cardgen is now {place}. It opens your games in the browser.")
    click.echo(f"To take it out again, delete {file}")


def _python() -> str:
    python = Path(sys.executable)
    if sys.platform == "win32":
        # pythonw opens no console window.
        windowless = python.with_name("pythonw.exe")
        return str(windowless if windowless.exists() else python)
    # Outside Windows, pyshortcuts neither quotes nor escapes the path.
    if odd := re.search(r'["`$\\%&<\n]', str(python)):
        raise click.ClickException(
            f"cannot make the shortcut, because {python} has {odd[0]!r} in it. "
            "Install cardgen in another folder."
        )
    return f'"{python}"'
