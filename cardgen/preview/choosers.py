"""What the page needs in order to offer icons."""

import asyncio

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardgen.icons import game_icons, icon_called, library_svg, material_icons, name_to_type
from cardgen.model.icon_words import icon_for_word
from cardgen.preview.live_game import LiveGame
from cardgen.preview.questions import FOR_EVER, question
from cardgen.preview.search import plain_words

MOST_ICONS = 48


def chooser_routes(live: LiveGame) -> list[Route]:
    async def icon(request: Request) -> Response:
        if not (name := icon_called(request.path_params["name"])):
            raise HTTPException(404)
        return Response(library_svg(name, "#222"), media_type="image/svg+xml", headers=FOR_EVER)

    return [
        Route("/icons/{name}.svg", icon),
        question("/icons", asyncio.to_thread, icons_called, typed=str),
    ]


def icons_called(typed: str) -> list[str]:
    """Those of game-icons.net come first, as they match the icons that cardgen chooses itself."""
    key = "-".join(plain_words(typed).split())
    names = [icon_for_word(typed)]
    for icons in (game_icons(), material_icons()):
        names += sorted(sorted(name for name in icons if key and key in name), key=len)
    return [name_to_type(name) for name in dict.fromkeys(names) if name][:MOST_ICONS]
