"""The lines of a YAML file, and places in them."""

import re
from typing import Any

import yaml

from cardgen.diagnostics import Place

Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# As the parser counts them.
LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
# Every place carries its line, and a generated file may be one line long.
LONGEST_SHOWN_LINE = 2000


class Lines:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        # The end of a file that has no last line break is marked on the line after.
        self.typed = [*LINE_BREAK.split(text), ""]
        self.mended = self.typed.copy()

    def text(self) -> str:
        return "\n".join(self.mended[:-1])

    def place(self, line: int, column: int, length: int = 1) -> Place:
        """From a line and column that count from 0."""
        shown = self.typed[line][:LONGEST_SHOWN_LINE] if column < LONGEST_SHOWN_LINE else ""
        return Place(self.file, line + 1, column + 1, length, shown)

    def place_of(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        stop = end.column if end.line == start.line else len(self.typed[start.line])
        return self.place(start.line, start.column, stop - start.column or 1)
