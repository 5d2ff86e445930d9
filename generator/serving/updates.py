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
        changed, answers = asyncio.Event(), 0

        async def send_changes() -> None:
            sent, states, is_quiet = None, 0, True
            with suppress(WebSocketDisconnect, RuntimeError):  # the page went while a message was on its way
                while True:
                    changed.clear()
                    if not 0 < answers < states and (state := latest()) and state != sent:
                        sent, states, spoke = state, states + 1, time.monotonic()
                        await socket.send_text(state)
                    elif is_quiet:
                        spoke = time.monotonic()
                        await socket.send_text("")
                    with suppress(TimeoutError):
                        await asyncio.wait_for(changed.wait(), spoke + HEARTBEAT_SECONDS - time.monotonic())
                    is_quiet = time.monotonic() >= spoke + HEARTBEAT_SECONDS

        self._waiting[changed] = asyncio.get_running_loop()
        sending = asyncio.create_task(send_changes())
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                answers += 1
                changed.set()
        finally:
            del self._waiting[changed]
            sending.cancel()
