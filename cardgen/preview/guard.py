"""The preview shows every secret and writes files, so it answers only its owner's own page."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardgen.preview.access import Access

# Any other name may be a site that has pointed itself at this computer.
OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


REFUSAL = PlainTextResponse("Open the whole address that cardgen preview printed.", 403)


def guarded(app: ASGIApp, access: Access) -> ASGIApp:
    """Serves `app` under the secret, which is the first part of every path."""

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == "lifespan":
            return await app(scope, receive, send)
        first, slash, rest = scope["path"][1:].partition("/")
        answer: ASGIApp = REFUSAL
        if _is_own(scope, is_page=not rest):
            if access.is_secret(first) and slash:
                answer, scope = app, {**scope, "path": f"/{rest}"}
            elif access.is_secret(first) or access.takes_ticket(first):
                answer = RedirectResponse(f"/{access.secret}/")
        return await answer(scope, receive, send_with_headers)

    return guard


def _is_own(scope: Scope, *, is_page: bool) -> bool:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    # A link from elsewhere may open the page, which that site then cannot see into.
    is_link = is_page and headers.get("sec-fetch-dest") == "document"
    return (
        bool(OWN_HOST.fullmatch(host))
        and headers.get("origin", f"http://{host}") == f"http://{host}"
        and (is_link or headers.get("sec-fetch-site", "none") in ("same-origin", "none"))
    )
