"""Reading a list of cards, from YAML, JSON or a spreadsheet."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any

from generator.common import limits
from generator.common.problems import Place, Problems, error_at
from generator.common.wording import as_text
from generator.source.files.locate import GAME_FILE, SPREADSHEET_SUFFIXES, names_picture
from generator.source.files.located import NULL, NULL_WORDS, Entries, Items, NamedItems, place_of
from generator.source.files.yaml_file import read_json, read_yaml
from generator.source.model.components import Card
from generator.source.model.game import Deck
from generator.source.model.records import validate
from generator.source.readers.cards.lists import card_list, has_field
from generator.source.readers.fields import SYNONYMS, assign_fields, field_for, misspelt_field, plain_heading
from generator.source.readers.options import ReadingOptions

DECK = "deck"


def read_entries(file: Path, options: ReadingOptions, problems: Problems) -> Any:
    """A card file's entries, before they are checked."""
    if file.suffix.lower() in SPREADSHEET_SUFFIXES:
        from generator.source.readers.spreadsheets.reader import read_spreadsheet

        return read_spreadsheet(file, options, problems)
    is_json = file.suffix.lower() == ".json"
    data = read_json(file, problems) if is_json else read_yaml(file, problems, may_be_several=True)
    if options.is_whole_game and not is_json and isinstance(data, Entries) and _describes_a_game(data):
        raise error_at(Place(file), f"this describes a whole game. Rename it {GAME_FILE}, and build its folder.")
    items = card_list(data, Place(file), problems)
    records = [item for item in items if isinstance(item, Entries)]
    # YAML that names its cards as we do is written for pnp, so a slip in it is a mistake and not another way.
    is_ours = any(has_field(record, "name") or _finished_face(record) for record in records)
    if is_ours and not is_json and options.columns:
        message = (
            f"this YAML names its own fields, so {'--column' if options.on_command_line else 'columns'} does nothing."
        )
        (problems.error if options.on_command_line else problems.warn)(Place(file), f"{message} Remove it.")
    if records and (is_json or not (is_ours or options.has_default_name)):
        from generator.source.readers.spreadsheets.reader import read_records

        return read_records(items, options, problems)
    return items


def _describes_a_game(data: Entries) -> bool:
    decks = data.get("decks")
    is_listed = isinstance(decks, Items) and any(isinstance(deck, Entries) and "cards" in deck for deck in decks)
    return "decks" in data and (is_listed or not isinstance(decks, Entries))


def make_cards(
    entries: Any, place: Place, problems: Problems, defaults: Entries | None = None, own_fields: Collection[str] = ()
) -> list[Card]:
    """The cards that are sound. What is wrong with the others goes into `problems`."""
    if isinstance(entries, Entries):
        entries = card_list(entries, place, problems)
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
                if defaults:
                    named.take_defaults(defaults)
                cards.append(validate(Card, _with_front(named, own_fields), here))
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
    renamed.borrowed = {fields.get(key, key): place for key, place in entry.borrowed.items()}
    return renamed


def _finished_face(card: Entries) -> str | None:
    keys = (key for key in card if plain_heading(key) == "front")
    return next((key for key in keys if isinstance(card[key], str) and names_picture(card[key])), None)


def _with_front(card: Entries, own_fields: Collection[str]) -> Entries:
    """A picture under 'front' is the card's face, and names the card if nothing else does. Words there are a field."""
    key = None if "front" in own_fields else _finished_face(card)
    if key is None and not card.get("front"):
        return card
    old, new = (key, "front") if key else ("front", "Front")
    if old != new:
        card[new] = card.pop(old)
        for places in (card.lines, card.borrowed):
            if old in places:
                places[new] = places.pop(old)  # type: ignore[assignment]
    if key and not card.get("name"):
        card["name"] = PureWindowsPath(card["front"]).stem
    return card


def _without_nulls(row: Entries) -> Entries:
    """A cell has no quotes to tell a word by, so null is empty only where no word can be meant."""
    for key in Card.NOT_WORDS:
        if row.get(key) in NULL_WORDS:
            row[key] = ""
    return row


def divided(deck: Deck, columns: dict[str, str]) -> list[Deck]:
    """Only `columns` can ask for this. A card whose cell is empty stays in the deck that was read."""
    if not any(key.rpartition(":")[2] == DECK for key in columns):
        return [deck]
    decks: dict[str, list[Card]] = {}
    for card in (card.model_copy() for card in deck.cards):
        decks.setdefault(as_text((card.model_extra or {}).pop(DECK, "")) or deck.name, []).append(card)
    return [replace(deck, name=name, cards=tuple(cards)) for name, cards in decks.items()] or [deck]
