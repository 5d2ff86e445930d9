"""Large pictures as they were shrunk for printing, kept between runs.

A file is named by a digest of all that went into it, and holds a checksum and the shrunk picture. So none can be
stale, any may be deleted at any time, and only someone who can read a picture can ask for its copy.
"""

import hashlib
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

MOST_BYTES = 256_000_000
_LEAST_CHARGE = 64_000  # for a file, which also bounds how many there are
_NAME = re.compile(r"[0-9a-f]{64}\.shrunk")
_CHECKSUM_BYTES = 32


def cache_folder() -> Path:
    if chosen := os.environ.get("PNP_CACHE"):
        return Path(chosen).expanduser()
    from platformdirs import user_cache_path

    return user_cache_path("ascension-pnp", appauthor=False)


def cached(original: bytes, recipe: object, shrink: Callable[[], bytes]) -> bytes:
    """What `shrink` makes, which may depend only on `original` and on the repr of `recipe`."""
    key = hashlib.sha256(hashlib.sha256(original).digest() + repr(recipe).encode())
    file = cache_folder() / f"{key.hexdigest()}.shrunk"
    with suppress(OSError):
        stored = file.read_bytes()
        if stored[:_CHECKSUM_BYTES] == _checksum(file, shrunk := stored[_CHECKSUM_BYTES:]):
            os.utime(file)
            return shrunk
    shrunk = shrink()
    with suppress(OSError):  # a full or read-only disk only makes the next build slower
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.write_bytes(_checksum(file, shrunk) + shrunk)
        _trim(file.parent)
    return shrunk


def _checksum(file: Path, shrunk: bytes) -> bytes:
    """It shows up a file that another run is still writing, or was killed in writing."""
    return hashlib.sha256(file.name.encode() + shrunk).digest()


def _trim(folder: Path) -> None:
    """Removes those that were used longest ago."""
    with os.scandir(folder) as entries:
        ours = [(entry.stat(), entry.name) for entry in entries if _NAME.fullmatch(entry.name)]
    room = MOST_BYTES
    for status, name in sorted(ours, key=lambda each: -each[0].st_mtime_ns):
        if (room := room - max(status.st_size, _LEAST_CHARGE)) < 0:
            (folder / name).unlink(missing_ok=True)
