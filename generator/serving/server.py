"""Listening on a port, and serving routes from a thread of their own."""

import os
import socket
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

import uvicorn
from starlette.applications import Starlette
from starlette.routing import BaseRoute

from generator.common.problems import UserError
from generator.serving.guard import MOST_BYTES, Guard

LOOPBACK = "127.0.0.1"
MOST_CONNECTIONS = 400


class Server:
    """Serves inside a `with` block. It answers this computer alone unless it `is_shared` with the network.

    Without a `port` it takes the usual one, so that an open page finds it again, or else any that is free.
    """

    def __init__(self, routes: Sequence[BaseRoute], port: int | None, usual_port: int, is_shared: bool = False) -> None:
        self._socket = _listen("0.0.0.0" if is_shared else LOOPBACK, port, usual_port)
        self.port: int = self._socket.getsockname()[1]
        config = uvicorn.Config(
            Guard(Starlette(routes=routes), is_shared),
            http="h11",
            ws="wsproto",
            # Windows' usual loop stops listening for good when a phone drops out as it connects.
            loop="asyncio:SelectorEventLoop",
            lifespan="off",
            log_config=None,
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws_max_size=MOST_BYTES,
            limit_concurrency=MOST_CONNECTIONS,
            timeout_graceful_shutdown=2,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=[[self._socket]], daemon=True)

    def url(self, host: str = LOOPBACK) -> str:
        return f"http://{host}:{self.port}/"

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.should_exit = True
        self._thread.join(3)
        self._socket.close()


def _listen(host: str, port: int | None, usual_port: int) -> socket.socket:
    if port is None:
        with suppress(UserError):
            return _listen(host, usual_port, usual_port)
    try:
        listener = socket.create_server((host, port or 0))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise UserError(f"Cannot use port {port}: {reason}. Choose another --port, or leave it out.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a short reply waits 40 ms for an ACK
    return listener
