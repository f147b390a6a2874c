"""Problems as values: what is wrong, where, and what to try."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

EXCERPT_WIDTH = 100


class WithFormWording(str):
    """A message or a hint about files, with other words for someone who works in the forms."""

    in_forms: str

    def __new__(cls, text: str, *, in_forms: str = "") -> "WithFormWording":
        worded = super().__new__(cls, text)
        worded.in_forms = in_forms
        return worded


def in_forms(text: str) -> str:
    return text.in_forms if isinstance(text, WithFormWording) else text


class Place(NamedTuple):
    """A spot in a game. Lines and columns count from 1; 0 means the whole file."""

    file: str = ""
    line: int = 0
    column: int = 0
    length: int = 1
    source_line: str = ""
    sheet: str = ""
    cell: str = ""

    def __str__(self) -> str:
        numbers = [str(number) for number in (self.line, self.column) if number]
        position = ":".join([self.file, *numbers])
        names = [
            name
            for name in (self.sheet and f'sheet "{self.sheet}"', self.cell and f"cell {self.cell}")
            if name
        ]
        return f"{position} ({', '.join(names)})" if names else position

    def excerpt(self) -> list[str]:
        """The source line with the fault underlined.

        For a cell, `source_line` is the cell's text.
        """
        if not self.source_line.strip():
            return []
        start = 0 if self.cell else max(self.column - 1, 0)
        skipped = max(0, start - EXCERPT_WIDTH // 2) if len(self.source_line) > EXCERPT_WIDTH else 0
        shown = printable(self.source_line[skipped : skipped + EXCERPT_WIDTH]).rstrip()
        start -= skipped
        carets = "^" * max(1, min(self.length, len(shown) - start))
        return [
            f"  {self.line} | {shown}",
            f"  {' ' * len(str(self.line))} | {' ' * start}{carets}",
        ]


class Diagnostic(NamedTuple):
    severity: Literal["error", "warning"]
    message: str
    place: Place = Place()
    hint: str = ""

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place.file else ""
        hint = map(printable, f"  hint: {self.hint}".split("\n")) if self.hint else ()
        return "\n".join(
            [printable(f"{where}{self.severity}: {self.message}"), *self.place.excerpt(), *hint]
        )

    def as_json(self) -> dict[str, str | int]:
        return {
            "severity": self.severity,
            "message": self.message,
            "hint": self.hint,
            **self.place._asdict(),
        }


def error(message: str, place: Place | None = None, hint: str = "") -> Diagnostic:
    return Diagnostic("error", message, place or Place(), hint)


def warning(message: str, place: Place | None = None, hint: str = "") -> Diagnostic:
    return Diagnostic("warning", message, place or Place(), hint)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


def did_you_mean(typed: str, choices: Iterable[str], likeness: float = 0.7) -> str:
    """A hint naming the closest choice, or "" when none is close."""
    from difflib import get_close_matches

    by_folded = {choice.casefold(): choice for choice in choices}
    closest = get_close_matches(typed.casefold()[:80], by_folded, n=1, cutoff=likeness)
    return f'did you mean "{by_folded[closest[0]]}"?' if closest else ""


def printable(text: str) -> str:
    """Text that cannot steer a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
