"""Reading a list of cards, from YAML, JSON or a spreadsheet."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any

from generator.common import limits
from generator.common.problems import Place, Problems, error_at
from generator.common.wording import as_text
from generator.source.files.locate import GAME_FILE, SPREADSHEET_SUFFIXES, names_picture
from generator.source.files.located import NULL, NULL_WORDS, Entries, Items, NamedItems
from generator.source.files.yaml_file import read_json, read_yaml
from generator.source.model.components import Card
from generator.source.model.game import Deck
from generator.source.model.records import validate
from generator.source.readers.cards.lists import card_list, has_field
from generator.source.readers.fields import SYNONYMS, assign_fields, field_for, misspelt_field, plain_heading
from generator.source.readers.options import ReadingOptions

DECK = "deck"


def read_entries(file: Path, options: ReadingOptions, problems: Problems) -> Items:
    """The entries of a file that holds one deck, before they are checked."""
    (entries,) = read_card_lists(file, options, problems)
    return entries


def read_card_lists(file: Path, options: ReadingOptions, problems: Problems) -> Sequence[Items]:
    """A list of entries for each sheet of a workbook that is read, or the one list of any other file."""
    if file.suffix.lower() in SPREADSHEET_SUFFIXES:
        from generator.source.readers.spreadsheets.reader import read_sheets

        return read_sheets(file, options, problems)
    is_json = file.suffix.lower() == ".json"
    data = read_json(file, problems) if is_json else read_yaml(file, problems, may_be_several=True)
    lists_decks = isinstance(data, Entries) and "decks" in data and not isinstance(data["decks"], Entries)
    if options.is_whole_game and not is_json and lists_decks:
        raise error_at(Place(file), f"this describes a whole game. Rename it {GAME_FILE}, and build its folder.")
    items = card_list(data, Place(file), problems)
    records = [item for item in items if isinstance(item, Entries)]
    # YAML that names its cards as we do was written for pnp, so an odd key in it is a mistake, not a heading to guess.
    is_ours = not is_json and any(has_field(record, "name") or _finished_face(record) for record in records)
    if is_ours and options.columns:
        report, option = (problems.error, "--column") if options.on_command_line else (problems.warn, "columns")
        report(Place(file), f"this YAML names its own fields, so {option} does nothing. Remove it.")
    if records and (is_json or not (is_ours or options.has_default_name)):
        from generator.source.readers.spreadsheets.reader import read_records

        return [read_records(items, options, problems)]
    return [items]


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
    defaults, cards = with_field_names(defaults or Entries(place), own_fields, problems), []
    for entry, here in entries.placed():
        if entry is None or entry is NULL:
            continue
        with problems.gathering():
            if not isinstance(entry, Entries):
                raise error_at(here, "a card is made of 'key: value' lines. Start it with '- name: ...'.")
            if isinstance(entries, NamedItems):  # a cell has no quotes, so null is empty only where no word is meant
                entry.update({key: "" for key in Card.NOT_WORDS if entry.get(key) in NULL_WORDS})
            else:
                entry = with_field_names(entry, own_fields, problems)
            entry.take_defaults(defaults)
            cards.append(validate(Card, _with_front(entry, own_fields), here))
    return cards


@lru_cache(maxsize=256)
def _read_keys(keys: tuple[str, ...]) -> tuple[dict[str, str], dict[str, str]]:
    """The field for each key that has one, and what is wrong with each key that looks like a mistake."""
    fields = assign_fields(keys)
    counted = next((key for key, field in fields.items() if field == "copies"), None)
    mistakes = {}
    for key in (key for key in keys if key not in fields):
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
        cure = "Start each card with '- '."
        raise error_at(entry.place, f"this card is over the limit of {limits.FIELDS} fields. {cure}")
    fields, mistakes = _read_keys(tuple(key for key in entry if key not in own_fields))
    for key, message in mistakes.items():
        problems.error(entry.at(key), message)
    return entry.renamed(fields)


def _finished_face(card: Entries) -> str | None:
    keys = (key for key in card if plain_heading(key) == "front")
    return next((key for key in keys if isinstance(card[key], str) and names_picture(card[key])), None)


def _with_front(card: Entries, own_fields: Collection[str]) -> Entries:
    """A picture under 'front' is the card's face, and names the card if nothing else does. Words there are a field."""
    if "front" in own_fields or not (key := _finished_face(card)):
        return card.renamed({"front": "Front"}) if card.get("front") else card
    card["name"] = card.get("name") or PureWindowsPath(card[key]).stem
    return card.renamed({key: "front"})


def divided(deck: Deck, columns: dict[str, str]) -> list[Deck]:
    """A deck for each value of the column that `columns` calls 'deck'. A card with none stays in this deck."""
    if not any(key.rpartition(":")[2] == DECK for key in columns):
        return [deck]
    decks: dict[str, list[Card]] = {}
    for card in (card.model_copy() for card in deck.cards):
        decks.setdefault(as_text((card.model_extra or {}).pop(DECK, "")) or deck.name, []).append(card)
    return [replace(deck, name=name, cards=tuple(cards)) for name, cards in decks.items()] or [deck]
