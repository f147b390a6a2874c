"""The shapes on a frame, as SVG paths in millimetres.

Each kind has corners of its own, so that kinds differ at arm's length and without colour.
"""

import math
from typing import Literal, NamedTuple

from cardgen.compose.card_zones import overhang_of
from cardgen.compose.formats import Format
from cardgen.geometry import Box


class Style(NamedTuple):
    corner: Literal["square", "cut", "round", "scooped", "stepped"] = "square"
    # As a share of the space between the frame and the text.
    corner_size: float = 0
    is_heavy: bool = False
    has_shield: bool = False


STYLES = {
    "weapon": Style("cut", 1.05, is_heavy=True, has_shield=True),
    "item": Style("round", 1.5),
    "power": Style("scooped", 0.95),
    "obstacle": Style("stepped", 0.6, is_heavy=True),
}
# From the outer line of a double frame to the inner one.
INNER_GAP = 0.85
# A convex corner must shrink by this share of that gap, for the two lines to run side by side.
CONVEX_SHRINK = 0.6

SHIELD = "M-4.9 -5H4.9V1Q4.9 4 0 5.9 -4.9 4 -4.9 1Z"
DISC = "M5.1 0A5.1 5.1 0 1 1 -5.1 0A5.1 5.1 0 1 1 5.1 0Z"
STAR_POINTS, STAR_RADII = 12, (6.1, 4.7)
# The width that the medallion takes from a card's name. It is smaller on a narrow card.
MEDALLION, NARROW, NARROW_MEDALLION_SCALE = 11.6, 45, 0.74
MEDALLION_RADIUS = 5.2
# The plate behind a card's name reaches this far above the name's zone.
PLATE_RAISED = 0.6


def style_of(symbol: str) -> Style:
    return STYLES.get(symbol, Style())


def outline(style: Style, format: Format, gap: float = 0) -> str:
    """The frame's line, `gap` further in than its usual place."""
    left = top = format.inset + gap
    right, bottom = (side - left for side in format.size)
    size = (format.pad - format.inset) * style.corner_size
    if style.corner in ("cut", "round"):
        size -= gap * CONVEX_SHRINK

    def turn(x: float, y: float, starts_down: bool) -> str:
        """Round a corner, clockwise, to this point."""
        return {
            "square": "",
            "cut": f"L{x} {y}",
            "round": f"A{size} {size} 0 0 1 {x} {y}",
            "scooped": f"A{size} {size} 0 0 0 {x} {y}",
            "stepped": f"V{y}H{x}" if starts_down else f"H{x}V{y}",
        }[style.corner]

    return (
        f"M{left + size} {top}"
        f"H{right - size}{turn(right, top + size, True)}"
        f"V{bottom - size}{turn(right - size, bottom, False)}"
        f"H{left + size}{turn(left, bottom - size, True)}"
        f"V{top + size}{turn(left + size, top, False)}Z"
    )


def plate(format: Format, heading_height: float) -> dict[str, float]:
    """Where a theme may draw a ground for a card's name."""
    overhang = overhang_of(format)
    left, width = format.pad - overhang, format.inner.width + 2 * overhang
    return Box(left, format.pad - PLATE_RAISED, width, heading_height + PLATE_RAISED)._asdict()


def medallion_scale(format: Format) -> float:
    return NARROW_MEDALLION_SCALE if format.inner.width < NARROW else 1


def medallion(
    style: Style, format: Format, heading_height: float, is_exceptional: bool
) -> dict[str, object]:
    """Its centre, its scale, and its shape around that centre."""
    scale = medallion_scale(format)
    x = format.size.width - format.pad - MEDALLION_RADIUS * scale
    y = format.pad + (heading_height - PLATE_RAISED) / 2
    return {
        "x": x,
        "y": y,
        # The box of its number is 14 mm by 8 in card-layout.css, and sits a little high.
        "number_left": x - 7,
        "number_top": y - 4.2,
        "scale": scale,
        "path": _star() if is_exceptional else SHIELD if style.has_shield else DISC,
    }


def _star() -> str:
    corners = []
    for number in range(2 * STAR_POINTS):
        radius, angle = STAR_RADII[number % 2], math.pi * number / STAR_POINTS
        corners.append(f"{radius * math.sin(angle):.2f} {radius * math.cos(angle):.2f}")
    return f"M{'L'.join(corners)}Z"
