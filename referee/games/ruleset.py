"""All that the referee needs in order to keep a game's score."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from generator.common.problems import UserError
from referee.edition import Edition
from referee.scoring import LAST_RESORTS, Scoring
from referee.settings import Settings

Teams = Sequence[Sequence[str]]
"""The players' names, side by side in turn order. Where there are no allies, each side has one name."""


class Ruleset:
    """One edition's settings. A game with no engine has only this."""

    settings_record: ClassVar[type[Settings]] = Settings
    commands: ClassVar[str | None] = None
    """The module with this game's own typed commands."""
    cited_rules: ClassVar[Mapping[str, Sequence[str]]] = {
        "tie": ["tied-score"],
        "time": ["last-round"],
        "pool": ["game-end-trigger"],
    }
    """The ids of the rules on a tie, on time and on the pool running out. The first that the game has is cited."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.settings = self.settings_record.of(edition)

    @cached_property
    def scoring(self) -> Scoring:
        settings, steps = self.settings, self.settings.tie_break
        for house_rule, last_resort in (("shared-win", "shared"), ("next-point-wins", "next-point")):
            if house_rule in self.edition["house"]:
                steps = (*(step for step in steps if step not in LAST_RESORTS), last_resort)
        is_plain = not (settings.engine or self.pool(1))
        below_zero = is_plain if settings.below_zero is None else settings.below_zero
        return Scoring(settings.wins, settings.target, settings.rounds, settings.categories, steps, below_zero)

    @property
    def time_limit(self) -> int | None:
        return self._house_number("time-limit") or self.settings.time_limit

    def pool(self, players: int) -> int | None:
        each = self.settings.pool_per_player
        return self._house_number("pool") or (each and each * players)

    def check(self) -> None:
        """Raise a UserError with a line for each thing that stops this edition being played."""

    def set_up(self, teams: Teams) -> Iterator[str]:
        """What to lay out for these sides, apart from the pool and the clock."""
        return iter(())

    def _house_number(self, name: str) -> int | None:
        value = self.edition["house"].get(name)
        if isinstance(value, bool | str):
            raise UserError(f"The house rule '{name}' must take a number or a time. Correct its 'takes'.")
        return value
