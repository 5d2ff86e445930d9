"""The game.yaml with which a bare file becomes a game folder."""

import json
import posixpath
from pathlib import Path
from typing import Any

from generator.common.problems import Problems
from generator.source.files.locate import GAME_FILE, is_markdown, name_as_text
from generator.source.model.components import Card
from generator.source.model.game import Game
from generator.source.readers.bare_game import card_lists
from generator.source.readers.options import ReadingOptions
from generator.source.readers.spreadsheets.recording import SheetRead, recording_sheets

_TITLE_HINT = """# To use a setting below, remove the # and the space before it.

# title: My Game   # without one, it is the title of your rulebook, or the name of this folder"""
_RULES_HINT = """
# rules: RULES.md   # your rulebook, in this folder"""
_SCORING_HINT = """
# referee:   # how the game is scored
#   players: [2, 4]
#   categories: [cards, coins, bonus]   # the rows of a score pad
#   tie_break: [coins]
"""


def game_file_text(game: Game, options: ReadingOptions) -> str:
    """A game.yaml that reads a bare game as these options do."""
    if is_markdown(game.file):
        rules = f"rules: {_as_yaml(name_as_text(game.file.name))}"
        return "\n".join([*_top_lines(options, game.tagline), rules, _SCORING_HINT])
    if game.file.name != GAME_FILE:
        return text_with_decks(deck_lines(game.file, options, Problems()), options)
    lines = []
    for deck in game.decks:
        lines += [f"  - name: {_as_yaml(deck.name)}", "    cards:"]
        lines += [f"      - {_as_yaml(_picture_entry(card, game))}" for card in deck.cards]
    return text_with_decks(lines, options)


def text_with_decks(lines: list[str], options: ReadingOptions) -> str:
    return "\n".join([*_top_lines(options), "", "decks:", *lines, _RULES_HINT, _SCORING_HINT])


def _top_lines(options: ReadingOptions, tagline: str = "") -> list[str]:
    lines = [_TITLE_HINT]
    lines += [f"tagline: {_as_yaml(tagline)}"] if tagline else []
    lines += [f"card_size: {options.size.width:g} x {options.size.height:g}"] if options.size else []
    lines += [f"look: {options.look}"] if options.look else []
    return lines


def deck_lines(file: Path, options: ReadingOptions, problems: Problems, source: str = "") -> list[str]:
    """A deck for a card file or for each of its sheets, even if it is refused. A file with no cards gives none."""
    with recording_sheets() as read, problems.gathering():
        if not any(card_lists(file, options, problems).values()):
            return []
    sheets = [sheet for sheet in read.values() if sheet.title] or [*read.values()] or [SheetRead(file, "", options)]
    lines = []
    for sheet in sheets:
        lines.append(f"  - name: {_as_yaml(sheet.title if sheets[1:] else name_as_text(file.stem))}")
        own = sheet.options
        keys = {
            "cards": name_as_text(file.name),
            "source": source,
            "sheet": sheet.title,
            "columns": own.columns,
            "encoding": own.encoding,
        }
        lines += [f"    {key}: {_as_yaml(value)}" for key, value in keys.items() if value]
        lines += [] if own.header else ["    header: no"]
    return lines


def _picture_entry(card: Card, game: Game) -> dict[str, Any]:
    folder = card.place().file.parent.relative_to(game.file.parent).as_posix()
    sides = {"front": card.front, "back": card.back}
    paths = {key: posixpath.normpath(f"{folder}/{path}") for key, path in sides.items() if path}
    return {"name": card.name, "copies": card.copies, **paths}


def _as_yaml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
