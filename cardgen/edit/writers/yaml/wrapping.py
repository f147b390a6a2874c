"""Changes words in a text that is wrapped over several lines, and keeps its line breaks."""

import re
from difflib import SequenceMatcher

import yaml

from cardgen.edit.writers.yaml.spans import Span
from cardgen.edit.writers.yaml.spelling import FIRST_INDENT, YamlText
from cardgen.load.yaml.lines import Loader

WORD_OR_GAP = re.compile(r"\s+|\S+")


def reworded(span: Span, text: str, new: str) -> YamlText | None:
    """None if the text is not wrapped, or would not read back as `new`."""
    typed = re.sub("\r\n?", "\n", text[span.start : span.end])
    if span.kind != "text" or span.style == "|" or not (indent := FIRST_INDENT.search(typed)):
        return None
    start = indent.end(1) if span.is_block else len(span.style)
    end = len(typed) - (0 if span.is_block else len(span.style))
    in_file, old, wanted = map(WORD_OR_GAP.findall, (typed[start:end], span.text.strip(), new))
    if len(in_file) != len(old):
        return None
    parts: list[str] = []
    for tag, first, stop, new_first, new_stop in SequenceMatcher(None, old, wanted).get_opcodes():
        # In wrapped text, it takes an empty line to make a line break.
        words = re.sub("\n+", rf"\g<0>\n{indent[1]}", "".join(wanted[new_first:new_stop]))
        parts += in_file[first:stop] if tag == "equal" else [words]
    typed = typed[:start] + "".join(parts) + typed[end:]
    try:
        if not new or yaml.load(f"- {typed}", Loader)[0] not in (new, f"{new}\n"):
            return None
    except yaml.YAMLError:
        return None
    return (
        YamlText(typed.split()[0], typed[typed.index("\n") :]) if span.is_block else YamlText(typed)
    )
