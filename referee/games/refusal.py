"""How an engine says no."""

from typing import NamedTuple

from generator.common.problems import UserError


class Fault(NamedTuple):
    where: str
    """The `where` of an edition's card or board, or else 'game.yaml'."""
    message: str


class Unplayable(UserError):
    """All that stops an edition being played."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(f"{where}: {message}" for where, message in self.faults)


class IllegalAction(UserError):
    """An action that breaks a rule."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        """The full id, such as 'tower/no-unstacking'."""
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"
