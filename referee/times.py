"""Lengths of time, as typed and as shown."""

import re

from generator.common.problems import UserError


def as_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes:02}:{rest:02}" if minutes < 100 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def parse_time(typed: str) -> int:
    """Seconds from MM:SS, H:MM:SS or whole minutes."""
    if found := re.fullmatch(r"(?:([0-9]):(?=[0-5][0-9]:))?([0-9]{1,3})(?::([0-5][0-9]))?", typed.strip()):
        hours, minutes, seconds = (int(part or 0) for part in found.groups())
        return (hours * 60 + minutes) * 60 + seconds
    raise UserError(f"'{typed}' is not a time. Write minutes and seconds, such as 5:00 or 0:30.")
