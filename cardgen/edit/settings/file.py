"""Finds each setting in game.yaml, however it is spelt, and changes just that."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import cache, cached_property, lru_cache
from typing import Any

import yaml

from cardgen.edit.forms.controls import AsTyped, Control, fitted
from cardgen.edit.forms.fields import FormField
from cardgen.edit.forms.respelling import respelt
from cardgen.edit.raw_values import RawValue, is_same, typed
from cardgen.edit.settings.controls import Keys, Setting, WholeKey
from cardgen.edit.settings.house_rules import difficulty
from cardgen.edit.settings.sections import sections
from cardgen.edit.snapshot import GameSnapshot
from cardgen.edit.writers.revision import Revision
from cardgen.edit.writers.splices import SourceText, Splice
from cardgen.edit.writers.writer import Edit
from cardgen.edit.writers.yaml.spans import Span, documents_in
from cardgen.load.fields.field_reader import FieldReader, key_of
from cardgen.load.finding import Source
from cardgen.load.fixes import Fix, apply_fix
from cardgen.load.nodes import Node, Pairs
from cardgen.load.report import Report
from cardgen.load.settings.game_file import GAME, OWN_FIELDS, Settings
from cardgen.load.settings.house_rules import rules_reader, vocabulary_reader
from cardgen.load.settings.printing import print_reader
from cardgen.load.settings.repeats import REPEATABLE, with_repeats_joined
from cardgen.load.settings.stocks import built_in
from cardgen.load.sources import SourceFile
from cardgen.load.yaml.reader import read_yaml
from cardgen.model.entries import Entry
from cardgen.rules import RULESETS
from cardgen.rules.ruleset import NO_NAMES

# `theme: plain` is short for `theme: {name: plain}`.
THEME_NAME = ("theme", "name")
DIFFICULTIES = ("rules", "difficulties")
# The writer needs keys that differ, so a repeated one has this and a number during an edit.
REPEAT_MARK = " repeat "


class SettingsFile:
    """A field's name is its keys, joined by dots."""

    def __init__(self, file: str, content: bytes, settings: Settings) -> None:
        self.file, self.content, self.settings = file, content, settings
        self._as_written = self._read(content)
        # As the loader sees it.
        self.document = with_repeats_joined(self._as_written, Report())
        self._values = typed(self.document)

    @staticmethod
    @lru_cache(maxsize=1)
    def of(snapshot: GameSnapshot) -> "SettingsFile":
        file = snapshot.draft.settings_file
        return SettingsFile(file, snapshot.contents[file], snapshot.settings)

    def fields(self) -> dict[str, FormField]:
        return {
            name: FormField(name, setting.label, setting.help, "", setting.control)
            for name, (_, setting) in self._in_form.items()
        }

    def section_of(self, name: str) -> str:
        return self._in_form[name][0]

    def field(self, name: str) -> tuple[Control, Any]:
        """Its control, and what that shows."""
        _, setting = self._in_form[name]
        return fitted(setting.control, self.value_at(setting.keys))

    def value_at(self, keys: Keys) -> RawValue:
        return _found(self._values, keys) or ""

    def name_at(self, line: int, column: int = 0) -> str:
        """The field that is written here, or "". With no column, the last one on the line."""
        path = _meanings(tuple(_keys_at(self._as_written, (line, column or float("inf")))))
        paths = {name: _meanings(setting.keys) for name, (_, setting) in self._in_form.items()}
        around = (name for name, keys in paths.items() if path[: len(keys)] == keys)
        # A problem with a whole group of settings goes to the first that the file has.
        within = (
            name
            for name, keys in paths.items()
            if path and keys[: len(path)] == path and self.value_at(keys)
        )
        return next(around, "") or next(within, "")

    def with_field(self, name: str, shown: Any) -> bytes | None:
        keys = self._in_form[name][1].keys
        return self._with_setting(keys, self.field(name)[0], shown)

    def with_value(self, keys: Keys, value: RawValue) -> bytes | None:
        """For any part of the file, whether the form has it or not."""
        return self._with_setting(keys, AsTyped(), value)

    def with_fixes(self, fixes: Sequence[Fix]) -> bytes | None:
        tops = {fix.path[0]: self._parts(fix.path[0])[-1] for fix in fixes}
        values = {top: deepcopy(self._distinct_values.get(part, "")) for top, part in tops.items()}
        for fix in fixes:
            apply_fix(
                fix._replace(value=str(fix.value)) if isinstance(fix.value, int) else fix, values
            )
        return self._with({tops[top]: value for top, value in values.items()})

    @cached_property
    def _in_form(self) -> dict[str, tuple[str, Setting]]:
        """Each setting with the title of its section."""
        by_title = sections(self.settings, self.value_at(("labels",)))
        listed = [(title, setting) for title in by_title for setting in by_title[title]]
        # The file may give a difficulty of its own beside the usual ones.
        at = [n for n, (_, setting) in enumerate(listed) if setting.keys[:2] == DIFFICULTIES]
        if at and isinstance(given := self.value_at(DIFFICULTIES), dict):
            known = {key_of(listed[index][1].keys[2]) for index in at}
            own = [difficulty(name) for name in given if key_of(name) not in known]
            listed[at[-1] : at[-1]] = [(listed[at[-1]][0], setting) for setting in own]
        return {
            ".".join(setting.keys): (title, setting)
            for title, setting in listed
            if setting.is_offered or _found(self._values, setting.keys) is not None
        }

    def _with_setting(self, keys: Keys, control: Control, shown: Any) -> bytes | None:
        """If it is written in several places, the first takes it all."""
        parts = {part: self._distinct_values.get(part, "") for part in self._parts(keys[0])}
        old = {part: _found({keys[0]: value}, keys) or "" for part, value in parts.items()}
        first, *others = [part for part in parts if old[part]] or list(parts)[:1]
        new = {first: respelt(control, old[first], shown)} | dict.fromkeys(others, "")
        return self._with({part: _with(parts[part], keys, new[part]) for part in new})

    def _parts(self, top: str) -> list[str]:
        """The keys of the file that mean this one. Hints may have been pasted below the first."""
        own = (key for key in self._distinct_values if GAME.find(key.split(REPEAT_MARK)[0]) == top)
        return list(own) or [top]

    def _with(self, values: Mapping[str, RawValue]) -> bytes | None:
        """Each replaces a whole key of the file."""
        edits = {
            GAME.find(key) or key: Edit(key, WholeKey(), old, new)
            for key, new in values.items()
            if not is_same(old := self._distinct_values.get(key, ""), new)
        }
        if not edits:
            return self.content
        records = [(Entry, self._read(self._distinct))]
        file = SourceFile(Source(self.file, None), self._distinct, list(records))
        revised = SourceText(Revision(file, self.settings, {0: edits}).content() or b"", self.file)
        return revised.spliced(
            Splice(key.start + key.text.index(REPEAT_MARK), key.end)
            for key in _plain_top_keys(revised)
            if REPEAT_MARK in key.text and self._distinct != self.content
        )

    @cached_property
    def _distinct(self) -> bytes:
        """The file, with each repeated key marked."""
        keys = _plain_top_keys(source := SourceText(self.content, self.file))
        names = [key_of(key.text) for key in keys]
        marks = [
            Splice(key.end, key.end, f"{REPEAT_MARK}{index}")
            for index, (key, name) in enumerate(zip(keys, names, strict=True))
            if name in REPEATABLE and name in names[:index]
        ]
        return source.spliced(marks) if marks else self.content

    @cached_property
    def _distinct_values(self) -> dict[str, RawValue]:
        return {key.typed: typed(value) for key, value in self._read(self._distinct).members}

    def _read(self, content: bytes) -> Pairs:
        document = read_yaml(SourceText(content, self.file).text, self.file, Report(), REPEATABLE)[
            0
        ]
        assert isinstance(document, Pairs), (
            "the settings cannot be shown until game.yaml names a ruleset"
        )
        return document


