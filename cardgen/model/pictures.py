"""How templates and prose name a picture."""

from urllib.parse import quote

from cardgen.model.entries import Picture
from cardgen.model.settings import PrintSettings

# About 300 to the inch.
PIXELS_PER_MM = 12
LARGEST_MM = 170


def picture_url(picture: Picture | None, pixels: int) -> str:
    if not picture:
        return ""
    url = f"/{quote(picture.path)}?digest={picture.digest}&pixels={pixels}"
    if embedded := picture.embedded:
        url += f"&member={quote(embedded.member)}" + "".join(f"&crop={n}" for n in embedded.crop)
    return url


def pixels_across(settings: PrintSettings) -> int:
    """For a picture as wide as a piece that is printed so."""
    card = settings.trim
    return round(min(card.width if card else LARGEST_MM, LARGEST_MM) * PIXELS_PER_MM)
