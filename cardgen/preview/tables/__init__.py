"""Adding a spreadsheet, as the page asks for it. Only Accept changes the game's folder."""

import asyncio
import binascii
from base64 import b64decode
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from uuid import uuid4

from starlette.routing import Route

from cardgen.diagnostics import Place
from cardgen.edit.importing.earlier import choices_from, spreadsheets_of
from cardgen.edit.importing.names import check_file
from cardgen.edit.importing.trial import Choices, Dropped, Trial
from cardgen.edit.snapshot import GameSnapshot
from cardgen.load.files import read_bytes
from cardgen.load.report import Mistake
from cardgen.preview.editing import Editing, among
from cardgen.preview.json_routes import json_route
from cardgen.preview.listing import Json
from cardgen.preview.tables.review import Review
from cardgen.preview.tables.samples import SampleLayout, Samples


def table_routes(editing: Editing) -> list[Route]:
    adding, in_turn = SpreadsheetImport(editing), editing.in_turn
    return [
        json_route("/table/check", in_turn, check_file, name=str, size=int),
        json_route("/table/drop", in_turn, adding.drop, name=str, content=str),
        json_route("/table/open", in_turn, adding.open, name=str),
        json_route("/table/review", in_turn, adding.review, key=str, choices=dict),
        json_route("/table/sample", adding.on_layout_thread, adding.sample, review=str, row=str),
        json_route("/table/accept", in_turn, adding.accept, review=str),
        json_route("/table/cancel", in_turn, adding.cancel, key=str),
    ]


class SpreadsheetImport:
    """Holds one spreadsheet at a time, with the last review of it."""

    def __init__(self, editing: Editing) -> None:
        self.editing, self.live = editing, editing.live
        self._key = ""
        self._layout_thread = ThreadPoolExecutor(1)
        self._layout: SampleLayout | None = None
        self._dropped: Dropped | None = None
        self._reviews: dict[str, tuple[Review, Samples]] = {}

    def on_layout_thread(self, work: Callable[[], object]) -> Awaitable[object]:
        return asyncio.wrap_future(self._layout_thread.submit(work))

    def drop(self, name: str, content: str) -> str:
        try:
            decoded = b64decode(content, validate=True)
        except (binascii.Error, ValueError):
            raise Mistake(
                "Only part of this file arrived. Try adding it again.", Place(), "Try again."
            ) from None
        check_file(name, len(decoded))
        return self._begin(name, decoded, is_in_game=False)

    def open(self, name: str) -> str:
        """A spreadsheet that is in the game's folder already."""
        among(name, (spreadsheet.file for spreadsheet in spreadsheets_of(self._game())))
        return self._begin(name, read_bytes(self.live.folder, name), is_in_game=True)

    def review(self, key: str, choices: dict[str, Any]) -> Json:
        if not (dropped := self._dropped) or key != self._key:
            raise _forgotten()
        if self._has_game_changed(dropped):
            name, is_in_game = dropped.name, dropped.is_in_game
            content = read_bytes(self.live.folder, name) if is_in_game else dropped.content
            self._begin(name, content, is_in_game=is_in_game)
            self._key = key
            return self.review(key, choices)
        self._reviews, self._layout = {}, self._layout or SampleLayout(self.live.images)
        review = Review(Trial(dropped, _choices(choices)))
        self._reviews = {(name := uuid4().hex): (review, Samples(review.trial, self._layout))}
        return review.as_json() | {"review": name}

    def sample(self, review: str, row: str) -> Json | None:
        """None if there is a newer review."""
        found = self._reviews.get(review)
        return found[1].of(row) if found else None

    def accept(self, review: str) -> Json:
        """Only what the user has seen is accepted."""
        if review not in self._reviews:
            raise _forgotten()
        seen, _ = self._reviews[review]
        if self._has_game_changed(seen.trial.dropped):
            return {"isStale": True}
        self.editing.editor.write(f"Add {seen.name}", seen.contents())
        self.editing.announce()
        self.cancel(self._key)
        return {"isStale": False}

    def cancel(self, key: str) -> None:
        if self._dropped and key == self._key:
            # A sample that is being laid out still needs them.
            self._layout_thread.submit(self._dropped.scratch.close)
            if self._layout:
                self._layout_thread.submit(self._layout.close)
            self._dropped, self._layout, self._reviews = None, None, {}

    def _begin(self, name: str, content: bytes, *, is_in_game: bool) -> str:
        self.cancel(self._key)
        self._dropped = Dropped(self._game(), name, content, is_in_game=is_in_game)
        self._key = uuid4().hex
        return self._key

    def _game(self) -> GameSnapshot:
        if not (game := self.live.current()).is_editable:
            hint = "Fix the game's errors, and then add the spreadsheet again."
            raise Mistake("The game cannot be read at the moment.", Place(), hint)
        return game

    def _has_game_changed(self, dropped: Dropped) -> bool:
        if dropped.is_in_game and read_bytes(self.live.folder, dropped.name) != dropped.content:
            return True
        return self._game().contents != dropped.game.contents


def _choices(given: dict[str, Any]) -> Choices:
    try:
        tables = choices_from(given.get("tables", {}))
    except (ValueError, AttributeError):
        raise Mistake("These choices do not fit the spreadsheet.", Place()) from None
    return Choices(
        tables,
        is_edited_here=given.get("editing", "here") == "here",
        replaces_earlier=given["earlier"] == "replace" if "earlier" in given else None,
        keeps_namesakes=given.get("namesakes") == "keep",
    )


def _forgotten() -> Mistake:
    return Mistake(
        "This spreadsheet is no longer open.", Place(), "Press Cancel, and add it again."
    )
