"""Showing the bots' turns on the screen one step at a time."""

from generator.common.names import match_name
from referee.service import moves
from referee.table import clock
from referee.table.match import Match

SPEEDS = {"slow": 2, "normal": 1, "fast": 0.4, "instant": 0}
"""The seconds that a step lasts."""


class Playback:
    def __init__(self) -> None:
        self._speed = "normal"
        self._steps: list[Match] = []
        self._began = 0.0

    @property
    def match(self) -> Match | None:
        """As it stood at the step that is being shown."""
        seconds = SPEEDS[self._speed]
        place = int((clock.now().steady - self._began) / seconds) if seconds else len(self._steps)
        return self._steps[place] if place < len(self._steps) else None

    def set_speed(self, typed: str) -> str:
        self._speed = match_name(typed, SPEEDS, "speed") if typed else self._speed
        return f"The bots' speed is {self._speed}. 'speed' takes {', '.join(SPEEDS)}."

    def start(self) -> None:
        """With what the last command led to, from the first thing that a bot did."""
        steps = moves.latest_steps() if SPEEDS[self._speed] else []
        first = next((place for place, (step, _) in enumerate(steps) if step.is_bots), len(steps))
        self._steps, self._began = [match for _, match in steps[first:]], clock.now().steady

    def stop(self) -> None:
        self._steps = []
