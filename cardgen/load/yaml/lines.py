"""The lines of a YAML file, and places in them."""

from typing import Any

import yaml

from cardgen.diagnostics import Place

Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# As the parser counts them.
LINE_BREAKS = ("\r\n", "\r", "\x85", "\u2028", "\u2029")
# Every place carries its line, and a generated file may be one line long.
LONGEST_SHOWN_LINE = 2000
CHUNK = 100_000


class Lines:
    """Lines count from 0 here.

    They are split off as they are asked for, as a huge file is refused part-way.
    """

    def __init__(self, text: str, file: str) -> None:
        for line_break in LINE_BREAKS:
            text = text.replace(line_break, "\n")
        self.file, self.text = file, text
        self.has_hash = "#" in text
        self._typed: list[str] = []
        self._split_to = 0
        self._mended: dict[int, str] = {}

    def typed(self, number: int) -> str:
        while number >= len(self._typed):
            end = self.text.find("\n", self._split_to + CHUNK)
            end = len(self.text) if end < 0 else end
            self._typed += self.text[self._split_to : end].split("\n")
            self._split_to = end + 1
        return self._typed[number]

    def __getitem__(self, number: int) -> str:
        """A line as the parser sees it."""
        return self._mended.get(number) or self.typed(number)

    def mend(self, number: int, line: str) -> None:
        self._mended[number] = line

    def mended_text(self) -> str:
        if not self._mended:
            return self.text
        return "\n".join(self[number] for number in range(self.text.count("\n") + 1))

    def place(self, line: int, column: int, length: int = 1) -> Place:
        shown = self.typed(line)[:LONGEST_SHOWN_LINE] if column < LONGEST_SHOWN_LINE else ""
        return Place(self.file, line + 1, column + 1, length, shown)

    def place_of(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        line, column = start.line, start.column
        stop = end.column if end.line == line else len(self.typed(line))
        return self.place(line, column, stop - column or 1)

    def is_spread(self, event: Any) -> bool:
        return bool(event.end_mark.line > event.start_mark.line)

    def of_scalar(self, event: Any) -> list[tuple[str, Place]]:
        """Each line of a scalar that has several, with its place."""
        start, end = event.start_mark, event.end_mark
        lines = []
        # Under "|" and ">" the text starts on the next line.
        for number in range(start.line + (event.style in ("|", ">")), end.line + 1):
            first = start.column if number == start.line else 0
            line = self.typed(number)[first : end.column if number == end.line else None]
            lines.append(
                (
                    line,
                    self.place(number, first + len(line) - len(line.lstrip()), len(line.strip())),
                )
            )
        return lines
