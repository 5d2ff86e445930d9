"""Work that is slow to do and safe to lose."""

import hashlib
import json
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

from referee.home import data_folder

T = TypeVar("T")
FILES_KEPT = 24


def cached(subject: object, work: Callable[[], tuple[T, Iterable[tuple[str, str]]]]) -> T:
    """The JSON value that `work` gives for `subject`, done again once any file that it stamped has changed."""
    file = data_folder() / "search-cache" / _digest(json.dumps(subject).encode())[:32]
    with suppress(OSError):
        checksum, _, body = file.read_bytes().partition(b"\n")
        if checksum == _digest(body).encode():
            value, sources = json.loads(body)
            if all(stamp(Path(path))[1] == digest for path, digest in sources):
                return cast(T, value)
    value, sources = work()
    body = json.dumps([value, list(sources)]).encode()
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        # A write that is cut short, or that meets another, fails its checksum and is done again.
        file.write_bytes(_digest(body).encode() + b"\n" + body)
        for old in sorted(file.parent.iterdir(), key=os.path.getmtime)[:-FILES_KEPT]:
            old.unlink()
    return value


def stamp(file: Path) -> tuple[str, str]:
    """By content, since an edit can leave a file's size and time as they were."""
    return str(file.absolute()), _digest(file.read_bytes())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
