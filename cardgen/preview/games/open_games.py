"""The games that one server has open.

Each has its own secret address, so a tab that is open on one game cannot write into another.
"""

import asyncio
from collections.abc import Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from threading import Event, Lock
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from cardgen.preview.access import Tickets, is_same, kept_secret, secret_for, secret_for_list
from cardgen.preview.app import preview_app
from cardgen.preview.games.list_app import list_app
from cardgen.preview.games.recent import recent_games, remember
from cardgen.preview.guard import guarded
from cardgen.preview.json_routes import json_route
from cardgen.preview.phones.venue import Venue
from cardgen.typeset.workers.pool import WorkerPool


class OpenGame(NamedTuple):
    secret: str
    app: ASGIApp
    venue: Venue


class OpenGames:
    def __init__(self, first_workers: WorkerPool, site_bind: str) -> None:
        """The first game gets these workers, which have had time to start."""
        self.tickets, self.quit = Tickets(), Event()
        self.list_secret = secret_for_list()
        self.app = guarded(self._app_at, self.tickets)
        self._spare_workers, self._site_bind = [first_workers], site_bind
        self._games: dict[Path, OpenGame] = {}
        self._list_app: ASGIApp | None = None
        self._opening, self._to_close = Lock(), ExitStack()

    def open(self, folder: Path, overrides: Mapping[str, str] | None = None) -> str:
        """Gives the game's secret. It stays open until the server stops."""
        keep = self._to_close.enter_context
        with self._opening:
            if folder.resolve() not in self._games:
                # A pool serves one thread, and each game lays out on a thread of its own.
                workers = self._spare_workers.pop() if self._spare_workers else keep(WorkerPool())
                venue = Venue(self._site_bind)
                app = keep(preview_app(folder, overrides or {}, workers, venue, self._routes()))
                keep(closing(venue))
                self._games[folder.resolve()] = OpenGame(secret_for(folder), app, venue)
            remember(folder)
            return self._games[folder.resolve()].secret

    def close(self) -> None:
        with self._opening:
            self._to_close.close()

    async def _app_at(self, secret: str) -> ASGIApp | None:
        for game in list(self._games.values()):
            if is_same(game.secret, secret):
                return game.app
        if is_same(self.list_secret, secret):
            self._list_app = self._list_app or list_app(self.open, self._routes())
            return self._list_app
        return await asyncio.to_thread(self._reopen, secret)

    def _reopen(self, secret: str) -> ASGIApp | None:
        """A tab that was left open finds its own game again after a restart."""
        for folder in recent_games():
            if secret and is_same(kept_secret(folder), secret):
                self.open(folder)
                return self._games[folder.resolve()].app
        return None

    def _routes(self) -> list[Route]:
        """Those that every page has."""

        async def to_list(_: Request) -> Response:
            return RedirectResponse(f"/{self.list_secret}/")

        def is_serving_phones() -> bool:
            return any(game.venue.urls for game in list(self._games.values()))

        return [
            Route("/games", to_list),
            json_route("/ticket", asyncio.to_thread, lambda: self.tickets.issue(self.list_secret)),
            json_route("/is-serving-phones", asyncio.to_thread, is_serving_phones),
            json_route("/quit", asyncio.to_thread, self.quit.set),
        ]
