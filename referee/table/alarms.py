"""The moments that ring the bell, on every screen."""

from typing import NamedTuple

from generator.common.wording import counted
from referee.table.match import Match


class Alarm(NamedTuple):
    seconds: int
    words: str


ALARMS = (Alarm(300, "FIVE MINUTES"), Alarm(60, "ONE MINUTE"), Alarm(0, "TIME"))
TURN_WARNING = 10
"""Seconds before the end of a turn. A short turn is warned halfway through."""


def passed(match: Match) -> list[Alarm]:
    """The alarms that the clock has reached, the most urgent last."""
    left = match.clock.remaining
    return [alarm for alarm in ALARMS if left is not None and left <= alarm.seconds and not match.tally.over]


def turn_alarms(match: Match) -> list[Alarm]:
    """As `passed`, for the countdown of the turn under way."""
    if not (clock := match.turn_clock):
        return []
    warning = min(TURN_WARNING, int(clock.limit or 0) // 2)
    alarms = Alarm(warning, f"{counted(warning, 'second')} left".upper()), Alarm(0, "OUT OF TIME")
    return [alarm for alarm in alarms if (clock.remaining or 0) <= alarm.seconds]


def should_ring(before: Match | None, match: Match | None) -> bool:
    if not (before and match) or before.number != match.number or before.tally.over:
        return False
    is_later = len(passed(match)) > len(passed(before)) or _out_of_time(match) > _out_of_time(before)
    is_later |= len(turn_alarms(match)) > len(turn_alarms(before))
    # The last of a set number of rounds surprises nobody, so it needs no alarm.
    is_expected = match.tally.round == match.settings.scoring.rounds
    return is_later or (match.last_round and not before.last_round and not is_expected)


def _out_of_time(match: Match) -> int:
    return sum(clock.remaining == 0 for clock in match.side_clocks)
