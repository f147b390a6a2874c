"""The page itself, with its scripts and styles."""

from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardgen.rules import RULESETS

STATIC = Path(__file__).parent / "static"
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def page_routes() -> Iterator[Route]:
    paths = (path for path in sorted(STATIC.rglob("*")) if path.suffix in MEDIA_TYPES)
    files = {path.relative_to(STATIC).as_posix(): path for path in paths}
    for name, path in files.items():
        yield _route(f"/{name}", path.read_bytes(), MEDIA_TYPES[path.suffix])
    page = Environment(loader=FileSystemLoader(STATIC), autoescape=True).get_template("index.html")
    html = page.render(
        rulesets=RULESETS.values(),
        scripts=[name for name in files if name.endswith(".js")],
        # The page names frame.css itself, so that every other style wins over it.
        styles=[name for name in files if name.endswith(".css") and name != "frame.css"],
    )
    yield _route("/", html.encode(), "text/html")


def _route(url: str, content: bytes, media_type: str) -> Route:
    async def send(_: Request) -> Response:
        return Response(content, media_type=media_type)

    return Route(url, send)
