"""The list of entries, and the form of one, as plain data."""

from typing import Any

from cardgen.diagnostics import in_forms
from cardgen.edit.changes.new_files import examples
from cardgen.edit.editor import field_of
from cardgen.edit.forms.controls import Control
from cardgen.edit.forms.fields import FormField, Forms
from cardgen.edit.forms.page_values import PageValues
from cardgen.edit.raw_values import fields_in
from cardgen.edit.settings import SettingsFile
from cardgen.edit.snapshot import SETTINGS, GameSnapshot, SourceEntry
from cardgen.load.finding import is_game
from cardgen.model.entries import KINDS, Character, Obstacle
from cardgen.preview.charts import who_can_pass
from cardgen.preview.listing import Json, where
from cardgen.preview.remarks import remark_on

# Most entries do without these, so they wait under "More" until they are used.
RARE = (
    *("tracks", "sections", "contacts", "npc", "durability", "back", "contains"),
    *("exceptional_success", "critical_failure", "automatic_success", "granted_by"),
    *("type", "size", "covers", "copies", "code", "names", "shown", "carried_by"),
)


FIRST = ["name", "description"]


def outline(snapshot: GameSnapshot) -> Json:
    has_game = is_game(snapshot.folder)
    unread = snapshot.draft.incomplete if snapshot.is_editable else KINDS * has_game
    by_kind: dict[str, list[Json]] = {kind.kind: [] for kind in KINDS}
    for handle, entry, *_ in snapshot.source_entries.values():
        label = snapshot.names.label(entry, (entry.kind,))
        by_kind[entry.kind].append({"handle": handle, "name": entry.name, "label": label})
    return {
        "hasGame": has_game,
        "folder": snapshot.folder.resolve().name,
        "examples": [] if has_game else examples(),
        "kinds": [
            {"kind": kind.kind, "entries": by_kind[kind.kind], "isWhole": kind not in unread}
            for kind in KINDS
        ],
    }


def form_of(snapshot: GameSnapshot, handle: str) -> Json:
    if handle == SETTINGS:
        settings = SettingsFile.of(snapshot)
        fields = [
            _field(snapshot, field, *settings.field(name)) | {"section": settings.section_of(name)}
            for name, field in settings.fields().items()
        ]
        return {"kind": "settings", "fields": fields}
    source_entry = snapshot.find(handle)
    return {
        "kind": source_entry.entry.kind,
        "code": source_entry.entry.code,
        "isInWorkbook": bool(source_entry.record.place.sheet),
        "fields": _fields(snapshot, source_entry),
        "odds": _odds(snapshot, handle),
    }


def page_values(snapshot: GameSnapshot, handle: str, field: str) -> PageValues:
    return PageValues(snapshot, *field_of(snapshot, handle, field))


def _odds(snapshot: GameSnapshot, handle: str) -> list[Json] | None:
    entry = snapshot.game.by_id.get(handle) if snapshot.game else None
    if snapshot.game and isinstance(entry, Obstacle):
        return who_can_pass(snapshot.game, entry)
    return None


def _fields(snapshot: GameSnapshot, source_entry: SourceEntry) -> list[Json]:
    kind, place = type(source_entry.entry), source_entry.record.place
    field_reader, forms = (
        snapshot.settings.field_readers[kind],
        Forms(snapshot, in_table=bool(place.cell)),
    )
    given = {name: node for name, (_, node) in fields_in(source_entry.record, field_reader).items()}
    # A sheet's own text is its background, and a sheet has no icon.
    first, rare = (["name"], ["description", "icon"]) if kind is Character else (FIRST, [])
    fields = []
    for name in dict.fromkeys([*first, *field_reader.offered, *given]):
        if name in field_reader.fields and name != "id" and (name in given or not place.sheet):
            shown = _field(
                snapshot, forms.field(kind, name), *field_of(snapshot, source_entry.handle, name)
            )
            shown["isRare"] = name in (*RARE, *rare) and name not in given
            shown["cell"] = where(given[name].place) if place.sheet else ""
            shown["remark"] = remark_on(snapshot, source_entry.entry, name, given.get(name))
            fields.append(shown)
    return fields


def _field(snapshot: GameSnapshot, field: FormField, control: Control, shown: Any) -> Json:
    about = {"name": field.name, "label": field.label, "help": in_forms(field.help)}
    value = PageValues(snapshot, control, shown).value
    return about | {"audience": field.audience, "control": control.as_json(), "value": value}