def _plain_top_keys(source: SourceText) -> list[Span]:
    # The edit itself explains a file that cannot be parsed.
    with suppress(yaml.YAMLError):
        top = next(span for root in documents_in(source.text) for span in root.collections())
        return [key for key, _ in top.pairs if not key.style]
    return []


def _keys_at(node: Node, spot: tuple[int, float]) -> Iterator[str]:
    """The keys that lead to a line and column."""
    members = node.members if isinstance(node, Pairs) else []
    if above := [pair for pair in members if pair[0].place[1:3] <= spot]:
        key, value = max(above, key=lambda pair: pair[0].place[1:3])
        yield key.text
        yield from _keys_at(value, spot)


def _found(value: RawValue, keys: Keys) -> RawValue | None:
    for depth in range(len(keys)):
        if keys == THEME_NAME and isinstance(value, str):
            return value
        if not isinstance(value, dict) or (key := _as_spelt(keys[: depth + 1], value)) not in value:
            return None
        value = value[key]
    return value


def _with(value: RawValue, keys: Keys, new: RawValue, depth: int = 1) -> RawValue:
    """`value` is that of the first key. A cleared setting keeps its key, place and comment."""
    if depth == len(keys) or (keys == THEME_NAME and isinstance(value, str)):
        return new
    values = dict(value) if isinstance(value, dict) else {}
    if value and isinstance(value, str) and keys[0] == THEME_NAME[0]:
        values = {THEME_NAME[1]: value}
    key = _as_spelt(keys[: depth + 1], values)
    inner = _with(values.get(key, ""), keys, new, depth + 1)
    return values | {key: inner} if inner or key in values else value


def _as_spelt(keys: Keys, among: Mapping[str, RawValue]) -> str:
    """The last of the keys, as the file has it."""
    wanted = _meanings(keys)
    return next((own for own in among if _meanings((*keys[:-1], own)) == wanted), keys[-1])


@lru_cache(maxsize=4096)
def _meanings(keys: Keys) -> Keys:
    """The loader's own name for each key."""
    names: Keys = ()
    for key in keys:
        field_reader = _readers_with_other_spellings().get(names)
        names += ((field_reader and field_reader.find(key)) or key_of(key),)
    return names


@cache
def _readers_with_other_spellings() -> dict[Keys, FieldReader]:
    ratings = vocabulary_reader(NO_NAMES, "ratings", rated=True)
    return {
        (): GAME,
        ("fields",): OWN_FIELDS,
        ("print",): print_reader(built_in()),
        ("rules",): rules_reader(next(iter(RULESETS.values()))),
        ("rules", "attributes"): ratings,
        ("rules", "abilities"): ratings,
    }
