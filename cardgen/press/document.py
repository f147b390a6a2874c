"""A PDF before it is written."""

from typing import NamedTuple

from cardgen.compose.tile import Tile
from cardgen.model.settings import PrintSettings, Stock


class Document(NamedTuple):
    # Within the output folder.
    path: str
    title: str
    pages: list[Tile]
    bookmarks: list[tuple[str, int]]
    # What to load the printer with.
    paper: str
    # "long" or "short" if it prints on both sides.
    flip: str = ""
    is_for_player: bool = False
    # For a print shop: how far each page reaches past its cut. None for any other document.
    bleed: float | None = None


def paper_for(settings: PrintSettings) -> tuple[str, str]:
    """`Document.paper` and `Document.flip`."""
    name = settings.card.name if isinstance(settings.card, Stock) else settings.paper.name
    return name[:1].upper() + name[1:], settings.flip if settings.backs == "duplex" else ""
