"""What `pnp` asks of the referee, so that a game which prints can also be played. No other module imports it."""

from dataclasses import replace
from pathlib import Path

from generator.common.problems import Problems
from generator.source.model.game import Game
from generator.source.model.records import Record
from generator.source.readers.loading import read_game
from generator.source.readers.options import ReadingOptions


def read_with_settings(file: Path, problems: Problems, options: ReadingOptions) -> Game:
    """As `read_game`, with the `referee:` block checked and its defaults filled in."""
    game = read_game(file, problems, options)
    if game.referee:
        from referee.checks import with_settings

        with problems.gathering():
            return replace(with_settings(game), original=game.original and with_settings(game.original))
    return game


def check_playable(game: Game, problems: Problems, is_error: bool) -> None:
    """A game with other mistakes is left alone, since the referee would only repeat them."""
    if game.referee and not any(problem.is_error for problem in problems):
        from referee.checks import refusals

        for place, message, _ in refusals(game.original or game):
            (problems.error if is_error else problems.warn)(place, message)


def settings_records() -> dict[str | None, type[Record]]:
    from referee.checks import settings_records

    return settings_records()
