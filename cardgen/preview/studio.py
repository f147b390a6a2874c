"""Keeps a game laid out as its files change. One thread does all layout, so nothing here needs a lock."""

import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Event
from typing import NamedTuple, TypeVar
from uuid import uuid4

from cardgen.diagnostics import Diagnostic, error, has_errors
from cardgen.pipeline.editions import Outcome, typeset
from cardgen.pipeline.inspection import Inspected, inspect
from cardgen.preview.board import Board
from cardgen.preview.listing import Sides, catalogue, problems_as_json
from cardgen.preview.pictures import Album, Picture
from cardgen.render.cache import Cache
from cardgen.render.props import props_of
from cardgen.render.tile import Prop, Tile
from cardgen.render.typesetter import Composing, Typesetter
from cardgen.render.workers import Workers
from cardgen.views.piece import Piece

T = TypeVar("T")
# A save waits while one helping is laid out, and that takes about as long as there is text in it.
HELPING_LETTERS = 14_000
# Time for the page to fetch what changed on screen before the rest competes with it.
HEAD_START_SECONDS = 0.06


class Edition(NamedTuple):
    """A whole game, laid out without errors."""

    inspected: Inspected
    props: list[Prop]
    revision: str


class Studio:
    def __init__(self, folder: Path, overrides: Mapping[str, str], workers: Workers) -> None:
        self.folder, self.overrides, self.workers = folder, overrides, workers
        self.board, self.album, self.cache = Board(), Album(), Cache()
        self.edition: Edition | None = None
        # The game whose pieces are listed. It is ahead of the edition while layout goes on.
        self.listed: Inspected | None = None
        self.problems: list[Diagnostic] = []
        self.on_screen: list[str] = []
        self._sides: dict[str, Sides] = {}
        self._desk = ThreadPoolExecutor(1)
        self._stale, self._closed = Event(), False

    def refresh(self) -> None:
        self._stale.set()
        self._desk.submit(self._catch_up)

    def when_current(self, work: Callable[[], T]) -> Future[T]:
        """Runs `work` on the layout thread, after every save so far."""

        def run() -> T:
            self._catch_up()
            return work()

        return self._desk.submit(run)

    def close(self) -> None:
        self._closed = True
        self._stale.set()
        self._desk.shutdown(cancel_futures=True)

    def typeset(self, inspected: Inspected, job: Composing[Outcome[T]]) -> Outcome[T]:
        return typeset(inspected.game, job, Typesetter(inspected.look, self.cache, self.workers))

    def picture(self, tile: Tile) -> Picture:
        return self.album.add(tile, self.cache.batches)

    def _catch_up(self) -> None:
        while self._stale.is_set() and not self._closed:
            self._stale.clear()
            try:
                self._read_and_lay_out()
            except Exception as failure:
                self._report([crash(failure)])

    def _read_and_lay_out(self) -> None:
        inspected, found = inspect(self.folder, self.overrides)
        if not inspected:
            return self._report(found)
        game, _, pieces = inspected
        errors: list[Diagnostic] = []
        done = 0
        for helping in self._helpings(pieces):
            props, problems = self.typeset(inspected, _those_that_fit(props_of(game, helping, self.cache), errors))
            errors += [problem for problem in problems if problem.severity == "error"]
            is_first, done = not done, done + len(helping)
            # Pieces with errors keep their last good pictures.
            self._show(inspected, props)
            self._report([*found, *errors, *problems], progress=done / len(pieces))
            if self._stale.wait(HEAD_START_SECONDS * is_first):
                return None
        # All of it is in the cache by now. This is the very call that a build makes, so its word is final.
        props, problems = self.typeset(inspected, props_of(game, pieces, self.cache))
        if not has_errors(problems):
            self._show(inspected, props)
            self._sides = {piece.key: self._sides[piece.key] for piece in pieces}
            self.edition = Edition(inspected, props, uuid4().hex)
            self.cache.forget_unused()
        return self._report([*found, *problems])

    def _helpings(self, pieces: list[Piece]) -> Iterator[list[Piece]]:
        """Whatever is on screen comes next, even if the page is scrolled meanwhile."""
        waiting = {piece.key: piece for piece in pieces}
        while waiting:
            keys = waiting.keys() & self.on_screen or set(_next_keys(waiting.values()))
            # Twins are sized together.
            twins = {waiting[key].twins for key in keys} - {""}
            yield [waiting.pop(key) for key, piece in list(waiting.items()) if key in keys or piece.twins in twins]

    def _show(self, inspected: Inspected, props: list[Prop]) -> None:
        sides = {
            prop.piece.key: Sides(tuple(map(self.picture, prop.tiles)), prop.back and self.picture(prop.back))
            for prop in props
        }
        if props and (inspected is not self.listed or any(self._sides.get(key) != sides[key] for key in sides)):
            self._sides |= sides
            self.listed = inspected
            self.board.post("catalogue", catalogue(inspected, self._sides))

    def _report(self, problems: list[Diagnostic], progress: float | None = None) -> None:
        self.problems = problems
        revision = self.edition.revision if self.edition else ""
        self.board.post("status", {"problems": problems_as_json(problems), "progress": progress, "revision": revision})


def _next_keys(pieces: Iterable[Piece]) -> Iterator[str]:
    letters = 0
    for piece in pieces:
        yield piece.key
        if (letters := letters + len(repr(piece.view))) > HELPING_LETTERS:
            return


def _those_that_fit(job: Composing[Outcome[Prop]], unfit: list[Diagnostic]) -> Composing[Outcome[Prop]]:
    """One piece that is too long does not hold back the rest."""
    props, problems = yield from job
    unfit += problems
    return props, []


def crash(failure: Exception) -> Diagnostic:
    traceback.print_exception(failure)
    summary = traceback.format_exception_only(failure)[-1].strip().splitlines()[-1]
    return error(f"cardgen failed: {summary}", hint="this is a fault in cardgen; the terminal has the details")
