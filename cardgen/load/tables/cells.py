"""What a cell of a workbook shows: its text without what is struck out, and the styles in it."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from cardgen.load.secrets.passages import CLOSE, OPEN
from cardgen.text import PASSAGE

# The names of prose's tags, such as "b" and "sup".
Style = frozenset[str]
PLAIN: Style = frozenset()
STRUCK = "s"
# This is no tag: it marks text that has the same colour as its background.
INVISIBLE = "invisible"
MARKER = re.compile(f"{re.escape(OPEN)}|{re.escape(CLOSE)}", re.IGNORECASE)


class Run(NamedTuple):
    text: str
    style: Style = PLAIN


class Cell(str):
    """The text of a cell about which there is more to know. Any other cell is a plain `str`."""

    # Set if any of the text has a style.
    runs: Sequence[Run] = ()
    # The number, or TRUE or FALSE, that the cell's format shows as this text.
    value = ""
    # A date or a time may not be what was typed.
    is_date_or_time = False
    # Whether it is empty because all of it is struck out.
    is_struck = False
    # Whether some of it, outside any Storyteller's passage, has the same colour as its background.
    has_invisible_text = False


def plain_number(number: float) -> str:
    return f"{number:.15g}"


def value_cell(shown: str, value: str, style: Style, *, is_date_or_time: bool = False) -> str:
    """A cell that holds anything but text. Formats pad it with spaces to line up its digits."""
    shown = re.sub(" +", " ", shown).strip()
    if STRUCK in style:
        return text_cell([Run(shown, style)])
    if (not shown and value != "0") or (shown == value and not is_date_or_time):
        return shown
    cell = Cell(shown)
    cell.value, cell.is_date_or_time = value, is_date_or_time
    return cell


def text_cell(runs: Sequence[Run]) -> str:
    text = "".join([run.text for run in runs])
    if not any(run.style for run in runs) or not text.strip():
        return text
    if any(STRUCK in run.style for run in runs):
        runs = _without_struck(text, runs)
    cell = Cell("".join(run.text for run in runs))
    cell.is_struck = not cell.strip()
    cell.has_invisible_text = _has_invisible_text(cell, runs)
    cell.runs = [Run(run.text, run.style - {INVISIBLE}) for run in runs]
    return cell


def _has_invisible_text(text: str, runs: Sequence[Run]) -> bool:
    if not any(INVISIBLE in run.style for run in runs):
        return False
    printed = PASSAGE.sub(lambda passage: " " * len(passage[0]), text)
    styles = (run.style for run in runs for _ in run.text)
    letters = zip(printed, styles, strict=True)
    return any(INVISIBLE in style and not letter.isspace() for letter, style in letters)


def runs_of(letters: Iterable[tuple[str, Style]]) -> list[Run]:
    groups = groupby(letters, itemgetter(1))
    return [Run("".join(letter for letter, _ in group), style) for style, group in groups]


def _without_struck(text: str, runs: Sequence[Run]) -> list[Run]:
    styles = [run.style for run in runs for _ in run.text]
    is_gone = [STRUCK in style for style in styles]
    # To strike out a marker must not print its secret, so markers go only with their whole passage.
    outside_struck_passages = PASSAGE.sub(
        lambda found: " " * len(found[0]) if all(is_gone[slice(*found.span())]) else found[0], text
    )
    for marker in MARKER.finditer(outside_struck_passages):
        is_gone[slice(*marker.span())] = [False] * len(marker[0])
    kept: list[tuple[str, Style]] = []
    is_after_gap = False
    for letter, style, gone in zip(text, styles, is_gone, strict=True):
        before = kept[-1][0] if kept else "\n"
        # A struck word takes one of its spaces with it, and a struck line its line break.
        if not gone and not (is_after_gap and letter.isspace() and before in (letter, "\n")):
            if is_after_gap and before == " " and letter in ".,":
                kept.pop()
            kept.append((letter, style - {STRUCK}))
        is_after_gap = gone
    return runs_of(kept)
