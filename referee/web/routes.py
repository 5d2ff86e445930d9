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
from referee.table.storage.seats import device_of
from referee.table.taps import Tap
from referee.web.game_view import game_view
from referee.web.look import Look
from referee.web.offers import Offers
from referee.web.permissions import act
from referee.web.queries import QUERIES
from referee.web.requests import Caller
from referee.web.secret import NOT_HERE, BehindSecret
from referee.web.watcher import Watcher
from referee.web.wording import Json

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
            Route("/tap", self._tap, methods=["POST"]),
            Route("/not-entered/{id}", self._dismiss, methods=["POST"]),
            Route("/query", self._query, methods=["POST"]),
            Route("/games/{key}", self._game),
            Route("/games/{key}/fonts/{family}", self._own_font),
            Route("/games/{key}/art/cover.webp", self._cover),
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
        """A guest passes on the address that worked for it. The host can choose among them all."""
        urls, is_host = self.phone_urls(), _is_host(socket)
        reached = [url for url in urls.values() if url.startswith(f"http://{socket.scope['server'][0]}:")]
        networks = [{"name": name, "url": url} for name, url in urls.items() if is_host]
        return {"is_host": is_host, "join": next(iter(reached or urls.values()), None), "networks": networks}

    async def _tap(self, request: Request) -> Response:
        def carry_out(sent: _TapMessage) -> str:
            caller = self._caller(request, sent)
            tap = Tap(sent.id, caller.device, sent.match, sent.after)
            try:
                return changes.once(tap, lambda: act(sent.name, caller, sent.arguments))
            except _REFUSALS as error:
                if sent.is_late and sent.words:
                    self._watcher.not_entered.add(sent.id, sent.words[:_LONGEST_WORDS], _reason(error))
                raise

        async def read_and_carry_out() -> str:
            sent = _TapMessage.model_validate_json(await request.body())
            return await self._watcher.run(lambda: carry_out(sent))

        return await _answer(read_and_carry_out())

    async def _dismiss(self, request: Request) -> Response:
        return await _answer(self._watcher.run(lambda: self._watcher.not_entered.dismiss(request.path_params["id"])))

    async def _query(self, request: Request) -> Response:
        def answer(sent: _Message) -> object:
            if sent.match:
                self._require_current(sent.match)
            return QUERIES.call(sent.name, self._caller(request, sent), sent.arguments)

        async def read_and_answer() -> object:
            sent = _Message.model_validate_json(await request.body())
            return await _on(self._reading, lambda: answer(sent))

        return await _answer(read_and_answer())

    async def _game(self, request: Request) -> Response:
        def view() -> Json:
            edition = self._edition(key := request.path_params["key"])
            self._reading.submit(rules.prepare_to_answer, edition)
            return game_view(edition, self._look(key))

        return await _answer(_on(self._drawing, view))

    async def _picture(self, request: Request) -> Response:
        named = request.path_params
        return await self._drawn(named["key"], lambda look: look.picture(named["subject"], named["size"]), "image/webp")

    async def _cover(self, request: Request) -> Response:
        """Every tile asks for one, and it is no error for a game to have no art."""
        drawn = await self._drawn(request.path_params["key"], lambda look: look.picture("art", "cover"), "image/webp")
        return drawn if drawn.body else Response(status_code=204)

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
        """A key is the current match's, or an offer's."""
        if "-" not in key:
            return self._offers.as_printed(key)
        return matches.edition_played(self._require_current(key))

    def _require_current(self, key: str) -> Match:
        if (match := matches.current()).key != key:
            raise UserError("The table has moved to another game.")
        return match

    def _caller(self, request: Request, sent: _Message) -> Caller:
        return Caller(device_of(sent.token), _is_host(request), self._offers)


def _is_host(connection: HTTPConnection) -> bool:
    return connection.client is not None and connection.client.host == connection.scope["server"][0]


async def _font(request: Request) -> Response:
    if not (file := _FONTS.get(request.path_params["family"])):
        return Response(status_code=404)
    return Response(file().read_bytes(), headers=KEEP, media_type="font/ttf")


def _on(thread: ThreadPoolExecutor, work: Callable[[], T]) -> Awaitable[T]:
    return asyncio.wrap_future(thread.submit(work))


async def _answer(result: Awaitable[object]) -> Response:
    try:
        return JSONResponse({"result": await result})
    except _REFUSALS as error:
        return JSONResponse({"refusal": _reason(error)}, 400 if isinstance(error, ValidationError) else 409)
    except ClientDisconnect:
        return Response(status_code=400)


def _reason(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return "The referee could not read that request. Reload the page."
    return error.on_a_page if isinstance(error, AdvisedError) else str(error)
