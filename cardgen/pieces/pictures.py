"""The address of each entry's own picture."""

from cardgen.model.entries import Character
from cardgen.model.game import Game
from cardgen.model.pictures import PIXELS_PER_MM, picture_url, pixels_across

PORTRAIT_PIXELS = 55 * PIXELS_PER_MM


def picture_urls(game: Game) -> dict[str, str]:
    """By entry id. A file is sized for its largest use, so that a PDF holds it once."""
    pictures = {entry: entry.image for entry in game.entries if entry.image}
    pixels: dict[str, int] = {}
    for entry, picture in pictures.items():
        is_portrait = isinstance(entry, Character)
        wanted = PORTRAIT_PIXELS if is_portrait else pixels_across(game.printing[entry.kind])
        pixels[picture.digest] = max(pixels.get(picture.digest, 0), wanted)
    return {entry.id: picture_url(one, pixels[one.digest]) for entry, one in pictures.items()}
