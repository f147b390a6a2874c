"""Finds a field, or a whole entry, that was indented into the text above it."""

import re
from collections.abc import Iterator

from cardgen.load.fields.field_reader import FieldReader, key_of
from cardgen.load.nodes import Items, Node, Pairs, Text
from cardgen.load.report import Report, quoted
from cardgen.text import without_style_tags
from cardgen.wrapping import LONG_LINE

FIELD_START = re.compile(
    r"""(?P<dash>- +)?\{? *["']?(?P<key>[^\W\d][\w -]{0,40}?)["']? ?:(?!//) *(?P<value>.*)"""
)
# Whatever the kind and wherever in a text: these are not words that prose is written with.
HIDING_KEY = re.compile(r"(?i:\bst_notes?:)|(?:^|(?<=[.!?] ))(?:sealed|success|failure):")
# A letter may be "Sealed: with red wax".
SEALED_WITH = re.compile(r"(?!when\b|outside\b|text\b)[^\W\d]", re.IGNORECASE)
# Fields that hide nothing, and whose names also start lines of honest text.
EVERYDAY_WORDS = ("icon", "type", "size", "covers", "absent", "sections", "contacts")
FENCE = "```"
HINT = (
    "if it is a field, indent it to line up with the other fields, or players will read it. If it "
    f"is text for players, reword it, or put it between two lines of {FENCE}"
)


def check_for_swallowed(entry: Pairs, field_reader: FieldReader, report: Report) -> set[str]:
    """Reports the first such line of each text, and gives the fields that have one."""
    swallowing = set()
    for key, value in entry:
        name = field_reader.find(key.text)
        for text in (text for text in _texts(value) if name and ":" in text.text):
            if found := next(_swallowed_in(text, str(name), entry, field_reader), None):
                message = (
                    f"{quoted(found.text)} looks like a field, but it is inside this text and "
                    "would print as part of it"
                )
                report.error(message, found.place, HINT)
                swallowing.add(str(name))
    return swallowing


def _texts(node: Node) -> Iterator[Text]:
    if isinstance(node, Text):
        yield node
    else:
        for member in node if isinstance(node, Items) else (value for _, value in node):
            yield from _texts(member)


def _swallowed_in(
    text: Text, field: str, entry: Pairs, field_reader: FieldReader
) -> Iterator[Text]:
    """Each key that starts a line of this field's text, and was not meant as text."""
    is_fenced, above = False, ""
    for styled in text.open_lines():
        line = styled.part(without_style_tags(styled.text))
        is_fenced ^= line.text.startswith(FENCE)
        start = FIELD_START.match(line.text)
        if field != "st_notes" and (hiding := _hiding_key(line.text, start, field_reader)):
            yield line.part(hiding)
        elif start and text.is_indented and not is_fenced:
            # A wrapped sentence may go on with "goals: to live, and to get home".
            is_mid_sentence = len(above) >= LONG_LINE and above[-1].isalpha() and not start["dash"]
            is_note = key_of(start["key"]) == "text" and key_of(above).startswith(
                ("when:", "outside:")
            )
            if is_note or (not is_mid_sentence and _is_key(start, field, entry, field_reader)):
                yield line.part(f"{start['key']}:")
        above = line.text


def _is_key(start: re.Match[str], field: str, entry: Pairs, field_reader: FieldReader) -> bool:
    """A letter may start "To: Ann", so a key must be capitalised as one of the entry's own is."""
    key = start["key"]
    if not any(key[0].isupper() == own.text[0].isupper() for own, _ in entry):
        return False
    name = field_reader.find(key)
    if field == "sealed" and key_of(key) in ("when", "outside", "text"):
        return True
    if start["dash"]:
        return name in ("name", "id", "code")
    is_unused = name not in EVERYDAY_WORDS and all(
        field_reader.find(own.text) != name for own, _ in entry
    )
    return name == "name" or bool(name and is_unused)


def _hiding_key(line: str, start: re.Match[str] | None, field_reader: FieldReader) -> str:
    if found := HIDING_KEY.search(line):
        return found[0]
    name = start and field_reader.find(start["key"])
    if not start or name not in field_reader.fields or not field_reader.fields[name].is_sealed:
        return ""
    return "" if name == "sealed" and SEALED_WITH.match(start["value"]) else f"{start['key']}:"
