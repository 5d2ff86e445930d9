"""A name in another language, which must not change what the name stands for."""

from collections.abc import Callable, Sequence
from typing import Any, Self, SupportsIndex


class Translated(str):
    """Prints as the translation, but is equal to the original, and is looked up as the original.

    So `card.type == 'Hero'`, `theme.factions[card.faction]` and `card('Militia')` hold in every language. Text that
    goes on to a cache or a stored file must first be made plain, with `printed` or `original`.
    """

    original: str

    def __new__(cls, text: str, original: str) -> Self:
        made = super().__new__(cls, text)
        made.original = original
        return made

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]
        return printed(self), self.original

    def __str__(self) -> str:
        return self

    def __eq__(self, other: object) -> bool:
        return self.original == original(other)  # type: ignore[no-any-return]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.original)

    def __contains__(self, part: Any) -> bool:
        return original(part) in self.original

    def __getitem__(self, index: SupportsIndex | slice) -> str:
        return on_both(lambda text: text[index], self) if isinstance(index, slice) else printed(self)[index]

    def lower(self) -> str:
        return on_both(str.lower, self)

    def casefold(self) -> str:
        return on_both(str.casefold, self)


def printed(text: str) -> str:
    return str.__str__(text)


def original(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(original, value))
    return value.original if isinstance(value, Translated) else value


def originals_in(data: Any) -> list[str]:
    if isinstance(data, Translated):
        return [data.original]
    inner = data.values() if isinstance(data, dict) else data if isinstance(data, list | tuple) else ()
    return [text for each in inner for text in originals_in(each)]


def on_both(change: Callable[..., str], text: Any, *arguments: Any, **options: Any) -> str:
    """Changes a translation and its original alike."""
    if not isinstance(text, Translated):
        return change(text, *arguments, **options)
    return Translated(change(printed(text), *arguments, **options), change(text.original, *arguments, **options))


def joined(parts: Sequence[str], separator: str = "") -> str:
    if not any(isinstance(part, Translated) for part in parts):
        return separator.join(parts)
    return Translated(separator.join(map(printed, parts)), separator.join(map(original, parts)))
