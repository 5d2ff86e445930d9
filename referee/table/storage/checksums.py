"""Records as JSON behind a checksum, because SQLite cannot tell when damage has changed a score."""

import json
from collections.abc import Callable, Mapping
from typing import TypeVar
from zlib import crc32

T = TypeVar("T")


class Damaged(Exception):
    """The file is not as the referee left it."""


def seal(fields: Mapping[str, object]) -> str:
    text = json.dumps(fields)
    return f"{crc32(text.encode()):08x}{text}"


def unseal(kind: Callable[..., T], sealed: object) -> T:
    if not isinstance(sealed, str) or sealed[:8] != f"{crc32(sealed[8:].encode()):08x}":
        raise Damaged("a record fails its checksum")
    return kind(**json.loads(sealed[8:]))
