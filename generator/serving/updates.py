"""Pushing the latest state to open pages, whose end of it is templates/serving/live.js.

It is a WebSocket because those do not count among the six connections that a browser allows to a host.
"""

import asyncio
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

        A slow page skips states. With None there is nothing to send yet.
        """
        await socket.accept()
        changed = asyncio.Event()
        self._waiting[changed] = asyncio.get_running_loop()
        sending = asyncio.create_task(_send_changes(socket, latest, changed))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            del self._waiting[changed]
            sending.cancel()


async def _send_changes(socket: WebSocket, latest: Callable[[], str | None], changed: asyncio.Event) -> None:
    sent = None
    with suppress(WebSocketDisconnect, RuntimeError):  # the page went while a message was on its way
        while True:
            changed.clear()
            state = latest()
            await socket.send_text(state if state and state != sent else "")
            sent = state
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), HEARTBEAT_SECONDS)
