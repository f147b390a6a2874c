"""How a game wants to be printed. Lengths are in millimetres."""

from typing import Literal, NamedTuple

from cardgen.diagnostics import Place
from cardgen.geometry import Size
from cardgen.model.entries import KINDS, Picture

# What `print:` can be set for, one at a time.
PRINTED_KINDS = (*(kind.kind for kind in KINDS), "badge")
PAGE_SHARES = ("quarter", "half", "full")
# What the command line can set.
OVERRIDABLE = (
    "url",
    "paper",
    "card",
    "backs",
    "flip",
    "back_offset",
    "bleed",
    "gutter",
    "margin",
    "large_print",
)


class Paper(NamedTuple):
    name: str
    size: Size


class Stock(NamedTuple):
    """Perforated or pre-cut paper: the cards sit where its maker put them."""

    name: str
    paper: Paper
    card: Size
    columns: int
    rows: int
    left: float
    top: float
    pitch: Size


class PrintSettings(NamedTuple):
    paper: Paper
    # None for kinds that choose their size from the paper, as obstacle notes do.
    card: Size | Stock | None = None
    backs: Literal["none", "duplex", "fold"] = "none"
    flip: Literal["long", "short"] = "long"
    back_offset: tuple[float, float] = (0.0, 0.0)
    bleed: float = 0.0
    gutter: float = 0.0
    # What the printer cannot reach at each edge.
    margin: float = 6.5
    large_print: bool = False
    # Where the card, or else the paper, was chosen.
    place: Place = Place()

    @property
    def trim(self) -> Size | None:
        return self.card.card if isinstance(self.card, Stock) else self.card

    @property
    def printable(self) -> Size:
        return Size(
            self.paper.size.width - 2 * self.margin, self.paper.size.height - 2 * self.margin
        )


class Theme(NamedTuple):
    name: str = "gothic"
    # Colours are `#rrggbb` and fonts are family names; "" keeps the theme's own.
    accent: str = ""
    ink: str = ""
    display_font: str = ""
    text_font: str = ""
    logo: Picture | None = None
    place: Place = Place()
