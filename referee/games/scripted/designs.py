"""The edition's cards as a script sees them."""

from collections.abc import Mapping, Sequence
from typing import Any

from generator.common.names import nearest
from generator.source.readers.fields import SYNONYMS, plain_heading
from referee.script import Card, Mistake

_PLAIN_WORDS = {"yes": True, "true": True, "no": False, "false": False, **dict.fromkeys(["", *"-‐‑‒–—−"])}
_TEXT_FIELDS = SYNONYMS.keys() - {"cost", "points"}


class _Fields(dict[str, Any]):
    """One design's fields, found as a layout finds them: `hit_points` is also the column headed 'Hit Points'."""

    def __init__(self, fields: Mapping[str, Any], meanings: Mapping[str, str]) -> None:
        super().__init__({key: _for_script(key, value) for key, value in fields.items()})
        self._by_heading = {plain_heading(key): value for key, value in reversed(self.items())}
        self._meanings = meanings

    def __missing__(self, key: str) -> Any:
        if not isinstance(key, str):
            raise Mistake("this is one card, and not a list or a pile of them.")
        heading = plain_heading(key)
        if heading not in self._meanings and (meant := nearest(heading, self._meanings, 0.75)):
            raise Mistake(f"no card has a field called '{key}'. Did you mean '{meant.replace(' ', '_')}'?")
        self[key] = self._by_heading.get(heading, self._by_heading.get(self._meanings.get(heading, "")))
        return self[key]


def _for_script(key: str, value: Any) -> Any:
    """'yes' and 'no' become True and False, and a blank or a dash None, unless the field is always text."""
    return _PLAIN_WORDS.get(value.lower(), value) if isinstance(value, str) and key not in _TEXT_FIELDS else value


class Designs:
    """Cards are numbered from 0, with a number for each printed copy."""

    def __init__(self, designs: Sequence[Mapping[str, Any]], columns: Mapping[str, str]) -> None:
        fields = {key: key for design in designs for key in map(plain_heading, [*design, *SYNONYMS])}
        headings = {plain_heading(heading): plain_heading(field) for heading, field in columns.items()}
        meanings = fields | {heading: field for heading, field in headings.items() if field in fields}
        self.names = [str(design["name"]) for design in designs]
        self.of_card = [place for place, design in enumerate(designs) for _ in range(design["copies"])]
        self._classes = [_class_of(place, _Fields(design, meanings)) for place, design in enumerate(designs)]
        self.decks = {design["deck"].casefold(): list[int]() for design in designs}
        for number, place in enumerate(self.of_card):
            self.decks[designs[place]["deck"].casefold()].append(number)

    def new_cards(self) -> list[Card]:
        return [self._classes[design](number) for number, design in enumerate(self.of_card)]


def _class_of(place: int, fields: _Fields) -> type[Card]:
    """Fields become attributes of a class, which is the quickest way to read them. Bots read millions."""

    def find(card: Card, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        setattr(type(card), name, value := fields[name])
        return value

    own = {"__slots__": (), "_design": place, "__getattr__": find, "__getitem__": fields.__getitem__, "__iter__": None}
    return type("Card", (Card,), own)
