"""One game's preview as a web application. No path in an address reaches a file of the game."""

import asyncio
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.routing import Route
from starlette.types import ASGIApp

from cardgen.preview.builds import Builds
from cardgen.preview.choosers import chooser_routes
from cardgen.preview.editing import Editing
from cardgen.preview.json_routes import json_route
from cardgen.preview.live_game import LiveGame
from cardgen.preview.looking import looking_routes
from cardgen.preview.page import page_routes
from cardgen.preview.phones.links import PhoneLinks
from cardgen.preview.phones.venue import Venue
from cardgen.preview.prose_help import prose_routes
from cardgen.preview.starting import starting_routes
from cardgen.preview.tables import table_routes
from cardgen.preview.watching import watching
from cardgen.typeset.workers.pool import WorkerPool


@contextmanager
def preview_app(
    folder: Path,
    overrides: Mapping[str, str],
    workers: WorkerPool,
    venue: Venue,
    shared_routes: list[Route],
) -> Iterator[ASGIApp]:
    with (
        closing(LiveGame(folder, overrides, workers)) as live,
        closing(Editing(live)) as editing,
        ThreadPoolExecutor(1) as rasteriser,
        watching(folder, live.refresh),
    ):
        routes = [
            live.events.route(),
            *shared_routes,
            json_route("/retry", asyncio.to_thread, live.refresh),
            *page_routes(),
            *looking_routes(live, rasteriser),
            *editing.routes(),
            *prose_routes(editing),
            *starting_routes(editing),
            *chooser_routes(editing),
            *table_routes(editing),
            *Builds(editing).routes(),
            *PhoneLinks(editing, venue).routes(),
        ]
        yield Starlette(routes=routes)
