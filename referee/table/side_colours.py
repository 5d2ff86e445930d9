"""Which colour stands for each side. A screen has its own shade for each name."""

from referee.match_settings import MatchSettings

_SPARE = ("teal", "purple", "green", "pink", "blue", "orange")
_NAMES = (*_SPARE, "red", "yellow", "white")


def colour_names(settings: MatchSettings) -> list[str]:
    """A player named after a colour gets it. Colours go by name, so that they last through a rematch."""
    named = {side: side.casefold() for side in settings.sides if side.casefold() in _NAMES}
    spare = [colour for colour in _SPARE if colour not in named.values()] or _NAMES
    at_start = len(settings.sides) - settings.latecomers
    others = [side for side in (*sorted(settings.sides[:at_start]), *settings.sides[at_start:]) if side not in named]
    return [named.get(side) or spare[others.index(side) % len(spare)] for side in settings.sides]
