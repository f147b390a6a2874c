"""Arguments and options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

game_argument = click.argument("game", default=".", type=click.Path(path_type=Path, readable=False))
out_option = click.option(
    "-o", "--out", default="output", show_default=True, type=Path, help="Folder to write into."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")

SETTINGS = {
    "url": ("URL", "The web address where you publish the site/ folder. QR codes then link to it."),
    "paper": (
        "PAPER",
        'The paper in your printer: letter, a4, legal, or a size such as "200 x 280 mm".',
    ),
    "card": (
        "CARD",
        "The size of cards: a name such as poker, pre-cut sheets such as avery-5371, or a size "
        'such as "63 x 88 mm".',
    ),
    "backs": (
        "none|duplex|fold",
        "How the backs of cards print: not at all, on a two-sided printer, or beside the front to "
        "fold.",
    ),
    "flip": ("long|short", "The edge on which a two-sided printer flips the paper."),
    "back_offset": ("X,Y", "Millimetres to move the backs right and down."),
    "bleed": ("MM", "How far backgrounds reach past the cut."),
    "gutter": ("MM", "Space between cards."),
    "margin": ("MM", "The strip at each edge of the paper that your printer cannot print on."),
}


def setting_options(*names: str) -> Callable[[Command], Command]:
    """Options that win over game.yaml: those named, or all."""

    def add(command: Command) -> Command:
        if not names:
            click.option(
                "--large-print/--no-large-print", default=None, help="Use type of 12 pt or more."
            )(command)
        for name in reversed(names or SETTINGS):
            metavar, description = SETTINGS[name]
            click.option(f"--{name.replace('_', '-')}", metavar=metavar, help=description)(command)
        return command

    return add
