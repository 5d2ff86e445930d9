"""A page's own files."""

from pathlib import Path
from zlib import crc32

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from generator.source.files.locate import templates_folder

# Not `mimetypes`, which on Windows reads the registry, where .js is often plain text.
_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
KEEP = {"Cache-Control": "private, max-age=86400, immutable"}
"""For a response whose address changes whenever it does."""


def page_routes(folder: str) -> list[Route]:
    """Every file of that folder of `templates/`, with its index.html at `/`, and `templates/serving/` at `/serving/`.

    So a script imports the shared `live.js` as "../serving/live.js", which is also where it lies on the disk.
    """
    root = templates_folder()
    files = (file for each in (folder, "serving") for file in (root / each).rglob("*") if file.suffix in _KINDS)
    named = {file.relative_to(root).as_posix(): file for file in files}
    named[""] = named.pop(f"{folder}/index.html")
    return [_route(f"/{name}", file) for name, file in named.items()]


def _route(address: str, file: Path) -> Route:
    async def send(request: Request) -> Response:
        body = file.read_bytes()
        headers = {"ETag": f'"{crc32(body):x}"', "Cache-Control": "no-cache"}
        if request.headers.get("if-none-match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        return Response(body, headers=headers, media_type=_KINDS[file.suffix])

    return Route(address, send)
