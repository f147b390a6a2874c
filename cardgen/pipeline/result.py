"""What a job tells its caller."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, has_errors


class Pdf(NamedTuple):
    path: Path
    pages: int
    # What to load the printer with.
    paper: str
    # "long" or "short" if it prints on both sides.
    flip: str


class Result(NamedTuple):
    diagnostics: Sequence[Diagnostic]
    files: Sequence[Pdf] = ()
    # Where the QR codes lead, or "" if they hold text.
    url: str = ""

    @property
    def ok(self) -> bool:
        return not has_errors(self.diagnostics)
