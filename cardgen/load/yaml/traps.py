"""Where YAML reads ordinary writing as something else: the cause and the fix."""

import re
from typing import Any

import yaml

from cardgen.diagnostics import Place
from cardgen.load.nodes import too_deep
from cardgen.load.report import LONGEST_QUOTE, Mistake, Report
from cardgen.load.yaml.lines import LONGEST_SHOWN_LINE, Lines, Loader

ODD_SPACES = "\t\xa0\u2002\u2003\u2007\u2009\u202f\u3000"
LINE_START = re.compile(rf"[ {ODD_SPACES}-]*(?:[\w ]+:[{ODD_SPACES}])?")
KEY_AND_VALUE = re.compile(r"( *(?:- +)*(?:\w[\w ()'-]*: +)?)(\S.*)")
# "Room #3" and "Room # 3" lose their ends; "Axe # heavy" and "Axe   #heavy" are plainly comments.
LOST_END = re.compile(r" #[^\s#]|\s+#\d|(?<!\d) # \d+\s*$|(?<=[:-])\s+#[^\s#]")
LOST_START, LOST_LINE = re.compile(r": +#\d"), re.compile(r"( +)#\d")
FIELD_LINE = re.compile(r" *(?:- +)?\w[\w ]*:(?: |$)")
FIRST_MARKS = {
    **dict.fromkeys("\"'", "a quotation mark, so YAML expects it to end at the matching one"),
    **dict.fromkeys("[{", "a bracket, so YAML expects a list that ends at the matching one"),
    **{mark: f'"{mark}", which means something else in YAML' for mark in "*&!|>%@`,?-]}"},
}


def quote_hint(place: Place) -> str:
    typed = place.source_line[place.column - 1 :].strip()
    example = f": {_in_quotes(typed)}" if 0 < len(typed) <= LONGEST_QUOTE else ""
    return f"if this is all text for players to read, put quotes around it{example}"


