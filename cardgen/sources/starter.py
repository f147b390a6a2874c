"""The files of a new game: a starter from data/, in YAML or as one workbook."""

import io
from collections.abc import Iterator
from pathlib import Path

from cardgen.assets import DATA
from cardgen.model.entries import Entry
from cardgen.sources.finding import find_sources
from cardgen.sources.nodes import Items, Node, Pairs, Text
from cardgen.sources.reading import read_game_file, yaml_records
from cardgen.sources.report import Report
from cardgen.sources.settings import Settings

WORKBOOK = "game.xlsx"
WIDE_FIELDS = {"description", "background", "goals", "text", "effect", "success", "failure", "st_notes", "sealed_text"}
WIDE_FIELDS |= {"abilities", "challenge", "requires", "traits", "carries"}


def starter_folder(ruleset: str) -> Path:
    return DATA / "starter" / ruleset


def starter_settings(ruleset: str) -> Settings:
    folder, report = starter_folder(ruleset), Report()
    settings = read_game_file(folder, find_sources(folder, report), {}, report)
    assert settings, report
    return settings


def starter_files(ruleset: str, *, spreadsheet: bool) -> dict[str, bytes]:
    files = {path.name: path.read_bytes() for path in sorted(starter_folder(ruleset).glob("*.yaml"))}
    return {"game.yaml": files["game.yaml"], WORKBOOK: _workbook(ruleset)} if spreadsheet else files


def _workbook(ruleset: str) -> bytes:
    from xlsxwriter import Workbook

    settings, content = starter_settings(ruleset), io.BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True, "bottom": 1, "bg_color": "#EEEEEE"})
        # As text, so that "+1" is no formula and "1/2" no date.
        text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        for kind in settings.forms:
            sheet = book.add_worksheet(f"{kind.kind.capitalize()}s")
            sheet.freeze_panes(1, 1)
            records = yaml_records(starter_folder(ruleset), f"{kind.kind}s.yaml", kind, Report())
            rows = [dict(_cells(record, kind, settings)) for record in records]
            for index, (name, (heading, note)) in enumerate(_headings(kind, settings).items()):
                longest = max(len(cell) for cell in [heading, *(row.get(name, "") for row in rows)])
                sheet.set_column(index, index, 40 if name in WIDE_FIELDS else min(longest + 4, 28), text)
                sheet.write_string(0, index, heading, bold)
                sheet.data_validation(0, index, 0, index, {"validate": "any", "input_message": note})
                for number, row in enumerate(rows, 1):
                    if name in row:
                        sheet.write_string(number, index, row[name], text)
    return content.getvalue()


def _headings(kind: type[Entry], settings: Settings) -> dict[str, tuple[str, str]]:
    """For each column, its heading and a note on what goes there."""
    rules, form = settings.rules, settings.forms[kind]
    spelt = {"abilities": rules.wording["abilities"], "st_notes": "ST notes", "npc": "NPC", "id": "ID"}
    headings: dict[str, tuple[str, str]] = {}
    for name, field in form.fields.items():
        if name == "attributes":
            note = f"From {rules.attributes.lowest} to {rules.attributes.cap}"
            headings |= {attribute: (attribute, note) for attribute in rules.attributes.names}
        elif name == "sealed":
            headings["sealed_when"] = "Sealed when", "Shown outside a folded note: when to open it"
            headings["sealed_text"] = "Sealed text", "Hidden inside that note"
        else:
            headings[name] = spelt.get(name, name.replace("_", " ").capitalize()), field.help
    return headings


def _cells(record: Node, kind: type[Entry], settings: Settings) -> Iterator[tuple[str, str]]:
    assert isinstance(record, Pairs)
    for key, value in record:
        name = settings.forms[kind].name_of(key)
        if name in ("attributes", "sealed") and isinstance(value, Pairs):
            prefix = "sealed_" if name == "sealed" else ""
            yield from ((prefix + part.text, inner.spelt_out()) for part, inner in value)
        else:
            yield name, _as_typed(value, "\n" if name in ("traits", "goals", "challenge", "requires") else ", ")


def _as_typed(node: Node, between: str) -> str:
    if isinstance(node, Text):
        return node.spelt_out()
    if isinstance(node, Items):
        return between.join(_as_typed(member, ", ") for member in node)
    return between.join(f"{key.text}{': ' if between != ', ' else ' '}{_as_typed(value, ', ')}" for key, value in node)
