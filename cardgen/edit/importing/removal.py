"""Makes room for a spreadsheet: takes out the entries and settings that it replaces."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress

from cardgen.edit.raw_values import typed
from cardgen.edit.settings import SettingsFile
from cardgen.edit.snapshot import GameSnapshot, SourceEntry
from cardgen.edit.store import Contents
from cardgen.edit.writers.revision import Revision, read_records, writer_for
from cardgen.edit.writers.splices import LINE_END, SourceText, Splice, Unwritable
from cardgen.load.settings.game_file import Settings
from cardgen.load.sources import SourceFile
from cardgen.text import comparable

MOST_ONE_BY_ONE = 3


def without_entries(snapshot: GameSnapshot, entries: Iterable[SourceEntry]) -> Contents:
    """References to them stay, since rows of the same names are to take their places."""
    positions = defaultdict(set)
    for source_entry in entries:
        positions[source_entry.file.source.file].add(source_entry.position)
    return {
        file.source.file: _without_records(file, positions[file.source.file], snapshot.settings)
        for file in snapshot.draft.files
        if file.source.file in positions
    }


def _without_records(file: SourceFile, positions: set[int], settings: Settings) -> bytes | None:
    kind, leaving = file.source.kind, sorted(positions, reverse=True)
    assert kind
    if len(leaving) == len(file.records) and not _has_comments(file, settings):
        return None
    # To take out each by itself is slow, but keeps every comment and the file's own spelling.
    if len(leaving) > MOST_ONE_BY_ONE and (content := _cut_out(file, positions, settings)):
        return content
    for position in leaving:
        if (content := Revision(file, settings, removed=position).content()) is None:
            return None
        records = read_records(content, file.source, settings)
        file = SourceFile(file.source, content, [(kind, record) for record in records])
    return file.content


def _cut_out(file: SourceFile, positions: set[int], settings: Settings) -> bytes | None:
    """Without the lines of these records, or None if that changes anything else."""
    text = SourceText(file.content, file.source.file)
    starts = [0, *(end.end() for end in LINE_END.finditer(text.text))]
    bounds = [*(starts[record.place.line - 1] for _, record in file.records), len(text.text)]
    comments = list(writer_for(file.source, settings, text).comments())
    kept = [typed(record) for n, (_, record) in enumerate(file.records) if n not in positions]
    with suppress(Unwritable):
        content = text.spliced(Splice(bounds[n], bounds[n + 1]) for n in positions)
        after = writer_for(file.source, settings, SourceText(content, text.file))
        is_same = list(map(typed, read_records(content, file.source, settings))) == kept
        if is_same and len(list(after.comments())) == len(comments):
            return content
    return None


def _has_comments(file: SourceFile, settings: Settings) -> bool:
    text = SourceText(file.content, file.source.file)
    return bool(list(writer_for(file.source, settings, text).comments()))


def without_tables(snapshot: GameSnapshot, files: Collection[str]) -> bytes:
    """game.yaml with nothing about these files, so that no old setting fits a column that moved."""
    settings, names = SettingsFile.of(snapshot), set(map(comparable, files))
    for top in ("sources", "columns"):
        if isinstance(old := settings.value_at((top,)), dict):
            kept = {table: value for table, value in old.items() if not _is_about(table, names)}
            content = settings.with_value((top,), kept or "") if kept != old else None
            settings = SettingsFile(settings.file, content or settings.content, snapshot.settings)
    return settings.content


def _is_about(table: str, files: Collection[str]) -> bool:
    return any(f"{comparable(table)}/".startswith(f"{file}/") for file in files)
