"""The parts of a form.

A file may spell one value in several ways. A control reads any of them into the one shape that the
page shows, and turns that shape back into what is written.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardgen.diagnostics import Place
from cardgen.edit.raw_values import RawValue, tidied
from cardgen.load.fields.field_reader import key_of
from cardgen.load.report import Mistake, quoted
from cardgen.load.secrets.passages import CLOSE, OPEN
from cardgen.text import strings_in

Json = dict[str, Any]
# Gives the new text for one scalar.
Change = Callable[["Scalar", str], str]


class WrongShape(Exception):
    """A value is not of the control's shape."""


@dataclass(frozen=True, kw_only=True)
class Control(ABC):
    # Which of the page's widgets draws it.
    widget: str
    # For that widget: options, bounds and words.
    details: Json = field(default_factory=dict)

    @abstractmethod
    def shown(self, value: RawValue) -> Any: ...

    @abstractmethod
    def written(self, shown: Any) -> RawValue:
        """Without whatever is blank."""

    @abstractmethod
    def changed(self, shown: Any, change: Change) -> Any: ...

    def as_json(self) -> Json:
        return {"widget": self.widget, **self.details}


@dataclass(frozen=True, kw_only=True)
class Scalar(Control):
    # The kinds of entry that its text may name without brackets.
    targets: tuple[str, ...] = ()
    # Whether such a name can just be left out once its entry is gone.
    is_optional: bool = False
    # Whether its whole text may name one entry, and otherwise prints as typed.
    is_any_name: bool = False
    # Whether a number of copies may stand beside the name.
    is_counted: bool = False

    def shown(self, value: RawValue) -> str:
        if not isinstance(value, str):
            raise WrongShape
        return value

    def written(self, shown: Any) -> str:
        return tidied(self.shown(shown))

    def changed(self, shown: str, change: Change) -> str:
        return change(self, shown)


@dataclass(frozen=True, kw_only=True)
class Several(Control):
    of: Control
    # Into its members, however the list was typed.
    divide: Callable[[RawValue], Iterable[RawValue]]

    def shown(self, value: RawValue) -> list[Any]:
        return [self.of.shown(member) for member in self.divide(value) if member] if value else []

    def written(self, shown: Any) -> list[RawValue]:
        return list(filter(None, map(self.of.written, _checked(shown, list))))

    def changed(self, shown: list[Any], change: Change) -> list[Any]:
        return [self.of.changed(member, change) for member in shown]

    def as_json(self) -> Json:
        return super().as_json() | {"of": self.of.as_json()}


@dataclass(frozen=True, kw_only=True)
class Named(Control):
    """Values under names of the author's choice. The page has them as a list of pairs."""

    key: Scalar
    of: Control
    divide: Callable[[RawValue], Iterable[tuple[str, RawValue]]]
    # Whether a name means something without a value, as a trait's does.
    names_stand_alone: bool = False

    def shown(self, value: RawValue) -> list[list[Any]]:
        return (
            [[name, self.of.shown(member)] for name, member in self.divide(value)] if value else []
        )

    def written(self, shown: Any) -> RawValue:
        values: dict[str, RawValue] = {}
        for pair in _checked(shown, list):
            if len(_checked(pair, list)) != 2:
                raise WrongShape
            name, value = self.key.written(pair[0]), self.of.written(pair[1])
            if name if self.names_stand_alone else value:
                if name in values:
                    raise Mistake(f"{quoted(name)} is given twice", Place(), "keep one")
                values[name] = value
        # In a list, "Area 5" would be a rating of 5.
        is_plain = not any(value or name[-1].isdigit() for name, value in values.items())
        return list(values) if values and is_plain else values

    def changed(self, shown: list[list[Any]], change: Change) -> list[list[Any]]:
        return [[change(self.key, name), self.of.changed(member, change)] for name, member in shown]

    def as_json(self) -> Json:
        return super().as_json() | {"key": self.key.as_json(), "of": self.of.as_json()}


@dataclass(frozen=True, kw_only=True)
class Group(Control):
    """Fixed parts. If only the part named `short` is given, it is written by itself."""

    parts: Mapping[str, Control]
    short: str = ""

    def shown(self, value: RawValue) -> Json:
        given = value if isinstance(value, dict) else {self.short: value}
        by_key = {key_of(name): member for name, member in given.items() if member}
        if by_key.keys() - self.parts.keys():
            raise WrongShape
        return {name: part.shown(by_key.get(name, "")) for name, part in self.parts.items()}

    def written(self, shown: Any) -> RawValue:
        if _checked(shown, dict).keys() != self.parts.keys():
            raise WrongShape
        values = {name: part.written(shown[name]) for name, part in self.parts.items()}
        given = {name: value for name, value in values.items() if value}
        return given[self.short] if list(given) == [self.short] else given

    def changed(self, shown: Json, change: Change) -> Json:
        return {name: part.changed(shown[name], change) for name, part in self.parts.items()}

    def as_json(self) -> Json:
        parts = [{"name": name, **part.as_json()} for name, part in self.parts.items()]
        return super().as_json() | {"parts": parts, "short": self.short}


@dataclass(frozen=True, kw_only=True)
class AsTyped(Control):
    """For a value that its field's own control cannot show: each of its texts, where it stands."""

    widget: str = "as-typed"
    instead_of: Control | None = None
    targets: tuple[str, ...] = ()

    def shown(self, value: RawValue) -> RawValue:
        return value

    def written(self, shown: Any) -> RawValue:
        return self.changed(shown, lambda _, text: tidied(text))

    def changed(self, shown: Any, change: Change) -> RawValue:
        if isinstance(shown, list):
            return [self.changed(member, change) for member in shown]
        if isinstance(shown, dict):
            return {name: self.changed(member, change) for name, member in shown.items()}
        return change(Scalar(widget="prose", targets=self.targets), _checked(shown, str))


def fitted(control: Control, value: RawValue, targets: Sequence[str] = ()) -> tuple[Control, Any]:
    """The control that can show the value, and what it shows."""
    try:
        shown = control.shown(value)
    except (WrongShape, Mistake):
        return AsTyped(targets=tuple(targets), instead_of=control), value
    # Dividing a list in the middle of a passage would leave some of it in the open.
    if _has_open_passage(shown) and not _has_open_passage(value):
        return AsTyped(targets=tuple(targets), instead_of=control), value
    return control, shown


def _has_open_passage(value: object) -> bool:
    texts = (text.upper() for text in strings_in(value))
    return any(text.count(OPEN) != text.count(CLOSE) for text in texts)


def _checked(shown: Any, expected: type) -> Any:
    if not isinstance(shown, expected):
        raise WrongShape
    return shown
