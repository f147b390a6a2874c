"""The main settings of game.yaml as a form, and what that file becomes when one is changed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.edit.controls import AsTyped, Control, Named, Scalar, Unfit, fitted
from cardgen.edit.forms import LINE, FormField, choice, picker, short_names
from cardgen.edit.reading import Reading
from cardgen.edit.respelling import respelt
from cardgen.edit.revision import Revision
from cardgen.edit.splices import SourceText
from cardgen.edit.typed import Typed, fields_in, is_same, typed
from cardgen.edit.writers import Edit
from cardgen.load.fields.form import key_of
from cardgen.load.finding import Source
from cardgen.load.fixes import Fix, apply_fix
from cardgen.load.nodes import Node
from cardgen.load.report import Report
from cardgen.load.settings.game_file import GAME, Settings
from cardgen.load.settings.printing import print_form
from cardgen.load.settings.theme import NAMES
from cardgen.load.sources import SourceFile
from cardgen.load.yaml.reader import read_yaml
from cardgen.model.entries import Entry

TRUTH = Scalar(widget="truth")
# The spellings of one key under `rules:`.
ABILITIES = ("abilities", "skills")


class Setting(NamedTuple):
    """Its field's name is its keys, joined by dots."""

    label: str
    control: Control
    help: str = ""


def _colours() -> Named:
    def pairs(of: Control, one: str, example: str) -> Named:
        details = {"adds": f"Add {one}", "example": example}
        return Named(widget="headed", key=LINE, of=of, divide=_pairs_in, details=details)

    return pairs(pairs(LINE, "a value and its colour", "Such as Rare"), "a field", "Such as Rarity")


def _pairs_in(value: Typed) -> Iterable[tuple[str, Typed]]:
    if not isinstance(value, dict):
        raise Unfit
    return value.items()


class SettingsFile:
    def __init__(self, file: str, content: bytes, settings: Settings) -> None:
        self.file, self.content, self.settings = file, content, settings
        self.document: Node = read_yaml(SourceText(content, file).text, file, Report())[0]
        self.given = fields_in(self.document, GAME)

    @classmethod
    def of(cls, reading: Reading) -> "SettingsFile":
        file = reading.draft.settings_file
        return cls(file, reading.contents[file], reading.settings)

    def fields(self) -> dict[str, FormField]:
        catalogue, rules = self.settings.catalogue, self.settings.rules
        helps = {name: field.help for name, field in GAME.fields.items()}
        helps |= {f"print.{name}": one.help for name, one in print_form(catalogue).fields.items()}
        has_own_colours = isinstance(self._at(["theme"]), dict)
        own = rules.wording["abilities"].lower()
        settings = {
            "name": Setting("Name", LINE),
            "date": Setting("Date", LINE),
            "theme" + ".name" * has_own_colours: Setting("Theme", choice(*NAMES), helps["theme"]),
            "print.paper": Setting("Paper", choice(*catalogue.papers)),
            "print.card": Setting("Cards", choice(*catalogue.cards)),
            "print.backs": Setting("Backs", choice("none", "duplex", "fold")),
            "print.large_print": Setting("Large print", TRUTH),
            "names_on_badges": Setting("Names on badges", TRUTH),
            "portraits": Setting("Faces of people you know", TRUTH),
            "stat_cards": Setting("Stat cards", TRUTH),
            "pool_table": Setting("Table of totals", TRUTH),
            "terms": Setting("Terms", short_names("a term", "Such as curfew")),
            "colours": Setting("Colours of cards", _colours()),
            "reference_url": Setting("URL", LINE),
        }
        lists = {
            "attributes": "attributes",
            rules.abilities_key: own,
            "damage_types": "damage types",
        }
        for key, what in lists.items():
            settings[f"rules.{key}.add"] = Setting(f"Your own {what}", picker(LINE), "House rules")
        return {
            name: FormField(name, label, help or helps[name], "", control)
            for name, (label, control, help) in settings.items()
        }

    def field(self, name: str) -> tuple[Control, Any]:
        """Its control, and what that shows."""
        return fitted(self.fields()[name].control, self._at(name.split(".")))

    def name_at(self, line: int) -> str:
        """The field that is written on this line, or ""."""
        nodes = ((name, self._node_at(name.split("."))) for name in self.fields())
        return next((name for name, node in nodes if node and node.place.line == line), "")

    def with_field(self, name: str, shown: Any) -> bytes | None:
        top, *inner = name.split(".")
        new = respelt(self.field(name)[0], self._at([top, *inner]), shown)
        return self._with({top: _with(self._at([top]), inner, new)})

    def with_fixes(self, fixes: Sequence[Fix]) -> bytes | None:
        values = {fix.path[0]: self._at(fix.path[:1]) for fix in fixes}
        for fix in fixes:
            apply_fix(
                fix._replace(value=str(fix.value)) if isinstance(fix.value, int) else fix, values
            )
        return self._with(values)

    def _with(self, values: Mapping[str, Typed]) -> bytes | None:
        """Each replaces a whole key of the file."""
        edits = {
            top: Edit(self.given[top][0].typed if top in self.given else top, AsTyped(), old, new)
            for top, new in values.items()
            if not is_same(old := self._at([top]), new)
        }
        file = SourceFile(Source(self.file, None), self.content, [(Entry, self.document)])
        return Revision(file, self.settings, {0: edits}).content() if edits else self.content

    def _at(self, keys: Sequence[str]) -> Typed:
        node = self._node_at(keys)
        return typed(node) if node else ""

    def _node_at(self, keys: Sequence[str]) -> Node | None:
        node: Node | None = self.document
        for key in keys:
            pairs = fields_in(node, GAME) if node else {}
            node = pairs[own][1] if (own := _as_spelt(key, list(pairs))) in pairs else None
        return node


def _with(value: Typed, keys: Sequence[str], new: Typed) -> Typed:
    """A setting that is cleared keeps its key, and so its place and its comment."""
    if not keys:
        return new
    values = dict(value) if isinstance(value, dict) else {}
    key = _as_spelt(keys[0], list(values))
    inner = _with(values.get(key, ""), keys[1:], new)
    return values | {key: inner} if inner or key in values else value


def _as_spelt(key: str, among: Sequence[str]) -> str:
    spellings = ABILITIES if key in ABILITIES else (key,)
    return next((own for own in among if key_of(own) in spellings), key)
