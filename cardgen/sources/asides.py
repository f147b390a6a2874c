"""Finds words meant for Storytellers that are not in an `[ST]` passage, and so would print for players."""

import re

from cardgen.sources.nodes import Items, Node, Text
from cardgen.sources.passages import CLOSE, MARKER, OPEN
from cardgen.sources.report import Report, quoted

# "St" is a saint or a street.
STAFF = r"(?:(?-i:ST|st)|GM|DM|SL|story[ ]?teller|game[ ]?master)(?:['’]?s)?"
# A colon and then a number is a rating or a price, as in "(ST: 12)".
THEN_WORDS = r"[ ]?:(?![ ]?[-+]?[\d●•])"
SENTENCE_START = r"(?:^|(?<=[(\[*_])|(?<=[.!?*-][ ]))"
ASIDE = re.compile(
    rf"""
      \[ [ ]?[/\\][ ]? [^\W\d_][\w -]{{0,30}} \]                        # [/secret] ends any pair of tags
    | [<({{] / (?:{STAFF}|secret) [>)}}]                                # </GM>
    | \[ (?:GM | {STAFF}[ -](?:only|notes?)) \]                         # [GM only]
    | [\[({{] [ ]? {STAFF} {THEN_WORDS}                                 # (ST: he lies)
    | (?<![^\W_]) {STAFF} [ -] (?:notes?|only|secret|info) [*_]{{0,3}} (?:[ ]?:|[ ][-–—][ ])  # GM note: he lies
    | {SENTENCE_START} note [ ] (?:to|for) [ ] (?:the[ ])? {STAFF} :    # Note to the ST: he lies
    | {SENTENCE_START} (?-i:ST|GM) {THEN_WORDS}                         # GM: he lies
    | <!--
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
# Every aside holds one of these, and this is far quicker to look for.
TELLTALE = re.compile(r"[:\[/<]|[-–—] ")


def check_for_asides(node: Node, report: Report) -> None:
    if isinstance(node, Text):
        # A marker that is still in the text has been reported as faulty.
        if TELLTALE.search(node.text) and (found := ASIDE.search(node.text)) and not MARKER.search(node.text):
            message = f"{quoted(found[0].strip())} does not hide text: players would read it"
            hint = f'write {OPEN}the secret{CLOSE}, or move it to "st_notes". If it is meant for players, reword it'
            report.error(message, node.part(found[0]).place, hint)
    elif isinstance(node, Items):
        for member in node.members:
            check_for_asides(member, report)
    else:
        for key, value in node:
            before = len(report)
            check_for_asides(value, report)
            # Among traits, YAML takes "GM note: he lies" for a heading and its value.
            if len(report) == before:
                words = value.text if isinstance(value, Text) else ""
                check_for_asides(Text(f"{key.text}: {words}", key.place), report)
