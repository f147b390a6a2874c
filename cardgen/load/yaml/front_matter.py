"""A Markdown file as an entry: its fields between two lines of `---`, then its main text."""

import re
from pathlib import PurePath

from cardgen.diagnostics import Place
from cardgen.load.fields.field_reader import FieldReader, key_of
from cardgen.load.nodes import Node, Pairs, Text, text_node
from cardgen.load.report import Mistake, Report, quoted
from cardgen.load.secrets.names import STAFF
from cardgen.load.yaml.reader import read_yaml

FRONT_MATTER = re.compile(
    r"(\s*---[ \t\r]*\n.*?)^(?:---|\.\.\.)[ \t\r]*(?:\n\s*\n|\n|\Z)", re.DOTALL | re.MULTILINE
)
HINT = 'write each field on a line of its own, such as "name: Ada", between two lines of "---"'
# Obsidian keeps these for itself. They are passed over, unless the game declares them as its own.
FOR_OBSIDIAN = ("tags", "tag", "aliases", "alias", "cssclasses", "cssclass")
HIDING_TAG = re.compile(rf"(?:^|[_/])(?:{STAFF}|secrets?|hidden|private|spoilers?)(?:[_/]|$|only)")


def markdown_records(
    text: str, file: str, main_text: str, field_reader: FieldReader | None, report: Report
) -> list[Pairs]:
    text, stem, top = re.sub("\r\n?", "\n", text), PurePath(file).stem, Place(file, 1)
    front = FRONT_MATTER.match(text)
    if not front and (stem.casefold() == "readme" or not text.strip()):
        return []
    if not front and text.lstrip().startswith("---\n"):
        raise Mistake('the fields at the top are never closed with a line of "---"', top, HINT)
    fields = next(iter(read_yaml(front[1], file, report)), None) if front else None
    if fields is None or fields.blank:
        fields = Pairs([], top)
    if not isinstance(fields, Pairs):
        raise Mistake('the part between the two lines of "---" has no fields', top, HINT)
    members = [pair for pair in fields.members if not _is_for_obsidian(*pair, field_reader, report)]
    if not any(key_of(key.text) == "name" for key, _ in members):
        members.insert(0, (Text("name", top), text_node(stem, top, report)))
    fields, start = Pairs(members, fields.place), front.end() if front else 0
    body, first = text[start:].rstrip(), text.count("\n", 0, start) + 1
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


def _is_for_obsidian(
    key: Text, value: Node, field_reader: FieldReader | None, report: Report
) -> bool:
    if key_of(key.text) not in FOR_OBSIDIAN or not field_reader or field_reader.find(key.text):
        return False
    tags = re.findall(r"[\w/-]+", value.spelt_out()) if key_of(key.text).startswith("tag") else []
    for tag in (tag for tag in tags if HIDING_TAG.search(key_of(tag))):
        hint = (
            'to keep this note from being printed, start its file name with "_". To print it, '
            "remove the tag"
        )
        report.error(
            f"the tag {quoted(tag)} does not hide this note from players", value.place, hint
        )
    return True
