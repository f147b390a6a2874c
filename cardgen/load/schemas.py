"""JSON Schemas that let an editor complete and check a game's YAML, by that game's own rules."""

import json
from pathlib import Path

from cardgen.load.fields.values import Schema
from cardgen.load.settings.game_file import GAME, Settings
from cardgen.load.settings.house_rules import rules_reader
from cardgen.load.settings.labels import labels_schema
from cardgen.load.settings.printing import print_reader
from cardgen.rules import RULESETS
from cardgen.saving import when_free

FOLDER = ".schemas"
DIALECT = {"$schema": "http://json-schema.org/draft-07/schema#"}


def schemas(settings: Settings) -> dict[str, Schema]:
    """By the name of the file that each describes."""
    game = GAME.schema
    sections = {
        "print": print_reader(settings.catalogue).schema,
        "stocks": {
            "type": "object",
            "additionalProperties": settings.catalogue.stock_reader.schema,
        },
        "rules": rules_reader(RULESETS[settings.rules.name]).schema,
        "labels": labels_schema(settings.rules),
    }
    for name, schema in sections.items():
        game["properties"][name]["anyOf"][0] = schema
    found = {"game": DIALECT | game}
    for kind, field_reader in settings.field_readers.items():
        entry = {"$ref": "#/definitions/entry"}
        entries = {"type": ["array", "null"], "items": entry}
        wrapped = {
            "type": "object",
            "properties": {f"{kind.kind}s": entries},
            "required": [f"{kind.kind}s"],
        }
        found[f"{kind.kind}s"] = DIALECT | {
            "anyOf": [entries, entry, wrapped],
            "definitions": {"entry": field_reader.schema},
        }
    return found


def write_schemas(folder: Path, settings: Settings) -> None:
    (folder / FOLDER).mkdir(exist_ok=True)
    for name, schema in schemas(settings).items():
        path = folder / FOLDER / f"{name}.json"
        # Replaced, not written through: in a downloaded game it could be a link to any file.
        when_free(path.unlink, missing_ok=True)
        path.write_text(json.dumps(schema, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
