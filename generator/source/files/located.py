"""Lists and mappings that remember where each value was written. Every reader of a game's files gives these."""

from collections.abc import Container
from typing import Any

from generator.common.problems import Place

NULL_WORDS = ("null", "~")


class _Null(str):
    __slots__ = ()


NULL = _Null()
"""A bare null or ~. It is empty text, which unlike a blank also turns down a deck's default."""


class Entries(dict[str, Any]):
    """A mapping that knows the line of each key."""

    __slots__ = ("borrowed", "lines", "place")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.lines: dict[Any, int] = {}
        self.borrowed: dict[Any, Place] = {}
        """Where the values stand that came from another file, as a deck's defaults do."""

    def put(self, key: str, value: Any, line: int) -> None:
        self[key] = value
        self.lines[key] = line

    def only(self, keys: Container[str]) -> "Entries":
        kept = Entries(self.place)
        kept.update((key, value) for key, value in self.items() if key in keys)
        kept.lines = {key: line for key, line in self.lines.items() if key in keys}
        return kept

    def take_defaults(self, defaults: "Entries") -> None:
        for key, value in defaults.items():
            if self.get(key) is None:
                self[key] = value
                self.borrowed[key] = Place(defaults.place.file, defaults.lines[key])


class Items(list[Any]):
    """A list that knows the line of each item."""

    __slots__ = ("lines", "place")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.lines: dict[Any, int] = {}

    def add(self, item: Any, line: int) -> None:
        self.lines[len(self)] = line
        self.append(item)


class NamedItems(Items):
    """Entries whose keys already are the card fields that they stand for, as a spreadsheet's are."""

    __slots__ = ()


def place_of(data: Any, *steps: str | int, default: Place) -> Place:
    """Where a value stands, following keys and indexes as far as they exist."""
    place = data.place if isinstance(data, Entries | Items) else default
    for step in steps:
        if isinstance(data, Entries) and isinstance(step, str) and step not in data:
            step = step.replace("our", "or")  # it may be written the American way
        if isinstance(data, Entries) and step in data.borrowed:
            return data.borrowed[step]
        if isinstance(data, Entries | Items) and step in data.lines:
            place = Place(data.place.file, data.lines[step], data.place.sheet)
            data = data[step]  # type: ignore[index]
    return place


def written_at(place: Place, **fields: Any) -> Entries:
    """Fields for a record that is not spelt out in a YAML file."""
    entries = Entries(place)
    entries.update(fields)
    return entries


def as_written(value: Any, place: Place, blanks: tuple[Any, ...] = (None,)) -> Any:
    """Plain values in the form that a YAML file gives them."""
    if isinstance(value, dict):
        return written_at(place, **{str(key): as_written(item, place, blanks) for key, item in value.items()})
    if isinstance(value, list | tuple):
        items = Items(place)
        items.extend(as_written(item, place, blanks) for item in value)
        return items
    return None if any(value is blank for blank in blanks) else str(value)
