"""Opening a game's files, and no others."""

from collections.abc import Iterator
from contextlib import contextmanager
from os.path import realpath
from pathlib import Path

from cardgen.diagnostics import Place
from cardgen.sources import limits
from cardgen.sources.report import Mistake

ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def is_inside(path: Path, folder: Path) -> bool:
    return Path(realpath(path)).is_relative_to(realpath(folder))


@contextmanager
def reading(what: str, place: Place) -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        raise Mistake(f"{what} cannot be read: {failure.strerror or failure}", place) from None


def read_bytes(folder: Path, file: str) -> bytes:
    path, place = folder / file, Place(file)
    if not is_inside(path, folder):
        raise Mistake("this is a link to something outside the game's folder", place, "copy it into the folder")
    with reading("this file", place):
        size = path.stat().st_size
        if not path.is_file():
            raise Mistake("this is not an ordinary file", place)
        if size > limits.FILE_BYTES:
            raise Mistake(
                f"this file is over the limit of {limits.FILE_SIZE}", place, "split it into a folder of files"
            )
        return path.read_bytes()


def read_text(folder: Path, file: str) -> str:
    from charset_normalizer import from_bytes

    matches = from_bytes(read_bytes(folder, file), cp_isolation=ENCODINGS, threshold=10, preemptive_behaviour=False)
    # In our order, not the library's: it can rank "âˆ’1" above the "−1" that was typed.
    match = min(matches, key=lambda match: ENCODINGS.index(match.encoding), default=None)
    if match is None:
        raise Mistake("this is not text in UTF-8, UTF-16 or Windows-1252", Place(file), "save it as UTF-8")
    return str(match)
