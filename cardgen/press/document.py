"""A PDF before it is written."""

from typing import NamedTuple

from cardgen.compose.tile import Tile
from cardgen.model.settings import PrintSettings, Stock


class Stack(NamedTuple):
    """Sheets that take the same cuts."""

    # Counted from 1.
    sheets: list[int]
    # How many the fullest of them has.
    pieces: int


class Handwork(NamedTuple):
    """What a document is printed on, and how much there is to cut, fold and staple."""

    paper: str
    colour: str
    is_stock: bool
    sheets: int
    stacks: list[Stack]
    folded_backs: int
    taped_folds: int
    booklets: int
    # Those that are read like a letter, and have several sheets.
    long_pieces: int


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
    # For a document of pieces.
    handwork: Handwork | None = None


def paper_for(settings: PrintSettings) -> tuple[str, str]:
    """`Document.paper` and `Document.flip`."""
    name = settings.card.name if isinstance(settings.card, Stock) else settings.paper.name
    return name[:1].upper() + name[1:], settings.flip if settings.backs == "duplex" else ""
