"""The colours of the clock's alarms."""

from referee.table.alarms import ALARMS, passed
from referee.table.match import Match
from referee.terminal import palette

_COLOURS = dict(zip(ALARMS, (palette.GOLD, palette.ORANGE, palette.RED), strict=True))


def clock_colour(match: Match) -> str:
    if alarms := passed(match):
        return _COLOURS[alarms[-1]]
    return palette.TEXT if match.clock.state == "running" else palette.DIM
