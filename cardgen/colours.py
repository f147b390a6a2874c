"""Shades of a colour: one that can be read on a background, and paler ones."""

import colorsys
from functools import lru_cache

Rgb = tuple[float, float, float]

# WCAG AA asks for 4.5. A dim phone in a dark room wants more.
CONTRAST = 6.0
STEPS = 100
# How much of the accent is in a ground behind text, and in the lines of a pattern.
TINT, MIDTONE = 0.08, 0.35


@lru_cache(maxsize=256)
def readable_on(background: str, colour: str) -> str:
    """The colour of the same hue, nearest in lightness, that stands out from the background."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_rgb(colour))
    levels = sorted(
        (step / STEPS for step in range(STEPS + 1)), key=lambda level: abs(level - lightness)
    )
    shades = (_hex(colorsys.hls_to_rgb(hue, level, saturation)) for level in levels)
    return next(shade for shade in shades if contrast(shade, background) >= CONTRAST)


def shades_of(accent: str) -> dict[str, str]:
    """The accent and its paler shades, by the names that templates and styles know them by."""

    def paler(strength: float) -> str:
        red, green, blue = (1 - (1 - part) * strength for part in _rgb(accent))
        return _hex((red, green, blue))

    return {"accent": accent, "tint": paler(TINT), "midtone": paler(MIDTONE)}


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in _rgb(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _rgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def _hex(rgb: Rgb) -> str:
    return "#" + bytes(round(part * 255) for part in rgb).hex()
