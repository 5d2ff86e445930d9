"""The game.yaml with which a bare file becomes a game folder."""

import json
import posixpath
from typing import Any

from generator.common.problems import Problems
from generator.source.files.locate import GAME_FILE, SPREADSHEET_SUFFIXES, is_markdown, name_as_text
from generator.source.model.components import Card
from generator.source.model.game import Game
from generator.source.readers.bare_game import for_whole_game
from generator.source.readers.options import ReadingOptions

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
    lines = [_TITLE_HINT]
    lines += [f"tagline: {_as_yaml(game.tagline)}"] if game.tagline else []
    lines += [f"card_size: {options.size.width:g} x {options.size.height:g}"] if options.size else []
    if is_markdown(game.file):
        return "\n".join([*lines, f"rules: {_as_yaml(name_as_text(game.file.name))}", _SCORING_HINT])
    lines += ["", "decks:"]
    for deck, own in zip(game.decks, _readings(game, options), strict=True):
        lines.append(f"  - name: {_as_yaml(deck.name)}")
        if game.file.name == GAME_FILE:
            lines += ["    cards:", *(f"      - {_as_yaml(_picture_entry(card, game))}" for card in deck.cards)]
            continue
        keys = {"cards": name_as_text(game.file.name), "sheet": "".join(own.sheets)}
        lines += [f"    {key}: {_as_yaml(value)}" for key, value in keys.items() if value]
        others = {"columns": own.columns, "encoding": own.encoding}
        lines += [f"    {key}: {_as_yaml(value)}" for key, value in others.items() if value]
        lines += [] if own.header else ["    header: no"]
    return "\n".join([*lines, _RULES_HINT, _SCORING_HINT])


def _readings(game: Game, options: ReadingOptions) -> list[ReadingOptions]:
    if game.file.suffix.lower() not in SPREADSHEET_SUFFIXES:
        return [options] * len(game.decks)
    from generator.source.readers.spreadsheets.reader import read_sheets

    return [own for _, own in read_sheets(game.file, for_whole_game(game.file, options), Problems())]


def _picture_entry(card: Card, game: Game) -> dict[str, Any]:
    folder = card.place().file.parent.relative_to(game.file.parent).as_posix()
    sides = {"front": card.front, "back": card.back}
    paths = {key: posixpath.normpath(f"{folder}/{path}") for key, path in sides.items() if path}
    return {"name": card.name, "copies": card.copies, **paths}


def _as_yaml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
