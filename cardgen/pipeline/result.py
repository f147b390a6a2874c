"""What a job tells its caller."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, has_errors
from cardgen.press.document import Document
from cardgen.text import as_argument


class Pdf(NamedTuple):
    path: Path
    pages: int
    # What to load the printer with.
    paper: str
    # "long" or "short" if it prints on both sides.
    flip: str
    is_for_player: bool = False


class Result(NamedTuple):
    diagnostics: Sequence[Diagnostic]
    files: Sequence[Pdf] = ()
    # Where the QR codes lead, or "" if they hold text.
    url: str = ""
    # The settings that came from the printed set or the last build, and not from this call.
    settings: Mapping[str, str] = MappingProxyType({})
    # Whether the files are only extra copies, which change nothing in the record of the paper.
    is_extra: bool = False
    # In words, what `cardgen printed` has recorded.
    recorded: str = ""

    @property
    def ok(self) -> bool:
        return not has_errors(self.diagnostics)


def written(documents: Sequence[Document], out: Path) -> list[Pdf]:
    return [
        Pdf(
            out / document.path,
            len(document.pages),
            document.paper,
            document.flip,
            document.is_for_player,
        )
        for document in documents
    ]


def as_options(settings: Mapping[str, str]) -> str:
    """As they would be typed on the command line."""
    flags = {"True": "--{}", "False": "--no-{}"}
    return " ".join(
        flags.get(value, "--{} {}").format(name.replace("_", "-"), as_argument(value))
        for name, value in settings.items()
    )
