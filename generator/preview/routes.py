"""What the preview serves: its page, its state, its pictures, and the one route by which the page changes files."""

from http import HTTPStatus
from secrets import compare_digest

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from generator.common.problems import UserError
from generator.preview.choices import ACTIONS
from generator.preview.state import PreviewState
from generator.serving.static import KEEP, page_routes

USUAL_PORT = 8463
"""templates/preview/notices.js knows it too."""


def routes(state: PreviewState) -> list[BaseRoute]:
    async def live(socket: WebSocket) -> None:
        await state.updates.serve(socket, lambda: state.as_json)

    def picture(request: Request) -> Response:
        draw = state.look_picture if "look" in request.path_params else state.picture
        if png := draw(**request.path_params):
            return Response(png, headers=KEEP, media_type="image/png")
        return Response(status_code=HTTPStatus.NOT_FOUND)

    def origins(request: Request) -> Response:
        return JSONResponse(state.origins(request.path_params["key"]))

    def perform(action: str, sent: bytes) -> Response:
        try:
            with state.game_lock:
                return PlainTextResponse(state.choices.do(action, sent))
        except (UserError, OSError) as error:
            return PlainTextResponse(str(error), HTTPStatus.CONFLICT)
        except (ValueError, LookupError):
            return PlainTextResponse("The preview does not know that choice. Reload the page.", HTTPStatus.BAD_REQUEST)

    async def act(request: Request) -> Response:
        # The guard has refused other sites. The token, which only a state holds, also stops a browser that names none.
        if not compare_digest(request.headers.get("x-token", "").encode(), state.token.encode()):
            return PlainTextResponse("Only the preview's own page can change files. Reload it.", HTTPStatus.FORBIDDEN)
        if (action := request.path_params["action"]) not in ACTIONS:
            return Response(status_code=HTTPStatus.NOT_FOUND)
        return await run_in_threadpool(perform, action, await request.body())

    return [
        *page_routes("preview"),
        WebSocketRoute("/live", live),
        Route("/{size}/{key}.png", picture),
        Route("/look/{version}/{sheet:int}/{look}.png", picture),
        Route("/origins/{key}", origins),
        Route("/do/{action}", act, methods=["POST"]),
    ]
