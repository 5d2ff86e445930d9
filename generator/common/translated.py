"""A name in another language, with the id by which layouts and rules know it."""

from collections.abc import Callable, Sequence
from typing import Any, Self, SupportsIndex

from generator.common.wording import texts_in


class Translated(str):
    """The name to show, which is an ordinary string in every way. Its `id` is the name in the original language.

    Whatever finds a thing by its name must use `id_of`, so that `card('Militia')` holds in every language.
    """

    id: str

    def __new__(cls, shown: str, id: str = "") -> Self:
        made = super().__new__(cls, shown)
        made.id = id
        return made

    def __str__(self) -> str:
        return self

    def __getitem__(self, index: SupportsIndex | slice) -> str:
        return on_both(str.__getitem__, self, index) if isinstance(index, slice) else super().__getitem__(index)


def id_of(value: Any) -> Any:
    """The id of a translated name, or of each in a list. Any other value is its own id."""
    if isinstance(value, list):
        return list(map(id_of, value))
    return value.id if isinstance(value, Translated) else value


def ids_in(data: Any) -> list[str]:
    return [text.id for text in texts_in(data) if isinstance(text, Translated)]


def on_both(change: Callable[..., str], text: Any, *arguments: Any, **options: Any) -> str:
    """Changes a name and its id alike."""
    changed = change(text, *arguments, **options)
    return Translated(changed, change(text.id, *arguments, **options)) if isinstance(text, Translated) else changed


def joined(parts: Sequence[str], separator: str = "") -> str:
    if not any(isinstance(part, Translated) for part in parts):
        return separator.join(parts)
    return Translated(separator.join(parts), separator.join(map(id_of, parts)))
