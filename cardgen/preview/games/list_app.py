"""The list of games. It is the preview's own page on its start screen, with no game behind it."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from starlette.applications import Starlette
from starlette.routing import Route
from starlette.types import ASGIApp

from cardgen.diagnostics import Place
from cardgen.edit.editor import Editor
from cardgen.edit.importing.names import check_file
from cardgen.edit.snapshot import SnapshotReader
from cardgen.edit.store import Contents
from cardgen.load.report import Mistake
from cardgen.paths import new_games_folder, state_folder
from cardgen.preview.events import Events
from cardgen.preview.forms import outline
from cardgen.preview.games.folders import can_be_shown, folder_at, folder_listing, make_game_folder
from cardgen.preview.games.recent import has_game, name_of, recent_games
from cardgen.preview.json_routes import json_route
from cardgen.preview.listing import Json
from cardgen.preview.page import page_routes
from cardgen.preview.starting import new_game_routes


def list_app(open_game: Callable[[Path], str], shared_routes: list[Route]) -> ASGIApp:
    """`open_game` gives the secret of the game's own address."""

    def address_of(folder: Path) -> Json:
        return {"address": f"/{open_game(folder)}/"}

    def open_existing(path: str) -> Json:
        if not has_game(folder := folder_at(path)):
            raise Mistake("That folder has no game in it.", Place())
        return address_of(folder)

    def start(name: str, files: Contents) -> Json:
        folder = make_game_folder(name)
        Editor(SnapshotReader(folder, {})).start(files)
        return address_of(folder)

    events = Events()
    # The page shows its start screen for a folder that has no game, and this one has none.
    no_game = outline(SnapshotReader(state_folder(), {}).current())
    events.post("outline", no_game | {"newGamesFolder": str(new_games_folder())})
    routes = [
        events.route(),
        *shared_routes,
        *page_routes(),
        *new_game_routes(asyncio.to_thread, start),
        json_route("/table/check", asyncio.to_thread, check_file, name=str, size=int),
        json_route("/recent", asyncio.to_thread, _recent),
        json_route("/folders", asyncio.to_thread, folder_listing, path=str),
        json_route("/open", asyncio.to_thread, open_existing, path=str),
    ]
    return Starlette(routes=routes)


def _recent() -> list[Json]:
    folders = filter(can_be_shown, recent_games())
    return [{"name": name_of(folder), "path": str(folder)} for folder in folders]
