"""Cards counted by the values of their fields, and the exact chances of drawing them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import comb
from typing import Any

from generator.common.wording import as_text
from generator.source.model.components import Card

_NUMBER = re.compile(r"[-+−]?(?:[0-9]{1,15}(?:\.[0-9]{1,9}|,[0-9]{1,2})?|\.[0-9]{1,9})")
_ONE_VALUE = ("cost", "points")
"""A list in these is a single figure, such as a cost of 6 and 6."""


@dataclass
class Count:
    """The cards that share a value, which is spelt as the first of them spells it."""

    value: str
    cards: list[Card] = field(default_factory=list)

    @property
    def copies(self) -> int:
        return copies_of(self.cards)

    @property
    def number(self) -> float | None:
        return number_in(self.value)


def copies_of(cards: Iterable[Card]) -> int:
    return sum(card.copies for card in cards)


def number_in(text: str) -> float | None:
    return float(text.replace("−", "-").replace(",", ".")) if _NUMBER.fullmatch(text) else None


def folded(text: str) -> str:
    """The same for values that differ only in letter case or spaces, and for 2, +2 and 2.0."""
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    return text if (number := number_in(text)) is None else repr(number + 0.0)


def values_of(card: Card) -> dict[str, list[str]]:
    """Each item of a list counts. So does each key of a mapping, whose own value is the field 'effects.draw'."""
    found: dict[str, list[str]] = {}
    for name, value in card.values().items():
        for key, text in () if name == "copies" else _values(name, value):
            if text.strip():
                found.setdefault(key, []).append(text)
    return found


def _values(name: str, value: Any, is_inner: bool = False) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield name, key
            yield from () if is_inner else _values(f"{name}.{key}", inner, is_inner=True)
    elif isinstance(value, list) and name not in _ONE_VALUE:
        for item in value:
            yield from _values(name, item, is_inner)
    else:
        yield name, as_text(value)


def count_fields(cards: Sequence[Card]) -> dict[str, list[Count]]:
    """For each field, its numbers from the lowest and then its words from the commonest."""
    fields: dict[str, dict[str, Count]] = {}
    for card in cards:
        for name, values in values_of(card).items():
            counts = fields.setdefault(name, {})
            for key, value in {folded(value): value for value in values}.items():
                counts.setdefault(key, Count(value.strip())).cards.append(card)
    return {name: sorted(counts.values(), key=_order) for name, counts in fields.items()}


def _order(count: Count) -> tuple[bool, float]:
    return (True, -count.copies) if count.number is None else (False, count.number)


def chances(cards: int, wanted: int, drawn: int) -> list[Fraction]:
    """Of exactly 0, 1, ... `drawn` of the `wanted` cards."""
    hands = comb(cards, drawn)
    return [Fraction(comb(wanted, hits) * comb(cards - wanted, drawn - hits), hands) for hits in range(drawn + 1)]


def chance_of_any(cards: int, wanted: int, drawn: int) -> Fraction:
    return 1 - Fraction(comb(cards - wanted, drawn), comb(cards, drawn))


def percent(share: Fraction, places: int = 0) -> str:
    """Only what is impossible reads 0%, and only what is certain 100%."""
    least = 10.0**-places
    if share and share * 100 < least:
        return f"<{least:.{places}f}%"
    if share != 1 and share * 100 > 100 - least:
        return f">{100 - least:.{places}f}%"
    return f"{float(share * 100):.{places}f}%"
