"""A table's rows as YAML files and pictures, which the forms can edit."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path, PurePosixPath

from cardgen.diagnostics import Place
from cardgen.edit.changes.new_files import LONGEST_STEM
from cardgen.edit.importing.names import free_name
from cardgen.edit.raw_values import RawValue, typed
from cardgen.edit.snapshot import SourceEntry
from cardgen.edit.store import Contents, on_disk
from cardgen.edit.writers.yaml import spelling
from cardgen.load.fields.traits import lines_as_pairs
from cardgen.load.identity import id_from
from cardgen.load.nodes import Items, Node, Pairs, PictureNode, Text
from cardgen.model.entries import Entry, Picture
from cardgen.text import strings_in

# In a block of text, the loader would take such a line for a field that slipped into it.
LIKE_A_FIELD = re.compile(r"^\W*[\w -]+:", re.MULTILINE)
# Twice what the largest piece needs.
CROPPED_PIXELS = 4000


class Conversion:
    def __init__(
        self, folder: Path, changes: Contents, trial_folder: Path, abilities_key: str
    ) -> None:
        """No file is replaced that `folder` has once these `changes` are made."""
        self.folder, self.changes, self.trial_folder = folder, changes, trial_folder
        self.abilities_key = abilities_key
        self.files: dict[str, bytes] = {}

    def add(self, rows: Sequence[SourceEntry], taken_ids: Iterable[str], title: str) -> list[str]:
        """Makes a file for each kind, and gives the id of each row."""
        ids = list(_ids_for(rows, set(taken_ids)))
        texts: dict[str, list[str]] = {}
        for row, entry_id in zip(rows, ids, strict=True):
            texts.setdefault(f"{row.entry.kind}s", []).append(_as_yaml(self._fields(row, entry_id)))
        for kind, entries in texts.items():
            file = f"{kind}.yaml"
            if not self._is_free(file):
                file = free_name(f"{kind}/{title}.yaml", self._is_free)
            self.files[file] = "\n".join(entries).encode()
        return ids

    def _fields(self, row: SourceEntry, entry_id: str) -> dict[str, RawValue]:
        assert isinstance(row.record, Pairs)
        fields: dict[str, RawValue] = {"name": ""}
        for key, node in row.record.members:
            name = self.abilities_key if key.text == "abilities" else key.text
            is_picture = isinstance(node, PictureNode)
            fields[name] = self._picture(row.entry, node) if is_picture else _value(key.text, node)
        if entry_id != id_from(row.entry.name):
            fields["id"] = entry_id
        elif "id" in fields and row.entry.id != entry_id:
            del fields["id"]
        return fields

    def _picture(self, entry: Entry, node: Node) -> str:
        assert isinstance(node, PictureNode)
        member, content, crop = node.embedded
        suffix = PurePosixPath(member).suffix.lower()
        # What was cropped off may be a secret, so the file does not hold it.
        if crop and entry.image:
            from cardgen.typeset.resources.bitmaps import picture_in_workbook

            workbook, digest = self.trial_folder / node.place.file, entry.image.digest
            content, media_type = picture_in_workbook(
                workbook, digest, member, crop, CROPPED_PIXELS
            )
            suffix = f".{media_type.partition('/')[2]}"
        if same := next((file for file in self.files if self.files[file] == content), None):
            return same
        # A picture that had just the entry's name could take the place of an icon.
        stem = "-".join([*re.findall(r"[^\W_]+", entry.name[:LONGEST_STEM].lower()), "picture"])
        suffix = suffix if suffix in (".jpg", ".jpeg", ".webp") else ".png"
        file = free_name(f"images/{stem}{suffix}", lambda file: self._is_free(file, content))
        self.files[file] = content
        return file

    def _is_free(self, file: str, content: bytes | None = None) -> bool:
        held = self.changes[file] if file in self.changes else on_disk(self.folder, file)
        return file not in self.files and held in (None, content)


def meaning_of(entry: Entry) -> object:
    """All that an entry says before it is linked, however and wherever it was written."""
    said = {
        name: value for name, value in vars(entry).items() if name not in ("id", "code", "places")
    }
    return _without_places(said)


def _without_places(value: object) -> object:
    if isinstance(value, Place | Picture):
        return type(value)
    if isinstance(value, Mapping):
        return {key: _without_places(member) for key, member in value.items()}
    return list(map(_without_places, value)) if isinstance(value, tuple) else value


def _ids_for(rows: Iterable[SourceEntry], taken: set[str]) -> Iterator[str]:
    for row in rows:
        plain = row.entry.id if "id" in row.entry.places else id_from(row.entry.name)
        ids = (f"{plain}-{number}" if number > 1 else plain for number in count(1))
        taken.add(entry_id := next(entry_id for entry_id in ids if entry_id not in taken))
        yield entry_id


def _value(field: str, node: Node) -> RawValue:
    """A row has a list only where several of its columns fill one field."""
    if not isinstance(node, Items):
        return typed(node)
    members = [typed(member) for member in node.members]
    if field == "traits" and isinstance(cell := node.members[0], Text):
        # In a YAML list, "Merits: Lucky" would be one trait and not a heading.
        members[:1] = map(typed, lines_as_pairs(Text(cell.typed, cell.place)))
    return members[0] if len(members) == 1 and field != "sealed" else members


def _as_yaml(fields: Mapping[str, RawValue]) -> str:
    lines = []
    for key, value in fields.items():
        if any("\n" in text and LIKE_A_FIELD.search(text) for text in strings_in(value)):
            lines.append(f"\n  {spelling.pair_in_brackets(key, value)}")
        else:
            lines.append(spelling.pair_lines(key, value, spelling.STEP))
    return f"- {''.join(lines).lstrip()}\n"
