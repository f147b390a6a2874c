"""How templates name a picture."""

from urllib.parse import quote

from cardgen.model.entries import Character, Entry, Picture
from cardgen.model.game import Game

# About 300 to the inch.
PIXELS_PER_MM = 12
PORTRAIT_MM, LARGEST_MM = 55, 170


def picture_url(picture: Picture | None, pixels: int) -> str:
    return f"/{quote(picture.path)}?digest={picture.digest}&pixels={pixels}" if picture else ""


def picture_urls(game: Game) -> dict[str, str]:
    """By entry id. A file is sized for its largest use, so that a PDF holds it once."""
    pictures = {entry: entry.image for entry in game.entries if entry.image}
    pixels: dict[str, int] = {}
    for entry, picture in pictures.items():
        pixels[picture.digest] = max(
            pixels.get(picture.digest, 0), round(_width(game, entry) * PIXELS_PER_MM)
        )
    return {
        entry.id: picture_url(picture, pixels[picture.digest])
        for entry, picture in pictures.items()
    }


def _width(game: Game, entry: Entry) -> float:
    card = game.printing[entry.kind].trim
    return (
        PORTRAIT_MM
        if isinstance(entry, Character)
        else min(card.width, LARGEST_MM)
        if card
        else LARGEST_MM
    )
