"""Spreadsheets that were added before, so that a newer copy can take the place of one.

One that the game still reads has its choices in game.yaml. One whose rows were turned into entries
lies in ORIGINALS, beside a receipt that lists its choices and those entries.
"""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from cardgen.diagnostics import Place
from cardgen.edit.importing.names import TABLES, safe_name
from cardgen.edit.raw_values import typed
from cardgen.edit.snapshot import GameSnapshot, SourceEntry
from cardgen.load.finding import KIND_NAMED, find_sources, suffix_of
from cardgen.load.proposals.choices import TableChoice, settled_targets
from cardgen.load.proposals.proposal import IGNORE
from cardgen.load.proposals.survey import surveys
from cardgen.load.report import Report
from cardgen.load.tables.headings import table_name
from cardgen.model.entries import Item
from cardgen.text import comparable, digest

# The loader passes over a name that starts with "_".
ORIGINALS, RECEIPT = "_originals", ".json"


class EarlierImport(NamedTuple):
    file: str
    # Those that came from it and are still in the game.
    entries: list[SourceEntry]
    # From a receipt: the choices by tab, and a digest of each entry as it was written, by its id.
    choices: Mapping[str, TableChoice] | None = None
    digests: Mapping[str, str] | None = None

    @property
    def name(self) -> str:
        return PurePosixPath(self.file).name

    def has_changed(self, source_entry: SourceEntry) -> bool:
        """Whether this entry of its own has been edited since."""
        digests = self.digests or {}
        return source_entry.entry.id in digests and digests[source_entry.entry.id] != _digest(
            source_entry
        )

    def share_in(self, names: Collection[str]) -> float:
        """How many of its entries' names are among these, from 0 to 1."""
        found = sum(comparable(source_entry.entry.name) in names for source_entry in self.entries)
        return found / max(len(self.entries), 1)


def earlier_copy(snapshot: GameSnapshot, name: str, names: Collection[str]) -> EarlierImport | None:
    """The one that has most of its names among the new file's, or else the same file name."""

    def stem(file: str) -> str:
        return comparable(PurePosixPath(safe_name(file)).stem)

    def likeness(earlier: EarlierImport) -> tuple[bool, bool]:
        return earlier.share_in(names) > 0.5, stem(earlier.file) == stem(name)

    best = max(spreadsheets_of(snapshot), key=likeness, default=None)
    return best if best and any(likeness(best)) else None


def spreadsheets_of(snapshot: GameSnapshot) -> Iterator[EarlierImport]:
    found = find_sources(snapshot.folder, Report())
    files = [source.file for source in found.sources]
    files += [stray.place.file for stray in found.strays if stray.what == "file"]
    everything = snapshot.source_entries.values()
    for file in (file for file in files if suffix_of(file) in TABLES):
        yield EarlierImport(
            file,
            [source_entry for source_entry in everything if source_entry.file.source.file == file],
        )
    for path in sorted((snapshot.folder / ORIGINALS).glob(f"*{RECEIPT}")):
        # Without its receipt, a spreadsheet is only not recognised.
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            given = json.loads(path.read_bytes())
            choices = choices_from(given["tables"])
            digests = dict(given["entries"])
            entries = [
                source_entry for source_entry in everything if source_entry.entry.id in digests
            ]
            yield EarlierImport(f"{ORIGINALS}/{path.stem}", entries, choices, digests)


def choices_of(earlier: EarlierImport, snapshot: GameSnapshot) -> Mapping[str, TableChoice]:
    """By tab."""
    if earlier.choices is not None:
        return earlier.choices
    settings, place, choices = snapshot.settings, Place(earlier.file), {}
    kinds = {
        source_entry.record.place.sheet: type(source_entry.entry)
        for source_entry in earlier.entries
    }
    columns = settings.columns[Item]
    found = Report().attempt(surveys, snapshot.folder, place, columns, with_set_aside=True)
    for survey in found or ():
        tab = survey.place.sheet
        names = (table_name(earlier.file, tab), tab, earlier.file)
        given = [
            settings.assigned[key] for key in map(comparable, names) if key in settings.assigned
        ]
        if kind := kinds.get(tab) or next(iter(given), None):
            choices[tab] = TableChoice(
                f"{kind.kind}s", settled_targets(survey, settings.columns[kind])
            )
        elif given:
            choices[tab] = TableChoice(IGNORE)
    return choices


def receipt(choices: Mapping[str, TableChoice], entries: Iterable[SourceEntry]) -> bytes:
    given = {
        "tables": {
            tab: {"kind": kind, "columns": dict(targets)}
            for tab, (kind, targets) in choices.items()
        },
        "entries": {source_entry.entry.id: _digest(source_entry) for source_entry in entries},
    }
    return json.dumps(given, indent=1, ensure_ascii=False).encode()


def choices_from(tables: Mapping[str, Mapping[str, object]]) -> dict[str, TableChoice]:
    """As a receipt or the page has them."""
    choices = {}
    for tab, given in tables.items():
        kind, columns = str(given.get("kind", "")), given.get("columns", {})
        if kind not in ("", IGNORE, *KIND_NAMED) or not isinstance(columns, dict):
            raise ValueError(tab)
        choices[tab] = TableChoice(kind, {key: str(target) for key, target in columns.items()})
    return choices


def _digest(source_entry: SourceEntry) -> str:
    return digest(repr(typed(source_entry.record)).encode())
