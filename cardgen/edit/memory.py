"""A keystroke changes one entry, so the rest of the game is not parsed or read again."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from cardgen.load.files import decoded
from cardgen.load.finding import MARKDOWN, YAML, Source, UnreadSource, suffix_of
from cardgen.load.nodes import Node
from cardgen.load.report import Mistake, Report
from cardgen.load.settings.game_file import Settings
from cardgen.load.sources import KindAndNode, entry_in, records_in, yaml_records
from cardgen.load.yaml.lines import Lines
from cardgen.model.entries import Entry
from cardgen.model.fields import fields_of

# An anchor, or a line that starts or ends a document, joins an entry to the rest of its file.
# As one pattern, these would take ten times as long to search for.
JOINS_ENTRIES = re.compile(r"&\S"), re.compile(r"\n(?:---|\.\.\.|%)")


class Parsed(NamedTuple):
    content: bytes
    records: list[KindAndNode]
    problems: Report


def remembered_records_in(
    content: bytes,
    source: Source,
    settings: Settings | None,
    strays: list[UnreadSource],
    report: Report,
) -> Iterator[KindAndNode]:
    # How a table is read depends on the settings, too.
    if suffix_of(source.file) not in YAML + MARKDOWN:
        return records_in(content, source, settings, strays, report)
    latest = _latest(source.file, source.kind.kind if source.kind else "")
    parsed = latest[0] if latest else None
    if not parsed or parsed.content != content:
        problems = Report()
        try:
            records = parsed and _with_one_entry_parsed_again(parsed, content, source)
            records = records or list(records_in(content, source, None, [], problems))
        except Mistake:
            report.extend(problems)
            raise
        latest[:] = [parsed := Parsed(content, records, problems)]
    report.extend(parsed.problems)
    return iter(parsed.records)


@lru_cache(maxsize=1000)
def _latest(file: str, kind: str) -> list[Parsed]:
    return []


def _with_one_entry_parsed_again(old: Parsed, content: bytes, source: Source) -> list[KindAndNode]:
    """For a plain list in which one entry has changed and no line has moved. Otherwise empty."""
    file, kind = source
    problems = Report()
    texts = [
        Lines(decoded(version, file, problems).text, file).text
        for version in (old.content, content)
    ]
    before, after = (text.split("\n") for text in texts)
    is_list = all(record.place.source_line.startswith("- ") for _, record in old.records)
    if not (kind and suffix_of(file) in YAML and is_list and len(before) == len(after)):
        return []
    changed = [number for number, line in enumerate(after) if line != before[number]]
    starts = [record.place.line - 1 for _, record in old.records]
    if old.problems or not changed or not (count := bisect_right(starts, changed[0])):
        return []
    start, end = starts[count - 1], [*starts, len(after)][count]
    if (
        changed[-1] >= end
        or not after[start].startswith("- ")
        or any(pattern.search(text) for pattern in JOINS_ENTRIES for text in texts)
    ):
        return []
    # The empty lines keep its places as they are in the file.
    alone = "\n" * start + "\n".join(after[start:end]) + "\n" * (end < len(after))
    found = problems.attempt(yaml_records, alone, file, kind, problems) or []
    if problems or len(found) != 1:
        return []
    return [*old.records[: count - 1], (kind, found[0]), *old.records[count:]]


def _as_written(settings: Settings) -> str:
    return repr(settings.game["settings"])


class EntryMemory:
    """The entries of one game that were read without a word, as they were before any linking."""

    def __init__(self) -> None:
        self._earlier: dict[Node, Entry] = {}
        self._present: dict[Node, Entry] = {}
        self._settings: Settings | None = None

    def entry_in(
        self, kind: type[Entry], record: Node, settings: Settings, report: Report
    ) -> Entry | None:
        if settings is not self._settings:
            if not self._settings or _as_written(settings) != _as_written(self._settings):
                self._earlier = {}
            self._settings, self._present = settings, {}
        if entry := self._earlier.get(record):
            self._present[record] = entry
            return copy(entry)
        problems_before = len(report)
        entry = entry_in(kind, record, settings, report)
        names_others = any(field.handling.names_others for field in fields_of(kind).values())
        if entry and len(report) == problems_before and not names_others:
            self._present[record] = copy(entry)
        return entry

    def forget_the_rest(self) -> None:
        """After the game is read, keeps just the entries that were used."""
        self._earlier = self._present
