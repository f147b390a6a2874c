"""Cuts `[ST]...[/ST]` passages out of text, leaving every open word and no gap."""

import re
import unicodedata

from cardgen.diagnostics import Place
from cardgen.load.report import Mistake, quoted
from cardgen.text import PASSAGE

OPEN, CLOSE = "[ST]", "[/ST]"
# The markers, and whatever may have been meant as one. A saint, as in [St Orrin], was not.
# [ST ELEVATION] and [ST ONLY] are told apart by the check for notes to the staff.
MARKER = re.compile(
    r"""
      \[\[ /? ST \]\]
    | [\[［【] (?!(?-i:St\.?[ ][A-Z]|ST\.?[ ][A-Z]{2}))
      [\s/\\]{0,5} ST (?![^\W_]) (?:[\s/\\]{0,5} [\]］】])?
    | [<{] [/\\]? ST [>}]
    | \( [/\\] ST \)
    | [/\\] ST \]
    """,
    re.IGNORECASE | re.VERBOSE,
)
MARKER_STARTS = "[［【<{/\\"
LINE_BREAK = re.compile("[\r\v\f\x85\u2028\u2029]")
INVISIBLE = re.compile("[\u200b\ufeff]")
# Web pages put no-break spaces between words, where they stop lines wrapping.
# In "10 kg" and « oui ! » they are meant.
PASTED_SPACE = re.compile(r"\xa0(?<![\d«].)(?![:;!?»])")
UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffd-\uffff]")
# What accents and curly quotes become when UTF-8 is taken for Windows-1252.
GARBLED = re.compile("Ã[¡-ª¬-º¼Ÿ]|â€[™œ“”˜¦]")

# Marks where a passage was until the text has closed over it. No source can hold this character.
GAP = "\0"
SPACES_AT_GAP = re.compile(r"(?<! )( *)\0( *)")
# A few marks would show where a passage was, so they go with it. A word or a number never does.
# In "yes"[ST]...[/ST]"no" the quotes belong to the words, and the stars of 1**[ST]...[/ST]**4 mask.
WRAPPED_GAP = re.compile(
    r"""\( ?\0 ?\)|\[\0\]|“\0”|(?<![^\s(\[“‘«–—*])"\0"(?!\w)"""
    r"""|(?<![^\s(\[“‘«–—"])(\*{1,3})\0\1(?![\w*])"""
)
# A list item, a heading or a table's row.
LINE_OF_GAPS = re.compile(r"(?:[-–*+•] ?|#{1,4} )?[ \0|]*")
# The stop in ".45" or in "..." ends no sentence.
GAP_AT_PUNCTUATION = re.compile(
    r"(?<=[.!?])(?<!\.\.) ?\0\.(?![\w.])|[,;]? ?\0(?=[.,;:!?)](?![\w.]))| ?\0(?=[…”]|\.\.\.)"
    r"|(?<=[(“])\0 "
)
# Emphasis holds only if its marks touch the words.
# What stands on a mark's far side tells whether it opens or closes.
GAP_BEFORE_CLOSING = re.compile(r"""(?<=\S) \0(?=[*_"]{1,4}(?:[^\w\s]{0,4}(?!\S)|[–—]))""")
GAP_AFTER_OPENING = re.compile(r"""((?<![^\s(\[“‘«–—])[*_"]{1,4})\0 """)


def open_and_whole(raw: str, place: Place) -> tuple[str, str]:
    """The text that players may see, and the whole text if that differs."""
    text = unicodedata.normalize("NFC", raw).replace("\r\n", "\n")
    text = INVISIBLE.sub("", LINE_BREAK.sub("\n", text))
    text = PASTED_SPACE.sub(" ", text)
    if found := UNPRINTABLE.search(text):
        raise Mistake(
            f"this text has a damaged or invisible control character in it (U+{ord(found[0]):04X})",
            place,
            "retype it",
        )
    if found := GARBLED.search(text):
        hint = (
            "retype the letter, and save the file as UTF-8. This happens when a file is opened or "
            "saved in the wrong encoding"
        )
        raise Mistake(f"{quoted(found[0])} is a garbled letter", place, hint)
    pieces = _split_at_markers(text, place)
    if len(pieces) == 1:
        return tidy(text), ""
    whole = "".join(
        f"{OPEN}{piece}{CLOSE}" if index % 2 else piece for index, piece in enumerate(pieces)
    )
    return _close_gaps(GAP.join(pieces[::2])), tidy(whole)


