"""A game made of one card file or one Markdown rulebook, with no game.yaml."""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.common.problems import Place, Problems, error_at
from generator.source.files.locate import GAME_FILE, SPREADSHEET_SUFFIXES, is_markdown, layouts_in, name_as_text
from generator.source.files.yaml_file import Entries
from generator.source.model.game import Deck, Game
from generator.source.model.sizes import CARD_SIZES
from generator.source.readers.card_files import make_cards, read_entries
from generator.source.readers.spreadsheets.options import SheetOptions

_UNTELLING = re.compile(r"(rules?|rulebook|readme|index|manual|docs?)(\.[a-z-]+)?", re.IGNORECASE)
_LONGEST_TITLE_WORD = 24  # so that any file's name fits on a back


def bare_game(file: Path, options: SheetOptions, problems: Problems) -> Game:
    name = file.stem if file.stem.strip(".") else file.name  # '..' would lead out of the output folder
    if is_markdown(file):
        return _rulebook_alone(name, file, problems)
    top, decks = Place(file), []
    for title, entries in _card_lists(file, options, problems).items():
        cards = tuple(make_cards(entries, top._replace(sheet=title), problems))
        decks.append(Deck(title or name_as_text(name), cards, CARD_SIZES["standard"], top, "card", top, "back", top))
    return Game(name, file, title_from(name), decks=tuple(decks), files=(file,))


def _rulebook_alone(name: str, file: Path, problems: Problems) -> Game:
    """With no title in it, it is named after the file, or after the folder of one that is just RULES.md."""
    from generator.source.readers.markdown.reader import read_markdown

    book = read_markdown(file, problems)
    names = name, *(folder.name for folder in file.parents)
    title = book.title or title_from(next((each for each in names if each and not _UNTELLING.fullmatch(each)), name))
    return Game(name, file, title, book.tagline, rules=book.rules, icons=book.icons, files=(file,))


def _card_lists(file: Path, options: SheetOptions, problems: Problems) -> dict[str, Any]:
    """The entries of each deck, by its sheet's name. A file's only deck has none."""
    if file.suffix.lower() in SPREADSHEET_SUFFIXES:
        from generator.source.readers.spreadsheets.reader import read_sheets

        sheets = read_sheets(file, replace(options, own_layout="card" in layouts_in(file.parent)), problems)
        return {cards.place.sheet if len(sheets) > 1 else "": cards for cards, _ in sheets}
    entries = read_entries(file, options, problems)
    if isinstance(entries, Entries) and "decks" in entries:
        raise error_at(Place(file), f"this describes a whole game. Rename it {GAME_FILE}, and build its folder.")
    return {"": entries}


def game_file_text(game: Game, options: SheetOptions) -> str:
    """A game.yaml that reads a bare game's file as these options do."""
    readings = [options]
    if options != SheetOptions():
        from generator.source.readers.spreadsheets.reader import read_sheets

        readings = [sheet.options for sheet in read_sheets(game.file, options, Problems())]
    lines = [f"title: {_as_yaml(game.title)}", "", "decks:"]
    for deck, own in zip(game.decks, readings, strict=True):
        keys = {"sheet": "".join(own.sheets), "columns": own.columns, "encoding": own.encoding}
        lines += [f"  - name: {_as_yaml(deck.name)}", f"    cards: {_as_yaml(name_as_text(game.file.name))}"]
        lines += [f"    {key}: {_as_yaml(value)}" for key, value in keys.items() if value]
        lines += [] if own.header else ["    header: no"]
    return "\n".join([*lines, ""])


def _as_yaml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def title_from(name: str) -> str:
    words = name_as_text(name).replace("_", " ").replace("-", " ").split()
    return " ".join(word[:1].upper() + word[1:_LONGEST_TITLE_WORD] for word in words)
