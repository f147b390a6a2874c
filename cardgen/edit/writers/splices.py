"""Changes to a file's text, with all else left byte for byte."""

import codecs
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.diagnostics import Place
from cardgen.load.files import decoded
from cardgen.load.report import Mistake, Report, quoted

LINE_END = re.compile(r"\r\n|[\r\n]|\Z")
MARKS = {
    codecs.BOM_UTF8: "utf_8",
    codecs.BOM_UTF16_LE: "utf_16_le",
    codecs.BOM_UTF16_BE: "utf_16_be",
}


class Splice(NamedTuple):
    start: int
    end: int
    # With "\n" for whatever ends the file's lines.
    text: str = ""


Splices = Iterator[Splice]
# Where something starts and ends.
Range = tuple[int, int]


class Unwritable(Exception):
    """The change cannot be made in this way, though it may be in another."""


class SourceText:
    def __init__(self, content: bytes, file: str) -> None:
        self.file = file
        self.text, encoding = decoded(content, file, Report())
        self._mark = next((mark for mark in MARKS if content.startswith(mark)), b"")
        self._encoding = MARKS.get(self._mark, encoding)

    def line_start(self, position: int) -> int:
        start = self.text.rfind("\n", 0, position) + 1
        return self.text.rfind("\r", start, position) + 1 or start

    def line_end(self, position: int) -> re.Match[str]:
        found = LINE_END.search(self.text, position)
        assert found
        return found

    def excerpt(self, start: int, end: int, splices: Iterable[Splice] = ()) -> str:
        """A part of the text with these changes, to be the text of another splice."""
        return re.sub("\r\n?", "\n", self._spliced(start, end, splices))

    def spliced(self, splices: Iterable[Splice]) -> bytes:
        try:
            return self._mark + self._spliced(0, len(self.text), splices).encode(self._encoding)
        except UnicodeEncodeError as failure:
            letter = failure.object[failure.start].encode(errors="replace").decode()
            message = f"{quoted(letter)} cannot be saved in this file's encoding"
            raise Mistake(
                message,
                Place(self.file),
                "open the file in another program, save it as UTF-8, and try again",
            ) from None

    def _spliced(self, done: int, stop: int, splices: Iterable[Splice]) -> str:
        parts = []
        for start, end, text in sorted(splices, key=lambda splice: splice[:2]):
            if start < done:
                raise Unwritable
            newline = self.line_end(start)[0] or self.line_end(0)[0] or "\n"
            parts += [self.text[done:start], text.replace("\n", newline)]
            done = end
        return "".join([*parts, self.text[done:stop]])
