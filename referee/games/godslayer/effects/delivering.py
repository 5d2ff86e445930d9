"""Sending the next card that a player acquires somewhere better than the discard pile."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, Self, final

from referee.games.godslayer.cards import GameCard, ReadEffects
from referee.games.godslayer.effect_types import AutomaticEffect
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Player, State


@dataclass(frozen=True)
class _Delivery(AutomaticEffect):
    kind: str = "card"
    """The cards that it is for, as written: 'hero', 'Mechana construct'."""

    @property
    @abstractmethod
    def place(self) -> str:
        """One of state.PLACES."""

    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> list[Self] | None:
        return [cls(kind=value)] if isinstance(value, str) else None

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        player.deliveries.append((self.place, self.kind))


@final
class NextToDeck(_Delivery):
    key = "next_to_deck"
    place = "deck"

    def words(self) -> str:
        return f"put the next {self.kind} acquired on top of the deck"

    def worth(self, values: Rates) -> float:
        return 0.5 * min(values.rounds / 4, 1)


@final
class NextToHand(_Delivery):
    key = "next_to_hand"
    place = "hand"

    def words(self) -> str:
        return f"put the next {self.kind} acquired into the hand"

    def worth(self, values: Rates) -> float:
        return 0.9 * values.draw


@final
class NextIntoPlay(_Delivery):
    key = "next_into_play"
    place = "play"

    def words(self) -> str:
        return f"put the next {self.kind} acquired straight into play"

    def worth(self, values: Rates) -> float:
        return 0.5 * values.draw
