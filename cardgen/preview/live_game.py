"""Keeps a game laid out as its files change.

One thread does all layout.
"""

import asyncio
import traceback
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Event, Lock
from typing import NamedTuple, TypeVar
from uuid import uuid4

from cardgen.compose.composing import composed
from cardgen.compose.tile import Composed, Tile
from cardgen.diagnostics import Diagnostic, error, has_errors
from cardgen.edit.snapshot import GameSnapshot, SnapshotReader
from cardgen.pieces.piece import Piece
from cardgen.pipeline.editions import binder_letters
from cardgen.pipeline.inspection import Inspected, inspect_loaded
from cardgen.pipeline.typesetting import Outcome, typeset
from cardgen.preview.drafts import draft_of
from cardgen.preview.events import Events
from cardgen.preview.forms import outline
from cardgen.preview.images import Images, TileImage
from cardgen.preview.listing import Json, Sides, catalogue, problems_as_json, sides_as_json
from cardgen.preview.watching import EVERY_FILE
from cardgen.typeset.cache import Cache
from cardgen.typeset.typesetter import Composing, Typesetter
from cardgen.typeset.workers.pool import WorkerPool

T = TypeVar("T")
# A save waits while one round is laid out, and that takes about as long as there is text in it.
ROUND_LETTERS, LETTERS_ON_ANY_PIECE = 14_000, 170
# Time for the page to fetch what changed on screen before the rest competes with it.
HEAD_START_SECONDS = 0.06


class LaidOutGame(NamedTuple):
    """A whole game, laid out without errors."""

    inspected: Inspected
    ready: list[Composed]
    revision: str


