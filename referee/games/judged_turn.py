"""The judgement on a told turn, as `judge --json` prints it."""

from typing import TypedDict


class JudgedStep(TypedDict):
    """A legal step, and the totals after it. Each list is by player."""

    text: str
    read_as: str
    runes: list[int]
    restricted: list[dict[str, int]]
    strength: list[int]
    honour: int


class JudgedTurn(TypedDict):
    legal: bool
    step: int | None
    """The illegal one, counting from 1."""
    rule: str | None
    honour: int
    reason: str | None
    number: str | None
    text: str | None
    """With `number`, the rule as the booklet has it."""
    sure: bool
    notes: list[str]
    players: list[str]
    in_play: list[str]
    read_as: list[str]
    """Every step, legal or not."""
    skipped: list[str]
    steps: list[JudgedStep]
