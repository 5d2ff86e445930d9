"""Pushing the latest state to open pages, whose end of it is templates/serving/live.js.

It is a WebSocket because those do not count among the six connections that a browser allows to a host.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

HEARTBEAT_SECONDS = 2
"""With nothing new, a page gets an empty message this often, so that it can tell silence from a lost connection."""


class Updates:
    def __init__(self) -> None:
        self._waiting: dict[asyncio.Event, asyncio.AbstractEventLoop] = {}

    @property
    def has_pages(self) -> bool:
        return bool(self._waiting)

    def announce(self) -> None:
        """Something has changed. Any thread may call this."""
        for changed, loop in self._waiting.copy().items():
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(changed.set)

    async def serve(self, socket: WebSocket, latest: Callable[[], str | None]) -> None:
        """Send `latest()`, which is JSON and must not block, now and whenever it changes, until the page goes.

        With None there is nothing to send yet. A page that answers each state is sent no other until it has, so a
        slow one skips to the latest and never works through a backlog.
        """
        await socket.accept()
        page = _Page(socket)
        self._waiting[page.changed] = asyncio.get_running_loop()
        sending = asyncio.create_task(page.send_changes(latest))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                page.answers += 1
                page.changed.set()
        finally:
            del self._waiting[page.changed]
            sending.cancel()


class _Page:
    def __init__(self, socket: WebSocket) -> None:
        self._socket, self.changed, self.answers = socket, asyncio.Event(), 0

    async def send_changes(self, latest: Callable[[], str | None]) -> None:
        sent, states, is_quiet = None, 0, True
        with suppress(WebSocketDisconnect, RuntimeError):  # the page went while a message was on its way
            while True:
                self.changed.clear()
                if not 0 < self.answers < states and (state := latest()) and state != sent:
                    sent, states, spoke = state, states + 1, time.monotonic()
                    await self._socket.send_text(state)
                elif is_quiet:
                    spoke = time.monotonic()
                    await self._socket.send_text("")
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.changed.wait(), spoke + HEARTBEAT_SECONDS - time.monotonic())
                is_quiet = time.monotonic() >= spoke + HEARTBEAT_SECONDS
