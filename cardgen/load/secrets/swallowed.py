"""Finds a field, or a whole entry, that was indented into the text above it."""

import re
from collections.abc import Iterator

from cardgen.load.fields.form import Form, key_of
from cardgen.load.nodes import Items, Node, Pairs, Text
from cardgen.load.report import Report, quoted

FIELD_START = re.compile(
    r"""(?P<dash>- +)?\{? *["']?(?P<key>[^\W\d][\w -]{0,40}?)["']? ?:(?!//) *(?P<value>.*)"""
)
# Whatever the kind and wherever in a text: these are not words that prose is written with.
HIDING_KEY = re.compile(r"(?i:\bst_notes?:)|(?:^|(?<=[.!?] ))(?:sealed|success|failure):")
HINT = (
    "line it up with the other fields, or players will read it. If "
    "it is meant for them as text, reword it"
)


def check_for_swallowed(record: Pairs, form: Form, report: Report) -> set[str]:
    """Reports the first such line of each text, and gives the fields that have one."""
    given = {form.find(key.text) for key, _ in record}
    swallowing = set()
    for key, value in record:
        name = form.find(key.text)
        for text in (text for text in _texts(value) if name and ":" in text.text):
            for line in text.open_lines():
                found = _field_in(line, form, given, key) if text.is_indented else None
                if found := found or (None if name == "st_notes" else _hiding_key_in(line, form)):
                    message = f"{quoted(found)} is inside this text instead of being a field"
                    report.error(message, line.part(found).place, HINT)
                    swallowing.add(str(name))
                    break
    return swallowing


def _texts(node: Node) -> Iterator[Text]:
    if isinstance(node, Text):
        yield node
    else:
        for member in node if isinstance(node, Items) else (value for _, value in node):
            yield from _texts(member)


def _field_in(line: Text, form: Form, given: set[str | None], own_key: Text) -> str | None:
    """A letter may start "To: Ann", so a key counts only if it is capitalised as the entry's own
    keys are.
    """
    found = FIELD_START.match(line.text)
    if not found or found["key"][0].isupper() != own_key.text[0].isupper():
        return None
    name = form.find(found["key"])
    starts_entry = name == "name" or (name and found["dash"] and name in ("id", "code"))
    starts_note = form.find(own_key.text) == "sealed" and key_of(found["key"]) in ("when", "text")
    is_lacking = name and name not in given and not found["dash"]
    return f"{found['key']}:" if starts_entry or starts_note or is_lacking else None


def _hiding_key_in(line: Text, form: Form) -> str | None:
    if found := HIDING_KEY.search(line.text):
        return found[0]
    found = FIELD_START.match(line.text)
    name = found and form.find(found["key"])
    if not found or name not in form.fields or not form.fields[name].is_sealed:
        return None
    # A letter may be "Sealed: with red wax".
    is_prose = name == "sealed" and found["value"][:1].isalpha()
    return None if is_prose else f"{found['key']}:"
