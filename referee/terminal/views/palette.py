"""The screen's colours. Nothing is told by colour alone."""

from referee.match_settings import MatchSettings
from referee.table.match import Match
from referee.table.notices import ALARMS, passed

NIGHT = "#14161f"
TEXT = "#e8e6e3"
DIM = "#8d93a5"
FAINT = "#3a3f52"
GOLD = "#f2c14e"
ORANGE = "#ff9440"
RED = "#ff5f5f"
GREEN = "#6fdc8c"
TEAL = "#4fd6c8"

_BY_NAME = {
    "red": RED,
    "blue": "#5fafff",
    "green": GREEN,
    "yellow": GOLD,
    "purple": "#c792ff",
    "orange": ORANGE,
    "pink": "#ff8fc7",
    "white": TEXT,
    "teal": TEAL,
}
_BY_ALARM = dict(zip(ALARMS, (GOLD, ORANGE, RED), strict=True))


def side_colours(settings: MatchSettings) -> list[str]:
    return [_BY_NAME[name] for name in settings.colours]


def clock_colour(match: Match) -> str:
    if alarms := passed(match):
        return _BY_ALARM[alarms[-1]]
    return TEXT if match.clock.state == "running" else DIM
