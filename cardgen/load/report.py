"""How a reader gives up on one value without stopping the rest."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import ParamSpec, TypeVar

from cardgen.diagnostics import Diagnostic, Place, did_you_mean, error, warning

P = ParamSpec("P")
T = TypeVar("T")
LONGEST_QUOTE = 60
MOST_LISTED = 12


class Mistake(Exception):
    """Something wrong in a game.

    It never reaches a user as an exception: it carries its diagnostic.
    """

    def __init__(self, message: str, place: Place, hint: str = "") -> None:
        self.diagnostic = error(message, place, hint)


class Report(list[Diagnostic]):
    def error(self, message: str, place: Place, hint: str = "") -> None:
        self.append(error(message, place, hint))

    def warn(self, message: str, place: Place, hint: str = "") -> None:
        self.append(warning(message, place, hint))

    def attempt(self, read: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
        try:
            return read(*args, **kwargs)
        except Mistake as mistake:
            self.append(mistake.diagnostic)
            return None

    def in_order(self) -> list[Diagnostic]:
        """By file and line, and each once: an alias repeats the mistakes of its anchor."""
        return sorted(
            dict.fromkeys(self),
            key=lambda found: (found.place.file, found.place.sheet, found.place[1:3]),
        )


def quoted(text: str) -> str:
    return f'"{text[:LONGEST_QUOTE]}…"' if len(text) > LONGEST_QUOTE else f'"{text}"'


def suggestion(typed: str, choices: Iterable[str], advice: str = "") -> str:
    """The closest choice, or else all of them if they are few, and then any advice."""
    return " ".join(filter(None, [_closest_or_all(typed, tuple(choices)), advice]))


@lru_cache(maxsize=256)
def _closest_or_all(typed: str, choices: tuple[str, ...]) -> str:
    listed = f"choose from: {', '.join(choices)}." if 0 < len(choices) <= MOST_LISTED else ""
    return did_you_mean(typed, choices) or listed
