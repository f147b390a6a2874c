"""Takes a step back in a file that another program has changed since.

Each version of the file is cut into parts, which are known by their entry and field. The parts that
the step changed are put back as they were, and all others stay as they are now.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from cardgen.edit.raw_values import RawValue, fields_in, typed
from cardgen.edit.writers.revision import read_records, writer_for
from cardgen.edit.writers.splices import SourceText, Splice, Unwritable
from cardgen.load.finding import Source
from cardgen.load.identity import id_from
from cardgen.load.nodes import Node
from cardgen.load.settings.game_file import Settings

T = TypeVar("T")
# An entry, and the keys that lead to one of its fields.
Key = tuple[Hashable, ...]
GAP_BEFORE, END = "the text before it", ("the end",)


class Version(NamedTuple):
    source: SourceText
    # Together they cover the whole text, in order. Each has the text that it would write.
    parts: dict[Key, Splice]
    values: dict[Key, RawValue]

    @property
    def texts(self) -> dict[Key, str]:
        return {key: part.text for key, part in self.parts.items()}


def reverted(source: Source, settings: Settings, before: bytes, after: bytes, now: bytes) -> bytes:
    """Raises `Unwritable` if a part is not as the step left it, or any other value would change."""
    old, new, current = (_version(source, settings, version) for version in (before, after, now))
    changed = _changed(old.texts, new.texts, current.texts)
    content = current.source.spliced(_splices(old, current, changed))
    expected = dict(current.values)
    for key in _changed(old.values, new.values, current.values):
        expected[key] = old.values.get(key, "")
    found = _version(source, settings, content).values
    if any(found.get(key, "") != expected.get(key, "") for key in found | expected):
        raise Unwritable
    return content


def _changed(old: Mapping[Key, T], new: Mapping[Key, T], current: Mapping[Key, T]) -> set[Key]:
    keys = {key for key in {*old, *new} if old.get(key) != new.get(key)}
    if any(current.get(key) != new.get(key) for key in keys):
        raise Unwritable
    return keys


def _splices(old: Version, current: Version, changed: set[Key]) -> Iterator[Splice]:
    yield from (current.parts[key]._replace(text="") for key in changed - old.parts.keys())
    # A part that the step removed goes back after the last one above it that is still there.
    end = 0
    for key, part in old.parts.items():
        start, end = current.parts[key][:2] if key in current.parts else (end, end)
        if key in changed:
            yield Splice(start, end, part.text)


def _version(source: Source, settings: Settings, content: bytes) -> Version:
    text = SourceText(content, source.file)
    records = read_records(content, source, settings)
    writer = writer_for(source, settings, text)
    ranges: dict[Key, tuple[int, int]] = {
        (None, *path): splice for path, splice in writer.headings()
    }
    values: dict[Key, RawValue] = {}
    for entry, record in zip(_identities(source, settings, records), records, strict=True):
        # The fields of game.yaml lie within one another, as in `print.paper`.
        nested = source.kind is None
        ranges |= {(entry, *path): splice for path, splice in writer.fields(record, nested=nested)}
        values |= _values((entry,), typed(record), nested=nested)
    parts, done = {}, 0
    for key, (start, end) in [*ranges.items(), (END, (len(text.text),) * 2)]:
        if start < done:
            raise Unwritable
        parts[*key, GAP_BEFORE] = Splice(done, start, text.excerpt(done, start))
        parts[key] = Splice(start, end, text.excerpt(start, end))
        done = end
    return Version(text, parts, values)


def _identities(source: Source, settings: Settings, records: list[Node]) -> list[Hashable]:
    """An entry is known by its id. Where ids are equal, only all that it holds can tell."""
    if not source.kind:
        return [source.file]
    given = (fields_in(record, settings.field_readers[source.kind]) for record in records)
    texts = (
        {key: str(typed(fields[key][1])) for key in ("id", "name") if key in fields}
        for fields in given
    )
    ids = [id_from(entry_texts.get("id") or entry_texts.get("name", "")) for entry_texts in texts]
    sharing = Counter(ids)
    names = [
        entry_id if sharing[entry_id] == 1 else repr(typed(record))
        for entry_id, record in zip(ids, records, strict=True)
    ]
    alike, seen = Counter(names), Counter[str]()
    identities: list[Hashable] = []
    for name in names:
        seen[name] += 1
        identities.append((name, seen[name], alike[name]))
    return identities


def _values(key: Key, value: RawValue, *, nested: bool) -> dict[Key, RawValue]:
    if not isinstance(value, dict) or (len(key) > 1 and not nested):
        return {key: value}
    inner = (_values((*key, name), member, nested=nested) for name, member in value.items())
    return {path: value_there for values in inner for path, value_there in values.items()}