def _in_quotes(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def check_scalar(event: Any, place: Place, lines: Lines, report: Report) -> None:
    """Reports a scalar that parses, but not as it was meant."""
    start = event.start_mark
    if not event.style:
        if lines.has_hash and _loses_text_to_a_comment(event, lines):
            hint = (
                'if the "#" starts a comment, put a space and a word after it. Or, '
                f"{quote_hint(place)}"
            )
            report.error('YAML would drop the "#" and everything after it', place, hint)
        elif event.value[:1].isspace() and not place.source_line[: start.column].strip():
            report.add(_odd_space(place))
    elif event.style in "|>":
        if not event.value.strip() and re.match(r".[+-]?\d", lines[start.line][start.column :]):
            report.error(
                f'YAML would drop this text, because it is a "{event.style}" followed by a number',
                place,
                quote_hint(place),
            )
    elif _swallows_fields(event, lines):
        report.error(
            "this quotation mark is not closed until a later field", place, quote_hint(place)
        )


def _loses_text_to_a_comment(event: Any, lines: Lines) -> bool:
    start, end = event.start_mark, event.end_mark
    if LOST_END.match(lines[end.line], end.column):
        return True
    # Text wrapped over several lines loses any of them that starts with "#3".
    if not event.value or lines[end.line][end.column :].strip():
        return False
    if (
        start.line
        and lines[start.line][: start.column].isspace()
        and LOST_START.search(lines[start.line - 1])
    ):
        return True
    below = LOST_LINE.match(lines[end.line + 1])
    return bool(below and len(below[1]) > _field_indent(lines[start.line]))


def _field_indent(line: str) -> int:
    return len(line) - len(line.lstrip(" -"))


def _swallows_fields(event: Any, lines: Lines) -> bool:
    first, last = event.start_mark.line, event.end_mark.line
    if first == last:
        return False
    indent = _field_indent(lines[first])
    later = (lines[number] for number in range(first + 1, last + 1))
    return any(
        len(line) - len(line.lstrip()) <= indent and FIELD_LINE.match(line) for line in later
    )


def explain(failure: Any, lines: Lines, last_scalar: Any) -> tuple[Mistake, bool]:
    """The mistake behind a parser's error, and whether its line could be mended."""
    if isinstance(failure, yaml.reader.ReaderError):
        return _control_character(lines), False
    mark = failure.problem_mark
    if "nesting depth" in failure.problem:
        return too_deep(lines.place(mark.line, mark.column)), False
    suspects = [mark.line, (failure.context_mark or mark).line]
    if "quoted scalar" in (failure.context or ""):
        suspects.reverse()
    if last_scalar and last_scalar.style in ("'", '"') and _swallows_fields(last_scalar, lines):
        suspects.insert(0, last_scalar.start_mark.line)
    for number in suspects:
        if found := _mend_spaces(number, lines) or _mend_value(number, lines):
            return found
    if last_scalar and (found := _mend_spaces(last_scalar.start_mark.line, lines)):
        return found
    if lines[mark.line].startswith("```"):
        return Mistake(
            "this line of backticks is not YAML. It may have been copied from a chat or a web page",
            lines.place(mark.line, 0, 3),
            "delete it",
        ), False
    if "expected ':'" in failure.problem:
        place = lines.place(failure.context_mark.line, failure.context_mark.column)
        hint = (
            'write "field: value" with a space after the colon. If this line continues the text '
            "above it, indent it further"
        )
        return Mistake("this line is neither a field nor part of one", place, hint), False
    hint = (
        'line up the fields of an entry under one another, and put a space after each "-" and '
        '":". For text of several lines, write "|" after the field\'s colon, and indent the text '
        "below it"
    )
    place = lines.place(mark.line, mark.column)
    if "mapping values" in failure.problem:
        return Mistake(
            "this line is indented too far, or its text has a colon in it and needs quotes",
            place,
            hint,
        ), False
    return Mistake(
        f"this line does not fit the indentation above it ({failure.problem})", place, hint
    ), False


def _control_character(lines: Lines) -> Mistake:
    searches = enumerate(map(yaml.reader.Reader.NON_PRINTABLE.search, lines.text.split("\n")))
    number, found = next((number, found) for number, found in searches if found)
    message = f"this line has an invisible control character in it (U+{ord(found[0]):04X})"
    return Mistake(
        message, lines.place(number, found.start()), "retype it, and save the file as plain text"
    )


def _odd_space(place: Place) -> Mistake:
    return Mistake(
        "this line has a tab or a no-break space where YAML needs ordinary spaces",
        place,
        "delete the gap, and type it again with the space bar",
    )


def _mend_spaces(number: int, lines: Lines) -> tuple[Mistake, bool] | None:
    start = LINE_START.match(lines[number])
    odd = re.search(f"[{ODD_SPACES}]", start[0]) if start else None
    # How wide a tab was meant to be is anyone's guess, so reading stops here.
    return (_odd_space(lines.place(number, odd.start())), False) if odd else None


def _mend_value(number: int, lines: Lines) -> tuple[Mistake, bool] | None:
    parts = KEY_AND_VALUE.fullmatch(lines[number][:LONGEST_SHOWN_LINE].rstrip())
    if not parts or not parts[1].strip() or _parses(parts[1].lstrip() + parts[2]):
        return None
    lead, value = parts.groups()
    place = lines.place(number, len(lead), len(value))
    if value[0] in "[{" and not re.match(r"\[[^\[\],]*\] *[^\s\]]", value):
        hint = (
            "close the bracket, and put quotes around anything in the list that has brackets, a "
            "colon or a mark like * or ? in it"
        )
        return Mistake(
            "this list is not closed, or holds text that needs quotes", place, hint
        ), False
    if re.fullmatch(r'"[^"]*\\[^"]*"', value):
        return Mistake(
            'a "\\" has a special meaning between double quotes',
            place,
            "put 'single quotes' around this text instead",
        ), False
    cause = (
        f"starts with {FIRST_MARKS[value[0]]}"
        if value[0] in FIRST_MARKS
        else "has a colon in it, which YAML takes for the start of a field"
    )
    lines.mend(number, lead + _in_quotes(value))
    return Mistake(f"this text {cause}", place, quote_hint(place)), True


def _parses(line: str) -> bool:
    try:
        list(yaml.parse(line, Loader))
    except yaml.YAMLError:
        return False
    return True
