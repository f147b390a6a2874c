"""The site as a web application.

It answers from memory, so no path can reach a file of the game.
"""

from collections.abc import Mapping
from pathlib import PurePosixPath

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.routing import Route

# Not the mimetypes module: on Windows it reads the registry, where scripts are often plain text.
MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript"}


def site_app(files: Mapping[str, bytes]) -> Starlette:
    def route(path: str, name: str) -> Route:
        content, media_type = files[name], MEDIA_TYPES[PurePosixPath(name).suffix]
        return Route(
            path,
            lambda _: Response(
                content, media_type=media_type, headers={"Cache-Control": "no-cache"}
            ),
        )

    routes = [route("/", "index.html"), *(route(f"/{name}", name) for name in files)]
    return Starlette(routes=routes, middleware=[Middleware(GZipMiddleware)])
