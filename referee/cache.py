"""The referee's cache, which is kept beside the saved games."""

import json
from collections.abc import Callable, Iterable
from typing import TypeVar, cast

from generator.common.cache import Stamp, cached
from referee.home import data_folder

T = TypeVar("T")


def cached_json(subject: object, work: Callable[[], tuple[T, Iterable[Stamp]]]) -> T:
    def encoded() -> tuple[bytes, Iterable[Stamp]]:
        value, stamps = work()
        return json.dumps(value).encode(), stamps

    return cast(T, json.loads(cached_bytes(subject, encoded)))


def cached_bytes(subject: object, work: Callable[[], tuple[bytes, Iterable[Stamp]]]) -> bytes:
    return cached(data_folder() / "search-cache", json.dumps(subject).encode(), work)
