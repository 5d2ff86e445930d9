"""Lists and mappings that remember where each value was written. Every reader of a game's files gives these."""

from collections.abc import Container, Iterable, Mapping
from typing import Any

from generator.common.problems import Place

NULL_WORDS = ("null", "~")


class _Null(str):
    """A bare null or ~. It is empty text. Unlike a blank, it also stops a card from taking its deck's default."""


NULL = _Null()


class Entries(dict[str, Any]):
    """A mapping that knows where each key was written, which for a default or a translation is another file."""

    __slots__ = ("place", "places")

    def __init__(self, place: Place, placed: Iterable[tuple[str, Any, Place]] = ()) -> None:
        self.place = place
        self.places: dict[Any, Place] = {}
        for key, value, where in placed:
            self.put(key, value, where)

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key], self.places[key] = value, place

    def take(self, key: str) -> tuple[Any, Place]:
        """Removes the key, and gives its value and its place."""
        return self.pop(key), self.places.pop(key, self.place)

    def at(self, key: str) -> Place:
        return self.places.get(key, self.place)

    def placed(self) -> list[tuple[str, Any, Place]]:
        return [(key, value, self.at(key)) for key, value in self.items()]

    def renamed(self, names: Mapping[str, str]) -> "Entries":
        """A copy, in which each key that is in `names` has its new name."""
        return Entries(self.place, ((names.get(key, key), value, place) for key, value, place in self.placed()))

    def only(self, keys: Container[str]) -> "Entries":
        return Entries(self.place, ((key, value, place) for key, value, place in self.placed() if key in keys))

    def take_defaults(self, defaults: "Entries") -> None:
        for key, value in defaults.items():
            if self.get(key) is None:
                self.put(key, value, defaults.at(key))


class Items(list[Any]):
    """A list that knows where each item was written."""

    __slots__ = ("place", "places")

    def __init__(self, place: Place, placed: Iterable[tuple[Any, Place]] = ()) -> None:
        self.place = place
        self.places: dict[Any, Place] = {}
        for item, where in placed:
            self.add(item, where)

    def add(self, item: Any, place: Place) -> None:
        self.places[len(self)] = place
        self.append(item)

    def placed(self) -> list[tuple[Any, Place]]:
        return list(zip(self, self.places.values(), strict=True))


class NamedItems(Items):
    """Entries whose keys already are the card fields that they stand for, as a spreadsheet's are."""


def place_of(data: Any, *steps: str | int, default: Place) -> Place:
    """Where a value stands, following keys and indexes as far as they exist."""
    place = data.place if isinstance(data, Entries | Items) else default
    for step in steps:
        if isinstance(data, Entries) and isinstance(step, str) and step not in data:
            step = step.replace("our", "or")  # it may be written the American way
        if step in getattr(data, "places", ()):
            place, data = data.places[step], data[step]
    return place


def written_at(place: Place, /, **fields: Any) -> Entries:
    """Fields for a record that is not spelt out in a YAML file."""
    entries = Entries(place)
    entries.update(fields)
    return entries


def spelt_out(data: Any, key: str) -> Any:
    """A list or a mapping in which each bare text has become an entry with this one key. It is changed in place."""
    for step, place in data.places.items() if isinstance(data, Entries | Items) else ():
        if isinstance(data[step], str):
            data[step] = written_at(place, **{key: data[step]})
    return data


def as_written(value: Any, place: Place, blanks: tuple[Any, ...] = (None,)) -> Any:
    """Plain values in the form that a YAML file gives them."""
    if isinstance(value, dict):
        return written_at(place, **{str(key): as_written(item, place, blanks) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return Items(place, ((as_written(item, place, blanks), place) for item in value))
    return None if any(value is blank for blank in blanks) else str(value)
