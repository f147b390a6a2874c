"""JSON comes in from the page. JSON or a file goes out, or else the problems in the way."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from cardgen.diagnostics import Diagnostic
from cardgen.load import limits
from cardgen.load.report import Mistake
from cardgen.preview.listing import problems_as_json
from cardgen.preview.live_game import crash

# Runs some work on the right thread.
Runner = Callable[[Callable[[], object]], Awaitable[object]]
MEDIA_TYPES = {"pdf": "application/pdf", "zip": "application/zip"}
FOR_EVER = {"Cache-Control": "private, max-age=31536000, immutable"}
# With room for a picture in Base64.
LONGEST_QUESTION = 2 * limits.FILE_BYTES


class Refusal(Exception):
    def __init__(self, problems: list[Diagnostic]) -> None:
        self.problems = problems


def json_route(url: str, run: Runner, answer: Callable[..., object], **fields: type) -> Route:
    """A list is of strings, and an `object` may be anything."""

    async def endpoint(request: Request) -> Response:
        asked = await _fields_of(request, fields)
        try:
            result = await run(lambda: answer(**asked))
        except Exception as failure:
            return JSONResponse(problems_as_json(_problems_in(failure)), 409)
        if isinstance(result, bytes):
            return Response(result, media_type=MEDIA_TYPES[url.rpartition(".")[2]])
        return JSONResponse(result)

    return Route(url, endpoint, methods=["POST"])


def _problems_in(failure: Exception) -> list[Diagnostic]:
    if isinstance(failure, Refusal):
        return failure.problems
    return [failure.diagnostic if isinstance(failure, Mistake) else crash(failure)]


async def _fields_of(request: Request, fields: Mapping[str, type]) -> dict[str, Any]:
    try:
        if int(request.headers["content-length"]) > LONGEST_QUESTION:
            raise HTTPException(413)
        given = await request.json()
        asked = {name: given[name] for name in fields}
    except (ValueError, LookupError, TypeError, RecursionError):
        raise HTTPException(400) from None
    for name, value in asked.items():
        if not isinstance(value, fields[name]):
            raise HTTPException(400)
        if (
            isinstance(value, list)
            and fields[name] is list
            and not all(isinstance(member, str) for member in value)
        ):
            raise HTTPException(400)
    return asked
