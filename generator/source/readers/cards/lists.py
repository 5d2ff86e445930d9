"""Finding the cards in YAML or JSON: in a list, under their names, or in named groups of either."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from generator.common import limits
from generator.common.problems import Place, Problems, error_at
from generator.common.wording import first_few, quoted
from generator.source.files.located import NULL, Entries, Items, place_of, written_at
from generator.source.readers.fields import SYNONYMS, field_for, plain_heading

_WRAPPERS = ("cards", "deck", "data", "items")
_NOT_CARDS = ("meta", "metadata", "config", "settings", "info", "defaults", "options")


def card_list(data: Any, place: Place, problems: Problems) -> Items:
    """One item for each card. A card with no type of its own takes its group's name, where there are several groups."""
    left_out: list[str] = []
    cards = Items(place_of(data, default=place), islice(_cards_in(data, "", left_out), limits.CARDS + 1))
    if len(cards) > limits.CARDS:
        raise error_at(place, f"there are more designs than the limit of {limits.CARDS:,} cards.")
    if left_out and cards:
        keys = first_few(map(quoted, dict.fromkeys(left_out)))
        problems.notes.append(f"{place.file.name}: left out what holds no cards: {keys}.")
    return cards


def has_field(entry: Entries, field: str) -> bool:
    return any(plain_heading(key) in SYNONYMS.get(field, (field,)) for key in entry)


def _cards_in(data: Any, group: str, left_out: list[str], is_listed: bool = False) -> Iterator[tuple[Any, Place]]:
    """`left_out` gains the keys that hold no cards. `is_listed` says that `data` is one of a list of groups."""
    if isinstance(data, Items):
        yield from _listed(data, group, left_out)
    elif isinstance(data, Entries):
        kept = _card_keys(data)
        left_out += [key for key in data if key not in kept and not (is_listed and field_for(key) == "name")]
        for key in kept:
            value, here = data[key], data.at(key)
            if isinstance(value, Items) or _is_group(value):
                is_named = (len(kept) > 1 or is_listed) and plain_heading(key) not in _WRAPPERS
                yield from _cards_in(value, key if is_named else group, left_out)
            else:
                card = value if isinstance(value, Entries) else _completed(Entries(here), here, text=value)
                yield _completed(card, here, name=key, type=group), here


def _listed(items: Items, group: str, left_out: list[str]) -> Iterator[tuple[Any, Place]]:
    are_names = all(isinstance(item, str) for item in items)
    # Among cards, one with a field called 'cards' is a card too.
    are_groups = all(_inner_list(item) or _is_one_named_thing(item) for item in items if isinstance(item, Entries))
    for item, here in items.placed():
        if isinstance(item, Items) and _holds_cards(item):
            yield from _listed(item, group, left_out)
        elif isinstance(item, Entries) and are_groups:
            title = next((value for key, value in item.items() if field_for(key) == "name"), None)
            yield from _cards_in(item, title if isinstance(title, str) else group, left_out, is_listed=True)
        elif isinstance(item, Entries):
            yield _completed(item, here, type=group), here
        else:
            yield _completed(Entries(here), here, name=item, type=group) if are_names and item else item, here


def _card_keys(entries: Entries) -> list[str]:
    """Those that hold cards or groups of cards. Beside them may stand a title, a version or settings."""
    keys = [key for key in entries if plain_heading(key) not in _NOT_CARDS or len(entries) == 1]
    if groups := [key for key in keys if _holds_cards(entries[key])]:
        return [key for key in groups if plain_heading(key) == "cards"] or groups
    if has_field(entries, "name") and not any(isinstance(value, Entries) for value in entries.values()):
        return [key for key in keys if plain_heading(key) == "cards"]
    if any(isinstance(entries[key], Entries) for key in keys):
        return [key for key in keys if isinstance(entries[key], Entries) or entries[key] is None]
    return [key for key in keys if isinstance(entries[key], Items)] or (keys if _are_texts(entries) else [])


def _is_group(value: Any) -> bool:
    """Whether a mapping holds cards, and is not one."""
    if not isinstance(value, Entries) or not value:
        return False
    if _inner_list(value) or _are_texts(value, by_number=True):
        return True
    is_nested = [isinstance(inner, Entries) or _holds_cards(inner) for inner in value.values() if inner is not None]
    return bool(is_nested) and all(is_nested) and not any(map(field_for, value))


def _holds_cards(value: Any) -> bool:
    if isinstance(value, Items):
        return any(isinstance(item, Entries) or _holds_cards(item) for item in value[:5])
    return _is_group(value)


def _inner_list(entry: Entries) -> bool:
    return any(plain_heading(key) == "cards" and _holds_cards(value) for key, value in entry.items())


def _is_one_named_thing(item: Entries) -> bool:
    """Whether the item is just one name with a card or a group under it, as in '- Scout: {cost: 1}'."""
    return len(item) == 1 and all(
        not field_for(key) and (isinstance(value, Entries) or _holds_cards(value)) for key, value in item.items()
    )


def _are_texts(entries: Entries, by_number: bool = False) -> bool:
    """Whether it maps names to texts, as in 'Scout: Look at a card.', or `by_number`, as the cards of a suit do."""
    if len(entries) < 2 or any(map(field_for, entries)) or (by_number and sum(map(str.isdigit, entries)) < 2):
        return False
    values = list(entries.values())
    return all(isinstance(value, str) for value in values) and sum(" " in value for value in values) > len(values) / 2


def _completed(card: Entries, place: Place, **fields: Any) -> Entries:
    """The card with those fields that it lacks. That is a copy, since an alias may give one card several names."""
    added = {key: value for key, value in fields.items() if value and value is not NULL and not has_field(card, key)}
    return Entries(place, [*written_at(place, **added).placed(), *card.placed()]) if added else card
