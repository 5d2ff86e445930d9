"""What every request must pass, and what every response carries."""

import re
import time
from http import HTTPStatus
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

MOST_BYTES = 32_000
"""The limit on a request's body."""
BURST, A_SECOND = 1_000, 200
"""One address may make BURST requests at once, and A_SECOND each second from then on."""
_ADDRESSES_KEPT = 1_000
_POLICY = (
    "default-src 'self'; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class RateLimit:
    def __init__(self) -> None:
        self._allowances: dict[str, tuple[float, float]] = {}

    def allows(self, address: str, now: float) -> bool:
        left, then = self._allowances.pop(address, (BURST, now))
        left = min(BURST, left + (now - then) * A_SECOND)
        self._allowances[address] = (left - 1 if left >= 1 else left, now)
        if len(self._allowances) > _ADDRESSES_KEPT:
            del self._allowances[next(iter(self._allowances))]
        return left >= 1


class Guard:
    def __init__(self, app: ASGIApp, is_shared: bool) -> None:
        self._app, self._is_shared, self._rate = app, is_shared, RateLimit()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        if refusal := self._refusal(scope, headers):
            status, reason = refusal
            answer = PlainTextResponse(reason, status, _HEADERS) if scope["type"] == "http" else WebSocketClose()
            return await answer(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                outgoing = MutableHeaders(scope=message)
                # Older Safaris do not count a WebSocket as 'self'.
                outgoing.update({**_HEADERS, "Content-Security-Policy": _POLICY.format(host=headers["host"])})
                outgoing.setdefault("Cache-Control", "no-store")
            await send(message)

        return await self._app(scope, receive, send_guarded)

    def _refusal(self, scope: Scope, headers: Headers) -> tuple[HTTPStatus, str] | None:
        host, length = headers.get("host", "").lower(), headers.get("content-length", "0")
        if not self._rate.allows(scope["client"][0] if scope["client"] else "", time.monotonic()):
            return HTTPStatus.TOO_MANY_REQUESTS, f"That is over the limit of {A_SECOND} requests a second."
        if not self._is_ours(host):
            return HTTPStatus.FORBIDDEN, "Open the address that the command printed."
        # A link from another site may open a page, which that site cannot then read.
        is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        is_link = headers.get("sec-fetch-mode") == "navigate" and scope.get("method") == "GET"
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}" or (is_foreign and not is_link):
            return HTTPStatus.FORBIDDEN, "Another site's page cannot use this one."
        if "transfer-encoding" in headers:
            return HTTPStatus.LENGTH_REQUIRED, "A request must give its length."
        if int(length) > MOST_BYTES:
            return HTTPStatus(413), f"That is over the limit of {MOST_BYTES:,} bytes."
        return None

    def _is_ours(self, host: str) -> bool:
        """Any other name that leads here belongs to some web site, which has pointed it at this computer."""
        name = re.sub(r":[0-9]{1,5}$", "", host)
        try:
            return name == "localhost" or ip_address(name).is_loopback or self._is_shared
        except ValueError:
            return False
