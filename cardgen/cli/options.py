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
    "url": ("URL", "Where site/ is published. QR codes then link to it."),
    "paper": ("PAPER", "letter, a4, legal, or a size."),
    "card": ("CARD", "poker, another preset, a stock such as avery-5371, or a size."),
    "backs": ("none|duplex|fold", "How cards get their backs."),
    "flip": ("long|short", "The edge on which the printer turns the paper."),
    "back_offset": ("X,Y", "Millimetres to move the backs right and down."),
    "bleed": ("MM", "Extra edge around each card."),
    "gutter": ("MM", "Space between cards."),
    "margin": ("MM", "What the printer cannot reach at each edge."),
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
