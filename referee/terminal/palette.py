"""The screen's colours. Nothing is told by colour alone."""

from referee.table.match_settings import MatchSettings

NIGHT = "#14161f"
TEXT = "#e8e6e3"
DIM = "#8d93a5"
FAINT = "#3a3f52"
GOLD = "#f2c14e"
ORANGE = "#ff9440"
RED = "#ff5f5f"
GREEN = "#6fdc8c"
BLUE = "#5fafff"
PURPLE = "#c792ff"
TEAL = "#4fd6c8"
PINK = "#ff8fc7"

_BY_NAME = {
    "red": RED,
    "blue": BLUE,
    "green": GREEN,
    "yellow": GOLD,
    "purple": PURPLE,
    "orange": ORANGE,
    "pink": PINK,
    "white": TEXT,
}


def side_colours(settings: MatchSettings) -> list[str]:
    """A player named after a colour gets it. Colours go by name, so that they last through a rematch."""
    named = {side: _BY_NAME[side.casefold()] for side in settings.sides if side.casefold() in _BY_NAME}
    spare = [colour for colour in (TEAL, PURPLE, GREEN, PINK, BLUE, ORANGE) if colour not in named.values()]
    others = sorted(set(settings.sides) - set(named))
    return [named.get(side) or spare[others.index(side) % len(spare)] for side in settings.sides]
