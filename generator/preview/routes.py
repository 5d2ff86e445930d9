"""What the preview serves: its page, its state and its pictures."""

from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from generator.preview.state import PreviewState
from generator.serving.static import KEEP, page_routes

USUAL_PORT = 8463
"""templates/preview/notices.js knows it too."""


def routes(state: PreviewState) -> list[BaseRoute]:
    async def live(socket: WebSocket) -> None:
        await state.updates.serve(socket, lambda: state.as_json)

    def picture(request: Request) -> Response:
        if png := state.picture(**request.path_params):
            return Response(png, headers=KEEP, media_type="image/png")
        return Response(status_code=HTTPStatus.NOT_FOUND)

    return [*page_routes("preview"), WebSocketRoute("/live", live), Route("/{size}/{key}.png", picture)]
