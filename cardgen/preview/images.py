"""Tiles as images, drawn from the same PDF that a printer would get."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakValueDictionary

from cardgen.compose.leaves import fingerprint
from cardgen.compose.tile import Tile, batches_in
from cardgen.press.pdf import PdfMaker
from cardgen.press.raster import png_of

MOST_PIXELS = 3600


@dataclass(frozen=True, eq=False)
class TileImage:
    """It holds the batches it draws on, so that the last good render outlives the cache."""

    key: str
    tile: Tile
    batches: Mapping[str, bytes]

    def as_json(self) -> dict[str, object]:
        return {
            "key": self.key,
            "width": round(self.tile.size.width, 2),
            "height": round(self.tile.size.height, 2),
        }


class Images:
    """Every picture that is still in use, by a key that follows from what it shows.

    So after an edit to a long piece, the browser fetches only the pages that have changed.
    """

    def __init__(self) -> None:
        self._pictures: WeakValueDictionary[str, TileImage] = WeakValueDictionary()

    def add(self, tile: Tile, batches: Mapping[str, bytes]) -> TileImage:
        key = fingerprint(tile)
        if not (picture := self.get(key)):
            picture = self._pictures[key] = TileImage(
                key, tile, {name: batches[name] for name in batches_in(tile)}
            )
        return picture

    def get(self, key: str) -> TileImage | None:
        return self._pictures.get(key)


@lru_cache(maxsize=200)
def png(picture: TileImage, width: int) -> bytes:
    size = picture.tile.size
    widest = int(MOST_PIXELS * size.width / max(size))
    return png_of(picture.tile, PdfMaker(picture.batches, "en"), min(width, widest))
