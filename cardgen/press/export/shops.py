"""The print shops whose poker cards can be asked for by name."""

from typing import NamedTuple

from cardgen.geometry import MM_PER_INCH, Size

DPI = 300


class Shop(NamedTuple):
    # In pixels at 300 dpi: the whole picture, and its bleed at each edge.
    pixels: tuple[int, int]
    bleed_pixels: float
    # Otherwise it takes a picture of each face.
    takes_one_pdf: bool = False

    @property
    def bleed(self) -> float:
        return self.bleed_pixels / DPI * MM_PER_INCH

    @property
    def card(self) -> Size:
        return Size(*(side / DPI * MM_PER_INCH - 2 * self.bleed for side in self.pixels))


SHOPS = {
    "the-game-crafter": Shop((825, 1125), 37.5),
    "makeplayingcards": Shop((816, 1110), 36),
    "drivethrucards": Shop((825, 1125), 37.5, takes_one_pdf=True),
}
