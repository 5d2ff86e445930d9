"""The table's addresses, all of them under its secret."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

import segno
from pydantic import BaseModel, Field, ValidationError
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route, Router, WebSocketRoute
from starlette.websockets import WebSocket

from generator.common.problems import UserError
from generator.drawing.text.fonts import body_file, display_file
from generator.serving.static import KEEP, page_routes
from referee.advice import AdvisedError
from referee.edition import Edition
from referee.service import changes, matches, rules
from referee.table.match import Match
from referee.table.storage.devices import Tap, device_of
from referee.web import Json
from referee.web.actions import Actions
from referee.web.game_view import game_view
from referee.web.look import Look
from referee.web.offers import Offers
from referee.web.queries import Queries
from referee.web.secret import NOT_HERE, BehindSecret
from referee.web.watcher import Watcher

T = TypeVar("T")
Token = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
_REFUSALS = (UserError, OSError, ValidationError)
_LONGEST_WORDS = 400
_FONTS: dict[str, Callable[[], Path]] = {"body": body_file, "bold": lambda: body_file(True), "display": display_file}


class _Message(BaseModel):
    token: Token
    match: str = Field(max_length=40)
    name: str
    arguments: dict[str, Any] = {}


class _TapMessage(_Message):
    id: Token
    after: int | None = None
    is_late: bool = False
    words: str = ""
    """What it enters, to tell the table if it is late and is refused."""


class TableRoutes:
    """Taps, questions and pictures each have a thread, so that a slow one holds up only its own kind."""

    def __init__(self, watcher: Watcher, offers: Offers) -> None:
        self._watcher, self._offers = watcher, offers
        self._reading, self._drawing = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._look = lru_cache(maxsize=16)(lambda key: Look(self._edition(key)))
        self.phone_urls: Callable[[], dict[str, str]] = dict
        """The table's address on each network, by that network's name. The likeliest is first."""

    def routes(self) -> list[BaseRoute]:
        inside = [
            WebSocketRoute("/live", self._live),
            Route("/tap", _in_json(self._tap), methods=["POST"]),
            Route("/not-entered/{id}", _in_json(self._dismiss), methods=["POST"]),
            Route("/query", _in_json(self._query), methods=["POST"]),
            Route("/games/{key}", _in_json(self._game)),
            Route("/games/{key}/fonts/{family}", self._own_font),
            Route("/games/{key}/{subject}/{size}.webp", self._picture),
            Route("/fonts/{family}", _font),
            Route("/join.svg", self._code),
            *page_routes("table"),
        ]
        return [
            Mount("/{secret}", BehindSecret(Router(inside))),
            Route("/", lambda _: PlainTextResponse(NOT_HERE, 404)),
        ]

    def close(self) -> None:
        for thread in (self._reading, self._drawing):
            thread.shutdown(cancel_futures=True)

    async def _live(self, socket: WebSocket) -> None:
        device, secret = device_of(socket.query_params.get("token", "")), socket.path_params["secret"]
        await self._watcher.run(lambda: None)
        await self._watcher.updates.serve(socket, lambda: self._watcher.state_for(device, secret, self._own(socket)))

    def _own(self, socket: WebSocket) -> Json:
        """What is particular to one page. A guest shares the address that worked for it, and the host sees them all."""
        urls, is_host = self.phone_urls(), _is_host(socket)
        reached = [url for url in urls.values() if url.startswith(f"http://{socket.scope['server'][0]}:")]
        networks = [{"name": name, "url": url} for name, url in urls.items() if is_host]
        return {"is_host": is_host, "join": next(iter(reached or urls.values()), None), "networks": networks}

    async def _tap(self, request: Request) -> object:
        sent = _TapMessage.model_validate_json(await request.body())
        actions = Actions(device_of(sent.token), _is_host(request), self._offers)
        tap = Tap(sent.id, actions.device, sent.match, sent.after)

        def carry_out() -> str:
            try:
                return changes.once(tap, lambda: actions.call(sent.name, sent.arguments))
            except _REFUSALS as error:
                if sent.is_late and sent.words:
                    self._watcher.not_entered.add(sent.id, sent.words[:_LONGEST_WORDS], _reason(error))
                raise

        return await self._watcher.run(carry_out)

    async def _dismiss(self, request: Request) -> None:
        await self._watcher.run(lambda: self._watcher.not_entered.dismiss(request.path_params["id"]))

    async def _query(self, request: Request) -> object:
        sent = _Message.model_validate_json(await request.body())
        if sent.match:
            await _on(self._reading, lambda: _require_current(sent.match))
        queries = Queries(device_of(sent.token), _is_host(request), self._offers)
        return await _on(self._reading, lambda: queries.call(sent.name, sent.arguments))

    async def _game(self, request: Request) -> Json:
        def view() -> Json:
            edition = self._edition(key := request.path_params["key"])
            self._reading.submit(rules.prepare_to_answer, edition)
            return game_view(edition, self._look(key))

        return await _on(self._drawing, view)

    async def _picture(self, request: Request) -> Response:
        key, subject, size = (request.path_params[name] for name in ("key", "subject", "size"))
        drawn = await self._drawn(key, lambda look: look.picture(subject, size), "image/webp")
        # Every tile asks for a cover, and it is no error for a game to have none.
        return Response(status_code=204) if (subject, size) == ("art", "cover") and not drawn.body else drawn

    async def _own_font(self, request: Request) -> Response:
        named = request.path_params
        return await self._drawn(named["key"], lambda look: look.font(named["family"]), "font/ttf")

    async def _drawn(self, key: str, make: Callable[[Look], bytes | None], kind: str) -> Response:
        try:
            body = await _on(self._drawing, lambda: make(self._look(key)))
        except UserError:
            body = None
        return Response(body, headers=KEEP, media_type=kind) if body else Response(status_code=404)

    async def _code(self, request: Request) -> Response:
        if (url := request.query_params.get("address", "")) not in self.phone_urls().values():
            return Response(status_code=404)
        segno.make_qr(url).save(file := io.BytesIO(), "svg", light="white", border=3, omitsize=True)
        return Response(file.getvalue(), headers=KEEP, media_type="image/svg+xml")

    def _edition(self, key: str) -> Edition:
        """The key is either the current match's or that of a game on offer."""
        return matches.edition_played(_require_current(key)) if "-" in key else self._offers.as_printed(key)


def _require_current(key: str) -> Match:
    if (match := matches.current()).key != key:
        raise UserError("The table has moved to another game.")
    return match


def _is_host(connection: HTTPConnection) -> bool:
    return connection.client is not None and connection.client.host == connection.scope["server"][0]


async def _font(request: Request) -> Response:
    if not (file := _FONTS.get(request.path_params["family"])):
        return Response(status_code=404)
    return Response(file().read_bytes(), headers=KEEP, media_type="font/ttf")


def _on(thread: ThreadPoolExecutor, work: Callable[[], T]) -> Awaitable[T]:
    return asyncio.wrap_future(thread.submit(work))


def _in_json(answer: Callable[[Request], Awaitable[object]]) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        try:
            return JSONResponse({"result": await answer(request)})
        except _REFUSALS as error:
            return JSONResponse({"refusal": _reason(error)}, 400 if isinstance(error, ValidationError) else 409)
        except ClientDisconnect:
            return Response(status_code=400)

    return endpoint


def _reason(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return "The referee could not read that request. Reload the page."
    return error.on_a_page if isinstance(error, AdvisedError) else str(error)
