"""Reading the games that a command names, and telling the user what was found."""

from pathlib import Path

from generator.common.console import warn
from generator.common.problems import ContentError, Problems, UserError
from generator.refereeing import read_with_settings
from generator.source.files.locate import GAME_FILE, SPREADSHEET_SUFFIXES, find_game
from generator.source.model.game import Game
from generator.source.readers.options import ReadingOptions
from generator.source.templating.fill_ins import filled_in

NOTHING_TO_PRINT = "There is nothing to print. Add a card, or give one some copies."


def file_to_read(typed: str, options: ReadingOptions) -> Path:
    """The file of a GAME argument, if these options suit it."""
    file = find_game(typed)
    if options.size and file.name == GAME_FILE and file.exists():
        raise UserError(f"--size is for a bare card file. In {typed}, set 'card_size' in {GAME_FILE}.")
    usable = ReadingOptions(columns={} if file.name == GAME_FILE else options.columns, size=options.size)
    if options != usable and file.suffix.lower() not in SPREADSHEET_SUFFIXES:
        raise UserError(f"{typed} is not a spreadsheet. In a game.yaml, give sheet, columns and header under the deck.")
    return file


def open_game(typed: str, options: ReadingOptions, problems: Problems) -> Game:
    file = file_to_read(typed, options)
    try:
        return read_with_settings(file, problems, options)
    finally:
        while problems.notes:
            warn(problems.notes.pop(0))


def open_filled_in(typed: str, options: ReadingOptions) -> Game:
    """For a command that draws nothing. Its problems have been reported when this returns."""
    problems = Problems()
    game = filled_in(open_game(typed, options, problems), problems)
    report(problems)
    return game


def report(problems: Problems) -> None:
    """Stop on errors; otherwise show the warnings."""
    problems.stop_on_errors()
    if warnings := list(problems):
        warn(str(ContentError(*warnings)))
