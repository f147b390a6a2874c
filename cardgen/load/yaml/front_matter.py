"""A Markdown file as an entry: its fields between two lines of `---`, then its main text."""

import re
from pathlib import PurePath

from cardgen.diagnostics import Place
from cardgen.load.nodes import Pairs, Text, text_node
from cardgen.load.report import Mistake, Report
from cardgen.load.yaml.reader import read_yaml

FRONT_MATTER = re.compile(
    r"(\s*---[ \t\r]*\n.*?)^(?:---|\.\.\.)[ \t\r]*(?:\n\s*\n|\n|\Z)", re.DOTALL | re.MULTILINE
)
HINT = 'start it with a line of "---", then "name: ..." and any other fields, then "---" again'


def markdown_records(text: str, file: str, main_text: str, report: Report) -> list[Pairs]:
    text = re.sub("\r\n?", "\n", text)
    if not (front := FRONT_MATTER.match(text)):
        if PurePath(file).stem.casefold() != "readme":
            report.warn("this file has no front matter, and is not read", Place(file), HINT)
        return []
    fields = next(iter(read_yaml(front[1], file, report)), None)
    if not isinstance(fields, Pairs):
        raise Mistake("the front matter has no fields", Place(file, 1), HINT)
    body, first = text[front.end() :].rstrip(), front[0].count("\n") + 1
    if not body:
        return [fields]
    lines = [
        (line, Place(file, n, 1, len(line), line)) for n, line in enumerate(body.split("\n"), first)
    ]
    found_before, (_, place) = len(report), lines[0]
    node = text_node(body, place, report)
    if len(report) == found_before:
        node.typed_lines = lambda: lines
    return [Pairs([*fields.members, (Text(main_text, place), node)], fields.place)]
