"""Keeping the results of slow work on disk. Any of the files may be deleted at any time."""

import hashlib
import json
import os
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

MOST_BYTES = 256_000_000
_LEAST_CHARGE = 64_000
"""A smaller file counts as this large, which limits how many files there are."""
_NAME = re.compile(r"[0-9a-f]{64}\.(cached|shrunk)")
"""Release 0.2 gave its pictures the second suffix. They are never used again, so they are the first to be removed."""

Stamp = tuple[str, str]
"""A file's path, and a digest of its contents."""


def _version_of_code() -> bytes:
    """Changes with any of our modules or templates, and with the version of any installed library.

    Like Python's own bytecode cache, it goes by sizes and times, since reading every file would slow each command.
    """
    beside = Path(__file__).parents[2]
    ours = (
        (name, status.st_size, status.st_mtime_ns)
        for package in (beside / "generator", beside / "referee", files("pnp_templates"))
        for folder, _, names in os.walk(str(package))
        for name in names
        if name.endswith((".py", ".yaml")) and (status := Path(folder, name).lstat())
    )
    libraries = {each.name for folder in sys.path for each in Path(folder).glob("*.dist-info")}
    return repr((sorted(ours), sorted(libraries), sys.version)).encode()


_CODE = _version_of_code()
"""Taken at import, so that a server which outlives an upgrade cannot pass its results off as the new code's."""


def cached(folder: Path, subject: bytes, work: Callable[[], tuple[bytes, Iterable[Stamp]]]) -> bytes:
    """The bytes that `work` gives for `subject`. It runs again once the code, or a file that it stamped, changes."""
    file = folder / f"{_digest(subject)}.cached"
    with suppress(OSError):
        checksum, _, body = file.read_bytes().partition(b"\n")
        stamps, _, result = body.partition(b"\n")
        if checksum == _checksum(file, body) and all(stamp(Path(path))[1] == was for path, was in json.loads(stamps)):
            os.utime(file)
            return result
    result, stamped = work()
    body = json.dumps(list(stamped)).encode() + b"\n" + result
    with suppress(OSError):  # A full or read-only disk only makes the next run slower.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.write_bytes(_checksum(file, body) + b"\n" + body)
        _trim(folder)
    return result


def stamp(file: Path) -> Stamp:
    """It goes by contents, since an edit can leave a file's size and time as they were."""
    return str(file.absolute()), _digest(file.read_bytes())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _checksum(file: Path, body: bytes) -> bytes:
    """It fails for a file that other code made, that another run is still writing, or whose writer was killed."""
    return _digest(_CODE + file.name.encode() + body).encode()


def _trim(folder: Path) -> None:
    """Removes the files that were used longest ago."""
    with os.scandir(folder) as entries:
        ours = [(entry.stat(), entry.name) for entry in entries if _NAME.fullmatch(entry.name)]
    room = MOST_BYTES
    for status, name in sorted(ours, key=lambda each: -each[0].st_mtime_ns):
        if (room := room - max(status.st_size, _LEAST_CHARGE)) < 0:
            (folder / name).unlink(missing_ok=True)
