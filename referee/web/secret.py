"""The secret in the table's address, without which nothing can be read or changed."""

import base64
import os
import re
import secrets
from contextlib import suppress
from pathlib import Path

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from generator.common.atomic import naming_in_errors
from referee.home import data_folder

_BYTES = 10
NOT_HERE = "This is not the table's address, or it has been renewed. Scan the code on the referee's screen."


def _file() -> Path:
    return data_folder() / "page-secret"


def current_secret() -> str | None:
    """The file is read each time, so that renewing the secret in another terminal takes effect at once."""
    with suppress(OSError, UnicodeError):
        if re.fullmatch("[a-z2-7]{16}", secret := _file().read_text(encoding="ascii").strip()):
            return secret
    return None


def renew_secret() -> None:
    secret = base64.b32encode(secrets.token_bytes(_BYTES)).decode().lower()
    _file().parent.mkdir(parents=True, exist_ok=True)
    _file().unlink(missing_ok=True)
    with (
        naming_in_errors(_file()),
        open(_file(), "x", encoding="ascii", opener=lambda path, flags: os.open(path, flags, 0o600)) as file,
    ):
        file.write(secret)


class BehindSecret:
    """Refuses any request whose address lacks the secret. It is mounted at /{secret}."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = PlainTextResponse(NOT_HERE, 404) if scope["type"] == "http" else WebSocketClose()
        secret, typed = current_secret(), scope["path_params"]["secret"].encode(errors="replace")
        await (self._app if secret and secrets.compare_digest(typed, secret.encode()) else refusal)(
            scope, receive, send
        )
