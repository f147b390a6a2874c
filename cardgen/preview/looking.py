"""What the page asks in order to show and print the game. None of it changes a file."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardgen.preview.charts import audit_chart
from cardgen.preview.images import png
from cardgen.preview.json_routes import FOR_EVER, json_route
from cardgen.preview.live_game import LiveGame
from cardgen.preview.printouts import Printouts
from cardgen.preview.search import search


def looking_routes(live: LiveGame, rasteriser: ThreadPoolExecutor) -> list[Route]:
    printouts, at_once, laid_out = Printouts(live), asyncio.to_thread, live.after_layout

    async def picture(request: Request) -> Response:
        found, width = live.images.get(request.path_params["key"]), request.path_params["width"]
        if not found or not 0 < width < 100_000:
            raise HTTPException(404)
        image = await asyncio.wrap_future(rasteriser.submit(png, found, width))
        return Response(image, media_type="image/png", headers=FOR_EVER)

    def look_at(keys: list[str]) -> None:
        live.on_screen = keys

    def found(typed: str) -> list[str]:
        return search(live.listed.pieces, typed) if live.listed else []

    def chart(absent: list[str]) -> object:
        return live.listed and audit_chart(live.listed.game, set(absent))

    chosen = {"keys": list, "holders": list, "one_each": bool}
    return [
        Route("/pictures/{key}/{width:int}.png", picture),
        json_route("/on-screen", at_once, look_at, keys=list),
        json_route("/search", at_once, found, typed=str),
        json_route("/audit", at_once, chart, absent=list),
        json_route("/pages", laid_out, printouts.pages, view=str, character=str),
        json_route(
            "/document.pdf", laid_out, printouts.document_pdf, view=str, character=str, path=str
        ),
        json_route("/selection", laid_out, printouts.selection_paths, **chosen),
        json_route("/selection.pdf", laid_out, printouts.selection_pdf, **chosen, path=str),
        json_route("/blanks", laid_out, printouts.blank_paths),
        json_route("/blanks.pdf", laid_out, printouts.blank_pdf, path=str),
        json_route("/is-absent", laid_out, printouts.is_absent, character=str),
    ]
