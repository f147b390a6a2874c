"""The latest news on each topic, as server-sent events. A slow page skips to the newest."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route


class Events:
    def __init__(self) -> None:
        self._news: dict[str, str] = {}
        self._listeners: set[Callable[[], None]] = set()

    def post(self, topic: str, news: object) -> None:
        """Any thread may post."""
        self._news[topic] = json.dumps([topic, news], separators=(",", ":"))
        for wake in self._listeners.copy():
            wake()

    def route(self) -> Route:
        async def stream(_: Request) -> Response:
            return StreamingResponse(self.events(), media_type="text/event-stream")

        return Route("/events", stream)

    async def events(self) -> AsyncIterator[str]:
        loop, posted = asyncio.get_running_loop(), asyncio.Event()
        sent: dict[str, str] = {}

        def wake() -> None:
            with suppress(RuntimeError):  # The server has stopped.
                loop.call_soon_threadsafe(posted.set)

        self._listeners.add(wake)
        try:
            yield "retry: 500\n\n"
            while True:
                posted.clear()
                for topic, news in sorted(self._news.copy().items()):
                    if sent.get(topic) != news:
                        sent[topic] = news
                        yield f"data: {news}\n\n"
                await posted.wait()
        finally:
            self._listeners.discard(wake)
