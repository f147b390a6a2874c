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
from cardgen.edit.snapshot import SETTINGS, Reading, Written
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


def outline(reading: Reading) -> Json:
    has_game = is_game(reading.folder)
    unread = reading.draft.incomplete if reading.is_editable else KINDS * has_game
    by_kind: dict[str, list[Json]] = {kind.kind: [] for kind in KINDS}
    for handle, entry, *_ in reading.written.values():
        label = reading.names.label(entry, (entry.kind,))
        by_kind[entry.kind].append({"handle": handle, "name": entry.name, "label": label})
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
        fields = [
            _field(reading, field, *settings.field(name)) | {"section": settings.section_of(name)}
            for name, field in settings.fields().items()
        ]
        return {"kind": "settings", "fields": fields}
    written = reading.find(handle)
    return {
        "kind": written.entry.kind,
        "code": written.entry.code,
        "isInWorkbook": bool(written.record.place.sheet),
        "fields": _fields(reading, written),
        "odds": _odds(reading, handle),
    }


def page_values(reading: Reading, handle: str, field: str) -> PageValues:
    return PageValues(reading, *field_of(reading, handle, field))


def _odds(reading: Reading, handle: str) -> list[Json] | None:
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
            shown = _field(
                reading, forms.field(kind, name), *field_of(reading, written.handle, name)
            )
            shown["isRare"] = name in (*RARE, *rare) and name not in given
            shown["cell"] = where(given[name].place) if place.sheet else ""
            shown["remark"] = remark_on(reading, written.entry, name, given.get(name))
            fields.append(shown)
    return fields


def _field(reading: Reading, field: FormField, control: Control, shown: Any) -> Json:
    about = {"name": field.name, "label": field.label, "help": in_forms(field.help)}
    value = PageValues(reading, control, shown).value
    return about | {"audience": field.audience, "control": control.as_json(), "value": value}
