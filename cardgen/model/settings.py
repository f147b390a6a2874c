"""How a game wants to be printed. Lengths are in millimetres."""

from typing import Literal, NamedTuple

from cardgen.diagnostics import Place
from cardgen.model.entries import Picture

# What `print:` can be set for, one at a time.
PRINTED_KINDS = ("character", "weapon", "item", "obstacle", "power", "handout", "location", "badge")
# What the command line can set.
OVERRIDABLE = ("url", "paper", "card", "backs", "flip", "back_offset", "bleed", "gutter", "margin", "large_print")
THEMES = ("gothic", "dossier", "plain")


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def holds(self, other: "Size") -> bool:
        return other.width <= self.width + 1e-6 and other.height <= self.height + 1e-6

    def __str__(self) -> str:
        return f"{round(self.width, 1):g} x {round(self.height, 1):g} mm"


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
        return Size(self.paper.size.width - 2 * self.margin, self.paper.size.height - 2 * self.margin)


class Theme(NamedTuple):
    name: str = THEMES[0]
    # Colours are `#rrggbb` and fonts are family names; "" keeps the theme's own.
    accent: str = ""
    ink: str = ""
    display_font: str = ""
    text_font: str = ""
    logo: Picture | None = None
    place: Place = Place()
