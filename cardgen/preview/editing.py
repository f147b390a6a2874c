"""The editor's actions, as the page asks for them. Everything here runs on one thread."""

import asyncio
import binascii
from base64 import b64decode
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from starlette.routing import Route

from cardgen.diagnostics import Place
from cardgen.edit.changes.mentions import mentions_after_deleting
from cardgen.edit.changes.plain_names import NameChange, PlainNames
from cardgen.edit.editor import Conflict, Editor, FieldEdit, field_of
from cardgen.edit.forms.controls import AsTyped, WrongShape
from cardgen.edit.forms.page_values import PageValues
from cardgen.edit.writers.revision import SharedByAnchor
from cardgen.edit.writers.writer import Edit
from cardgen.load.finding import KIND_NAMED
from cardgen.load.report import Mistake, quoted
from cardgen.model.entries import Character
from cardgen.preview.forms import form_of, page_values
from cardgen.preview.json_routes import json_route
from cardgen.preview.listing import Json, problems_as_json
from cardgen.preview.live_game import LiveGame


class Editing:
    def __init__(self, live: LiveGame) -> None:
        self.live, self.editor = live, Editor(live.reader)
        self._thread = ThreadPoolExecutor(1)

    def in_turn(self, work: Callable[[], object]) -> Awaitable[object]:
        """Whatever changes the game's files runs through this."""
        return asyncio.wrap_future(self._thread.submit(work))

    def close(self) -> None:
        self._thread.shutdown()

    def routes(self) -> list[Route]:
        field, in_turn = {"entry": str, "field": str}, self.in_turn
        edit = {"was": object, "value": object, "widget": str, "burst": str, "for_all": bool}
        return [
            json_route("/form", in_turn, self.form, entry=str),
            json_route("/set", in_turn, self.set, **field, **edit),
            json_route("/parse", in_turn, self.parse, **field, path=list, typed=str),
            json_route("/picture", in_turn, self.set_picture, **field, name=str, content=str),
            json_route("/fix", in_turn, self.apply_fixes, problem=str),
            json_route("/hide", in_turn, self.hide, problem=str),
            json_route("/add", in_turn, self.add, kind=str, name=str),
            json_route("/copy", in_turn, self.copy, entry=str, name=str),
            json_route("/mentions", in_turn, self.mentions, entry=str),
            json_route("/delete", in_turn, self.delete, entry=str),
            json_route("/undo", in_turn, self.undo),
            json_route("/redo", in_turn, self.redo),
        ]

    def form(self, entry: str) -> Json:
        return form_of(self.live.current(), entry)

    def set(
        self, entry: str, field: str, was: Any, value: Any, widget: str, burst: str, for_all: bool
    ) -> Json:
        """What is in the way is told at the field, so it is an answer and no refusal."""
        try:
            values = self._values(entry, field)
            old, new = values.earlier(was), values.from_page(value, widget)
            # A burst goes back to the value before it, which may have had another shape.
            burst = "" if AsTyped.widget in (widget, values.control.widget) else burst
            entry, snapshot, is_latest = self.editor.set(
                FieldEdit(entry, field, old, new, burst, for_all)
            )
            left_out = values.left_out(value, widget)
        except Conflict:
            return {"theirs": self._values(entry, field).value}
        except Mistake as mistake:
            self.announce()
            (problem,) = problems_as_json([mistake.diagnostic])
            # A name that is refused goes back to what it was before the typing began.
            if field == "name" and self.live.current().has(entry):
                was = self._values(entry, field).value
            return {"refusal": problem, "isShared": isinstance(mistake, SharedByAnchor), "was": was}
        except WrongShape:
            raise Mistake("this field cannot hold that kind of value", Place()) from None
        self.announce()
        # What another program wrote meanwhile must not pass for this edit's own.
        saved = page_values(snapshot, entry, field).value if is_latest else value
        return {"entry": entry, "saved": saved, "leftOut": left_out}

    def parse(self, entry: str, field: str, path: list[str], typed: str) -> Any:
        try:
            return self._values(entry, field).parsed(path, typed)
        except WrongShape:
            raise Mistake(
                "this could not be read as a list", Place(), "add them one at a time"
            ) from None

    def _values(self, entry: str, field: str) -> PageValues:
        return page_values(self.live.current(), entry, field)

    def apply_fixes(self, problem: str) -> None:
        self.editor.apply_fixes(problem)
        self.announce()

    def hide(self, problem: str) -> None:
        self.editor.hide(problem)
        self.announce()

    def set_picture(self, entry: str, field: str, name: str, content: str) -> Json:
        try:
            picture = b64decode(content, validate=True)
        except (binascii.Error, ValueError):
            raise Mistake(
                "only part of this picture arrived, so try adding it again", Place()
            ) from None
        field_of(self.live.current(), entry, field)
        self.editor.set_picture(entry, field, name, picture)
        return self._went_to(entry)

    def add(self, kind: str, name: str) -> Json:
        return self._went_to(self.editor.add(KIND_NAMED[among(f"{kind}s", KIND_NAMED)], name))

    def copy(self, entry: str, name: str) -> Json:
        return self._went_to(self.editor.copy(entry, name))

    def mentions(self, entry: str) -> Json:
        """What deleting it would do."""
        snapshot = self.live.current()
        doomed = snapshot.find(entry).entry
        mentions = [
            {"name": by.entry.name, "field": field.label, "fate": _fate(edit, doomed.name)}
            for by, field, _, edit in mentions_after_deleting(snapshot, doomed)
        ]
        recast = NameChange(doomed.name, "", isinstance(doomed, Character))
        plain = PlainNames(snapshot, recast, without=doomed).sightings()
        return {"recast": recast._asdict(), "mentions": mentions, "plainCount": len(plain)}

    def delete(self, entry: str) -> Json:
        self.editor.delete(entry)
        return self._went_to("")

    def undo(self) -> Json:
        return self._went_to(self.editor.undo().handle)

    def redo(self) -> Json:
        return self._went_to(self.editor.redo().handle)

    def announce(self) -> None:
        self.live.current()
        history = self.editor.history
        undo, redo = (steps[-1].label if steps else "" for steps in (history.done, history.undone))
        self.live.events.post("history", {"undo": undo, "redo": redo})

    def _went_to(self, entry: str) -> Json:
        self.announce()
        return {"entry": entry if self.live.current().has(entry) else ""}


def _fate(edit: Edit, name: str) -> str:
    if edit.old == edit.new:
        return "you will need to change it"
    is_prose = "[[" in repr(edit.old) or name in repr(edit.new)
    return "it will stay as plain words" if is_prose else "it will be taken off the list"


def among(name: str, choices: Iterable[str]) -> str:
    if name not in choices:
        raise Mistake(f"there is no {quoted(name)} to choose", Place())
    return name
