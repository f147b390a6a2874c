"""Sizes and rectangles, in millimetres."""

from typing import NamedTuple

ROUNDING_ERROR = 1e-6
MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72
MM_PER_PIXEL = MM_PER_INCH / 96


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def holds(self, other: "Size") -> bool:
        return (
            other.width <= self.width + ROUNDING_ERROR
            and other.height <= self.height + ROUNDING_ERROR
        )

    def __str__(self) -> str:
        return f"{round(self.width, 1):g} x {round(self.height, 1):g} mm"


class Box(NamedTuple):
    """Measured from the top left."""

    x: float
    y: float
    width: float
    height: float
