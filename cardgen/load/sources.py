"""A game's folder to its settings and entries, each checked by itself and none yet linked."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import Place
from cardgen.load import limits
from cardgen.load.fields.entry import read_entry
from cardgen.load.fields.field_reader import FieldReader, key_of
from cardgen.load.fields.kinds import OWN_TEXT
from cardgen.load.files import decoded, read_bytes, read_text, reading
from cardgen.load.finding import (
    MARKDOWN,
    WORKBOOKS,
    YAML,
    FoundSources,
    Source,
    UnreadSource,
    as_assigned,
    find_sources,
    no_game,
    report_strays,
    suffix_of,
)
from cardgen.load.fixes import Fix, as_lines
from cardgen.load.nodes import (
    Items,
    Node,
    Pairs,
    Text,
    too_many_entries,
    too_many_pieces,
)
from cardgen.load.report import Mistake, Report
from cardgen.load.settings.game_file import Settings, read_settings
from cardgen.load.settings.repeats import REPEATABLE, with_repeats_joined
from cardgen.load.yaml.front_matter import markdown_records
from cardgen.load.yaml.reader import read_yaml
from cardgen.model.entries import KINDS, Entry, Obstacle

KindAndNode = tuple[type[Entry], Node]
# `records_in`, or what stands in for it.
ReadRecords = Callable[
    [bytes, Source, Settings | None, list[UnreadSource], Report], Iterator[KindAndNode]
]
# `entry_in`, or what stands in for it.
ReadEntry = Callable[[type[Entry], Node, Settings, Report], Entry | None]


class SourceFile(NamedTuple):
    source: Source
    content: bytes
    records: list[KindAndNode]


class UnlinkedGame(NamedTuple):
    settings: Settings
    # Each with the record that it was read from.
    entries: dict[Entry, Node]
    # Kinds of which some entries could not be read.
    # A reference to one of those is not a second mistake.
    incomplete: set[type[Entry]]
    settings_file: str
    files: list[SourceFile]
    # Of game.yaml and every source, by path.
    contents: dict[str, bytes]


def read_game_file(
    folder: Path,
    found: FoundSources,
    overrides: Mapping[str, str],
    report: Report,
    fixes: Sequence[Fix] = (),
) -> Settings | None:
    """With `fixes`, as it would be if their lines were pasted at its end."""
    if not found.settings:
        raise no_game(folder, found.strays)
    file, *others = found.settings
    for other in others:
        report.error(
            f"the game's settings are already in {file}", Place(other), "keep one of the two files"
        )
    first, *rest = read_yaml(read_text(folder, file, report), file, report, REPEATABLE) or [
        Pairs([], Place(file))
    ]
    for document in rest:
        report.error(
            "this starts a second set of settings, and a game can have only one",
            document.place,
            'remove the "---"',
        )
    if isinstance(first, Pairs):
        pasted = read_yaml("\n".join(as_lines(fixes).values()), file, report)
        more = [pair for part in pasted if isinstance(part, Pairs) for pair in part.members]
        first = with_repeats_joined(Pairs(first.members + more, first.place), report)
    return read_settings(first, overrides, report)


def entry_in(kind: type[Entry], record: Node, settings: Settings, report: Report) -> Entry | None:
    field_reader, own_fields = settings.field_readers[kind], settings.own_fields.get(kind.kind, [])
    return read_entry(
        kind, record, field_reader, own_fields, settings.phrases, settings.staff_notes, report
    )


def read_draft(
    folder: Path,
    overrides: Mapping[str, str],
    read_records: ReadRecords,
    report: Report,
    fixes: Sequence[Fix] = (),
    read_one: ReadEntry = entry_in,
) -> UnlinkedGame | None:
    of_files = Report()
    with reading("this folder", Place(str(folder))):
        found = find_sources(folder, of_files)
    if not found.settings:
        # This is no game, so what else it holds is not worth a word.
        raise no_game(folder, found.strays)
    report.extend(of_files)
    # Before it is read, so that a save in between shows as a change.
    contents = {found.settings[0]: Report().attempt(read_bytes, folder, found.settings[0]) or b""}
    settings = report.attempt(read_game_file, folder, found, overrides, report, fixes)
    found = as_assigned(found, settings.assigned) if settings else found
    records: dict[type[Entry], list[Node]] = {kind: [] for kind in KINDS}
    incomplete: set[type[Entry]] = set()
    files: list[SourceFile] = []
    count = pieces = 0
    # Every record is counted before any is converted, so that too large a game is refused early.
    for source in found.sources:
        try:
            files.append(file := SourceFile(source, read_bytes(folder, source.file), []))
            for kind, record in read_records(file.content, source, settings, found.strays, report):
                file.records.append((kind, record))
                records[kind].append(record)
                if (count := count + 1) > limits.ENTRIES:
                    raise too_many_entries(record.place)
                copies, place = (
                    _copies(record, settings.field_readers[kind]) if settings else (1, record.place)
                )
                if (pieces := pieces + copies) > limits.PIECES:
                    raise too_many_pieces(place)
        except Mistake as mistake:
            report.add(mistake)
            if count > limits.ENTRIES or pieces > limits.PIECES:
                return None
            incomplete.update([source.kind] if source.kind else KINDS)
    report_strays(found.strays, {kind for kind in KINDS if records[kind]} | incomplete, report)
    if settings is None:
        return None
    entries = _entries(records, settings, not incomplete, read_one, report)
    contents |= {source_file.source.file: source_file.content for source_file in files}
    return UnlinkedGame(settings, entries, incomplete, found.settings[0], files, contents)


def _entries(
    records: Mapping[type[Entry], list[Node]],
    settings: Settings,
    is_complete: bool,
    read_one: ReadEntry,
    report: Report,
) -> dict[Entry, Node]:
    """Obstacles are read last, as they may name anything else."""
    phrases = settings.phrases
    entries: dict[type[Entry], dict[Entry, Node]] = {kind: {} for kind in KINDS}
    phrases.names.is_complete = is_complete
    for kind in sorted(KINDS, key=lambda kind: kind is Obstacle):
        for record in records[kind]:
            if entry := report.attempt(read_one, kind, record, settings, report):
                phrases.names.learn(entry)
                entries[kind][entry] = record
    return {entry: record for of_kind in entries.values() for entry, record in of_kind.items()}


def _copies(record: Node, field_reader: FieldReader) -> tuple[int, Place]:
    """The fewest pieces that a record can make, and where it says so.

    Its mistakes are reported later.
    """
    if (
        isinstance(record, Pairs)
        and "copies" in field_reader.fields
        and field_reader.fields["copies"].value_reader is not OWN_TEXT
    ):
        for key, value in record:
            if field_reader.find(key.text) == "copies":
                return Report().attempt(
                    field_reader.fields["copies"].value_reader.read, value, Report()
                ) or 1, value.place
    return 1, record.place


def records_in(
    content: bytes,
    source: Source,
    settings: Settings | None,
    strays: list[UnreadSource],
    report: Report,
) -> Iterator[KindAndNode]:
    file, kind = source
    if kind and suffix_of(file) not in WORKBOOKS:
        text = decoded(content, file, report).text
        yield from ((kind, record) for record in _in_text(text, file, kind, settings, report))
    elif settings:
        from cardgen.load.tables.reader import read_workbook

        yield from read_workbook(
            content, source, settings.columns, settings.assigned, strays, report
        )


def _in_text(
    text: str, file: str, kind: type[Entry], settings: Settings | None, report: Report
) -> Iterable[Node]:
    if suffix_of(file) in YAML:
        return yaml_records(text, file, kind, report)
    if suffix_of(file) in MARKDOWN:
        field_reader = settings.field_readers[kind] if settings else None
        return markdown_records(text, file, kind.main_text, field_reader, report)
    from cardgen.load.tables.reader import read_delimited

    return read_delimited(text, file, kind, settings.columns[kind], report) if settings else ()


def yaml_records(text: str, file: str, kind: type[Entry], report: Report) -> list[Node]:
    documents = read_yaml(text, file, report)
    return [record for document in documents for record in _unwrapped(document, kind)]


def _unwrapped(document: Node, kind: type[Entry]) -> list[Node]:
    """A document is one entry, or several in a list or by name, perhaps under their kind."""
    if isinstance(document, Pairs) and len(document.members) == 1:
        key, value = document.members[0]
        if key_of(key.text) in (kind.kind, f"{kind.kind}s"):
            document = value
    if isinstance(document, Items):
        return list(document)
    if isinstance(document, Pairs) and _is_keyed_by_name(document):
        return [_named(key, fields) for key, fields in document]
    return [] if document.blank else [document]


def _is_keyed_by_name(document: Pairs) -> bool:
    values = [value for _, value in document if not value.blank]
    has_name = any(key_of(key.text) == "name" for key, _ in document)
    return bool(values) and not has_name and all(isinstance(value, Pairs) for value in values)


def _named(key: Text, fields: Node) -> Pairs:
    """The key is its name, or its id if it has a name already."""
    own = fields.members if isinstance(fields, Pairs) else []
    missing = [name for name in ("name", "id") if all(key_of(text.text) != name for text, _ in own)]
    return Pairs([*((Text(name, key.place), key) for name in missing[:1]), *own], key.place)
