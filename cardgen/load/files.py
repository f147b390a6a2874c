"""Opening a game's files, and no others."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import Place
from cardgen.load import limits
from cardgen.load.report import Mistake, Report, quoted
from cardgen.paths import is_inside

GUESSED = "cp1252"
ENCODINGS = ["utf_8", "utf_16", GUESSED]
WORD, WORDS_SHOWN = re.compile(r"[^\s,;|\"]+"), 3


class Decoded(NamedTuple):
    text: str
    encoding: str


@contextmanager
def reading(what: str, place: Place) -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        raise Mistake(f"{what} cannot be read: {failure.strerror or failure}", place) from None


def read_bytes(folder: Path, file: str) -> bytes:
    path, place = folder / file, Place(file)
    if not is_inside(path, folder):
        raise Mistake(
            "this is a link to something outside the game's folder",
            place,
            "replace the link with a copy of the file itself",
        )
    with reading("this file", place):
        size = path.stat().st_size
        if not path.is_file():
            raise Mistake("this is not an ordinary file, so cardgen cannot read it", place)
        if size > limits.FILE_BYTES:
            raise Mistake(
                f"this file is over the limit of {limits.FILE_SIZE}",
                place,
                "split it into smaller files, and put them in a folder named for what they list, "
                "such as items/",
            )
        return path.read_bytes()


def read_text(folder: Path, file: str, report: Report) -> str:
    return decoded(read_bytes(folder, file), file, report).text


def decoded(content: bytes, file: str, report: Report) -> Decoded:
    from charset_normalizer import from_bytes

    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=10, preemptive_behaviour=False)
    # In our order, not the library's: it can rank "âˆ’1" above the "−1" that was typed.
    match = min(matches, key=lambda match: ENCODINGS.index(match.encoding), default=None)
    if match is None:
        raise Mistake(
            "this is not text that cardgen can read: it must be saved as UTF-8, UTF-16 or "
            "Windows-1252",
            Place(file),
            'open it and save it again as UTF-8 ("CSV UTF-8" in Excel)',
        )
    if match.encoding == GUESSED:
        _warn_of_guess(str(match), file, report)
    return Decoded(str(match), match.encoding)


def _warn_of_guess(text: str, file: str, report: Report) -> None:
    words = (word for word in WORD.finditer(text) if not word[0].isascii())
    if unsure := list(islice(words, WORDS_SHOWN)):
        shown = ", ".join(dict.fromkeys(quoted(word[0]) for word in unsure))
        message = (
            "this file is not saved as Unicode, so its encoding was guessed. Check that these "
            f"words look right (read as Windows-1252): {shown}"
        )
        place = Place(file, text.count("\n", 0, unsure[0].start()) + 1)
        report.warn(message, place, 'save it as UTF-8 ("CSV UTF-8" in Excel) to be sure')
