"""How an engine says no."""

from generator.common.problems import UserError


class IllegalAction(UserError):
    """An action that breaks a rule."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        """The full id, such as 'tower/no-unstacking'."""
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"
