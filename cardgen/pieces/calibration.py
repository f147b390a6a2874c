"""Where the rulers, scales and words of the printer test page go.

Lengths are in millimetres. The cross on the front and the scales on the back share the middle of
the page, and the paths are drawn from there.
"""

from cardgen.geometry import MM_PER_INCH, Size

AREA = Size(130, 190)
# A scale runs this far each way from its middle mark.
REACH = 10
TOP_SCALE_Y, RIGHT_SCALE_X, UPPER_RULER_Y, LOWER_RULER_Y = -26, 30, 62, 74


def front_variables() -> dict[str, object]:
    millimetres = (f"M{mm - 50} {UPPER_RULER_Y}v{_ruler_mark(mm)}" for mm in range(101))
    inches = (f"M{(inch - 2) * MM_PER_INCH} {LOWER_RULER_Y}v5" for inch in range(5))
    upper = f"M-50 {UPPER_RULER_Y}H50{''.join(millimetres)}"
    lower = f"M{-2 * MM_PER_INCH} {LOWER_RULER_Y}H{2 * MM_PER_INCH}{''.join(inches)}"
    return {
        "side": "front",
        "cross": "M-45 0H45M0 -38V38",
        "rulers": upper + lower,
        "foot_top": AREA.height / 2 + LOWER_RULER_Y + 7,
    }


def back_variables(x: float, y: float) -> dict[str, object]:
    """The scales are numbered from the offset that the page is printed with."""
    marks = ((mm, 2.5 if mm % 5 else 4) for mm in range(-REACH, REACH + 1))
    readings = []
    for mm in (-REACH, 0, REACH):
        readings.append(_label(f"{x + mm:g}", mm - 6, TOP_SCALE_Y - 9))
        readings.append(_label(f"{y + mm:g}", RIGHT_SCALE_X + 3, mm - 2))
    return {
        "side": "back",
        "scale": "M-20 0H20" + "".join(f"M{mm} {-half}V{half}" for mm, half in marks),
        "scale_places": [f"translate(0 {TOP_SCALE_Y})", f"translate({RIGHT_SCALE_X} 0) rotate(90)"],
        "readings": readings,
        "axes": [_label("x", -30, TOP_SCALE_Y - 2.5), _label("y", RIGHT_SCALE_X - 6, 21)],
        "foot_top": AREA.height / 2 + 45,
    }


def _ruler_mark(mm: int) -> float:
    return 2.5 if mm % 5 else 4 if mm % 10 else 6


def _label(text: str, x: float, y: float) -> dict[str, object]:
    return {"text": text, "left": AREA.width / 2 + x, "top": AREA.height / 2 + y}