class LiveGame:
    def __init__(self, folder: Path, overrides: Mapping[str, str], workers: WorkerPool) -> None:
        self.folder, self.overrides, self.workers = folder, overrides, workers
        self.events, self.images, self.cache = Events(), Images(), Cache()
        self.laid_out: LaidOutGame | None = None
        # The game whose pieces are listed. It is ahead of `laid_out` while layout goes on.
        self.listed: Inspected | None = None
        self.problems: list[Diagnostic] = []
        self.on_screen: list[str] = []
        self._sides: dict[str, Sides] = {}
        # By key, the sides that are newer than the catalogue.
        self._redrawn: dict[str, list[Json]] = {}
        self._layout_thread = ThreadPoolExecutor(1)
        self._stale, self._closed = Event(), False
        self.reader, self._snapshot_lock = SnapshotReader(folder, overrides), Lock()
        self._snapshot: GameSnapshot | None = None
        # Counts the times that the game was read.
        self.version = 0
        # Tells the page that the server was restarted.
        self._run = uuid4().hex
        self.events.post("history", {"undo": "", "redo": ""})

    def refresh(self, changed: frozenset[str] = EVERY_FILE) -> None:
        """After these files were saved."""
        self.current(changed)

    def current(self, changed: frozenset[str] = frozenset()) -> GameSnapshot:
        """The game as it is on disk. If that is news, it is laid out next."""
        with self._snapshot_lock:
            snapshot = self.reader.current(changed)
            if snapshot is not self._snapshot and not self._closed:
                self.version += 1
                self._snapshot = snapshot
                self._stale.set()
                self._layout_thread.submit(self._catch_up)
                self.events.post("outline", outline(snapshot))
                self.events.post("version", self.version)
            return snapshot

    def when_current(self, work: Callable[[], T]) -> Future[T]:
        """Runs `work` on the layout thread, after every save so far."""

        def run() -> T:
            self._catch_up()
            return work()

        return self._layout_thread.submit(run)

    def after_layout(self, work: Callable[[], T]) -> Awaitable[T]:
        return asyncio.wrap_future(self.when_current(work))

    def close(self) -> None:
        self._closed = True
        self._stale.set()
        self._layout_thread.shutdown(cancel_futures=True)

    def typeset(
        self, inspected: Inspected, job: Composing[Outcome[T]], *, is_draft: bool = False
    ) -> Outcome[T]:
        typesetter = Typesetter(inspected.render_style, self.cache, self.workers, is_draft=is_draft)
        return typeset(inspected.game, job, typesetter)

    def picture(self, tile: Tile) -> TileImage:
        return self.images.add(tile, self.cache.batches)

    def _catch_up(self) -> None:
        while self._stale.is_set() and not self._closed:
            self._stale.clear()
            try:
                self._read_and_lay_out()
            except Exception as failure:
                self._report([crash(failure)])

    def _read_and_lay_out(self) -> None:
        assert self._snapshot
        snapshot = self._snapshot
        has_draft = self._shows_a_draft(snapshot)
        if has_draft and self._stale.wait(HEAD_START_SECONDS):
            return None
        inspected, found = inspect_loaded(snapshot.game, snapshot.problems)
        if not inspected:
            return self._report(found)
        game, _, pieces = inspected
        errors: list[Diagnostic] = []
        done = 0
        for its_pieces in self._rounds(pieces):
            ready, problems = self.typeset(
                inspected, _those_that_fit(composed(game, its_pieces, self.cache), errors)
            )
            errors += [problem for problem in problems if problem.severity == "error"]
            is_first, done = not (done or has_draft), done + len(its_pieces)
            # Pieces with errors keep their last good pictures.
            self._show(inspected, ready)
            self._report([*found, *errors, *problems], progress=done / len(pieces))
            if self._stale.wait(HEAD_START_SECONDS * is_first):
                return None
        # All of it is in the cache by now.
        # This is the very call that a build makes, so its word is final.
        ready, problems = self.typeset(inspected, composed(game, pieces, self.cache))
        if not has_errors(problems):
            problems += self.typeset(inspected, binder_letters(game))[1]
        if not has_errors(problems):
            self._show(inspected, ready)
            self._sides = {piece.key: self._sides[piece.key] for piece in pieces}
            self.laid_out = LaidOutGame(inspected, ready, uuid4().hex)
            self.cache.forget_unused()
        return self._report([*found, *problems])

    def _shows_a_draft(self, snapshot: GameSnapshot) -> bool:
        """Redraws what is on screen. Any problem is left for the whole game's layout to report."""
        game, before = snapshot.game, self.listed
        if not (game and before and (draft := draft_of(game, set(self.on_screen), before))):
            return False
        ready, _ = self.typeset(draft, composed(game, draft.pieces, self.cache), is_draft=True)
        news = {
            key: sides
            for key, sides in self._sides_of(ready).items()
            if sides != self._sides.get(key)
        }
        self._sides |= news
        redrawn = (ready_piece.piece for ready_piece in ready if ready_piece.piece.key in news)
        self._redrawn |= {
            piece.key: sides_as_json(game, piece, news[piece.key]) for piece in redrawn
        }
        self.events.post("redrawn", self._redrawn)
        return bool(news)

    def _sides_of(self, ready: list[Composed]) -> dict[str, Sides]:
        return {
            ready_piece.piece.key: Sides(
                tuple(map(self.picture, ready_piece.tiles)),
                tuple(map(self.picture, ready_piece.backs)),
            )
            for ready_piece in ready
        }

    def _rounds(self, pieces: list[Piece]) -> Iterator[list[Piece]]:
        """Whatever is on screen comes next, even if the page is scrolled meanwhile."""
        waiting = {piece.key: piece for piece in pieces}
        while waiting:
            keys = waiting.keys() & self.on_screen or set(_next_keys(waiting.values()))
            # Twins are sized together.
            twins = {waiting[key].twins for key in keys} - {""}
            yield [
                waiting.pop(key)
                for key, piece in list(waiting.items())
                if key in keys or piece.twins in twins
            ]

    def _show(self, inspected: Inspected, ready: list[Composed]) -> None:
        sides = self._sides_of(ready)
        is_news = any(self._sides.get(key) != sides[key] for key in sides)
        if (ready or not inspected.pieces) and (is_news or inspected is not self.listed):
            self._sides |= sides
            self.listed, self._redrawn = inspected, {}
            self.events.post("catalogue", catalogue(inspected, self._sides) | {"run": self._run})
            # If the drafts went first, the page would show the old pictures for a moment.
            self.events.post("redrawn", self._redrawn)

    def _report(self, problems: list[Diagnostic], progress: float | None = None) -> None:
        self.problems = problems
        revision = self.laid_out.revision if self.laid_out else ""
        located = problems_as_json(problems, self._snapshot)
        self.events.post(
            "status", {"problems": located, "progress": progress, "revision": revision}
        )


def _next_keys(pieces: Iterable[Piece]) -> Iterator[str]:
    letters = 0
    for piece in pieces:
        yield piece.key
        if (letters := letters + LETTERS_ON_ANY_PIECE + piece.letters) > ROUND_LETTERS:
            return


def _those_that_fit(
    job: Composing[Outcome[Composed]], unfit: list[Diagnostic]
) -> Composing[Outcome[Composed]]:
    """One piece that is too long does not hold back the rest."""
    ready, problems = yield from job
    unfit += problems
    return ready, []


def crash(failure: Exception) -> Diagnostic:
    traceback.print_exception(failure)
    summary = traceback.format_exception_only(failure)[-1].strip().splitlines()[-1]
    return error(
        f"cardgen failed: {summary}",
        hint="this is a fault in cardgen, and not in your game. Your files are as they were",
    )
