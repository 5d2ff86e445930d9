"""Everything that is fixed before a game starts: its cards, figures and house rules."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from pydantic import Field

from referee.games.godslayer.cards import GameCard
from referee.settings import EngineSettings

DECKS = ("starter", "supply", "centre")
HOUSE_RULES = ("pool", "shared-win", "first-game")
"""The house rules that the engine follows."""


class GodslayerSettings(EngineSettings):
    team_size: int = Field(1, ge=1, le=2, description="Players on a side.")
    tie_break: tuple[str, ...] = Field(("later",), description="One of later, earlier, shared or draw.")
    hand_size: int = Field(5, ge=1, le=30, description="Cards drawn at the end of a turn.")
    line_size: int = Field(6, ge=1, le=30, description="Cards face up in the centre line.")
    solo_pools: tuple[Annotated[int, Field(ge=1, le=1000)], ...] = Field(
        (), description="Lets one person play alone: the pool at each level, from the easiest."
    )
    rival_takes: int = Field(2, ge=1, le=30, description="Cards that the rival takes after each turn played alone.")


@dataclass(frozen=True, eq=False, slots=True)
class Config:
    cards: tuple[GameCard, ...]
    most_sides: int
    team_size: int
    hand_size: int
    line_size: int
    pool_per_player: int
    house_pool: int | None

    def deck(self, name: str, shares: int = 1) -> list[GameCard]:
        return [*_deck(self, name, shares)]

    def starting_deck(self) -> list[GameCard]:
        """One player's share of the starter cards, which are printed for the most players that Godslayer seats."""
        return self.deck("starter", self.most_sides)

    def pool(self, sides: int) -> int:
        return self.house_pool or self.pool_per_player * sides * self.team_size


@lru_cache(maxsize=8)
def _deck(config: Config, name: str, shares: int) -> list[GameCard]:
    return [card for card in config.cards if card.deck == name for _ in range(card.copies // shares)]
