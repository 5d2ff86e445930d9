"""The referee's cache, which holds JSON values beside the saved games."""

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

    return cast(T, json.loads(cached(data_folder() / "search-cache", json.dumps(subject).encode(), encoded)))
