"""The preview shows every secret and writes files, so it answers only its owner's own page."""

import re
from collections.abc import Awaitable, Callable

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardgen.preview.access import Tickets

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
REFUSAL = PlainTextResponse(
    "This address does not open a game. It may be old, or a part of it may be missing.\n\n"
    "Start cardgen again in the way that you did before, such as from your computer's menu. "
    "It will open the right page.",
    403,
)


def guarded(app_at: Callable[[str], Awaitable[ASGIApp | None]], tickets: Tickets) -> ASGIApp:
    """Serves each application under its own secret, which is the first part of every path."""

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        first, slash, rest = scope["path"][1:].partition("/")
        answer: ASGIApp = REFUSAL
        if _is_own(scope, is_page=not rest):
            app = await app_at(first)
            if app and slash:
                answer, scope = app, {**scope, "path": f"/{rest}"}
            elif secret := first if app else tickets.redeem(first):
                answer = RedirectResponse(f"/{secret}/")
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
