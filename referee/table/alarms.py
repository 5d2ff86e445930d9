"""The moments that ring the bell, on every screen."""

from typing import NamedTuple

from referee.table.match import Match


class Alarm(NamedTuple):
    seconds: int
    words: str


ALARMS = (Alarm(300, "FIVE MINUTES"), Alarm(60, "ONE MINUTE"), Alarm(0, "TIME"))


def passed(match: Match) -> list[Alarm]:
    """The alarms that the clock has reached, the most urgent last."""
    left = match.clock.remaining
    return [alarm for alarm in ALARMS if left is not None and left <= alarm.seconds and not match.tally.over]


def should_ring(before: Match | None, match: Match | None) -> bool:
    if not (before and match) or before.number != match.number or before.tally.over:
        return False
    is_later = len(passed(match)) > len(passed(before)) or _out_of_time(match) > _out_of_time(before)
    return is_later or (match.last_round and not before.last_round)


def _out_of_time(match: Match) -> int:
    return sum(clock.remaining == 0 for clock in match.side_clocks)
