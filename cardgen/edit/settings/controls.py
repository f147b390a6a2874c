"""A setting, and the controls that only settings need."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardgen.edit.forms import dividing
from cardgen.edit.forms.controls import AsTyped, Change, Control, Named, Scalar, Several, WrongShape
from cardgen.edit.forms.fields import LINE
from cardgen.edit.raw_values import RawValue
from cardgen.load.fields.values import split_members

# From the top of game.yaml.
Keys = tuple[str, ...]
NAMES = Several(widget="picks", of=LINE, divide=dividing.listed(split_members))


class Setting(NamedTuple):
    keys: Keys
    label: str
    control: Control
    help: str
    # If false, the form has it only while the file does.
    is_offered: bool = True


def truth(*, usual: bool = False) -> Scalar:
    return Scalar(widget="truth", details={"usual": usual})


def with_usual(widget: str, usual: object, **details: object) -> Scalar:
    """A plain widget which, while it is empty, shows what applies then."""
    return Scalar(widget="with-usual", details={"plain": widget, "usual": str(usual), **details})


def amount(usual: object) -> Scalar:
    """It takes any text, so that a slip is saved and explained like any other."""
    return with_usual("line", usual, isShort=True)


def pairs_in(value: RawValue) -> Iterable[tuple[str, RawValue]]:
    if not isinstance(value, dict):
        raise WrongShape
    return value.items()


def by_name(of: Control, adds: str, example: str, key: Scalar = LINE) -> Named:
    details = {"adds": f"Add {adds}", "example": example}
    return Named(widget="headed", key=key, of=of, divide=pairs_in, details=details)


@dataclass(frozen=True, kw_only=True)
class Declared(Named):
    """Names that may have no value, and are a mapping even then."""

    names_stand_alone: bool = True

    def written(self, shown: Any) -> RawValue:
        values = super().written(shown)
        if isinstance(values, dict):
            return {name: value or "" for name, value in values.items()}
        return {str(name): "" for name in values}


@dataclass(frozen=True, kw_only=True)
class WholeKey(AsTyped):
    """All that is under one key. A list in it that is cleared may keep its brackets."""

    def written(self, shown: Any) -> RawValue:
        if isinstance(shown, dict) and shown:
            return {name: self.written(value) for name, value in shown.items()}
        return super().written(shown) or ""


@dataclass(frozen=True, kw_only=True)
class Offset(Control):
    """Two lengths. One that is left empty is 0."""

    widget: str = "offset"

    def shown(self, value: RawValue) -> list[str]:
        lengths = dividing.listed(re.compile("[,;]").split)(value) if value else ["", ""]
        if len(lengths) != 2:
            raise WrongShape
        return list(map(LINE.shown, lengths))

    def written(self, shown: Any) -> RawValue:
        lengths = list(map(LINE.written, self.shown(shown)))
        return [length or "0" for length in lengths] if any(lengths) else ""

    def changed(self, shown: list[str], change: Change) -> list[str]:
        return [change(LINE, length) for length in shown]
