"""The preview as a web application. No path in an address reaches a file of the game."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from cardgen.icons import icon_called, library_svg
from cardgen.preview.access import Access
from cardgen.preview.builds import Builds
from cardgen.preview.charts import audit_chart
from cardgen.preview.editing import Editing
from cardgen.preview.guard import guarded
from cardgen.preview.images import png
from cardgen.preview.live_game import LiveGame
from cardgen.preview.printouts import Printouts
from cardgen.preview.questions import question
from cardgen.preview.search import icons_called, search
from cardgen.preview.watching import watching
from cardgen.typeset.pool import WorkerPool

STATIC = Path(__file__).parent / "static"
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
FOR_EVER = {"Cache-Control": "private, max-age=31536000, immutable"}


@contextmanager
def preview_app(
    folder: Path, overrides: Mapping[str, str], workers: WorkerPool, access: Access
) -> Iterator[ASGIApp]:
    with (
        closing(LiveGame(folder, overrides, workers)) as live,
        ThreadPoolExecutor(1) as rasteriser,
        ThreadPoolExecutor(1) as editing_thread,
        watching(folder, live.refresh),
    ):
        routes = [
            *_files(),
            *_streams(live, rasteriser),
            *_looking(live),
            *_changing(live, editing_thread),
        ]
        yield guarded(Starlette(routes=routes), access)


def _files() -> Iterator[Route]:
    contents = {
        path.relative_to(STATIC).as_posix(): path.read_bytes()
        for path in sorted(STATIC.rglob("*"))
        if path.suffix in MEDIA_TYPES
    }
    # Or else the browser learns of each script only from the one that imports it.
    scripts = (name for name in contents if name.endswith(".js"))
    links = "".join(f'<link rel="modulepreload" href="{name}">' for name in scripts)
    contents["index.html"] = contents["index.html"].replace(b"</head>", f"{links}</head>".encode())

    def route(name: str) -> Route:
        async def send(_: Request) -> Response:
            return Response(contents[name], media_type=MEDIA_TYPES[Path(name).suffix])

        return Route(f"/{name}".removesuffix("index.html"), send)

    return map(route, contents)


def _streams(live: LiveGame, rasteriser: ThreadPoolExecutor) -> list[Route]:
    async def events(_: Request) -> Response:
        return StreamingResponse(live.events.events(), media_type="text/event-stream")

    async def picture(request: Request) -> Response:
        found, width = live.images.get(request.path_params["key"]), request.path_params["width"]
        if not found or not 0 < width < 100_000:
            raise HTTPException(404)
        image = await asyncio.wrap_future(rasteriser.submit(png, found, width))
        return Response(image, media_type="image/png", headers=FOR_EVER)

    async def icon(request: Request) -> Response:
        if not (name := icon_called(request.path_params["name"])):
            raise HTTPException(404)
        return Response(library_svg(name, "#222"), media_type="image/svg+xml", headers=FOR_EVER)

    return [
        Route("/events", events),
        Route("/pictures/{key}/{width:int}.png", picture),
        Route("/icons/{name}.svg", icon),
    ]


def _looking(live: LiveGame) -> list[Route]:
    printouts, at_once = Printouts(live), asyncio.to_thread

    def laid_out(work: Callable[[], object]) -> Awaitable[object]:
        return asyncio.wrap_future(live.when_current(work))

    def look_at(keys: list[str]) -> None:
        live.on_screen = keys

    def found(typed: str) -> list[str]:
        return search(live.listed.pieces, typed) if live.listed else []

    def chart(absent: list[str]) -> object:
        return live.listed and audit_chart(live.listed.game, set(absent))

    chosen = {"keys": list, "holders": list, "one_each": bool}
    return [
        question("/on-screen", at_once, look_at, keys=list),
        question("/retry", at_once, live.refresh),
        question("/search", at_once, found, typed=str),
        question("/icons", at_once, icons_called, typed=str),
        question("/audit", at_once, chart, absent=list),
        question("/pages", laid_out, printouts.pages, view=str, character=str),
        question(
            "/document.pdf", laid_out, printouts.document_pdf, view=str, character=str, path=str
        ),
        question("/selection", laid_out, printouts.selection_paths, **chosen),
        question("/selection.pdf", laid_out, printouts.selection_pdf, **chosen, path=str),
    ]


def _changing(live: LiveGame, thread: ThreadPoolExecutor) -> list[Route]:
    editing, builds = Editing(live), Builds(live)

    def in_turn(work: Callable[[], object]) -> Awaitable[object]:
        return asyncio.wrap_future(thread.submit(work))

    def record() -> None:
        builds.record(editing.editor)
        editing.announce()

    field = {"entry": str, "field": str}
    edit = {"was": object, "value": object, "burst": str, "for_all": bool}
    start = {"name": str, "ruleset": str, "paper": str, "samples": bool}
    return [
        question("/form", in_turn, editing.form, entry=str),
        question("/set", in_turn, editing.set, **field, **edit),
        question("/picture", in_turn, editing.set_picture, **field, name=str, content=str),
        question("/fix", in_turn, editing.apply_fixes, problem=str),
        question("/hide", in_turn, editing.hide, problem=str),
        question("/add", in_turn, editing.add, kind=str, name=str),
        question("/copy", in_turn, editing.copy, entry=str, name=str),
        question("/mentions", in_turn, editing.mentions, entry=str),
        question("/delete", in_turn, editing.delete, entry=str),
        question("/undo", in_turn, editing.undo),
        question("/redo", in_turn, editing.redo),
        question("/start", in_turn, editing.start, **start),
        question("/example", in_turn, editing.copy_example, name=str),
        question("/record", in_turn, record),
        question("/build", asyncio.to_thread, builds.start, changed=bool),
        question("/built.pdf", asyncio.to_thread, builds.pdf, path=str),
        question("/built.zip", asyncio.to_thread, builds.archive, players=bool),
        question("/site.zip", asyncio.to_thread, builds.site),
    ]
