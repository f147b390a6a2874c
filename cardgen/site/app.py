"""The site as a web application.

It answers from memory, so no path can reach a file of the game.
"""

from collections.abc import Callable, Mapping
from pathlib import PurePosixPath

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

# Not the mimetypes module: on Windows it reads the registry, where scripts are often plain text.
MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript"}


def site_app(present_files: Callable[[], Mapping[str, bytes]]) -> Starlette:
    def route(path: str, name: str) -> Route:
        media_type = MEDIA_TYPES[PurePosixPath(name).suffix]

        def send(_: Request) -> Response:
            headers = {"Cache-Control": "no-cache"}
            return Response(present_files()[name], media_type=media_type, headers=headers)

        return Route(path, send)

    routes = [route("/", "index.html"), *(route(f"/{name}", name) for name in present_files())]
    return Starlette(routes=routes, middleware=[Middleware(GZipMiddleware)])
