"""Spares parsing a YAML or Markdown file again while it holds the same bytes."""

from collections.abc import Iterator
from functools import lru_cache

from cardgen.load.finding import MARKDOWN, YAML, Source, Stray, suffix_of
from cardgen.load.report import Mistake, Report
from cardgen.load.settings.game_file import Settings
from cardgen.load.sources import KindAndNode, records_in

Parsed = tuple[list[KindAndNode], Report]


def remembered_records_in(
    content: bytes, source: Source, settings: Settings | None, strays: list[Stray], report: Report
) -> Iterator[KindAndNode]:
    # How a table is read depends on the settings, too.
    if suffix_of(source.file) not in YAML + MARKDOWN:
        return records_in(content, source, settings, strays, report)
    latest = _latest(source.file, source.kind.kind if source.kind else "")
    if not (parsed := latest.get(content)):
        problems = Report()
        try:
            parsed = list(records_in(content, source, None, [], problems)), problems
        except Mistake:
            report.extend(problems)
            raise
        latest.clear()
        latest[content] = parsed
    report.extend(parsed[1])
    return iter(parsed[0])


@lru_cache(maxsize=1000)
def _latest(file: str, kind: str) -> dict[bytes, Parsed]:
    return {}
