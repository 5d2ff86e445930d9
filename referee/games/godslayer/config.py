"""Everything that is fixed before a game starts: its cards, figures and house rules."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from referee.games.godslayer.cards import GameCard

DECKS = ("starter", "supply", "centre")
HOUSE_RULES = ("pool", "shared-win")
"""The ones that the engine follows."""


@dataclass(frozen=True, eq=False, slots=True)
class Config:
    title: str
    cards: tuple[GameCard, ...]
    left_out: tuple[str, ...]
    """Cards in decks that the rules do not use."""
    fewest_sides: int
    most_sides: int
    team_size: int
    hand_size: int
    line_size: int
    pool_per_player: int
    house_pool: int | None

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def seats(self) -> int:
        return self.most_sides * self.team_size

    def deck(self, name: str) -> list[GameCard]:
        return [*_copies(self, name, 1)]

    def starting_deck(self) -> list[GameCard]:
        """The starter cards are printed for the most players that Godslayer seats."""
        return [*_copies(self, "starter", self.most_sides)]

    def pool(self, sides: int) -> int:
        return self.house_pool or self.pool_per_player * sides * self.team_size


@lru_cache(maxsize=16)
def _copies(config: Config, deck: str, shares: int) -> tuple[GameCard, ...]:
    return tuple(card for card in config.cards if card.deck == deck for _ in range(card.copies // shares))
