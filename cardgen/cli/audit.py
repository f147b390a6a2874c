"""`cardgen audit`: who can pass each obstacle."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli.options import game_argument, json_option
from cardgen.cli.report import counted, load_or_exit, report
from cardgen.diagnostics import Place, did_you_mean, error, printable

if TYPE_CHECKING:
    from cardgen.audit.odds import Chances
    from cardgen.model.entries import Character
    from cardgen.model.game import Game

ROW = "    {:>6}  {:>11}  "


@click.command()
@game_argument
@click.option(
    "--absent",
    multiple=True,
    metavar="NAME",
    help="Leave out this character or player. Use it once for each.",
)
@json_option
def audit(game: Path, absent: tuple[str, ...], as_json: bool) -> None:
    """Show who can pass each obstacle."""
    import json

    from cardgen.audit.report import audit

    loaded = load_or_exit(game)
    audited = audit(
        loaded, {character for name in absent for character in _characters_called(name, loaded)}
    )
    if as_json:
        click.echo(json.dumps(audited.as_json()))
        return
    lines = [
        f"{counted(len(audited.ways), 'obstacle')}, "
        f"{counted(len(audited.attending), 'character')} attending."
    ]
    for obstacle, ways in audited.ways.items():
        location = f" ({loaded.names_of(obstacle.location)})" if obstacle.location else ""
        lines += ["", click.style(printable(obstacle.name + location), bold=True)]
        lines += [line for way in ways for line in _table(way)]
    if audited.findings:
        lines += ["", click.style("Worth a look", bold=True, fg="yellow")]
        lines += [printable(f"  ! {finding.text}") for finding in audited.findings]
    click.echo("\n".join(lines))


def _table(way: "Chances") -> list[str]:
    lines = [printable(f"  {way.label}")]
    if not way.is_gate:
        lines.append(click.style(ROW.format("chance", "with retest").rstrip(), dim=True))
    for odds, characters in way.groups:
        chances = (f"{float(chance):.0%}" for chance in odds)
        lines += _names("    passes: " if way.is_gate else ROW.format(*chances), *characters)
    lines += _names("    once they have the item: ", *way.with_an_item)
    return lines if way.is_open else [lines[0], "    nobody passes"]


# Obstacles share their ways, and a large cast makes each list long.
@cache
def _names(lead: str, *characters: "Character") -> list[str]:
    from shutil import get_terminal_size
    from textwrap import wrap

    # A no-break space keeps each name on one line.
    names = ", ".join(printable(character.name).replace(" ", "\xa0") for character in characters)
    width = max(get_terminal_size().columns, 60)
    wrapped = wrap(names, width, initial_indent=lead, subsequent_indent=" " * len(lead))
    return [line.replace("\xa0", " ") for line in wrapped]


def _characters_called(typed: str, game: "Game") -> list["Character"]:
    from cardgen.model.entries import Character
    from cardgen.text import comparable

    cast = game.all(Character)
    named = [character for character in game.called(typed) if isinstance(character, Character)]
    if len(named) > 1:
        codes = " or ".join(character.code for character in named)
        report(
            [
                error(
                    f'several characters are called "{typed}"',
                    Place("--absent"),
                    f"give the code of the one you mean: {codes}",
                )
            ]
        )
    found = named or [
        character
        for character in cast
        if character.player and comparable(character.player) == comparable(typed)
    ]
    if not found:
        hint = did_you_mean(
            typed,
            [name for character in cast for name in (character.name, character.player) if name],
        )
        hint = hint or f"the cast includes {', '.join(character.name for character in cast[:12])}"
        report([error(f'no character or player is called "{typed}"', Place("--absent"), hint)])
    return found
