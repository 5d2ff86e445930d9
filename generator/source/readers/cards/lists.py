"""Finding the cards in YAML or JSON: in a list, under their names, or in named groups of either."""

from collections.abc import Iterator
from typing import Any

from generator.common import limits
from generator.common.problems import Place, Problems, error_at
from generator.common.wording import first_few, quoted
from generator.source.files.located import NULL, Entries, Items, place_of
from generator.source.readers.fields import SYNONYMS, field_for, plain_heading

_WRAPPERS = ("cards", "deck", "data", "items")
_NOT_CARDS = ("meta", "metadata", "config", "settings", "info", "defaults", "options")


def card_list(data: Any, place: Place, problems: Problems) -> Items:
    """One item for each card. A card with no type of its own takes its group's name, where there are several groups."""
    finder = _Finder()
    cards = Items(place_of(data, default=place))
    for card, where in finder.cards_in(data, "", cards.place):
        cards.add(card, where.line)
        if len(cards) > limits.CARDS:
            raise error_at(place, f"there are more designs than the limit of {limits.CARDS:,} cards.")
    if finder.left_out and cards:
        keys = first_few(map(quoted, dict.fromkeys(finder.left_out)))
        problems.notes.append(f"{place.file.name}: left out what holds no cards: {keys}.")
    return cards


def has_field(entry: Entries, field: str) -> bool:
    return any(plain_heading(key) in SYNONYMS.get(field, (field,)) for key in entry)


class _Finder:
    def __init__(self) -> None:
        self.left_out: list[str] = []

    def cards_in(self, data: Any, group: str, place: Place) -> Iterator[tuple[Any, Place]]:
        if isinstance(data, Items):
            return self.listed(data, group)
        return self.keyed(data, group) if isinstance(data, Entries) else iter(())

    def listed(self, items: Items, group: str) -> Iterator[tuple[Any, Place]]:
        are_names = all(isinstance(item, str) for item in items)
        # Among cards, one with a field called 'cards' is a card too.
        are_groups = all(_inner_list(item) or _is_one_named_thing(item) for item in items if isinstance(item, Entries))
        for index, item in enumerate(items):
            here = place_of(items, index, default=items.place)
            if isinstance(item, Items) and _holds_cards(item):
                yield from self.listed(item, group)
            elif isinstance(item, Entries) and are_groups:
                title = next((value for key, value in item.items() if field_for(key) == "name"), None)
                yield from self.keyed(item, title if isinstance(title, str) else group, is_listed=True)
            elif isinstance(item, Entries):
                yield _completed(item, here, type=group), here
            else:
                yield _completed(Entries(here), here, name=item, type=group) if are_names and item else item, here

    def keyed(self, entries: Entries, group: str, is_listed: bool = False) -> Iterator[tuple[Any, Place]]:
        kept = self.card_keys(entries)
        self.left_out += [key for key in entries if key not in kept and not (is_listed and field_for(key) == "name")]
        for key in kept:
            value, here = entries[key], place_of(entries, key, default=entries.place)
            if isinstance(value, Items) or _is_group(value):
                is_named = (len(kept) > 1 or is_listed) and plain_heading(key) not in _WRAPPERS
                yield from self.cards_in(value, key if is_named else group, here)
            else:
                card = value if isinstance(value, Entries) else _completed(Entries(here), here, text=value)
                yield _completed(card, here, name=key, type=group), here

    def card_keys(self, entries: Entries) -> list[str]:
        """Beside cards or groups of them may stand a title, a version or settings."""
        keys = [key for key in entries if plain_heading(key) not in _NOT_CARDS or len(entries) == 1]
        if groups := [key for key in keys if _holds_cards(entries[key])]:
            return [key for key in groups if plain_heading(key) == "cards"] or groups
        if has_field(entries, "name") and not any(isinstance(value, Entries) for value in entries.values()):
            return [key for key in keys if plain_heading(key) == "cards"]
        if any(isinstance(entries[key], Entries) for key in keys):
            return [key for key in keys if isinstance(entries[key], Entries) or entries[key] is None]
        if lists := [key for key in keys if isinstance(entries[key], Items)]:
            return lists
        return keys if _are_texts(entries) else []


def _is_group(value: Any) -> bool:
    """Whether a mapping holds cards, and is not one."""
    if not isinstance(value, Entries) or not value:
        return False
    if _inner_list(value) or _are_texts(value, by_number=True):
        return True
    if any(map(field_for, value)):
        return False
    is_nested = [isinstance(inner, Entries) or _holds_cards(inner) for inner in value.values() if inner is not None]
    return bool(is_nested) and all(is_nested)


def _holds_cards(value: Any) -> bool:
    if isinstance(value, Items):
        return any(isinstance(item, Entries) or _holds_cards(item) for item in value[:5])
    return _is_group(value)


def _inner_list(entry: Entries) -> bool:
    return any(plain_heading(key) == "cards" and _holds_cards(value) for key, value in entry.items())


def _is_one_named_thing(item: Entries) -> bool:
    """As in '- Scout: {cost: 1}'."""
    return len(item) == 1 and all(
        not field_for(key) and (isinstance(value, Entries) or _holds_cards(value)) for key, value in item.items()
    )


def _are_texts(entries: Entries, by_number: bool = False) -> bool:
    """As in 'Scout: Look at a card.', or '2: ...' for the cards of a suit."""
    if len(entries) < 2 or any(map(field_for, entries)) or (by_number and sum(map(str.isdigit, entries)) < 2):
        return False
    values = list(entries.values())
    return all(isinstance(value, str) for value in values) and sum(" " in value for value in values) > len(values) / 2


def _completed(card: Entries, place: Place, **fields: Any) -> Entries:
    """A copy, since an alias may stand for the same card under another name."""
    added = {key: value for key, value in fields.items() if value and value is not NULL and not has_field(card, key)}
    if not added:
        return card
    copy = Entries(place)
    for key, value in added.items():
        copy.put(key, value, place.line)
    copy.update(card)
    copy.lines.update(card.lines)
    return copy
