"""Typed values into their members, as the loader would divide them."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from cardgen.diagnostics import Place
from cardgen.edit.raw_values import RawValue, as_node, typed
from cardgen.load.fields.numbers import named_values
from cardgen.load.fields.short_names import TERMS
from cardgen.load.fields.story import GOALS, SECTIONS
from cardgen.load.fields.traits import TRAITS
from cardgen.load.fields.values import BULLET, ValueReader
from cardgen.load.report import Mistake, Report

T = TypeVar("T")


def listed(split: Callable[[str], list[str]]) -> Callable[[RawValue], list[RawValue]]:
    def divide(value: RawValue) -> list[RawValue]:
        if isinstance(value, str):
            return [piece.strip() for piece in split(value)]
        return value if isinstance(value, list) else [value]

    return divide


def lines(text: str) -> list[str]:
    return BULLET.sub("", text).split("\n")


def ratings(value: RawValue) -> Iterator[tuple[str, RawValue]]:
    return ((name.text, typed(number)) for name, number in named_values(as_node(value)))


def goals(value: RawValue) -> list[RawValue]:
    texts = _read(GOALS, value)
    return list(texts)


def sections(value: RawValue) -> Iterator[tuple[str, RawValue]]:
    return iter(_read(SECTIONS, value).items())


def short_names(value: RawValue) -> Iterator[tuple[str, RawValue]]:
    return iter(_read(TERMS, value).items())


def traits(value: RawValue) -> Iterator[tuple[str, RawValue]]:
    for heading, group in _read(TRAITS, value).items():
        yield heading, {name: "" if rating is None else str(rating) for name, rating in group}


def _read(shape: ValueReader[T], value: RawValue) -> T:
    """A reader leaves out what it reports, and that must not get lost."""
    read = shape.read(as_node(value), report := Report())
    if report:
        raise Mistake(report[0].message, Place(), report[0].hint)
    return read
