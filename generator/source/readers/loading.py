"""From a GAME argument to a Game."""

from dataclasses import replace
from pathlib import Path

from generator.common import limits
from generator.common.problems import ContentError, Place, Problems, error_at
from generator.source.files import gate
from generator.source.files.locate import (
    GAME_FILE,
    find_game,
)
from generator.source.model.game import Game
from generator.source.readers.bare_game import bare_game
from generator.source.readers.game_folder import GameFolderReader
from generator.source.readers.options import ReadingOptions
from generator.source.readers.translation.locales import check_coverage
from generator.source.readers.translation.translator import Asked


def load_game(typed: str, language: str | None = None) -> Game:
    """A game with nothing wrong in its files, or a ContentError."""
    problems = Problems()
    game = read_game(find_game(typed), problems, ReadingOptions(language=language))
    problems.stop_on_errors()
    return game


def read_game(file: Path, problems: Problems, options: ReadingOptions | None = None) -> Game:
    """As much of a game as is sound, so that later checks can add their problems to the same report."""
    file, options = gate.behind_gate(file), options or ReadingOptions()
    game = _read_game(file, problems, options, translate=False)
    if options.language:
        notes = list(problems.notes)
        game = replace(_read_game(file, problems, options, translate=True), original=game)
        problems.notes = list(dict.fromkeys([*notes, *problems.notes]))
    check_coverage(game.locale, Place(file), problems)
    return game


def _read_game(file: Path, problems: Problems, options: ReadingOptions, translate: bool) -> Game:
    game, asked = None, Asked(options.language, translate)
    with problems.gathering():
        if file.name == GAME_FILE and file.exists():
            game = GameFolderReader(file, problems, (), asked).read()
        else:
            game = bare_game(file, options, problems, asked)
        total = 0
        for design in (*game.cards(), *game.pieces):
            if (total := total + design.copies) > limits.CARDS:
                game = None
                raise error_at(design.place("copies"), f"this takes the game over the limit of {limits.CARDS:,} cards.")
    if game is None:
        raise ContentError(*problems)
    return game.in_look(options.look) if options.look else game
