"""Lengths and sizes, in millimetres unless a unit is given."""

import re

from cardgen.geometry import Size
from cardgen.load.fields.field_reader import Field, FieldReader
from cardgen.load.fields.values import ValueReader, as_text, members, scalar
from cardgen.load.nodes import Node, Pairs, Text
from cardgen.load.report import Mistake, Report, quoted
from cardgen.text import comparable

MILLIMETRES = {"mm": 1.0, "cm": 10.0, "pt": 25.4 / 72} | dict.fromkeys(
    ["in", "inch", "inches", '"'], 25.4
)
LENGTH = re.compile(
    rf"([+-]?(?:[0-9]{{1,5}}(?:[.,][0-9]{{1,6}})?|\.[0-9]{{1,6}})) ?({'|'.join(MILLIMETRES)})?"
)
SMALLEST_SIDE, LARGEST_SIDE = 20, 1500
LARGEST_OFFSET = 20
UNITS_HINT = 'lengths are in millimetres unless you add "in", "cm" or "pt"'


def _number_and_unit(node: Text) -> tuple[float, str]:
    if not (match := LENGTH.fullmatch(comparable(node.text).replace("−", "-"))):
        raise Mistake(
            f"{quoted(node.text)} is not a length", node.place, 'write it like "3 mm" or "0.125 in"'
        )
    return float(match[1].replace(",", ".")), match[2] or ""


def millimetres(
    node: Text, lowest: float, highest: float, usual_unit: str = "", hint: str = UNITS_HINT
) -> float:
    number, unit = _number_and_unit(node)
    value = round(number * MILLIMETRES[unit or usual_unit or "mm"], 6)
    if not lowest <= value <= highest:
        raise Mistake(
            f"this must be from {lowest:g} to {highest:g} mm, not {value:g} mm", node.place, hint
        )
    return value


def length(lowest: float, highest: float) -> ValueReader[float]:
    return scalar(lambda node: millimetres(node, lowest, highest), {"type": ["number", "string"]})


def _two_lengths(
    node: Node, between: str, lowest: float, highest: float, example: str
) -> tuple[float, float]:
    parts = [as_text(part) for part in members(node, re.compile(between, re.IGNORECASE).split)]
    if len(parts) != 2:
        raise Mistake("write two lengths here", node.place, f"write it like {example}")
    (first, first_unit), (second, unit) = map(_number_and_unit, parts)
    hint = UNITS_HINT
    if not (first_unit or unit) and 0 < min(first, second) <= max(first, second) < lowest:
        hint = f'did you mean "{first:g} x {second:g} in"? Here {UNITS_HINT}'
    return millimetres(parts[0], lowest, highest, unit, hint), millimetres(
        parts[1], lowest, highest, hint=hint
    )


SIDES = FieldReader(
    "a size",
    dict.fromkeys(Size._fields, Field(length(SMALLEST_SIDE, LARGEST_SIDE))),
    required=Size._fields,
)


def read_size(node: Node, report: Report) -> Size:
    if not isinstance(node, Pairs):
        return Size(
            *_two_lengths(
                node, "[x×]|by", SMALLEST_SIDE, LARGEST_SIDE, '"63 x 88 mm" or "5 x 3 in"'
            )
        )
    if not (sides := SIDES.whole(node, report)):
        raise Mistake("this is not a size", node.place)
    return Size(**sides)


SIZE = ValueReader(
    read_size,
    {"anyOf": [{"type": "string", "pattern": "^[0-9.]"}, {"type": "array"}, SIDES.schema]},
)
OFFSET = ValueReader(
    lambda node, _: _two_lengths(node, "[,;]", -LARGEST_OFFSET, LARGEST_OFFSET, "[0.5, -1]"),
    {"type": ["array", "string"]},
)
