"""The preview as a web application.

It answers from memory, so no path can reach a file of the game.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from cardgen.preview.guard import guarded
from cardgen.preview.images import png
from cardgen.preview.listing import audit_chart, problems_as_json, search
from cardgen.preview.live_game import LiveGame, crash
from cardgen.preview.printouts import Printouts, Refusal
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
    folder: Path, overrides: Mapping[str, str], workers: WorkerPool
) -> Iterator[ASGIApp]:
    with (
        closing(LiveGame(folder, overrides, workers)) as live,
        ThreadPoolExecutor(1) as rasteriser,
        watching(folder, live.refresh),
    ):
        yield guarded(Starlette(routes=[*_files(), *_streams(live, rasteriser), *_questions(live)]))


def _files() -> Iterator[Route]:
    def route(path: Path) -> Route:
        content, media_type = path.read_bytes(), MEDIA_TYPES[path.suffix]
        return Route(
            f"/{path.name}".removesuffix("index.html"),
            lambda _: Response(content, media_type=media_type),
        )

    return (route(path) for path in STATIC.iterdir() if path.suffix in MEDIA_TYPES)


def _streams(live: LiveGame, rasteriser: ThreadPoolExecutor) -> list[Route]:
    async def events(_: Request) -> Response:
        return StreamingResponse(live.events.events(), media_type="text/event-stream")

    async def picture(request: Request) -> Response:
        found, width = live.images.get(request.path_params["key"]), request.path_params["width"]
        if not found or not 0 < width < 100_000:
            raise HTTPException(404)
        image = await asyncio.wrap_future(rasteriser.submit(png, found, width))
        return Response(image, media_type="image/png", headers=FOR_EVER)

    return [Route("/events", events), Route("/pictures/{key}/{width:int}.png", picture)]


def _questions(live: LiveGame) -> list[Route]:
    printouts = Printouts(live)

    def laid_out(work: Callable[[], object]) -> Awaitable[object]:
        return asyncio.wrap_future(live.when_current(work))

    def look_at(keys: list[str]) -> None:
        live.on_screen = keys

    def found(typed: str) -> list[str]:
        return search(live.listed.pieces, typed) if live.listed else []

    def chart(absent: list[str]) -> object:
        return live.listed and audit_chart(live.listed.game, set(absent))

    return [
        _question("/on-screen", asyncio.to_thread, look_at, keys=list),
        _question("/retry", asyncio.to_thread, live.refresh),
        _question("/search", asyncio.to_thread, found, typed=str),
        _question("/audit", asyncio.to_thread, chart, absent=list),
        _question("/pages", laid_out, printouts.pages, view=str, character=str),
        _question(
            "/document.pdf", laid_out, printouts.document_pdf, view=str, character=str, path=str
        ),
        _question("/selection.pdf", laid_out, printouts.selection_pdf, keys=list, one_each=bool),
    ]


def _question(
    url: str,
    run: Callable[[Callable[[], object]], Awaitable[object]],
    answer: Callable[..., object],
    **fields: type,
) -> Route:
    """JSON with these fields comes in. JSON or a PDF goes out, or else the problems in the way."""

    async def endpoint(request: Request) -> Response:
        asked = await _fields_of(request, fields)
        try:
            result = await run(lambda: answer(**asked))
        except Exception as failure:
            problems = failure.problems if isinstance(failure, Refusal) else [crash(failure)]
            return JSONResponse(problems_as_json(problems), 409)
        return (
            Response(result, media_type="application/pdf")
            if isinstance(result, bytes)
            else JSONResponse(result)
        )

    return Route(url, endpoint, methods=["POST"])


async def _fields_of(request: Request, fields: Mapping[str, type]) -> dict[str, Any]:
    try:
        given = await request.json()
        asked = {name: given[name] for name in fields}
    except (ValueError, LookupError, TypeError):
        raise HTTPException(400) from None
    for name, value in asked.items():
        if type(value) is not fields[name] or (
            type(value) is list and not all(type(one) is str for one in value)
        ):
            raise HTTPException(400)
    return asked
