"""How a reader gives up on one value without stopping the rest."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import ParamSpec, TypeVar

from cardgen.diagnostics import Diagnostic, Place, did_you_mean, error, warning
from cardgen.load.fixes import Fix, with_fixes
from cardgen.model.entries import Entry

P = ParamSpec("P")
T = TypeVar("T")
LONGEST_QUOTE = 60
MOST_LISTED = 12
SLIP_LIKENESS = 0.8


class Mistake(Exception):
    """Something wrong in a game.

    It never reaches a user as an exception: it carries its diagnostic.
    """

    def __init__(self, message: str, place: Place, hint: str = "", *fixes: Fix) -> None:
        """With `fixes`, the hint says when they are wanted, and is finished by `with_fixes`."""
        self.diagnostic, self.fixes = error(message, place, hint), fixes


class TableMistake(Mistake):
    """One that settings for its table may mend. Its hint is finished by `proposals`."""


class Report(list[Diagnostic]):
    def __init__(self) -> None:
        self.fixes: dict[Diagnostic, tuple[Fix, ...]] = {}
        self.wanting_proposals: list[Diagnostic] = []
        # The kind that each table was read as, by its file and tab.
        self.table_kinds: dict[Place, type[Entry]] = {}

    def add(self, mistake: Mistake) -> None:
        self.append(mistake.diagnostic)
        if mistake.fixes:
            self.fixes[mistake.diagnostic] = mistake.fixes
        if isinstance(mistake, TableMistake):
            self.wanting_proposals.append(mistake.diagnostic)

    def replace(self, problem: Diagnostic, hint: str, fixes: tuple[Fix, ...]) -> None:
        """Gives a problem another hint, and the fixes that finish it."""
        new = problem._replace(hint=hint)
        self[:] = [new if other == problem else other for other in self]
        self.fixes[new] = fixes

    def error(self, message: str, place: Place, hint: str = "") -> None:
        self.append(error(message, place, hint))

    def warn(self, message: str, place: Place, hint: str = "") -> None:
        self.append(warning(message, place, hint))

    def attempt(self, read: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
        try:
            return read(*args, **kwargs)
        except Mistake as mistake:
            self.add(mistake)
            return None

    def in_order(self) -> list[Diagnostic]:
        """By file and line, and each once: an alias repeats the mistakes of its anchor."""
        ordered = sorted(
            dict.fromkeys(self),
            key=lambda found: (found.place.file, found.place.sheet, found.place[1:3]),
        )
        return with_fixes(ordered, self.fixes) if self.fixes else ordered


def quoted(text: str) -> str:
    return f'"{text[:LONGEST_QUOTE]}…"' if len(text) > LONGEST_QUOTE else f'"{text}"'


def likely_slip(typed: str, choices: Iterable[str]) -> str:
    """A hint naming a choice so close that it was surely meant, or ""."""
    return did_you_mean(typed, choices, SLIP_LIKENESS)


def suggestion(typed: str, choices: Iterable[str], advice: str = "") -> str:
    """The closest choice, or else all of them if they are few, and then any advice."""
    return " ".join(filter(None, [_closest_or_all(typed, tuple(choices)), advice]))


@lru_cache(maxsize=256)
def _closest_or_all(typed: str, choices: tuple[str, ...]) -> str:
    listed = f"choose from: {', '.join(choices)}." if 0 < len(choices) <= MOST_LISTED else ""
    return did_you_mean(typed, choices) or listed
