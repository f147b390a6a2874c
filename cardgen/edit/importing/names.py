"""Which files can be dropped, and what they are called in the game's folder."""

import re
from collections.abc import Callable
from itertools import count
from pathlib import PurePosixPath

from cardgen.diagnostics import Place
from cardgen.edit.changes.new_files import LONGEST_STEM, PICTURE_SUFFIXES
from cardgen.load import limits
from cardgen.load.finding import DELIMITED, WORKBOOKS, suffix_of
from cardgen.load.report import Mistake

TABLES = WORKBOOKS + DELIMITED
# What browsers and file managers add to the name of a second copy.
COPY_MARK = re.compile(r"( ?\(\d+\)| - Copy)+$")


def check_file(name: str, size: int) -> None:
    """Needs no content, so that a large file is refused before it is sent."""
    if suffix_of(name) in PICTURE_SUFFIXES:
        hint = "To put a picture on a card, open the entry and drop the picture on its Image field."
        raise Mistake("This is a picture, not a spreadsheet.", Place(), hint)
    if suffix_of(name) not in TABLES:
        hint = (
            "If it is a spreadsheet, open it and save or download it as an Excel workbook (.xlsx). "
            "Files that end in .ods, .csv or .tsv work too."
        )
        raise Mistake("This kind of file cannot be read as a spreadsheet.", Place(), hint)
    if size > limits.FILE_BYTES:
        hint = "Make its pictures smaller, or divide it into several files."
        raise Mistake(f"This file is over the limit of {limits.FILE_SIZE}.", Place(), hint)


def safe_name(name: str) -> str:
    """One that any system allows, and that the loader does not pass over."""
    stem = COPY_MARK.sub("", PurePosixPath(name.replace("\\", "/")).stem)
    words = " ".join(re.findall(r"[\w()'&-]+", stem))[:LONGEST_STEM]
    return (words.strip("_ ") or "Spreadsheet") + suffix_of(name)


def free_name(file: str, is_free: Callable[[str], bool]) -> str:
    path = PurePosixPath(file)
    names = (str(path.with_stem(f"{path.stem} {n}")) if n > 1 else file for n in count(1))
    return next(filter(is_free, names))
