"""`cardgen export`."""

from pathlib import Path

import click

from cardgen.cli.options import game_argument, out_option, setting_options
from cardgen.cli.report import counted, progress_bar, report
from cardgen.diagnostics import printable

NEXT_STEPS = {
    "png": "",
    "tts": (
        "Copy decks.json into the simulator's Saved Objects folder, and leave the pictures here."
    ),
    "shop": "Each kind has a file of fronts and a file with its back. The colours are RGB.",
    "the-game-crafter": "Upload the pictures as a Poker Deck. This has not been tested with a "
    "real order, so check the shop's preview.",
    "makeplayingcards": "Upload the pictures as cards of 63 x 88 mm. This has not been tested "
    "with a real order, so check the shop's preview.",
    "drivethrucards": "Upload cards.pdf as poker cards. This has not been tested with a real "
    "order, so check the shop's preview.",
}


@click.command()
@game_argument
@click.option("--format", type=click.Choice(list(NEXT_STEPS)), default="png", show_default=True)
@out_option
@click.option("--dpi", type=click.IntRange(72, 1200), default=300, show_default=True)
@click.option(
    "--bleed",
    type=click.FloatRange(0, 10),
    metavar="MM",
    help=("How far backgrounds reach past the cut.  [default: 3 for shop, else 0]"),
)
@setting_options("url", "card")
def export(
    game: Path, format: str, out: Path, dpi: int, bleed: float | None, **settings: str | None
) -> None:
    """Write cards and signs as pictures, for Tabletop Simulator, or for a print shop."""
    from cardgen import as_typed
    from cardgen.pipeline.exporting import SEALED_FOLDER, Export, export_game
    from cardgen.press.export.shops import DPI, SHOPS
    from cardgen.press.output import EXPORT

    if format in SHOPS and (bleed is not None or dpi != DPI or settings["card"]):
        raise click.UsageError(
            f"{format} has sizes of its own. Leave out --card, --bleed and --dpi"
        )
    with progress_bar() as progress:
        result, files = export_game(
            Export(game, out, format, dpi, bleed, as_typed(dict(settings))), progress
        )
    report(result.diagnostics)
    folder = out / EXPORT / format
    summary = f"Wrote {counted(len(files), 'file')} in {folder}. {NEXT_STEPS[format]}"
    click.echo(printable(summary).strip())
    if any(file.parent == folder / SEALED_FOLDER for file in files):
        click.echo(
            f"Things that players must first find are in the folder {SEALED_FOLDER}. "
            "Do not share that folder with them."
        )
