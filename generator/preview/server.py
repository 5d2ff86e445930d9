"""Serves the preview's own page and pictures, to this computer alone."""

import os
import re
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qs

from generator.common.problems import UserError
from generator.preview.state import PreviewState
from generator.source.files.locate import templates_folder

_USUAL_PORT = 8463
_PATIENCE_SECONDS = 20
_PAGE_FILES = {
    "/": ("index.html", "text/html; charset=utf-8"),
    "/preview.css": ("preview.css", "text/css; charset=utf-8"),
    "/preview.js": ("preview.js", "text/javascript; charset=utf-8"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
}
_GUARDS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class PreviewServer(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # on Windows it would let two servers share a port
    request_queue_size = 64

    def __init__(self, preview: PreviewState, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.preview = preview
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"


def open_server(preview: PreviewState, port: int | None) -> PreviewServer:
    """Without a port it takes the usual one, so that an open tab reconnects, or else any that is free."""
    if port is None:
        with suppress(OSError):
            return PreviewServer(preview, _USUAL_PORT)
    try:
        return PreviewServer(preview, port or 0)
    except OSError as error:
        raise UserError(f"Cannot use port {port}: {error.strerror}. Choose another --port, or leave it out.") from None


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # the tab was closed
            super().handle()

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        preview, picture = self.server.preview, re.fullmatch(r"/(small|large)/([\w-]+)\.png", path)
        # Another name that leads here belongs to some web site, which must not read an unpublished game.
        if not re.fullmatch(r"(127\.0\.0\.1|localhost)(:\d+)?", self.headers.get("Host", "").lower()):
            self.send_error(HTTPStatus.FORBIDDEN, f"Open {self.server.url}")
        elif path in _PAGE_FILES:
            name, kind = _PAGE_FILES[path]
            self._send((templates_folder() / "preview" / name).read_bytes(), kind)
        elif path == "/state":
            state = preview.wait_for_change(parse_qs(query).get("after", [""])[0], _PATIENCE_SECONDS)
            self._send(state or b"null", "application/json")
        elif picture and (png := preview.picture(picture[2], is_large=picture[1] == "large")):
            self._send(png, "image/png", caching="private, max-age=3600, immutable")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, body: bytes, kind: str, caching: str = "no-store") -> None:
        self.send_response(HTTPStatus.OK)
        headers = {"Content-Type": kind, "Content-Length": str(len(body)), "Cache-Control": caching, **_GUARDS}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is kept for the game's problems."""
