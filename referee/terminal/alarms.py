"""The moments that ring the bell and colour the screen."""

from typing import NamedTuple

from referee.table.match import Game
from referee.terminal import palette


class Alarm(NamedTuple):
    seconds: int
    colour: str
    words: str


ALARMS = (
    Alarm(300, palette.GOLD, "FIVE MINUTES"),
    Alarm(60, palette.ORANGE, "ONE MINUTE"),
    Alarm(0, palette.RED, "TIME"),
)


def passed(game: Game) -> list[Alarm]:
    """The alarms that the clock has reached, the most urgent last."""
    left = game.clock.remaining
    return [alarm for alarm in ALARMS if left is not None and left <= alarm.seconds and not game.tally.over]


def should_ring(before: Game | None, game: Game | None) -> bool:
    if not (before and game) or before.number != game.number or before.tally.over:
        return False
    return len(passed(game)) > len(passed(before)) or (game.pool == 0 and before.pool != 0)


def clock_colour(game: Game) -> str:
    if alarms := passed(game):
        return alarms[-1].colour
    return palette.TEXT if game.clock.state == "running" else palette.DIM
