"""Which files a piece of work looked at, and whether any has changed since. The gate notes each one here."""

# These are plain names, which have passed a gate or are never opened.
# ruff: noqa: PTH116, PTH208

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Generic, TypeVar

T = TypeVar("T")
Versions = dict[str, object]
"""The version of each file, by its path. Missing files that were looked for, and listed folders, are here too."""

_recordings: ContextVar[tuple[Versions, ...]] = ContextVar("recordings", default=())


@contextmanager
def recording() -> Iterator[Versions]:
    """A recording inside another adds to both."""
    seen: Versions = {}
    token = _recordings.set((*_recordings.get(), seen))
    try:
        yield seen
    finally:
        _recordings.reset(token)


def note(path: os.PathLike[str] | str) -> object:
    """Call it before reading. The version is the one first seen, so a save in the middle of the work is a change."""
    if not (recordings := _recordings.get()):
        return None
    name, outermost = os.fspath(path), recordings[0]
    version = outermost[name] if name in outermost else version_of(name)
    for seen in recordings:
        seen[name] = version
    return version


class NotedCache(Generic[T]):
    """What was worked out from files, during one reading of a game. Each use notes those files again."""

    def __init__(self) -> None:
        self._kept: dict[object, tuple[T, Versions]] = {}

    def get(self, key: object, work: Callable[[], T]) -> T:
        if key not in self._kept:
            with recording() as seen:
                self._kept[key] = work(), seen
        value, files = self._kept[key]
        for file in files:
            note(file)
        return value


def current(seen: Versions) -> Versions:
    return {name: version_of(name) for name in seen}


def version_of(name: os.PathLike[str] | str) -> object:
    try:
        status = os.stat(name)
        if stat.S_ISDIR(status.st_mode):  # its time would follow editors' hidden files, and stands still on FAT
            return frozenset(each for each in os.listdir(name) if not each.startswith("."))
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size
