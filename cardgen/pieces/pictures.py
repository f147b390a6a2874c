"""The address of each entry's own picture."""

from cardgen.model.entries import Character, Picture
from cardgen.model.game import Game
from cardgen.model.pictures import PIXELS_PER_MM, picture_url, pixels_across
from cardgen.pieces.piece import ReadyMadePage

PORTRAIT_PIXELS = 55 * PIXELS_PER_MM
LONGEST_PAGE = 300


def picture_urls(game: Game) -> dict[str, str]:
    """By entry id. A file is sized for its largest use, so that a PDF holds it once."""
    pictures = {
        entry: entry.image for entry in game.entries if entry.image and not entry.image.pages
    }
    pixels: dict[str, int] = {}
    for entry, picture in pictures.items():
        is_portrait = isinstance(entry, Character)
        wanted = PORTRAIT_PIXELS if is_portrait else pixels_across(game.printing[entry.kind])
        pixels[picture.digest] = max(pixels.get(picture.digest, 0), wanted)
    return {
        entry.id: picture_url(picture, pixels[picture.digest])
        for entry, picture in pictures.items()
    }


def pages_of(picture: Picture | None) -> tuple[ReadyMadePage, ...]:
    """Nothing, unless it is a PDF."""

    def url(number: int, longer_side: float) -> str:
        pixels = round(min(longer_side, LONGEST_PAGE) * PIXELS_PER_MM)
        return f"{picture_url(picture, pixels)}&page={number}"

    sizes = picture.pages if picture else ()
    return tuple(ReadyMadePage(url(number, max(size)), size) for number, size in enumerate(sizes))