def without_passages(typed: str) -> str:
    """Every line stays where it was."""
    return PASSAGE.sub(lambda passage: "\n" * passage[0].count("\n"), typed)


def around_passages(whole: str) -> str:
    """Only the paragraphs that hold some of a passage, with "…" for the others."""
    kept: list[str] = []
    is_within = False
    for paragraph in whole.split("\n\n"):
        if is_within or OPEN in paragraph:
            kept.append(paragraph)
            is_within = paragraph.count(OPEN) + is_within > paragraph.count(CLOSE)
        elif kept[-1:] != ["…"]:
            kept.append("…")
    return "\n\n".join(kept)


def tidy(text: str) -> str:
    """Without tabs, or space at the ends of lines. Indentation and wide gaps stay."""
    return "\n".join(
        line.rstrip().replace("\t", "  \t").expandtabs() for line in text.split("\n")
    ).strip()


def _indent(line: str) -> str:
    return " " * (len(line) - len(line.lstrip()))


def _split_at_markers(text: str, place: Place) -> list[str]:
    """Open and secret pieces by turns, beginning and ending with an open one."""
    pieces: list[str] = []
    start = 0
    for marker in MARKER.finditer(text) if any(mark in text for mark in MARKER_STARTS) else ():
        due = CLOSE if len(pieces) % 2 else OPEN
        if marker[0].upper() != due:
            message = {
                OPEN: f"a second {OPEN} starts here, but the first one has not been closed with "
                f"{CLOSE}",
                CLOSE: f"{CLOSE} has no {OPEN} before it",
            }.get(
                marker[0].upper(),
                f"{quoted(marker[0])} looks like a Storyteller marker but is not one",
            )
            raise Mistake(
                message,
                place,
                f"write it exactly like {OPEN}the secret{CLOSE}, or the secret would be printed "
                "for players",
            )
        pieces.append(text[start : marker.start()])
        start = marker.end()
    if len(pieces) % 2:
        raise Mistake(
            f"{OPEN} is never closed",
            place,
            f"type {CLOSE} where the secret ends, within this same text",
        )
    return [*pieces, text[start:]]


def _joined(line: str) -> str:
    return re.sub(r"\0[ \0]*\0", GAP, line)


def _close_gaps(text: str) -> str:
    lines: list[str] = []
    is_after_gap = False
    for line in tidy(text).split("\n"):
        if GAP in line:
            closed = _closed_line(line)
            lines += [closed] if closed else []
            is_after_gap = not closed
        # The empty lines around a secret paragraph would add up.
        elif line or not (is_after_gap and lines and not lines[-1]):
            lines.append(line)
            is_after_gap = False
    return tidy("\n".join(lines))


def _narrowed(spaces: re.Match[str]) -> str:
    """Of the spaces on both sides of a passage, the wider stays."""
    before, after = spaces.groups()
    return f"{max(before, after)}{GAP} " if before and after else f"{before[:1]}{GAP}{after}"


def _closed_line(line: str) -> str:
    """The line without its gaps, or "" if it held nothing else."""
    indent, line = _indent(line), SPACES_AT_GAP.sub(_narrowed, _joined(line.lstrip()))
    # Twice, for a passage in both brackets and emphasis.
    line = _joined(WRAPPED_GAP.sub(GAP, _joined(WRAPPED_GAP.sub(GAP, line))))
    if LINE_OF_GAPS.fullmatch(line):
        return ""
    line = GAP_AT_PUNCTUATION.sub(
        "", GAP_AFTER_OPENING.sub(r"\1", GAP_BEFORE_CLOSING.sub("", line))
    )
    return indent + line.replace(f" {GAP} ", " ").replace(GAP, "").strip()
