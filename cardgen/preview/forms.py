"""The list of entries, and the form of one, as plain data."""

from typing import Any

from cardgen.edit.controls import Control
from cardgen.edit.entry_changes import field_of
from cardgen.edit.forms import FormField, Forms
from cardgen.edit.new_files import examples
from cardgen.edit.reading import SETTINGS, Reading, Written
from cardgen.edit.settings import SettingsFile
from cardgen.edit.typed import fields_in
from cardgen.load.finding import is_game
from cardgen.model.entries import KINDS, Character, Obstacle
from cardgen.preview.charts import who_can_pass
from cardgen.preview.listing import Json, where

# Most entries do without these, so they wait under "More" until they are used.
RARE = (
    *("tracks", "sections", "contacts", "npc", "absent", "durability", "back", "contains"),
    *("exceptional_success", "critical_failure", "automatic_success", "granted_by"),
    *("type", "size", "covers", "copies", "code", "names", "shown"),
)


FIRST = ["name", "description"]


def outline(reading: Reading) -> Json:
    has_game = is_game(reading.folder)
    unread = reading.draft.incomplete if reading.is_editable else KINDS * has_game
    by_kind: dict[str, list[Json]] = {kind.kind: [] for kind in KINDS}
    for handle, entry, *_ in reading.written.values():
        by_kind[entry.kind].append({"handle": handle, "name": entry.name})
    return {
        "hasGame": has_game,
        "folder": reading.folder.resolve().name,
        "examples": [] if has_game else examples(),
        "kinds": [
            {"kind": kind.kind, "entries": by_kind[kind.kind], "isWhole": kind not in unread}
            for kind in KINDS
        ],
    }


def form_of(reading: Reading, handle: str) -> Json:
    if handle == SETTINGS:
        settings = SettingsFile.of(reading)
        fields = [_field(one, *settings.field(name)) for name, one in settings.fields().items()]
        return {"kind": "settings", "where": settings.file, "fields": fields}
    written = reading.find(handle)
    return {
        "kind": written.entry.kind,
        "where": where(written.entry.place),
        "code": written.entry.code,
        "isInWorkbook": bool(written.record.place.sheet),
        "fields": _fields(reading, written),
        "odds": odds_of(reading, handle),
    }


def odds_of(reading: Reading, handle: str) -> list[Json] | None:
    entry = reading.game.by_id.get(handle) if reading.game else None
    if reading.game and isinstance(entry, Obstacle):
        return who_can_pass(reading.game, entry)
    return None


def _fields(reading: Reading, written: Written) -> list[Json]:
    kind, place = type(written.entry), written.record.place
    form, forms = reading.settings.forms[kind], Forms(reading, in_table=bool(place.cell))
    given = {name: node for name, (_, node) in fields_in(written.record, form).items()}
    # A sheet's own text is its background, and a sheet has no icon.
    first, rare = (["name"], ["description", "icon"]) if kind is Character else (FIRST, [])
    fields = []
    for name in dict.fromkeys([*first, *form.offered, *given]):
        if name in form.fields and name != "id" and (name in given or not place.sheet):
            shown = _field(forms.field(kind, name), *field_of(reading, written, name))
            shown["isRare"] = name in (*RARE, *rare) and name not in given
            shown["cell"] = where(given[name].place) if place.sheet else ""
            fields.append(shown)
    return fields


def _field(field: FormField, control: Control, value: Any) -> Json:
    about = {"name": field.name, "label": field.label, "help": field.help}
    return about | {"audience": field.audience, "control": control.as_json(), "value": value}
