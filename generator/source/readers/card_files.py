"""Reading a list of cards, from YAML or a spreadsheet."""

from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from typing import Any

from generator.common import limits
from generator.common.problems import Place, Problems, error_at
from generator.source.files.locate import SPREADSHEET_SUFFIXES
from generator.source.files.yaml_file import NULL, NULL_WORDS, Entries, Items, NamedItems, place_of, read_yaml
from generator.source.model.components import Card
from generator.source.model.records import validate
from generator.source.readers.headings import SYNONYMS, assign_fields, misspelt_field, plain_heading
from generator.source.readers.spreadsheets.options import SheetOptions
from generator.source.readers.vocabulary import field_for


def read_entries(file: Path, options: SheetOptions, problems: Problems) -> Any:
    """A card file's entries, before they are checked."""
    if file.suffix.lower() in SPREADSHEET_SUFFIXES:
        from generator.source.readers.spreadsheets.reader import read_spreadsheet

        return read_spreadsheet(file, options, problems)
    return read_yaml(file, problems)


def make_cards(
    entries: Any, place: Place, problems: Problems, defaults: Entries | None = None, own_fields: Collection[str] = ()
) -> list[Card]:
    """The cards that are sound. What is wrong with the others goes into `problems`."""
    if isinstance(entries, Entries) and len(entries) == 1 and isinstance(only := next(iter(entries.values())), Items):
        entries = only  # the list stands under a heading such as 'cards:'
    if not isinstance(entries, Items) or not any(entries):
        raise error_at(place, "there is no list of cards here. Start each card with '- name: ...'.")
    if len(entries) > limits.CARDS:
        raise error_at(place, f"there are {len(entries):,} designs, over the limit of {limits.CARDS:,} cards.")
    defaults = defaults and with_field_names(defaults, own_fields, problems)
    cards = []
    for index, entry in enumerate(entries):
        here = place_of(entries, index, default=place)
        with problems.gathering():
            if isinstance(entry, Entries):
                if isinstance(entries, NamedItems):
                    named = _without_nulls(entry)
                else:
                    named = with_field_names(entry, own_fields, problems)
                cards.append(validate(Card, _with_defaults(named, defaults), here))
            elif entry is not None and entry is not NULL:
                problems.error(here, "a card is made of 'key: value' lines. Start it with '- name: ...'.")
    return cards


@lru_cache(maxsize=256)
def _read_keys(keys: tuple[str, ...]) -> tuple[dict[str, str], dict[str, str]]:
    """The field for each key that has one, and what is wrong with each key that looks like a mistake."""
    fields = assign_fields(keys)
    counted = next((key for key, field in fields.items() if field == "copies"), None)
    mistakes = {}
    for key in keys:
        if key in fields:
            continue
        if plain_heading(key) in SYNONYMS:
            mistakes[key] = f"'{plain_heading(key)}' is given twice, in two spellings. Remove one."
        elif counted and plain_heading(key) in SYNONYMS["copies"]:
            mistakes[key] = f"'{key}' and '{counted}' both say how many to print. Remove one, or give it another name."
        elif not counted and field_for(key) == "copies":
            mistakes[key] = f"'{key}' looks like the number to print. Call it 'copies', or give it another name."
        elif meant := misspelt_field(key, fields.values()):
            mistakes[key] = f"'{key}' looks misspelt. Did you mean '{meant}'? If not, give it a more distinct name."
    return fields, mistakes


def with_field_names(entry: Entries, own_fields: Collection[str], problems: Problems) -> Entries:
    """The entry under our own names for its keys, so that `qty` counts copies and `copeis` is reported."""
    if len(entry) > limits.FIELDS:
        raise error_at(
            entry.place, f"this card is over the limit of {limits.FIELDS} fields. Start each card with '- '."
        )
    fields, mistakes = _read_keys(tuple(key for key in entry if key not in own_fields))
    for key, message in mistakes.items():
        problems.error(Place(entry.place.file, entry.lines[key]), message)
    renamed = Entries(entry.place)
    for key, value in entry.items():
        renamed.put(fields.get(key, key), value, entry.lines[key])
    return renamed


def _without_nulls(row: Entries) -> Entries:
    """A cell has no quotes to tell a word by, so null is empty only where no word can be meant."""
    for key in Card.NOT_WORDS:
        if row.get(key) in NULL_WORDS:
            row[key] = ""
    return row


def _with_defaults(card: Entries, defaults: Entries | None) -> Entries:
    if defaults:
        for key, value in defaults.items():
            if card.get(key) is None:
                card[key] = value
                card.borrowed[key] = Place(defaults.place.file, defaults.lines[key])
    return card
