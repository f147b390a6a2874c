"""The files of a new game: a starter from data/, in YAML or as one workbook."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cardgen.load.finding import find_sources
from cardgen.load.nodes import Items, Node, Pairs, Text
from cardgen.load.report import Report
from cardgen.load.settings.game_file import Settings
from cardgen.load.sources import read_game_file, yaml_records
from cardgen.model.entries import Entry
from cardgen.model.field_types import Type
from cardgen.model.fields import fields_of
from cardgen.paths import DATA

WORKBOOK = "game.xlsx"
WIDE_COLUMN, WIDEST_OTHER_COLUMN, COLUMN_PADDING = 40, 28, 4


class Heading(NamedTuple):
    text: str
    # On what goes in the column.
    note: str
    is_wide: bool = False


def starter_folder(ruleset: str) -> Path:
    return DATA / "starter" / ruleset


def starter_settings(ruleset: str) -> Settings:
    folder, report = starter_folder(ruleset), Report()
    settings = read_game_file(folder, find_sources(folder, report), {}, report)
    assert settings, report
    return settings


def starter_files(ruleset: str, *, spreadsheet: bool) -> dict[str, bytes]:
    files = {
        path.name: path.read_bytes() for path in sorted(starter_folder(ruleset).glob("*.yaml"))
    }
    return {"game.yaml": files["game.yaml"], WORKBOOK: _workbook(ruleset)} if spreadsheet else files


def _workbook(ruleset: str) -> bytes:
    from xlsxwriter import Workbook

    settings, content = starter_settings(ruleset), io.BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True, "bottom": 1, "bg_color": "#EEEEEE"})
        # As text, so that "+1" is no formula and "1/2" no date.
        text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        for kind in settings.field_readers:
            sheet = book.add_worksheet(f"{kind.kind.capitalize()}s")
            sheet.freeze_panes(1, 1)
            rows = [dict(_cells(node, kind, settings)) for node in _examples(ruleset, kind)]
            for index, (name, heading) in enumerate(_headings(kind, settings).items()):
                cells = [row.get(name, "") for row in rows]
                sheet.set_column(index, index, _width(heading, cells), text)
                sheet.write_string(0, index, heading.text, bold)
                tooltip = {"validate": "any", "input_message": heading.note}
                sheet.data_validation(0, index, 0, index, tooltip)
                for number, cell in enumerate(cells, 1):
                    if cell:
                        sheet.write_string(number, index, cell, text)
    return content.getvalue()


def _examples(ruleset: str, kind: type[Entry]) -> list[Node]:
    path = starter_folder(ruleset) / f"{kind.kind}s.yaml"
    return yaml_records(path.read_text("utf-8"), path.name, kind, Report()) if path.exists() else []


def _width(heading: Heading, cells: list[str]) -> int:
    longest = max(map(len, [heading.text, *cells]))
    return WIDE_COLUMN if heading.is_wide else min(longest + COLUMN_PADDING, WIDEST_OTHER_COLUMN)


def _headings(kind: type[Entry], settings: Settings) -> dict[str, Heading]:
    rules = settings.rules
    spelt = {
        "abilities": rules.wording["abilities"],
        "st_notes": "ST notes",
        "npc": "NPC",
        "id": "ID",
    }
    headings: dict[str, Heading] = {}
    for name in settings.field_readers[kind].offered:
        declared = fields_of(kind)[name]
        if declared.type is Type.ATTRIBUTE_RATINGS:
            note = f"From {rules.attributes.lowest} to {rules.attributes.cap}"
            headings |= {
                attribute: Heading(attribute, note) for attribute in rules.attributes.names
            }
        elif declared.type is Type.SEALED_NOTES:
            note = 'When to open the sealed note. It prints on the outside, after "Open when"'
            headings["sealed_when"] = Heading("Sealed when", note)
            as_typed = (
                'Other words for the outside, printed exactly as typed. Use this or "Sealed '
                'when", not both'
            )
            headings["sealed_outside"] = Heading("Sealed outside", as_typed)
            headings["sealed_text"] = Heading(
                "Sealed text", "The text that is hidden inside the sealed note", True
            )
        else:
            handling = declared.handling
            is_wide = declared.is_prose or handling.is_long or handling.is_line_by_line
            text = spelt.get(name, name.replace("_", " ").capitalize())
            headings[name] = Heading(text, declared.help, is_wide)
    return headings


def _cells(record: Node, kind: type[Entry], settings: Settings) -> Iterator[tuple[str, str]]:
    assert isinstance(record, Pairs)
    for key, value in record:
        name = settings.field_readers[kind].name_of(key)
        if name in ("attributes", "sealed") and isinstance(value, Pairs):
            prefix = "sealed_" if name == "sealed" else ""
            yield from ((prefix + part.text, inner.spelt_out()) for part, inner in value)
        else:
            is_line_by_line = fields_of(kind)[name].handling.is_line_by_line
            yield name, _as_typed(value, "\n" if is_line_by_line else ", ")


def _as_typed(node: Node, between: str) -> str:
    if isinstance(node, Text):
        return node.spelt_out()
    if isinstance(node, Items):
        return between.join(_as_typed(member, ", ") for member in node)
    return between.join(
        f"{key.text}{': ' if between != ', ' else ' '}{_as_typed(value, ', ')}"
        for key, value in node
    )
